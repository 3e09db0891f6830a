"""Sounds, the call to a hidden tab, the wake lock, the home screen and the tips of a first race."""

import re
import struct

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start
from harness.waiting import eventually
from harness.web import board_driver
from harness.web.screens import button, enter, link, open_as, playable_board, players

pytestmark = pytest.mark.slow

SETTINGS, MOVES = ending("fan-won")

# Notes each source that the real audio is given: a tone by its pitch, and a rustle as 0.
LISTEN = """window.heard = [];
for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
    const start = kind.prototype.start;
    kind.prototype.start = function (...times) {
        heard.push(this.frequency?.value ?? 0);
        start.apply(this, times);
    };
}"""
# Playwright keeps every tab visible. The race in Firefox hides one for real.
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
IS_ON_TOP = """(element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
}"""


async def hears(page, pitches):
    await page.wait_for_function("count => heard.length >= count", arg=len(pitches))
    assert await page.evaluate("heard.splice(0)") == pitches


async def test_the_countdown_a_card_and_the_finishes_each_sound(pages, server, connect):
    [host] = await gather(connect, [server], "Host", countdown_s=5, **SETTINGS)
    page = await enter(pages, server, host, "Ada", phone=True)
    await page.evaluate(f"() => {{ {LISTEN} }}")
    await button(page, "I\u2019m ready").tap()
    await start(host)
    await hears(page, [440, 440, 440, 880])
    await board_driver.play(page, ["t18-t13"], by=board_driver.touch)
    await hears(page, [0])
    await board_driver.play(page, ["t14-f"], by=board_driver.touch)
    await hears(page, [0, 1047])
    await play(host, MOVES)
    await hears(page, [784, 988])
    await button(page, "Menu").tap()
    await button(page, "Resign").tap()
    await button(page.get_by_role("dialog"), "Resign").tap()
    await hears(page, [392, 294])


async def test_the_switch_for_sounds_is_remembered(pages, server, connect):
    [host] = await gather(connect, [server], "Host", **SETTINGS)
    page = await enter(pages, server, host, "Ada")
    await page.add_init_script(LISTEN)
    switch = page.get_by_role("group", name="Sounds")
    await button(page, "Preferences").click()
    await switch.get_by_role("radio", name="Off").check()
    await page.reload()
    await button(page, "I\u2019m ready").click()
    await start(host)
    await board_driver.play(page, MOVES[:2])
    await button(page, "Preferences").click()
    await expect(switch.get_by_role("radio", name="Off")).to_be_checked()
    assert await page.evaluate("heard") == []
    await switch.get_by_role("radio", name="On").check()
    await hears(page, [0, 1047])


async def test_a_race_calls_a_hidden_tab_back_by_title_sound_and_notification(pages, server, connect):
    [host] = await gather(connect, [server], "Host", countdown_s=60)
    page = await enter(pages, server, host, "Ada", permissions=["notifications"])
    await page.evaluate(f"() => {{ {LISTEN} }}")
    await button(page, "Preferences").click()
    await page.get_by_role("switch", name="Notify me").check()
    worker = "(await navigator.serviceWorker.getRegistration('/static/'))"
    await eventually(lambda: page.evaluate(f"async () => {worker}?.active?.state === 'activated'"))

    async def notified(titles):
        shown = f"async () => (await {worker}.getNotifications()).map((shown) => shown.title)"
        return await page.evaluate(shown) == titles

    await page.evaluate(HIDE, True)
    await host.do("start")
    await expect(page).to_have_title(re.compile("Your race is starting"))
    await hears(page, [659, 880, 659, 880])
    await eventually(lambda: notified(["Your race is starting!"]))
    await page.evaluate(HIDE, False)
    await expect(page).to_have_title(re.compile("^Racing in"))
    await eventually(lambda: notified([]))


