"""A run that no person could make counts as a bot's. Each client's tests hold its fastest play to this."""

from urllib.parse import urlsplit

import pytest

from demonrace.server import serve
from demonrace.server.rooms.rules import floor
from demonrace.server.rooms.rules.logs import LogEntry
from harness.nodes import Address
from harness.races import ending, gather, play, record_of, standing, start
from tests.server.open_races.steps import open_race, run
from tests.server.steps import CLUB, delivered, found_club, join_club, win


def at_a_pace(moves, gap_ms, start_ms=0):
    return [LogEntry(start_ms + number * gap_ms, 0, 0, move) for number, move in enumerate(moves)]


@pytest.mark.parametrize(
    ("moves", "times"),
    [
        ("t1-t2 t3-t4 t5-f t5-f draw draw w-f", [0] * 7),
        ("t1-t2 t1-t3 t4-t3x2 t5-t6", [0, 220, 440, 440]),
        ("t1-f t2-t1 draw w-t3", [0, 220, 220, 440]),
        ("t1-f redeal t2-f undo restart draw", [0, 220, 440, 660, 880, 1100]),
    ],
)
def test_a_move_waits_only_for_the_answers_that_it_needs(moves, times):
    assert list(floor.soonest(moves.split())) == times


def test_a_short_run_is_never_too_fast():
    assert not floor.is_too_fast([])
    assert not floor.is_too_fast(at_a_pace(["t1-t2", "t2-t3", "t3-t4"], 0))
    assert floor.is_too_fast(at_a_pace(["t1-t2", "t2-t3", "t3-t4", "t4-t5"], 0))


def test_a_late_burst_cannot_turn_a_lost_race_into_a_bots():
    assert not floor.is_too_fast(at_a_pace(["t1-t2", "undo"] * 2000, 0, start_ms=floor.JUDGED_MS))


async def test_a_run_below_the_floor_is_a_bots_and_its_results_say_so(redis, nodes, connect):
    node = await nodes.start(floor=True)
    settings, moves = ending("fan-won")
    imp, ada = await gather(connect, [node], "Imp", "Ada", **settings)
    await start(imp, ada)
    await play(imp, moves)
    await play(ada, moves[:2])
    await ada.do("resign")
    results = await ada.expect("results")
    assert (standing(results, imp)["too_fast"], "too_fast" in standing(results, ada)) == (True, False)
    expected = [("bot", True), ("human", None)]
    record, recap = await record_of(node, results), await ada.do("recap", id=results["id"])
    for rows in record["standings"], recap["runs"]:
        assert [(row["kind"], row.get("too_fast")) for row in rows] == expected
    await delivered(redis)
    assert [len((await client.do("history"))["races"]) for client in (imp, ada)] == [0, 1]


@pytest.mark.slow
async def test_it_is_left_out_of_a_clubs_season_and_leaderboards(redis, nodes, connect):
    node = await nodes.start(floor=True)
    ada = await found_club(connect, node, "Ada")
    imp = await join_club(connect, node, "Imp")
    await start(ada, imp)
    await win(redis, imp)
    await ada.do("resign")
    await ada.expect("results")
    await delivered(redis)
    assert imp.player not in str(await ada.do("leaderboard"))
    race = await open_race(ada, club=CLUB)
    await run(redis, imp, race)
    await ada.do("close_race", id=race)
    club = await ada.do("club", name=CLUB)
    assert len((await ada.do("past_races"))["races"]) == 2
    assert imp.player not in str(club["season"])


@pytest.mark.slow
async def test_by_default_it_is_kept_off_the_daily_deal(redis, true_frames, connect):
    async with serve(redis=redis.url) as address:
        node = Address()
        node.port = urlsplit(address).port
        imp = await connect(node, "Imp")
        today = (await imp.do("daily"))["today"]["id"]
        await run(redis, imp, today)
        page = await imp.do("open_standings", id=today)
    assert (page["entrants"], page["standings"]) == (0, [])
    assert (page["you"]["standing"], page["you"]["too_fast"]) == (None, True)
