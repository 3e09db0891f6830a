"""A newcomer's ways in: the front page, the lessons, a quick race and an invitation."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from harness.races import gather, start
from harness.web import board_driver as driver
from harness.web.screens import button, confirm, enter, heading, link, open_as, playable_board, players, say

pytestmark = pytest.mark.slow

CONTROLS = ":is(a, button, input, select, summary):visible"


def anchor(page, name):
    return page.get_by_role("link", name=name)


def caption(page):
    return page.locator(".practice-bar").get_by_role("status")


async def do_as_told(page, words):
    named = re.search(r"Tap the (\w+) of (\w)", words)
    if not named:
        await driver.touch(page, "draw" if "stock" in words else "redeal")
        return
    card = (named[1].replace("10", "T")[0] + named[2]).upper()
    piles = (await driver.piles(page)).items()
    pile = next(name for name, cards in piles if cards[-1:] == [card] and name[0] != "f")
    # Any sooner, and a tap on the same pile would be half of a double tap.
    await asyncio.sleep(0.5)
    await page.touchscreen.tap(*(await driver.aim(page, pile))["grip"])


async def test_the_front_page_and_the_lobby_fold_all_but_what_most_people_want(pages, server, audit):
    page = await open_as(pages, server.http, has_raced=False, phone=True, folded=True)
    await expect(page.get_by_text("solitaire")).to_be_in_viewport()
    await expect(page.locator(".way .button")).to_have_text(["Race friends", "Race now", "Daily deal"])
    await expect(page.locator(CONTROLS)).to_have_count(10)
    await audit(page, anchor(page, "Learn in two minutes"))
    await page.get_by_text("More", exact=True).tap()
    await expect(button(page, "Play alone")).to_be_visible()

    await page.get_by_label("Your name").fill("Ada")
    await button(page, "Race friends").tap()
    settings = page.get_by_role("region", name="Settings")
    await expect(settings.locator(CONTROLS)).to_have_count(3)
    await expect(page.get_by_role("contentinfo").locator(".primary")).to_have_text("Invite")
    await page.get_by_text("More settings").tap()
    await expect(page.get_by_label("Time limit")).to_be_visible()


async def test_a_name_given_after_a_code_leads_to_that_room(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await open_as(pages, server.http, phone=True, folded=True)
    await page.get_by_label("Room code").fill(host.room["code"])
    await button(page, "Join").tap()
    await expect(page.get_by_label("Your name")).to_be_focused()
    await page.keyboard.type("Ada\n")
    await expect(players(page)).to_contain_text(["Host", "Ada"])


@pytest.mark.parametrize(("game", "lessons"), [("demon-fan", 4), ("demons-and-thieves", 6)])
async def test_a_lesson_points_at_cards_until_all_is_taught_and_never_freezes(
    pages, server, game, lessons, audit
):
    page = await open_as(pages, f"{server.http}/?learn={game}", has_raced=False, phone=True)
    await audit(page, caption(page).filter(has_text="To win"))
    await expect(page.get_by_role("timer")).to_have_count(0)
    for _ in range(6):
        await page.keyboard.press("r")
    await expect(page.get_by_text("Too many misses")).to_be_hidden()
    taught = set()
    for played in range(80):
        await driver.settled(page, played)
        words = await caption(page).filter(has_text=re.compile(r"\w")).inner_text()
        if words.startswith("That is the whole game"):
            break
        if words.startswith("Your turn"):
            await button(page, "Hint").tap()
            await button(page, "Play it").tap()
        else:
            taught.add(words[:25])
            await do_as_told(page, words)
    assert len(taught) == lessons
    await anchor(page, "Race now").tap()
    await expect(heading(page, "Finding others")).to_be_visible()


async def test_an_invited_newcomer_can_skip_the_lesson_and_join(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await open_as(pages, link(server, host), has_raced=False, phone=True)
    await expect(page.get_by_text("solitaire")).to_be_in_viewport()
    await page.get_by_label("Your name").fill("Ada")
    await anchor(page, "Learn in two minutes").tap()
    await anchor(page, "Skip").tap()
    await expect(players(page)).to_have_count(2)


async def test_strangers_race_each_other_with_no_host_or_chat_and_again_with_one_tap(pages, server, audit):
    ada, ben = [await open_as(pages, server.http, name) for name in ("Ada", "Ben")]
    for page in ada, ben:
        await button(page, "Race now").click()
    await expect(players(ada)).to_have_count(2)
    await audit(ada, ada.get_by_role("timer"))
    for page in ada, ben:
        await expect(playable_board(page)).to_be_visible()
        await expect(page.get_by_role("progressbar")).to_have_count(2)
        await expect(page.get_by_role("textbox")).to_have_count(0)
    first = ada.url
    await confirm(ada, "Resign")
    await button(ada, "Race again").click()
    await expect(players(ada)).to_have_count(1)
    assert ada.url != first


async def test_race_now_is_not_offered_where_it_is_off(pages, nodes):
    node = await nodes.start(create_key="sesame")
    page = await open_as(pages, node.http, "Ada")
    await expect(page.locator(".way .button")).to_have_text(["Race friends", "Daily deal"])


async def test_a_friend_who_arrives_is_announced_and_the_pacer_goes(pages, server, connect):
    page = await open_as(pages, server.http, "Ada")
    await button(page, "Race friends").click()
    await button(page, "Race a pacer").click()
    await expect(playable_board(page)).to_be_visible()
    ben = await connect(server, "Ben")
    await ben.do("join", code=page.url.rpartition("/")[2])
    await expect(page.get_by_text("Ben has arrived").first).to_be_visible()
    await confirm(page, "End race")
    await ben.expect("room", lambda room: room["phase"] == "lobby" and not room["settings"]["pacers"])


async def test_a_guest_is_told_when_a_change_makes_them_unready(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada")
    await button(page, "I\u2019m ready").click()
    await host.expect("room", lambda room: any(player["ready"] for player in room["players"]))
    await host.do("configure", settings={"game": "demons-and-thieves"})
    await expect(page.get_by_text("you are no longer ready").first).to_be_visible()


async def test_a_spectator_changes_their_name_and_the_host_deletes_a_line(pages, server):
    host = await open_as(pages, server.http, "Host")
    await button(host, "Race friends").click()
    await expect(players(host)).to_have_count(1)
    page = await open_as(pages, f"{host.url}?watch", "Ada")
    await button(page, "Change your name").click()
    await page.get_by_role("dialog").get_by_label("Your name").fill("Dee")
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await say(page, "Rude words")
    await button(host, "Delete this line of Dee\u2019s").click()
    await expect(page.get_by_role("log", name="Messages")).to_be_empty()


async def test_the_daily_deal_is_that_of_the_game_last_played_as_one(pages, server):
    page = await open_as(pages, f"{server.http}/daily/demon-fan-hard", "Ada")
    await button(page, "Start my one attempt").click()
    await confirm(page, "Resign")
    await expect(page.get_by_text("Place so far")).to_be_visible()
    await page.goto(server.http)
    await expect(anchor(page, "Daily deal").first).to_have_attribute("href", re.compile("demon-fan-hard$"))
    await expect(page.locator(".way").last).to_contain_text("1st of 1 so far · streak of 1 day")


async def test_names_can_be_read_on_a_big_screen_of_26_and_in_large_text_on_a_phone(pages, server, connect):
    names = ["Dee", *(f"Racer {number}" for number in range(25))]
    clients = await gather(connect, [server], *names, max_players=32)
    screen = await open_as(pages, f"{link(server, clients[0])}?screen")
    is_whole = "({ parentElement: box }) => box.clientWidth > 0 && box.scrollWidth <= box.clientWidth"
    await expect(players(screen)).to_have_count(26)
    for name in "Dee", "Racer 24":
        await expect(screen.get_by_text(name, exact=True)).to_be_in_viewport(ratio=1)
    for client in clients[1:]:
        await client.do("leave")
    page = await enter(pages, server, clients[0], "Ada", phone=True)
    await page.evaluate(
        "document.documentElement.style.fontSize = '150%'; localStorage['demonrace.tips'] = 1"
    )
    await start(clients[0])
    await driver.settled(page)
    assert await page.locator(".side").get_by_text("Dee", exact=True).evaluate(is_whole)
