"""What surrounds the table in a race never makes a move, loses a line or hides the truth."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from demonrace.protocol import SettingsChange
from demonrace.server.admin import administer
from harness.races import ending, gather, play, seat, start
from harness.web import board_driver
from harness.web.screens import button, enter, heading, open_as, playable_board, shows, standings

pytestmark = pytest.mark.slow

SETTINGS, MOVES = ending("fan-won")


async def racing(pages, server, connect, settings=SETTINGS, **options):
    [host] = await gather(connect, [server], "Host", **settings)
    page = await enter(pages, server, host, "Ada", **options)
    await start(host)
    await board_driver.settled(page)
    return host, page


async def middle(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def double_tap(page, point):
    """The taps go out together, so that a busy machine cannot draw them apart."""
    devtools = await page.context.new_cdp_session(page)
    tap = [
        {"type": "touchStart", "touchPoints": [{"x": point[0], "y": point[1]}]},
        {"type": "touchEnd", "touchPoints": []},
    ]
    await asyncio.gather(*(devtools.send("Input.dispatchTouchEvent", touch) for touch in 2 * tap))


async def test_a_tap_that_closes_the_menu_plays_no_card(pages, server, connect):
    _, page = await racing(pages, server, connect, phone=True)
    card = (await board_driver.aim(page, "t18"))["tap"]
    assert "t18-t13" in await board_driver.legal(page)
    await button(page, "Menu").tap()
    await page.touchscreen.tap(*card)
    await expect(button(page, "Menu")).to_have_attribute("aria-expanded", "false")
    await board_driver.play(page, MOVES[:1], by=board_driver.touch)
    await shows(page, SETTINGS, MOVES[:1])


@pytest.mark.parametrize(("phone", "countdown_s"), [(False, 3), (True, 3), (False, 0)])
async def test_a_line_of_chat_outlasts_the_start_with_no_move(pages, server, connect, phone, countdown_s):
    [host] = await gather(connect, [server], "Host", countdown_s=countdown_s, **SETTINGS)
    page = await enter(pages, server, host, "Ada", phone=phone)
    await page.get_by_label("Message", exact=True).focus()
    await page.keyboard.type("good l")
    await start(host)
    await board_driver.settled(page)
    await page.keyboard.type("uck, bub 3\n")
    assert (await host.expect("chat"))["text"] == "good luck, bub 3"
    await shows(page, SETTINGS, [])

    await board_driver.play(page, MOVES[:1], by=board_driver.keyboard)
    await shows(page, SETTINGS, MOVES[:1])


@pytest.mark.parametrize("opener", ["Resign", "End race", "Leave room"])
async def test_a_double_tap_only_opens_a_question(pages, server, connect, opener):
    host, page = await racing(pages, server, connect, phone=True)
    [ada] = [player for player in host.room["players"] if player["name"] == "Ada"]
    await host.do("promote", player=ada["player"])
    await button(page, "Menu").tap()
    await expect(button(page, opener)).to_be_visible()
    await double_tap(page, await middle(button(page, opener)))
    await button(page, "Cancel").tap()
    await board_driver.play(page, MOVES[:1], by=board_driver.touch)
    assert seat(await host.do("sync"), host)["status"] == "racing"


async def test_the_second_tap_is_harmless_wherever_the_answer_lands(pages, server, connect):
    _, page = await racing(pages, server, connect, phone=True)
    await button(page, "Menu").tap()
    await button(page, "Resign").tap()
    answer = await middle(button(page.get_by_role("dialog"), "Resign"))
    await button(page, "Cancel").tap()
    await button(page, "Menu").tap()
    await button(page, "Resign").evaluate(
        """(button, [x, y]) => {
            const box = button.getBoundingClientRect();
            button.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
            button.style.transition = "none";
            button.style.zIndex = 1;
        }""",
        answer,
    )
    await button(page, "Resign").tap(trial=True)
    await double_tap(page, answer)
    await button(page, "Cancel").tap()
    await expect(playable_board(page)).to_be_visible()
    await expect(heading(page, "You resigned")).to_have_count(0)


async def test_a_double_tap_that_closes_a_panel_plays_no_card(pages, server, connect):
    _, page = await racing(pages, server, connect, phone=True)
    card = (await board_driver.aim(page, "t18"))["tap"]
    await button(page, "Menu").tap()
    await button(page, "Resign").tap()
    await page.locator(".tap-cover").wait_for(state="detached")
    # The page's time stands still between the taps, however busy the machine is.
    await page.clock.install(time=0)
    await page.clock.pause_at(1)
    await page.touchscreen.tap(*card)
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await page.touchscreen.tap(*card)
    await page.clock.resume()
    await board_driver.play(page, MOVES[:1], by=board_driver.keyboard)
    await shows(page, SETTINGS, MOVES[:1])


async def test_stuck_alone_the_board_and_the_reason_stay_until_dismissed(pages, server, connect, audit):
    settings, moves = ending("stuck-no-undo")
    [ada] = await gather(connect, [server], "Ada", **settings)
    await start(ada)
    await play(ada, moves[:-1])
    page = await open_as(pages, f"{server.http}/r/{ada.room['code']}", "Ada", token=ada.token, phone=True)
    await page.clock.install()
    await board_driver.play(page, moves[-1:], by=board_driver.touch)
    await expect(button(page, "See results")).to_be_visible()
    await page.clock.run_for(3500)
    await audit(page, page.locator(".board").get_by_text("Stuck: no move leads anywhere"))
    await shows(page, settings, moves)
    await expect(page.locator(".waiting-view")).to_be_hidden()
    await expect(button(page, "Play again")).to_have_count(0)

    await button(page, "See results").tap()
    await expect(standings(page)).to_have_text(["Ada"])


@pytest.mark.parametrize("closer", ["Escape", "Close"])
async def test_keys_work_as_soon_as_the_help_is_closed(pages, server, connect, closer):
    _, page = await racing(pages, server, connect)
    await button(page, "How to play").click()
    await expect(page.get_by_role("dialog")).to_contain_text(re.compile("is a miss.*same pace for everyone"))
    await (button(page, "Close").click() if closer == "Close" else page.keyboard.press("Escape"))
    await board_driver.play(page, MOVES[:1], by=board_driver.keyboard)
    await shows(page, SETTINGS, MOVES[:1])


async def test_keys_work_after_help_that_was_opened_in_the_countdown(pages, server, connect):
    [host] = await gather(connect, [server], "Host", countdown_s=5, **SETTINGS)
    page = await enter(pages, server, host, "Ada")
    await host.do("start")
    await expect(page.get_by_role("timer", name="Countdown")).to_be_visible()
    await button(page, "How to play").click()
    await board_driver.settled(page)
    await button(page, "Close").click()
    await expect(page.locator("[data-pile=t1]")).to_be_focused()


async def test_tabbing_back_to_the_table_shows_the_focus(pages, server, connect):
    _, page = await racing(pages, server, connect)
    await page.get_by_label("Message", exact=True).click()
    pile = page.locator("[data-pile=t1]")
    for _ in range(15):
        if await pile.evaluate("pile => pile === document.activeElement"):
            break
        await page.keyboard.press("Shift+Tab")
    await expect(pile).to_be_focused()
    await expect(pile).to_have_css("outline-style", "solid")


_NOTE_SECONDS = """(clock) => new Promise((done) => {
    const changes = [];
    new MutationObserver(() => {
        changes.push([clock.textContent, Date.now()]);
        if (changes.length === 8) done(changes);
    }).observe(clock, { childList: true, characterData: true, subtree: true });
})"""


async def test_the_clock_is_within_100_ms_with_300_ms_each_way(pages, server, connect, relay):
    [host] = await gather(connect, [server], "Host", **SETTINGS)
    await start(host)
    slow = await relay(server)
    slow.delay_s = 0.3
    page = await open_as(pages, f"{slow.http}/r/{host.room['code']}?watch")
    changes = asyncio.create_task(page.get_by_role("timer", name="Race clock").evaluate(_NOTE_SECONDS))
    # A race keeps the link busy.
    for seq, move in enumerate(MOVES, 1):
        await play(host, [move], seq)
        if (await asyncio.wait([changes], timeout=1))[0]:
            break
    starts_at = host.room["starts_at"]
    # A busy machine draws late but never early, so the earliest change tells the clock's error.
    lags = [at - starts_at - int(shown[2:]) * 1000 for shown, at in await changes]
    assert abs(min(lags[3:])) < 100, lags


async def test_a_racer_is_warned_before_an_idle_race_ends_and_a_move_calls_it_off(pages, server, connect):
    async with administer(server.config) as operator:
        change = SettingsChange(game="demons-and-thieves", countdown_s=0, winnable=False)
        await operator.clubs.stand("club", change, False, pause_s=600, idle_s=10)
    page = await open_as(pages, f"{server.http}/r/club", "Ada", phone=True)
    await button(page, "Start now").tap()
    await board_driver.settled(page)
    await (await connect(server, "Ben")).do("join", code="club")
    warning = page.locator(".idle-warning")
    await expect(warning).to_have_text(re.compile(r"Make a move, or the race ends in 0:0[1-5]"))
    await expect(warning).to_be_in_viewport(ratio=1)
    await expect(page.get_by_role("log", name="Announcements")).to_contain_text("Make a move")
    await board_driver.play(page, ["draw"], by=board_driver.touch)
    await expect(warning).to_be_hidden()
    await expect(playable_board(page)).to_be_visible()
