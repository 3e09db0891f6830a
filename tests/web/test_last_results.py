"""The last results and a club's leaderboard can be reached at any time."""

import re

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start
from harness.web.screens import button, heading, link, open_as, playable_board, standings
from tests.server.steps import CLUB, define_club, get_ready, join_club, win

pytestmark = pytest.mark.slow

OPENER = "Results and leaderboard"


def rows(page, title):
    return page.get_by_role("dialog").get_by_role("list", name=title).get_by_role("link")


async def win_against(redis, winner, *others):
    await get_ready(winner, *others)
    for other in others:
        await other.do("resign")
    await win(redis, winner)
    await winner.expect("results")


async def test_a_latecomer_sees_the_last_results_and_the_leaderboard(pages, server, connect, redis, audit):
    await define_club(redis)
    ada, bo = await join_club(connect, server, "Ada"), await join_club(connect, server, "Bo")
    await win_against(redis, ada, bo)
    await get_ready(ada, bo)
    page = await open_as(pages, f"{server.http}/r/{CLUB}", "Cy", phone=True)
    await audit(page, heading(page, "in the next race"))
    await button(page.get_by_role("main"), OPENER).tap()
    await audit(page, heading(page, "Ada wins!"))
    await expect(page.get_by_role("dialog").get_by_text("Race 1", exact=True)).to_be_visible()
    await expect(standings(page)).to_have_text(["Ada", "Bo"])
    await expect(rows(page, "Most wins")).to_contain_text(["1 win"])
    await rows(page, "Best times").scroll_into_view_if_needed()


async def test_a_racer_with_no_pause_learns_that_idling_ended_the_race(pages, server, connect, redis, audit):
    await define_club(redis, idle_s=2)
    page = await open_as(pages, f"{server.http}/r/{CLUB}", "Cy", phone=True)
    await button(page, OPENER).tap()
    await expect(page.get_by_text("No race has finished here yet.")).to_be_visible()
    await define_club(redis, pause_s=0)
    await expect(playable_board(page)).to_be_visible()
    await join_club(connect, server, "Ada")
    await expect(page.get_by_role("complementary", name="Notices")).to_contain_text("nobody was moving")
    await expect(heading(page, "Race 2")).to_be_attached()
    await button(page, "Menu").tap()
    await audit(page, button(page, OPENER))
    await button(page, OPENER).tap()
    await expect(page.get_by_role("dialog")).to_contain_text("nobody still racing had moved")


async def test_someone_who_is_watching_a_board_reaches_the_last_results(pages, server, connect):
    settings, moves = ending("fan-won")
    [ada] = await gather(connect, [server], "Ada", open_boards=True, **settings)
    await start(ada)
    page = await pages.open(f"{link(server, ada)}?watch", reduced_motion="reduce")
    await expect(button(page, "Watch Ada").first).to_be_visible()
    await expect(button(page, "Last results")).to_have_count(0)
    await play(ada, moves)
    await ada.expect("results")
    await start(ada)
    await expect(heading(page, "Race 2").first).to_be_visible()
    await button(page, "Watch Ada").first.click()
    await expect(page.get_by_text("Watching Ada")).to_be_visible()
    await button(page, "Last results").click()
    await expect(heading(page, "Ada cleared it in")).to_be_visible()


async def test_namesakes_differ_on_the_leaderboard_and_each_row_plays_its_own_run(
    pages, server, connect, redis
):
    await define_club(redis)
    rivals = [await join_club(connect, server, name) for name in ("Ada", "Bo")]
    noras = []
    for _ in range(2):
        nora = await join_club(connect, server, "Nora")
        await get_ready(*rivals, nora)
        for client in *rivals, nora:
            await win(redis, client)
        await nora.expect("results")
        await nora.do("leave")
        noras.append(nora)
    page = await open_as(pages, f"{server.http}/r/{CLUB}", "Nora", token=noras[0].token, phone=True)
    await button(page, OPENER).tap()
    times = rows(page, "Best times")
    await expect(times.filter(has_text=f"#{noras[1].player[:4]}")).to_contain_text("Nora")
    own = times.filter(has_text=re.compile(f"Nora#{noras[0].player[:4]} · you"))
    async with page.expect_popup() as popup:
        await own.tap()
    replay = await popup.value
    await expect(replay.get_by_label("Run on board 1")).to_have_value(noras[0].player)
    await expect(replay.get_by_label("Replay link")).to_have_value(re.compile(f"run={noras[0].player}$"))


async def test_the_results_stay_open_until_their_reader_has_cards_to_play(pages, server, connect, redis):
    await define_club(redis)
    ada, bo = await join_club(connect, server, "Ada"), await join_club(connect, server, "Bo")
    await get_ready(ada, bo)
    page = await open_as(pages, f"{server.http}/r/{CLUB}", "Cy", phone=True)
    await button(page.get_by_role("main"), OPENER).tap()
    for client in ada, bo:
        await client.do("resign")
    await expect(page.locator(".lobby")).to_be_attached()
    await expect(page.get_by_role("dialog", name="Results")).to_be_visible()
    await define_club(redis, pause_s=0)
    await expect(playable_board(page)).to_be_visible()
    await expect(page.get_by_role("dialog")).to_have_count(0)