async def test_nobody_is_called_to_a_race_that_they_watch_or_have_seen_begin(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    racer = await enter(pages, server, host, "Ada")
    spectator = await pages.open(f"{link(server, host)}?watch")
    await expect(players(spectator)).to_have_count(2)
    await spectator.evaluate(HIDE, True)
    await start(host)
    await expect(playable_board(racer)).to_be_visible()
    await racer.evaluate(HIDE, True)
    for page in racer, spectator:
        await expect(page).to_have_title(re.compile("^Racing in"))


async def test_the_screen_is_kept_awake_in_a_race_and_again_on_return(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await open_as(pages, server.http, "Ada", phone=True)
    # A machine with no screen refuses the real lock.
    await page.add_init_script("""window.locks = [];
        navigator.wakeLock.request = async () => {
            const index = locks.push("held") - 1;
            return {
                get released() { return locks[index] !== "held"; },
                release: () => { locks[index] = "released"; },
            };
        };""")
    await page.goto(link(server, host))
    await expect(players(page)).to_have_count(2)
    await start(host)
    await expect(playable_board(page)).to_be_visible()
    assert await page.evaluate("locks") == ["held"]
    await page.evaluate(HIDE, True)
    await page.evaluate("locks[0] = 'dropped'")
    await page.evaluate(HIDE, False)
    assert await page.evaluate("locks") == ["dropped", "held"]

    await button(page, "Menu").tap()
    await button(page, "Leave room").tap()
    await button(page, "Leave").tap()
    await page.wait_for_function("() => locks[1] === 'released'")


async def test_the_manifest_and_its_icons_load_from_a_room_under_a_path_prefix(pages, server):
    root = f"{server.http}/games/race/"
    page = await pages.open()

    async def strip_prefix(route):
        await route.fulfill(response=await route.fetch(url=route.request.url.replace("/games/race", "")))

    await page.route(f"{root}**", strip_prefix)
    pages.allow_outage()  # this proxy carries no websocket
    await page.goto(root)
    await expect(button(page, "Race friends")).to_be_visible()
    await page.evaluate("history.pushState(null, '', 'r/K7M4QX')")
    devtools = await page.context.new_cdp_session(page)
    found = await devtools.send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert (manifest["name"], manifest["startUrl"], manifest["scope"]) == ("Demonrace", root, root)

    apple = await page.locator("link[rel=apple-touch-icon]").evaluate("link => link.href")
    for url, side in (apple, 192), (f"{root}static/icon-512.png", 512):
        assert url.removeprefix(f"{root}static/") in found["data"]
        icon = await server.get(url.removeprefix(f"{server.http}/games/race"))
        assert icon.headers["Content-Type"] == "image/png"
        assert struct.unpack(">II", icon.body[16:24]) == (side, side)


@pytest.mark.parametrize("size", [(320, 568), (640, 360), (1280, 800)])
async def test_only_a_first_race_gives_tips_and_they_cover_no_card(pages, server, connect, size):
    [host] = await gather(connect, [server], "Host", **SETTINGS)
    page = await enter(pages, server, host, "Ada", viewport={"width": size[0], "height": size[1]})
    await start(host)
    tip = page.locator(".race-tip")
    table = await playable_board(page).bounding_box()
    for words, first in ("Tap a card to play it", 0), ("Redeal lights up", 3), ("freeze the table", 6):
        await expect(tip).to_contain_text(words)
        await expect(tip).to_be_in_viewport(ratio=1)
        assert await tip.evaluate(IS_ON_TOP)
        box = await tip.bounding_box()
        assert any(
            box[axis] + box[length] <= table[axis] or table[axis] + table[length] <= box[axis]
            for axis, length in (("x", "width"), ("y", "height"))
        )
        await board_driver.play(page, MOVES[first : first + 3])
    await expect(tip).to_be_hidden()

    await host.do("end")
    await start(host)
    await board_driver.settled(page, 0)
    await expect(tip).to_be_hidden()
