"""Clubs, their leaderboards, and what the front page lists."""

import re

import pytest
from playwright.async_api import expect

from demonrace.protocol import SettingsChange
from demonrace.server.admin import administer
from demonrace.server.rooms.deals import winnable
from harness.races import ending, play
from harness.web.screens import bar, button, confirm, heading, open_as, players

pytestmark = pytest.mark.slow


async def stand(server):
    async with administer(server.config) as operator:
        change = SettingsChange(countdown_s=0, winnable=False)
        await operator.clubs.stand("friday-club", change, True, title="Friday <Club>", pause_s=600)
        await operator.clubs.stand("back-room", change, False)


async def test_a_win_in_a_listed_room_reaches_its_leaderboard_and_the_front_page(
    pages,
    server,
    connect,
    audit,
    monkeypatch,
):
    settings, moves = ending("fan-won")
    monkeypatch.setattr(winnable, "secret_seed", lambda: settings["seed"])
    await stand(server)
    page = await open_as(pages, server.http, "Ben")
    rooms = page.get_by_role("region", name="Public clubs").get_by_role("link")
    await expect(rooms).to_contain_text(["Friday <Club>"])
    await expect(rooms).to_have_count(1)
    await rooms.click()
    await expect(heading(page, "Friday <Club>")).to_be_visible()
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"Next race in 9:5\d"))
    await expect(page.get_by_text("Nobody yet.")).to_have_count(2)
    await expect(button(page, "Start race")).to_have_count(0)

    ada = await connect(server, "Ada")
    await ada.do("join", code="friday-club")
    await ada.do("ready")
    await button(page, "I\u2019m ready").click()
    await ada.expect("board")
    await play(ada, moves)
    await confirm(page, "Resign")
    replay = f"{server.http}/replay/{(await ada.expect('results'))['id']}?run={ada.player}"
    wins, times = (
        page.get_by_role("list", name=name).get_by_role("link") for name in ("Most wins", "Best times")
    )
    await expect(wins).to_have_text([re.compile(r"^Ada\d+ \w+1 win$")])
    await audit(page, times)
    await page.get_by_role("radio", name="All time").check()
    await expect(times).to_have_attribute("href", replay)
    await page.get_by_label("Leaderboard of").select_option("demon-fan-hard")
    await expect(page.get_by_text("Nobody yet.")).to_have_count(2)

    front = await open_as(pages, server.http, "Ada", token=ada.token)
    for title in "Your bests", "Your recent races":
        race = front.get_by_role("region", name=title).get_by_role("link")
        await expect(race).to_have_attribute("href", replay)
    await audit(front, race.get_by_text("1st of 2"))


async def test_a_name_is_typed_loosely_and_someone_alone_there_can_race_a_pacer(pages, server):
    await stand(server)
    page = await open_as(pages, f"{server.http}/r/back-room", token="damaged")
    await expect(page.locator(".invited")).to_contain_text("Back Room")
    await expect(page.get_by_role("link", name="See its table")).to_have_attribute(
        "href", f"{server.http}/club/back-room"
    )
    await page.goto(server.http)
    await expect(heading(page, "Public clubs")).to_be_visible()
    await page.get_by_label("Your name").fill("Ada")
    await page.get_by_label("Room code").fill("Back Room")
    await button(page, "Join").click()
    await expect(players(page)).to_have_count(1)
    await expect(page).to_have_url(f"{server.http}/r/back-room")
    await button(page, "Race a pacer").click()
    await expect(bar(page, "Slow pacer")).to_be_visible()
