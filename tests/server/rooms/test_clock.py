"""Redis's clock is set back. A test cannot set it, so it moves the times that Redis holds forward."""

import json
import re

import msgspec
import pytest

from demonrace.protocol import Record
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.codes import room_key
from demonrace.verify.checker import check
from harness.races import ending, play, record_of, resume, standing

SETTINGS, MOVES = ending("fan-won")
HOUR_MS = 3600_000


def set_back_an_hour(redis, client, *, links=False):
    """A node remembers when each link was made, and closes one whose time has changed."""
    times = rb"(?<![\w\"])\d{13}\b" if links else rb"(?<![\w\"])(?<!\"since\":)\d{13}\b"
    code = room_key(client.room["code"])
    key = partition_of(code).rooms + code
    for field in ("state", "opens", "closes", "clock"):
        if stored := redis.command("HGET", key, field):
            later = re.sub(times, lambda time: b"%d" % (int(time[0]) + HOUR_MS), stored)
            redis.command("HSET", key, field, later)
    redis.command("HSET", key, "rev", "set back")
    redis.command("ZINCRBY", partition_of(code).deadlines, HOUR_MS, code)


@pytest.mark.parametrize(("last", "status"), [("resign", "resigned"), ("end", "timed_out")])
async def test_a_race_still_ends_with_a_true_record(redis, server, race, last, status):
    bo, ada = await race("Bo", "Ada", **SETTINGS)
    await play(ada, MOVES[:10])
    set_back_an_hour(redis, ada)
    await play(ada, MOVES[10:], seq=11)
    await bo.do(last)
    record = await record_of(server, await ada.expect("results"))
    assert [standing(record, client)["status"] for client in (ada, bo)] == ["won", status]
    check(msgspec.json.decode(json.dumps(record), type=Record))


async def test_a_won_race_ends(redis, race):
    [ada] = await race("Ada", **SETTINGS)
    set_back_an_hour(redis, ada)
    await play(ada, MOVES)
    assert (await ada.expect("results"))["outcome"]["end_reason"] == "finished"


async def test_a_racer_comes_back_while_their_old_connection_lingers(redis, server, race, connect):
    [ada] = await race("Ada", **SETTINGS)
    set_back_an_hour(redis, ada, links=True)
    await play(await resume(connect, server, ada), MOVES[:1])


@pytest.mark.slow
async def test_a_countdown_starts_again_and_does_not_last_the_hour(redis, lobby):
    [ada] = await lobby("Ada", countdown_s=2)
    starts_at = (await ada.do("start"))["starts_at"]
    set_back_an_hour(redis, ada)
    room = await ada.do("sync")
    assert room["starts_at"] - starts_at < HOUR_MS / 2
    assert room["ends_at"] - room["starts_at"] == room["settings"]["time_limit_s"] * 1000
    await ada.expect("board")
