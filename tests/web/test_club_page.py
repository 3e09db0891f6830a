"""Founding a club, the club's own page, and any room's past races."""

import csv
import re

import pytest
from playwright.async_api import expect

from demonrace.protocol import Limits
from demonrace.server.admin import administer
from harness.races import gather, start
from harness.web.screens import button, enter, heading, open_as, players
from tests.web.club_steps import (
    CLEARED,
    NAME,
    dialog,
    expect_season,
    found,
    open_as_member,
    race,
    season_table,
)
from tests.web.club_steps import known_deal as known_deal

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("known_deal")]


def link(page, name):
    return page.get_by_role("link", name=name)


async def allow(node, club):
    async with administer(node.config) as operator:
        await operator.clubs.allow(club)


async def test_a_club_is_founded_from_the_front_page_which_then_leads_back_to_it(
    pages, server, connect, audit
):
    await found(connect, server, "Ada")
    page = await open_as(pages, server.http, "Ben", phone=True)
    await link(page, "Found a club").click()
    title, name = page.get_by_label("Club\u2019s title"), page.get_by_label("Name in its link")
    await title.fill("Friday Démons!")
    await expect(name).to_have_value(NAME)
    for typed, fault in (NAME, "That name is taken"), ("x", "3 to 32 letters"):
        await name.fill(typed)
        await button(page, "Found the club").click()
        await expect(page.get_by_role("alert")).to_contain_text(fault)
        await expect(name).to_be_focused()
    await audit(page, name)

    await name.fill("Other Demons")
    await page.get_by_role("switch", name="List it publicly").check()
    await button(page, "Found the club").click()
    await expect(players(page)).to_contain_text(["you · organiser"])
    await expect(page).to_have_url(f"{server.http}/r/other-demons")
    await audit(page, page.get_by_text("No race has counted yet"))

    await allow(server, "other-demons")
    await button(page, "Leave room").click()
    await expect(page.get_by_role("region", name="Public clubs")).to_contain_text("Friday Démons!")
    await page.get_by_role("region", name="Your clubs").get_by_role("link").click()
    await expect(page).to_have_url(f"{server.http}/club/other-demons")
    await link(page, "Manage club").click()
    await expect(dialog(page, "Manage club").get_by_role("switch", name="List it publicly")).to_be_checked()


async def test_founding_asks_for_the_key_and_is_not_offered_where_it_is_off(pages, nodes):
    keyed = await nodes.start(club_key="sesame")
    page = await open_as(pages, f"{keyed.http}/?found", "Ada")
    await page.get_by_label("Club\u2019s title").fill("Friday Demons")
    await button(page, "Found the club").click()
    await page.get_by_label("Key").fill("sesame")
    await page.get_by_label("Key").press("Enter")
    await button(page, "Manage club").click()
    await page.get_by_role("switch", name="List it publicly").check()
    await expect(button(page, "Members")).to_be_visible()

    await allow(keyed, "friday-demons")
    closed = await nodes.start(limits=Limits(club_limit=0))
    page = await pages.open(closed.http)
    await expect(heading(page, "Public clubs")).to_be_visible()
    await expect(link(page, "Found a club")).to_have_count(0)


