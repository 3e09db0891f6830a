"""The front page is small, and the other screens come when they are needed."""

import asyncio

import pytest
from playwright.async_api import expect

from harness.races import gather, start
from harness.web.screens import button, heading, link, open_as, playable_board, players

pytestmark = pytest.mark.slow


def requests_of(page):
    requests = []
    page.on("request", lambda request: requests.append(request))
    return requests


async def test_the_front_page_takes_under_150_kb(pages, server):
    page = await pages.open()
    requests = requests_of(page)
    await page.goto(server.http, wait_until="networkidle")
    await expect(button(page, "Create a room")).to_be_visible()

    sizes = [await request.sizes() for request in requests]
    assert 10_000 < sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) < 150_000
    assert not [request.url for request in requests if request.url.endswith(("race.js", "board.css"))]


async def test_a_seat_is_taken_only_once_the_race_needs_no_more_files(pages, server, connect):
    [host] = await gather(connect, [server], "Host", game="demons-and-thieves")
    page = await open_as(pages, server.http, "Ada")
    held = asyncio.get_running_loop().create_future()
    await page.route("**/cards.css", held.set_result)
    await page.goto(link(server, host), wait_until="commit")
    route = await held
    await expect(heading(page, "Joining")).to_be_visible()
    assert [player["name"] for player in (await host.do("sync"))["players"]] == ["Host"]

    await route.continue_()
    await expect(players(page)).to_have_count(2)
    requests = requests_of(page)
    await start(host)
    await expect(playable_board(page)).to_be_visible()
    assert not [request.url for request in requests if request.url.endswith((".js", ".css"))]


async def test_a_page_says_that_it_is_loading_while_its_files_come(pages, server):
    page = await pages.open()
    held = asyncio.get_running_loop().create_future()
    await page.route("**/open.css", held.set_result)
    await page.goto(f"{server.http}/daily", wait_until="commit")
    route = await held
    await expect(heading(page, "Loading…")).to_be_visible()
    await route.continue_()
    await expect(heading(page, "Daily deal")).to_be_visible()


@pytest.mark.parametrize("lost", ["screens/race.js", "styles/race.css"])
async def test_a_failed_load_says_so_and_recovers(pages, server, connect, lost):
    [host] = await gather(connect, [server], "Host")
    page = await open_as(pages, server.http, "Ada")
    pages.allow_outage()
    await page.route(f"**/{lost}", lambda route: route.abort())
    await page.goto(link(server, host))
    await expect(heading(page, "The page did not load")).to_be_visible()
    await page.unroute_all()
    await expect(players(page)).to_have_count(2)


async def test_a_front_page_with_no_link_waits_for_it_and_then_enters_the_room(pages, server):
    page = await open_as(pages, server.http, "Ada")
    pages.allow_outage()
    await page.context.set_offline(True)
    await button(page, "Create a room").click()
    await expect(page.get_by_text("Reconnecting")).to_be_visible()
    await page.context.set_offline(False)
    await expect(players(page)).to_have_count(1)


async def test_a_page_from_before_an_upgrade_reloads_instead_of_mixing_versions(pages, server):
    page = await open_as(pages, server.http, "Ada")
    requests = requests_of(page)
    await page.route("**/version.json", lambda route: route.fulfill(json="newer"), times=1)
    async with page.expect_event("load"):
        await button(page, "Create a room").click()
    assert not [request.url for request in requests if request.url.endswith("race.js")]
    await button(page, "Create a room").click()
    await expect(players(page)).to_have_count(1)
