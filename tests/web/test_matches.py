"""Matches, teams and handicaps on a phone and on the big screen. The tables were worked out by hand."""

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start, up_to_score
from harness.web import board_driver
from harness.web.chromium import LAN_HOST
from harness.web.screens import (
    button,
    confirm,
    enter,
    heading,
    link,
    open_as,
    playable_board,
    players,
)
from tests.web.test_big_screen import SIZES, UNSEEN

pytestmark = pytest.mark.slow

FAN, WIN = ending("fan-won")
DI = "<b>Di</b>"
CELLS = "rows => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()))"


def match_panel(page):
    return page.get_by_role("region", name="Match", exact=True)


def rows(page, table="Match table"):
    return page.get_by_role("table", name=table).locator("tbody tr")


def podium(page):
    return page.get_by_role("list", name="Podium").get_by_role("listitem")


async def bank(*scores):
    """Each pair is a raw client that has its board, and the cards that it banks before it stops."""
    for client, score in scores:
        await play(client, up_to_score(FAN, WIN, score))
        if score < 52:
            await client.do("resign")


async def next_race(host, *racers):
    await host.do("configure", settings=FAN)
    number = (await host.do("start"))["race"]
    for racer in racers:
        await racer.expect("board", lambda board: board["race"] == number)


async def resign(page):
    await button(page, "Menu").tap()
    await confirm(page, "Resign")


async def race_as_host(page, *scores):
    """The page starts the known deal and banks two cards."""
    await page.get_by_label("Seed for the next deal").fill(FAN["seed"])
    await button(page, "Set seed").tap()
    await expect(button(page, "Clear seed")).to_be_visible()
    await button(page, "Start race").tap()
    await expect(playable_board(page)).to_be_visible()
    await board_driver.play(page, up_to_score(FAN, WIN, 2), board_driver.touch)
    await bank(*scores)
    await resign(page)


async def pasted(page):
    """What the clipboard holds, in a way that plain HTTP allows."""
    await expect(page.get_by_text("Copied", exact=True)).to_be_visible()
    other = await page.context.new_page()
    await other.set_content("<textarea></textarea>")
    await other.get_by_role("textbox").press("ControlOrMeta+v")
    text = await other.get_by_role("textbox").input_value()
    await other.close()
    return text.splitlines()


async def test_a_host_runs_a_points_match_with_teams_from_a_phone(pages, server, connect, audit):
    ada, bo, cy, di = await gather(connect, [server], "Ada", "Bo", "Cy", DI, pacers=["slow"], **FAN)
    site = f"http://{LAN_HOST}:{server.port}"
    page = await open_as(pages, f"{site}/r/{ada.room['code']}", "Ada", token=ada.token, phone=True)
    panel = match_panel(page)
    await expect(players(page).first).to_be_visible()
    await expect(panel).to_have_count(0)
    await page.get_by_label("Format").select_option("Points over 2 races")
    await button(page, "Teams and handicaps").tap()
    await button(page, "Draw evenly").tap()
    await expect(rows(page, "Teams")).to_contain_text(["2 players", "2 players"])
    await button(page, "No teams").tap()
    await expect(button(page, "No teams")).to_have_count(0)
    await page.get_by_label("Team of Cy").select_option(label="New team…")
    await page.get_by_label("Team name").fill("<i>Owls")
    await button(page, "Save").tap()
    for name, team in (DI, "<i>Owls"), ("Ada", "Red"), ("Bo", "Red"):
        await page.get_by_label(f"Team of {name}").select_option(team)
    await expect(rows(page, "Teams")).to_contain_text(["2 players", "2 players"])
    await audit(page, button(page, "No teams"))
    await button(page, "Close").tap()
    await audit(page, panel)

    await race_as_host(page, (bo, 52), (cy, 20), (di, 0))
    await audit(page, heading(page, "Bo leads by 2 points"))
    await expect(panel).to_contain_text("You are 3rd, 3 points off the lead.")
    await expect(panel).to_contain_text("The leading team is Red. The last race is worth up to 4 points.")

    await page.get_by_label("Format").select_option("Knockout")
    await button(page, "Cancel").tap()
    await expect(page.get_by_label("Format")).to_have_value("Points over 2 races")
    await button(page, "Start race").tap()
    await button(page, "Menu").tap()
    await confirm(page, "End race")
    await expect(panel).to_contain_text("The last race did not count")
    await expect(panel).to_contain_text("after 1 of 2 races")
    assert [row[3:] for row in await rows(page).evaluate_all(CELLS)] == [["\u2013", n] for n in "4210"]

    await race_as_host(page, (cy, 52), (di, 5), (bo, 1))
    await audit(page, heading(page, "<i>Owls wins the match!"))
    await expect(podium(page)).to_have_text(["Cy 1st 6 points", "Bo 2nd 4 points", f"{DI} 3rd 2 points"])
    assert await rows(page).evaluate_all(CELLS) == [
        ["1", "Cy<i>Owls", "1", "▲1 +4", "6"],
        ["2", "BoRed", "1", "▼1 +0", "4"],
        ["3", f"{DI}<i>Owls", "0", "▲1 +2", "2"],
        ["4", "AdaRed", "0", "▼1 +1", "2"],
    ]
    assert await page.evaluate("document.documentElement.scrollWidth") <= 360
    await button(page, "Copy table").tap()
    assert await pasted(page) == [
        "Demonrace · Points match · final table",
        "1. Cy: 6 points, 1 win, team <i>Owls",
        "2. Bo: 4 points, 1 win, team Red",
        f"3. {DI}: 2 points, team <i>Owls",
        "4. Ada: 2 points, team Red",
        "",
        "Teams",
        "1. <i>Owls: 4 points",
        "2. Red: 3 points",
    ]
    await button(page, "New match").tap()
    await expect(panel).to_contain_text("Points over 2 races")
    await expect(podium(page)).to_have_count(0)


