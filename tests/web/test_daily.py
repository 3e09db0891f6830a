"""The daily deal in the browser."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from harness.races import up_to_score
from harness.web import board_driver
from harness.web.screens import (
    button,
    confirm,
    heading,
    open_as,
    playable_board,
    players,
    standings,
)
from tests.server.open_races.steps import open_race
from tests.server.steps import CLUB, delivered, found_club
from tests.web.club_steps import CLEARED, DEAL, WINNING_LINE
from tests.web.open_race_steps import CLIPBOARD, START, link, own_run, run
from tests.web.open_race_steps import known_deal as known_deal

pytestmark = pytest.mark.slow
DAY_MS = 86_400_000


@pytest.fixture
def set_day(clock):
    """Puts the server's clock at noon, so many days from the first. Name it before `server`."""
    noon = (clock.now() // DAY_MS + 1) * DAY_MS + DAY_MS // 2
    clock.set(noon)
    return lambda days: clock.set(noon + days * DAY_MS)


async def test_the_daily_deal_is_one_tap_away_and_its_result_is_shared_as_text(
    set_day, pages, server, connect, audit
):
    ben = await connect(server, "Ben")
    today = (await ben.do("daily"))["today"]["id"]
    await run(await connect(server, "Ben"), today, CLEARED)
    page = await open_as(pages, server.http, "Ada", permissions=CLIPBOARD)
    await link(page, "Daily deal").click()
    await expect(standings(page)).to_have_text(["Ben"])
    await audit(page, page.get_by_role("region", name="Spread of times").get_by_text("1 of 1 cleared it"))
    await button(page, START).click()
    await board_driver.play(page, up_to_score(DEAL, WINNING_LINE, 1))
    await confirm(page, "Resign")
    await audit(page, own_run(page).get_by_text("1 day"))

    await button(page, "Share my result").click()
    await expect(page.get_by_text("Copied")).to_be_visible()
    title, *lines = (await page.evaluate("navigator.clipboard.readText()")).split("\n")
    assert re.fullmatch(r"Demonrace · Daily deal, \d+ \w+ · Demon Fan", title)
    assert lines == [f"{'⬜' * 8} 1 card banked", "2nd of 2 so far", f"{server.http}/open/{today}"]


async def test_midnight_ends_a_daily_run_and_the_streak_goes_on(set_day, pages, server, connect):
    ada = await connect(server, "Ada")
    await run(ada, (await ada.do("daily"))["today"]["id"], 2)
    page = await open_as(pages, f"{server.http}/daily", "Ada", token=ada.token)
    await expect(own_run(page)).to_be_visible()
    set_day(1)
    await link(page, re.compile("Today.s deal")).click()
    await expect(page.get_by_text("keep your streak of 1 day")).to_be_visible()
    await button(page, START).click()
    await expect(playable_board(page)).to_be_visible()
    set_day(2)
    await link(page, re.compile("Today.s deal")).click()
    days = page.get_by_role("region", name="Earlier days").get_by_role("link")
    await expect(days).to_contain_text(["0 cards banked", "2 cards banked"])
    await expect(page.get_by_text("keep your streak of 2 days")).to_be_visible()
    await link(page, "Demon Fan Hard").click()
    await expect(link(page, "Demon Fan Hard")).to_have_attribute("aria-current", "true")
    await expect(days).to_have_count(0)


async def test_the_front_page_calls_you_back_to_a_daily_run_until_it_is_over(set_day, pages, server):
    page = await open_as(pages, f"{server.http}/daily", "Ada", phone=True)
    await button(page, START).click()
    await expect(playable_board(page)).to_be_visible()
    await page.goto(server.http)
    call = link(page, re.compile("Your race is running.*Daily deal"))
    await expect(call).to_be_in_viewport()
    await call.click()
    await expect(playable_board(page)).to_be_visible()
    await page.goto(server.http)
    await expect(call).to_be_visible()
    set_day(1)
    await expect(call).to_have_count(0)


async def test_a_server_with_no_daily_deal_shows_none_and_its_key_is_asked_for(pages, nodes):
    server = await nodes.start(daily=False, create_key="sesame")
    page = await open_as(pages, f"{server.http}/daily", "Ada")
    await expect(heading(page, "No daily deal")).to_be_visible()
    await link(page, "Front page").click()
    await expect(link(page, "Play by Sunday")).to_be_visible()
    await expect(page.get_by_text("Daily deal")).to_have_count(0)
    await link(page, "Play by Sunday").click()
    await button(page, "Open the race").click()
    await page.get_by_label("key").fill("sesame")
    await button(page, "Open the race").click()
    await expect(button(page, START)).to_be_visible()


async def test_a_daily_deal_has_one_name_in_the_evening_and_a_place_in_each_club(
    clock, pages, server, redis, connect, audit
):
    clock.set(round(datetime(2090, 1, 1, 19, 30, tzinfo=ZoneInfo("America/New_York")).timestamp() * 1000))
    today, ada = "daily-demon-fan-2090-01-02", await found_club(connect, server, "Ada")
    cup = await open_race(ada, title="Cup")
    await run(await connect(server, "Scout"), today, CLEARED)
    page = await open_as(
        pages, f"{server.http}/r/{CLUB}", "Ada", token=ada.token, phone=True, timezone_id="America/New_York"
    )
    await expect(players(page)).to_contain_text(["Ada"])
    await page.goto(server.http)
    ada = await connect(server, "Ada", token=ada.token)
    for race_id in cup, today:
        await run(ada, race_id, 2)
    await delivered(redis)

    await page.goto(f"{server.http}/daily")
    await expect(heading(page, "Daily deal, 2 January")).to_be_visible()
    await expect(page.get_by_text(re.compile(r"on Monday,? 2 January at (7:00\sPM|19:00)"))).to_be_visible()
    await audit(page, own_run(page).filter(has_text=re.compile("2nd of 2In Friday Club1st of 1")))
    await page.goto(f"{server.http}/me")
    races = page.get_by_role("region", name="Your recent races").get_by_role("link")
    await expect(races).to_contain_text(
        ["FanDaily deal, 2 January · 2nd of 2 so far", "Cup · 1st of 1 so far"]
    )
    await audit(page, page.get_by_role("definition").filter(has_text="1 dayDaily deal"))
