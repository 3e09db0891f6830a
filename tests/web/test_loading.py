"""The page is a few files that a browser keeps, and it recovers when one is lost or outdated."""

import re

import pytest
from playwright.async_api import expect

from harness.races import gather, start
from harness.web.screens import button, heading, link, open_as, playable_board, players

pytestmark = pytest.mark.slow


def requests_of(page):
    requests = []
    page.on("request", lambda request: requests.append(request))
    return requests


async def fetched(requests):
    """The bytes of each answer that came over the network, by the name of its file less its hash."""
    sizes = {request.url: await request.sizes() for request in requests}
    return {
        re.sub(r"-[0-9a-f]{12}", "", url.rpartition("/")[2]): size["responseBodySize"]
        for url, size in sizes.items()
        if size["responseBodySize"] > 0
    }


@pytest.mark.parametrize(("locale", "catalogue"), [("en-GB", "en.ftl"), ("ja-JP", "ja.ftl")])
async def test_a_first_race_takes_five_files_and_a_reload_none(pages, server, connect, locale, catalogue):
    [host] = await gather(connect, [server], "Host", game="demons-and-thieves")
    page = await open_as(pages, server.http, "Ada", blank=True, locale=locale)
    requests = requests_of(page)
    await page.goto(link(server, host))
    await expect(page.locator(".lobby")).to_be_visible()
    await start(host)
    await expect(page.locator(".board [data-card]").first).to_be_visible()
    sizes = await fetched(requests)
    pictures = {name for name in sizes if ".svg" in name}
    assert set(sizes) - pictures == {host.room["code"], "start.js", "main.js", "styles.css", catalogue}
    assert len(pictures) <= 2
    assert 50_000 < sum(sizes.values()) < 150_000

    requests.clear()
    await page.reload()
    await expect(page.locator(".board [data-card]").first).to_be_visible()
    assert set(await fetched(requests)) <= {host.room["code"]}


@pytest.mark.parametrize("lost", ["main-*.js", "styles-*.css", "en-*.ftl"])
async def test_a_failed_load_says_so_takes_no_seat_and_recovers(pages, server, connect, lost):
    [host] = await gather(connect, [server], "Host")
    page = await open_as(pages, server.http, "Ada")
    pages.allow_outage()
    await page.route(f"**/{lost}", lambda route: route.abort())
    await page.goto(link(server, host))
    await expect(heading(page, "The page did not load")).to_be_visible()
    assert [player["name"] for player in (await host.do("sync"))["players"]] == ["Host"]
    await page.unroute_all()
    await expect(players(page)).to_have_count(2)
    await start(host)
    await expect(playable_board(page)).to_be_visible()


async def test_a_front_page_with_no_link_waits_for_it_and_then_enters_the_room(pages, server):
    page = await open_as(pages, server.http, "Ada")
    pages.allow_outage()
    await expect(button(page, "Race friends")).to_be_visible()
    await page.context.set_offline(True)
    await button(page, "Race friends").click()
    await expect(page.get_by_text("Reconnecting")).to_be_visible()
    await page.context.set_offline(False)
    await expect(players(page)).to_have_count(1)


async def test_a_page_from_before_an_upgrade_reloads_when_it_is_next_at_the_front_page(pages, server):
    page = await open_as(pages, server.http, "Ada")
    await button(page, "Race friends").click()
    await expect(players(page)).to_have_count(1)
    await page.route("**/version.json", lambda route: route.fulfill(json="newer"), times=1)
    async with page.expect_event("load"):
        await button(page, "Leave room").click()
    await button(page, "Race friends").click()
    await expect(players(page)).to_have_count(1)