async def test_a_knockout_tells_those_who_are_out_and_latecomers(pages, server, connect, audit):
    a, b, c, d = await gather(connect, [server], "Ada", "Bo", "Cy", "Di", match={"format": "knockout"}, **FAN)
    page = await enter(pages, server, a, "Eve", phone=True)
    await expect(page.get_by_label("Format")).to_be_hidden()
    await next_race(a, a, b, c, d)
    await bank((a, 4), (b, 3), (c, 2), (d, 1))
    await resign(page)
    await audit(page, heading(page, "3 are still in You are out of the knockout, in 5th place."))
    await expect(match_panel(page)).to_contain_text("Di and Eve went out. In race 2, the best 2 of 3 stay")
    late = await enter(pages, server, a, "Late", phone=True)
    await audit(late, heading(late, "The knockout began before you came."))
    for sitter in page, late:
        await expect(sitter.get_by_role("contentinfo")).to_contain_text("0 of 3 ready")
        await expect(sitter.get_by_role("contentinfo").get_by_role("button")).to_have_count(0)
    await expect(players(page).filter(has_text="Sits out")).to_have_count(3)
    await late.close()

    await next_race(a, a, b, c)
    await audit(page, heading(page, "You sit this one out"))
    await bank((a, 0), (b, 0), (c, 0))
    await expect(match_panel(page)).to_contain_text("The last race did not count, so nothing has changed.")
    await next_race(a, a, b, c)
    await bank((c, 3), (b, 2), (a, 1))
    await expect(match_panel(page)).to_contain_text("Ada went out. The final decides the match.")
    await next_race(a, b, c)
    await bank((b, 2), (c, 1))
    await audit(page, heading(page, "Bo wins the match! You came 5th of 5."))
    assert await rows(page).evaluate_all(CELLS) == [
        ["1", "Bo", "Winner"],
        ["2", "Cy", "Out in race 3"],
        ["3", "Ada", "Out in race 2"],
        ["4", "Di", "Out in race 1"],
        ["5", "Eve", "Out in race 1"],
    ]
    await expect(podium(page)).to_have_text(["Bo 1st", "Cy 2nd", "Ada 3rd"])
    await expect(button(page, "I\u2019m ready")).to_be_visible()


