"""What a club's organisers do from a phone."""

import csv

import pytest
from playwright.async_api import expect

from harness.web.screens import button, heading, players
from tests.web.club_steps import NAME, close, dialog, expect_season, found, open_as_member, race
from tests.web.club_steps import known_deal as known_deal

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("known_deal")]

MANAGE = f"/r/{NAME}?manage"


async def choose(page, name, step, question=None, verb=None):
    await button(dialog(page, "Members"), f"Manage {name}").first.click()
    await button(dialog(page, name), step).click()
    if question:
        await button(dialog(page, question), verb or step).click()


async def test_an_organiser_retitles_the_club_and_has_it_start_its_own_races(pages, server, connect, audit):
    ada, ben = await found(connect, server, "Ada", "Ben")
    page = await open_as_member(pages, server, ada, MANAGE)
    tools = dialog(page, "Manage club")
    title = tools.get_by_label("Club\u2019s title")
    await title.fill("x" * 61)
    await title.press("Enter")
    await expect(tools.get_by_role("alert")).to_contain_text("60")
    await audit(page, title)
    await title.fill("Saturday Demons")
    await button(tools, "Save title").click()
    await tools.get_by_role("switch", name="Start its own races").check()
    await ben.room_where(lambda room: room["title"] == "Saturday Demons" and room["club"]["auto_start"])
    await close(page, "Manage club")
    await expect(heading(page, "Saturday Demons")).to_be_visible()

    member = await open_as_member(pages, server, ben, MANAGE)
    await expect(players(member)).to_have_count(2)
    await expect(button(member, "Manage club")).to_have_count(0)
    await expect(member.get_by_role("dialog")).to_have_count(0)


async def test_members_are_removed_readmitted_and_appointed_while_away(pages, server, connect, audit):
    ada, ben = await found(connect, server, "Ada", "Ben")
    await ben.do("leave")
    page = await open_as_member(pages, server, ada, MANAGE)
    await button(page, "Members").click()
    members = dialog(page, "Members")
    await choose(page, "Ada", "Step down as organiser", "Step down?", "Step down")
    await expect(members.get_by_role("alert")).to_contain_text("last organiser")

    await choose(page, "Ben", "Remove", "Remove from the club?")
    await audit(page, button(members, "Readmit Ben"))
    assert (await ben.ask("join", code=NAME))["code"] == "banned"
    await button(members, "Readmit Ben").click()
    await choose(page, "Ben", "Make organiser", "Make an organiser?")
    await expect(members.get_by_role("status")).to_have_text("Ben is an organiser.")

    second = await open_as_member(pages, server, ben, f"/r/{NAME}")
    await expect(second.get_by_label("Time limit")).to_be_enabled()
    await choose(page, "Ada", "Step down as organiser", "Step down?", "Step down")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(button(page, "Manage club")).to_have_count(0)
    await expect(page.get_by_label("Time limit")).to_be_disabled()


async def test_striking_merging_and_a_new_season_change_the_table(pages, server, connect):
    ada, lost = await found(connect, server, "Ada", "Ben")
    await race({ada: 3, lost: 9})
    await race({ada: 9, lost: 3})
    await lost.do("leave")
    ben = await connect(server, "Benny")
    await ben.do("join", code=NAME)
    await race({ada: 3, ben: 9})
    page = await open_as_member(pages, server, ada, MANAGE)

    await button(page, "Members").click()
    # The identity in use is kept, whichever of the two is chosen first.
    await choose(page, "Benny", "Merge with another player")
    await page.get_by_label("is the same person as").select_option(index=2)
    await button(page, "Continue").click()
    await button(dialog(page, "Merge these players?"), "Merge").click()
    await close(page, "Members", "Manage club")
    await expect_season(page, (1, "Benny", 3, 2, 2), (2, "Ada", 3, 1, 1))

    await button(page, "Past races").click()
    races = dialog(page, "Past races")
    await races.get_by_text("Race 2", exact=True).click()
    await button(races, "Strike from the tables").click()
    await expect(races.get_by_text("Struck")).to_be_visible()
    await close(page, "Past races")
    await expect_season(page, (1, "Benny", 2, 2, 2), (2, "Ada", 2, 0, 0))

    await button(page, "Manage club").click()
    async with page.expect_download() as download:
        await button(page, "Download all results").click()
    text = (await (await download.value).path()).read_text()
    assert text.startswith("\ufeff")
    assert [row["race"] for row in csv.DictReader(text[1:].splitlines())] == list("112233")

    await button(page, "New season").click()
    await expect(dialog(page, "Begin a new season?")).to_contain_text("after 2 races")
    await page.get_by_label("Title of the new season").fill("Spring")
    await button(page, "Begin the season").click()
    await expect(page.get_by_text("Spring has begun.")).to_be_visible()
    await close(page, "Manage club")
    await expect(page.get_by_label("Season shown").get_by_role("option")).to_have_text(["Spring", "Season 1"])
    await expect(page.get_by_text("No race has counted yet")).to_be_visible()
