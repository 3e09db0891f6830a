"""The released `demonrace verify` accepts today's records."""

import json
import subprocess

import pytest

from harness.races import ending, gather, play, record_of, start
from harness.release import NoRelease, released_command
from tests.server.open_races.steps import bank, begin, fetch, open_race, run

pytestmark = pytest.mark.slow


@pytest.fixture
def released_verify(tmp_path):
    try:
        command = released_command(tmp_path / "release")
    except NoRelease as lack:
        pytest.skip(str(lack))

    def verify(record):
        (tmp_path / "race.json").write_text(json.dumps(record))
        run = subprocess.run(
            [*command, "verify", "race.json"], cwd=tmp_path, capture_output=True, text=True, check=False
        )
        return run.stderr if run.returncode else None

    return verify


async def test_a_relaxed_race_that_the_host_ended_is_true_to_the_release(server, connect, released_verify):
    settings, moves = ending("fan-won")
    ada, bo = await gather(connect, [server], "Ada", "Bo", relaxed=True, pacers=["fast"], **settings)
    await start(ada, bo)
    await play(bo, moves[:20])
    await play(ada, moves)
    await ada.do("end")
    record = await record_of(server, await ada.expect("results"))
    assert record["settings"]["relaxed"] is True
    assert released_verify(record) is None
    record["standings"][1]["score"] += 1
    assert "`score`" in released_verify(record)


async def test_a_race_against_a_ghost_is_true_to_the_release(server, connect, released_verify):
    settings, moves = ending("fan-won")
    [ada] = await gather(connect, [server], "Ada", **settings)
    await start(ada)
    await play(ada, moves)
    ghost = {"id": (await ada.expect("results"))["id"], "player": ada.player}
    await ada.do("configure", settings={"ghost": ghost, "pacers": ["slow"]})
    await start(ada)
    await ada.do("resign")
    record = await record_of(server, await ada.expect("results"))
    assert [ghost["player"] for ghost in record["ghosts"]] == ["ghost", "pacer-slow"]
    assert released_verify(record) is None


async def test_the_runs_of_an_open_race_are_true_to_the_release(redis, server, connect, released_verify):
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    race = await open_race(ada)
    await run(redis, ada, race)
    await begin(bo, race)
    await bank(redis, bo, race, 1)
    await ada.do("close_race", id=race)
    await bo.expect("results")
    records = [await record_of(server, row) for row in (await fetch(server, race))["standings"]]
    assert [record["end_reason"] for record in records] == ["finished", "operator"]
    assert [released_verify(record) for record in records] == [None, None]
