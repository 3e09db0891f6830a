"""The short fault run, and proof that a run can fail."""

import sys

import pytest

from demonrace.sdk import connect
from harness.waiting import eventually
from tests.faults import checker, racers
from tests.faults.faults import ROUNDS, Faults, schedule
from tests.faults.run import run

ROUND = ROUNDS["single"]
EARLY_ANSWER_NODE = sys.executable, "-m", "tests.faults.early_answer_node"


def test_a_seed_decides_the_faults_and_the_first_round_holds_every_kind():
    assert schedule(1, 100) == schedule(1, 100) != schedule(2, 100)
    assert sorted(schedule(1, len(ROUND))) == sorted(ROUND)


@pytest.mark.slow
@pytest.mark.timeout(400)
async def test_two_hundred_bots_lose_nothing_to_a_round_of_every_fault(tmp_path):
    outcome = await run(tmp_path, schedule(1, len(ROUND)), seed=1, bots=200)
    assert outcome.violations == []
    assert outcome.acknowledged > len(outcome.journals) == 200
    assert outcome.dropped_replies
    assert any(seat.matches for journal in outcome.journals for seat in journal.seats.values())
    assert outcome.clubs
    assert outcome.regular.streaks
    assert all(club.table for club in outcome.clubs)
    assert {race.early for race in outcome.open_races} == {True, False}
    assert any(record.standings[0].log for record in outcome.runs)
    _, moved = outcome.recoveries()
    assert moved, "No kill met a racing player."


@pytest.mark.slow
@pytest.mark.timeout(240)
async def test_an_open_race_closes_on_time_with_every_node_killed(tmp_path):
    outcome = await run(tmp_path, ["kill_all_nodes"], seed=1, bots=8)
    assert outcome.violations == []
    assert outcome.runs


@pytest.mark.slow
@pytest.mark.timeout(400)
@pytest.mark.parametrize("redis", ["sentinel", "cluster", "address"])
async def test_bots_lose_nothing_to_failovers(tmp_path, redis):
    names = ["fail_over", "fill_redis", "kill_primary", "kill_replica"]
    outcome = await run(tmp_path, names, seed=1, bots=48, redis=redis)
    assert outcome.violations == []
    assert outcome.acknowledged > len(outcome.journals)


@pytest.mark.slow
@pytest.mark.timeout(240)
async def test_without_the_wait_for_replicas_a_failover_is_caught(tmp_path):
    outcome = await run(
        tmp_path, ["fail_over"], seed=1, bots=24, pace=0.1, redis="address", wait_for_replicas=False
    )
    assert checker.LOST in {violation.kind for violation in outcome.violations}


@pytest.mark.slow
async def test_a_server_that_answers_before_it_writes_is_caught(tmp_path, monkeypatch, request):
    async def kill_once_all_have_moved(faults, rng):
        journals = faults.racers.journals
        await eventually(lambda: all(len(journal.seats[1].boards) > 1 for journal in journals), 30)
        await kill_node(faults, rng)

    # Whichever node is killed then holds moves that it has answered and not yet written.
    kill_node = Faults.kill_node
    monkeypatch.setattr(Faults, "kill_node", kill_once_all_have_moved)
    monkeypatch.chdir(request.config.rootpath)
    outcome = await run(tmp_path, ["kill_node"], seed=1, bots=24, pace=0.1, command=EARLY_ANSWER_NODE)
    assert checker.LOST in {violation.kind for violation in outcome.violations}


async def test_a_bot_that_is_closed_with_4001_and_one_that_waits_for_ever_are_caught(server, monkeypatch):
    monkeypatch.setattr(racers, "ROOM_SIZE", 2)
    async with racers.Racers(server.ws, 2, pace=60) as room:
        replaced, waiting = room.racers
        async with connect(server.ws, name="Twin", token=replaced.client.token) as twin:
            await twin.join(replaced.race.code)
            await eventually(replaced.racing.done)
            await room.finish(0)
    assert "4001" in replaced.journal.ending
    assert "hung" in waiting.journal.ending
    assert [kind for kind, _ in checker.check(room.journals, [])].count(checker.STOPPED) == 2