async def test_a_handicap_is_a_wait_that_everyone_sees(pages, server, connect, audit):
    ada, bo = await gather(connect, [server], "Ada", "Bo", open_boards=True, time_limit_s=120, **FAN)
    page = await open_as(pages, link(server, ada), "Ada", token=ada.token, phone=True)
    watcher = await pages.open(f"{link(server, ada)}?watch", phone=True, reduced_motion="reduce")
    await button(page, "Manage Bo").tap()
    await button(page, "Teams and handicaps").tap()
    handicap = page.get_by_label("Handicap of Ada")
    await expect(handicap.get_by_role("option").last).to_have_text("Waits 1:30")
    await handicap.select_option(label="Waits 1:30")
    await expect(players(watcher).first).to_contain_text("waits 1:30")
    await button(page, "Close").tap()
    await button(page, "Start race").tap()
    await bank((bo, 2))
    await audit(page, heading(page, "Your handicap"))
    await expect(playable_board(page)).to_have_count(0)
    await audit(watcher, watcher.get_by_role("main").get_by_text("waits 1:"))
    await expect(button(watcher, "Watch Bo")).to_have_count(0)

    await button(page, "Menu").tap()
    await confirm(page, "End race")
    await button(page, "Manage Bo").tap()
    await button(page, "Teams and handicaps").tap()
    await handicap.select_option(label="Waits 0:05")
    await button(page, "Close").tap()
    await button(page, "Start race").tap()
    await expect(playable_board(page)).to_be_visible()
    await expect(heading(page, "Your handicap")).to_have_count(0)
    await button(watcher.get_by_role("main"), "Watch Bo").tap()
    await expect(watcher.get_by_text("Watching Bo")).to_be_visible()


async def test_results_are_copied_from_a_dialog_over_plain_http(pages, server, connect):
    a, b = await gather(connect, [server], "=1+1", "שרה", **FAN)
    await start(a, b)
    await bank((a, 2), (b, 1))
    record = (await a.expect("results"))["id"]
    await start(a, b)
    site = f"http://{LAN_HOST}:{server.port}"
    page = await open_as(pages, f"{site}/r/{a.room['code']}", "Cy", phone=True)
    await button(page.get_by_role("main"), "Last results").tap()
    await button(page, "Copy results").tap()
    lines = await pasted(page)
    assert lines[:3] == ["Demonrace, race 1", "1. =1+1: 2 cards", "2. \u2068שרה\u2069: 1 card"]
    assert lines[-1] == f"{site}/replay/{record}"


@pytest.mark.timeout(300)
@pytest.mark.parametrize(("crowd", "races"), [(5, 2), (24, 2), (200, 1)])
async def test_the_big_screen_shows_every_place_of_a_match(pages, server, connect, audit, crowd, races):
    names = ["W" * 24, *(f"Alexandra {number}" for number in range(2, crowd + 1))]
    match = {"format": "points", "races": races}
    clients = await gather(connect, [server], *names, max_players=crowd, match=match, **FAN)
    host = clients[0]
    await host.do("draw_teams", teams=min(crowd, 8))
    page = await pages.open(reduced_motion="reduce")
    await page.clock.install()

    async def all_is_seen():
        for size in SIZES:
            await page.set_viewport_size(size)
            assert await page.locator("tbody tr, .podium li, .reasons").evaluate_all(UNSEEN) == [], size

    async def look():
        """Open the screen, and stop its clock so that the test takes the turns."""
        await page.clock.resume()
        await page.goto(f"{link(server, host)}?screen")
        await audit(page, match_panel(page))
        await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))

    if races > 1:
        await look()
        await expect(rows(page, "Line-up")).to_have_count(crowd)
        await all_is_seen()
    for _ in range(races):
        await page.goto("about:blank")
        await next_race(host, *clients)
        await play(clients[1], up_to_score(FAN, WIN, 2))
        await bank((host, 52))
        await host.do("end")
        await look()
        seen, teams = set(), set()
        for turn in range(crowd // 16 + 2):
            seen.update(await rows(page).locator(".entrant > bdi").all_text_contents())
            teams.update(await rows(page, "Teams").get_by_role("rowheader").all_text_contents())
            if turn < 2:
                await all_is_seen()
            await page.clock.fast_forward(6000)
        assert (seen, len(teams)) == (set(names), min(crowd, 8))
    await expect(podium(page).first).to_have_text(f"{names[0]} 1st {races * crowd} points")
    await expect(podium(page)).to_have_count(3)
    assert crowd < 6 or await podium(page).last.text_content() == f"{crowd - 2} players 3rd 0 points"


async def test_the_big_screen_shows_who_has_come_until_a_match_has_a_table(pages, server, connect):
    names = [f"Racer {number}" for number in range(14)]
    host, *_ = await gather(connect, [server], *names, max_players=14, match={"format": "knockout"})
    page = await pages.open(f"{link(server, host)}?screen", viewport=SIZES[-1])
    await expect(heading(page, "Knockout")).to_be_visible()
    await expect(players(page)).to_have_count(14)
