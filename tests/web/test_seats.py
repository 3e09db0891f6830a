"""Seats are kept, given up and found again as people move between rooms."""

import re

import pytest
from playwright.async_api import expect

from harness.races import gather, start
from harness.web.screens import button, confirm, enter, heading, link, open_as, playable_board, players

pytestmark = pytest.mark.slow


def ways_back(page):
    return page.get_by_role("navigation", name="Your rooms").get_by_role("link")


def race_call(page):
    return page.get_by_role("link", name="Your race is running")


async def holds(host, *names):
    await host.room_where(lambda room: [player["name"] for player in room["players"]] == list(names))


async def test_going_to_another_room_by_a_link_or_by_back_gives_up_a_lobby_s_seat(pages, server, connect):
    [first] = await gather(connect, [server], "First")
    [second] = await gather(connect, [server], "Second")
    page = await enter(pages, server, first, "Ada", phone=True)
    await button(page, "I\u2019m ready").tap()
    await first.room_where(lambda room: room["players"][-1]["ready"])
    await first.do("configure", settings={"locked": True})

    await page.goto(link(server, second))
    await holds(second, "Second", "Ada")
    await holds(first, "First")
    await page.go_back()
    await holds(first, "First", "Ada")
    await holds(second, "Second")


async def test_a_running_race_keeps_its_seat_and_the_front_page_says_so_first(pages, server, connect, audit):
    [first] = await gather(connect, [server], "First")
    [second] = await gather(connect, [server], "Second")
    page = await enter(pages, server, first, "Ada", phone=True)
    await start(first)
    await page.goto(link(server, second))
    await expect(page.get_by_text(f"Your race in room {first.room['code']} is still running")).to_be_visible()

    await page.goto(server.http)
    await expect(page.get_by_role("main").get_by_role("link").first).to_contain_text("Your race is running")
    await expect(race_call(page)).to_be_in_viewport(ratio=1)
    await expect(ways_back(page)).to_contain_text([second.room["code"], first.room["code"]])
    await audit(page, race_call(page))
    await race_call(page).tap()
    await expect(playable_board(page)).to_be_visible()
    await holds(second, "Second")


async def test_the_front_page_notices_a_race_that_starts_and_a_seat_that_is_lost(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada")
    await button(page, "I\u2019m ready").click()
    room = await host.room_where(lambda room: room["players"][-1]["ready"])
    await page.goto(server.http)
    await expect(ways_back(page)).to_have_count(1)
    await expect(race_call(page)).to_have_count(0)
    await start(host)
    await expect(race_call(page)).to_be_visible()
    await host.do("kick", player=room["players"][-1]["player"])
    await expect(ways_back(page)).to_have_count(0)
    await expect(race_call(page)).to_have_count(0)


async def test_the_room_that_the_first_release_saved_is_still_offered(pages, server, connect):
    [ada] = await gather(connect, [server], "Ada")
    await start(ada)
    page = await open_as(pages, server.http, "Ada", token=ada.token)
    await page.evaluate("code => localStorage.setItem('demonrace.room', code)", ada.room["code"])
    await page.reload()
    await expect(race_call(page)).to_have_attribute("href", link(server, ada))


@pytest.mark.parametrize("way", ["Race a pacer", "Play alone"])
async def test_playing_alone_needs_no_name_even_after_a_reload(pages, server, way):
    page = await open_as(pages, server.http, phone=True)
    await button(page, way).tap()
    await expect(page).to_have_url(re.compile("/r/"))
    await expect(page.get_by_role("timer").first).to_be_visible()
    await page.reload()
    await expect(page.get_by_role("timer").first).to_be_visible()
    await expect(playable_board(page)).to_be_visible()


async def test_leave_with_no_link_says_so_and_is_done_when_the_link_is_back(pages, server, connect, relay):
    [host] = await gather(connect, [server], "Host")
    network = await relay(server)
    page = await enter(pages, network, host, "Ada", phone=True)
    pages.allow_outage()
    waiting = page.get_by_role("dialog", name="You have not left yet")

    async def leave_with_no_link():
        network.refusing = True
        network.cut()
        await expect(page.get_by_text("Reconnecting")).to_be_visible()
        await button(page, "Leave room").tap()
        await expect(waiting).to_contain_text("your seat is still yours")

    await leave_with_no_link()
    await button(waiting, "Stay").tap()
    network.refusing = False
    await expect(page.get_by_text("Reconnecting")).to_have_count(0)
    await button(page, "I\u2019m ready").tap()
    await host.room_where(lambda room: room["players"][-1]["ready"])

    await leave_with_no_link()
    network.refusing = False
    await expect(button(page, "Race friends")).to_be_visible()
    await expect(ways_back(page)).to_have_count(0)
    await holds(host, "Host")


async def test_a_leave_whose_answer_is_lost_leaves_no_seat_behind(pages, server, connect, relay):
    [host] = await gather(connect, [server], "Host")
    network = await relay(server)
    page = await enter(pages, network, host, "Ada")
    pages.allow_outage()
    lost = network.cut_before_answer(b'"left"')
    await button(page, "Leave room").click()
    await lost
    await expect(button(page, "Race friends")).to_be_visible()
    assert [player["name"] for player in (await host.do("sync"))["players"]] == ["Host"]


async def test_leaving_a_locked_room_asks_first(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada", phone=True)
    await host.do("configure", settings={"locked": True})
    await expect(page.get_by_text("Locked: nobody new can join")).to_be_visible()
    await button(page, "Leave room").tap()
    await expect(page.get_by_role("dialog")).to_contain_text("The room is locked")
    await button(page, "Cancel").tap()
    await expect(players(page)).to_have_count(2)

    await confirm(page, "Leave room", "Leave")
    await holds(host, "Host")
    await expect(page).to_have_url(f"{server.http}/")
    await page.go_back()
    await expect(heading(page, "This room is locked")).to_be_visible()


async def test_the_latest_room_is_offered_without_scrolling_on_the_smallest_phone(
    pages, server, connect, audit
):
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada", phone=True, viewport={"width": 320, "height": 568})
    await page.goto(server.http)
    await expect(ways_back(page)).to_be_in_viewport(ratio=1)
    way, title = (
        await ways_back(page).bounding_box(),
        await page.get_by_role("heading", level=1).bounding_box(),
    )
    assert way["y"] + way["height"] <= title["y"]
    await expect(page.locator(".hero-fan")).to_be_hidden()
    await audit(page, ways_back(page))
    await ways_back(page).tap()
    await expect(players(page)).to_have_count(2)
