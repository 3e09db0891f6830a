"""A player's own page, from the front page to a replay."""

import re
from contextlib import aclosing

import pytest
from playwright.async_api import expect

from demonrace.server.players import histories
from demonrace.server.wiring import Services
from harness.races import gather, start
from harness.web.screens import heading, open_as
from tests.server.open_races.steps import open_race, run
from tests.server.players.test_stats import past
from tests.server.steps import delivered, win

pytestmark = pytest.mark.slow


async def test_the_page_sums_up_old_and_new_races_and_leads_to_a_replay(pages, server, connect, redis, audit):
    ada, bo = await gather(connect, [server], "Ada", "Bo")
    old = [past(f"2025-{month:02}-10", 600 - 50 * month, winner=bo.player, place=2) for month in (1, 2, 6)]
    old += [past("2025-07-01", game="demons-and-thieves")]
    async with aclosing(Services(server.config)) as services:
        await services.open()
        for race in old:
            await histories.add(services.players.histories, ada.player, race)
    await start(ada, bo)
    await win(redis, ada)
    await bo.do("resign")
    results = await ada.expect("results")
    await delivered(redis)

    page = await open_as(pages, server.http, "Ada", token=ada.token, phone=True)
    await page.get_by_role("link", name="Your figures").tap()
    tiles = page.get_by_role("definition")
    await expect(tiles).to_contain_text(["44 cleared", "25%1 of 4 with rivals", "See that race", "6:40.0"])
    await page.get_by_text("Month by month").tap()
    await expect(page.get_by_role("row").last).to_have_text("Jan 2025109:10.09:10.0")
    await audit(page, page.get_by_role("img", name=re.compile("4 times. Typical in Jan 2025: 9:10.0")))
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    await page.get_by_role("radio", name="Demons and Thieves").check()
    await expect(tiles).to_contain_text(["1Alone or in open races", "0%0 of 1 deal"])
    await expect(page.get_by_text("your times are charted here")).to_be_visible()

    await page.reload()
    races = page.get_by_role("region", name="Your recent races").get_by_role("link")
    await expect(races).to_have_count(5)
    await races.first.tap()
    await expect(page).to_have_url(f"{server.http}/replay/{results['id']}?run={ada.player}")
    await expect(heading(page, "Ada wins")).to_be_visible()


async def test_a_sealed_run_counts_and_leads_to_its_open_race(pages, server, connect, redis):
    ada = await connect(server, "Ada")
    race_id = await open_race(ada)
    await run(redis, ada, race_id)
    await delivered(redis)
    page = await open_as(pages, f"{server.http}/me", "Ada", token=ada.token, phone=True)
    await expect(page.get_by_role("definition")).to_contain_text(["100%1 of 1 deal"])
    for name in "See that race", "Open race":
        await expect(page.get_by_role("link", name=name)).to_have_attribute(
            "href", f"{server.http}/open/{race_id}"
        )


async def test_a_newcomer_is_told_what_will_be_there(pages, server, audit):
    page = await pages.open(f"{server.http}/me", phone=True)
    await audit(page, heading(page, "No races yet"))
    await page.get_by_role("link", name="Front page").tap()
    await expect(page).to_have_url(f"{server.http}/")
