"""Redis's clock is set back."""

import json

import msgspec
import pytest

from demonrace.protocol import Record
from demonrace.verify.checker import check
from harness.races import ending, play, record_of, resume, standing

SETTINGS, MOVES = ending("fan-won")
HOUR_MS = 3600_000


@pytest.mark.parametrize(("last", "status"), [("resign", "resigned"), ("end", "timed_out")])
async def test_a_race_still_ends_with_a_true_record(clock, server, race, last, status):
    bo, ada = await race("Bo", "Ada", **SETTINGS)
    await play(ada, MOVES[:10])
    clock.jump(-HOUR_MS)
    await play(ada, MOVES[10:], seq=11)
    await bo.do(last)
    record = await record_of(server, await ada.expect("results"))
    assert [standing(record, client)["status"] for client in (ada, bo)] == ["won", status]
    check(msgspec.json.decode(json.dumps(record), type=Record))


async def test_a_won_race_ends(clock, race):
    [ada] = await race("Ada", **SETTINGS)
    clock.jump(-HOUR_MS)
    await play(ada, MOVES)
    assert (await ada.expect("results"))["outcome"]["end_reason"] == "finished"


async def test_a_racer_comes_back_while_their_old_connection_lingers(clock, server, race, connect):
    [ada] = await race("Ada", **SETTINGS)
    clock.jump(-HOUR_MS)
    await play(await resume(connect, server, ada), MOVES[:1])


@pytest.mark.slow
async def test_a_countdown_starts_again_and_does_not_last_the_hour(clock, lobby):
    [ada] = await lobby("Ada", countdown_s=2)
    await ada.do("start")
    clock.jump(-HOUR_MS)
    room = await ada.do("sync")
    assert room["starts_at"] - clock.now() < HOUR_MS / 2
    assert room["ends_at"] - room["starts_at"] == room["settings"]["time_limit_s"] * 1000
    await ada.expect("board")