async def test_the_page_shows_seasons_and_races_with_nobody_online(pages, server, connect, audit):
    ada, ben, cy = await found(connect, server, "Ada", "Ben", "Cy")
    bot = await connect(server, "Robo", kind="bot")
    await bot.do("join", code=NAME)
    first = await race({ada: 9, ben: CLEARED, cy: 3, bot: 20})
    await ada.do("new_season", title="Spring")
    await race({ada: 9, ben: 3, cy: 5, bot: 20})
    for client in ada, ben, cy, bot:
        await client.do("leave")

    page = await open_as(
        pages, f"{server.http}/club/Friday Demons", phone=True, permissions=["clipboard-read"]
    )
    await expect(heading(page, "Friday <Demons>")).to_be_visible()
    await expect(page.get_by_text("Nobody here now")).to_be_visible()
    await expect(link(page, "Manage club")).to_have_count(0)
    await expect_season(page, (1, "Ada", 1, 1, 2), (2, "Cy", 1, 0, 1), (3, "Ben", 1, 0, 0))
    await page.get_by_label("Season shown").select_option("1")
    await expect_season(page, (1, "Ben", 1, 1, 3), (2, "Ada", 1, 0, 1), (3, "Cy", 1, 0, 0))
    await expect(season_table(page).get_by_role("img", name="provisional")).to_have_count(3)

    await button(page, "Copy table").click()
    await expect(page.get_by_text("Copied")).to_be_visible()
    lines = (await page.evaluate("navigator.clipboard.readText()")).splitlines()
    assert re.fullmatch(r"1\. Ben: 3 points, 1 win, 1 race, rating \d+\?", lines[1])
    assert (len(lines), lines[0]) == (4, "Demonrace: Season 1, after 1 race"), "it is not listed"
    async with page.expect_download() as download:
        await link(page, "Table as CSV").click()
    text = (await (await download.value).path()).read_text("utf-8-sig")
    assert [row["name"] for row in csv.DictReader(text.splitlines())] == ["Ben", "Ada", "Cy"]

    await page.get_by_text("Race 1", exact=True).click()
    places = page.get_by_role("table", name="Race 1")
    await expect(places.get_by_role("rowheader")).to_have_text(["Ben", "Robo bot", "Ada", "Cy"])
    await expect(places.locator(".points")).to_have_text(["3", "\u2013", "1", "0"])
    await expect(link(page, "Replay")).to_have_attribute("href", f"{server.http}/replay/{first['id']}")
    await expect(button(page, "Strike from the tables")).to_have_count(0)
    await audit(page, places)
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_club_with_a_password_shows_itself_only_to_members(pages, server, connect):
    ada, ben = await found(connect, server, "Ada", "Ben", password="sesame")
    await race({ada: 9, ben: 3})
    page = await open_as(pages, f"{server.http}/club/{NAME}", "Cy")
    await link(page, "Join with the password").click()
    await page.get_by_label("Password").fill("sesame")
    await button(page, "Join").click()
    await expect(players(page)).to_have_count(3)
    await page.goto(f"{server.http}/club/{NAME}")
    await expect_season(page, (1, "Ada", 1, 1, 1), (2, "Ben", 1, 0, 0))
    await expect(page.get_by_text("Race 1", exact=True)).to_be_visible()
    await expect(link(page, "CSV")).to_have_count(0)

    await ada.do("kick", player=ben.player)
    await expect(
        heading(await open_as_member(pages, server, ben), "You can\u2019t open this club")
    ).to_be_visible()
    await page.goto(f"{server.http}/club/no-such-club")
    await expect(heading(page, "No such club")).to_be_visible()


async def test_any_room_lists_its_past_races_once_it_has_more_than_the_one_on_show(pages, server, connect):
    [host] = await gather(connect, [server], "Host", winnable=False)
    page = await enter(pages, server, host, "Ada")
    for number in range(1, 23):
        await start(host)
        await host.do("end")
        if number == 1:
            await expect(page.get_by_role("region", name="Results")).to_be_visible()
            await expect(button(page, "Past races")).to_have_count(0)
            await page.goto("about:blank")
    await page.go_back()
    await button(page, "Past races").click()
    races = page.get_by_role("list", name="Past races").get_by_role("listitem")
    await expect(races).to_have_count(20)
    await button(page, "Earlier races").click()
    await expect(races).to_contain_text([f"Race {number} · Does not count" for number in range(22, 0, -1)])
    await expect(button(page, "Earlier races")).to_have_count(0)


async def test_a_correction_reaches_the_lobby_and_the_clubs_page_on_another_node(
    pages, nodes, connect, audit
):
    one, other = await nodes.start(), await nodes.start()
    ada, bo = await found(connect, one, "Ada", "Bo")
    await race({ada: 3, bo: 1})
    struck = await race({ada: 1, bo: CLEARED})
    lobby = await open_as(pages, f"{other.http}/r/{NAME}", "Cy", phone=True)
    screens = lobby, await open_as_member(pages, other, ada)

    async def expect_everywhere(*, wins, times, season):
        for page in screens:
            for title, names in ("Most wins", wins), ("Best times", times):
                rows = page.get_by_role("list", name=title).get_by_role("link")
                await expect(rows).to_have_text([re.compile(f"^{name}") for name in names], timeout=15_000)
            await expect_season(page, *season)

    await expect_everywhere(
        wins=["Ada", "Bo"], times=["Bo"], season=[(1, "Bo", 2, 1, 2), (2, "Ada", 2, 1, 1)]
    )
    await audit(screens[1], screens[1].get_by_role("list", name="Best times"))
    await ada.do("strike", id=struck["id"])
    await expect_everywhere(wins=["Ada"], times=[], season=[(1, "Ada", 1, 1, 1), (2, "Bo", 1, 0, 0)])
    await ada.do("rename", name="Adaline")
    await expect_everywhere(wins=["Adaline"], times=[], season=[(1, "Adaline", 1, 1, 1), (2, "Bo", 1, 0, 0)])
