"""A ghost's run is stored once, for as long as a room or a record has it."""

import json

import msgspec
import pytest

from demonrace.protocol import Limits, Record
from demonrace.server.admin import administer
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.codes import room_key
from demonrace.verify.checker import check
from harness.races import ending, gather, play, record_of, resume, start
from harness.waiting import eventually
from tests.server.steps import delivered

SETTINGS, MOVES = ending("fan-won")


async def won(connect, node, moves):
    """Give the `ghost` setting for a run of these moves."""
    [ada] = await gather(connect, [node], "Ada", **SETTINGS | {"undo": "free"})
    await start(ada)
    await play(ada, moves)
    return {"id": (await ada.expect("results"))["id"], "player": ada.player}


async def empty_race(client):
    await start(client)
    await client.do("end")
    return await client.expect("results")


def stored_logs(redis):
    fields = [field for key in redis.command("KEYS", "*ghost-logs") for field in redis.command("HKEYS", key)]
    return [field for field in fields if b":" not in field]


@pytest.mark.slow
async def test_empty_races_against_a_ghost_of_4911_moves_store_and_send_little(redis, nodes, connect):
    node = await nodes.start(limits=Limits(request_burst=10_000))
    moves = [MOVES[0], "undo"] * ((4911 - len(MOVES)) // 2) + MOVES
    assert len(moves) in (4910, 4911)
    [cy] = await gather(connect, [node], "Cy", ghost=await won(connect, node, moves))
    await empty_race(cy)
    code = room_key(cy.room["code"])
    assert redis.command("HSTRLEN", partition_of(code).key("room", code), "state") < 3000

    for _ in range(10):
        results = await empty_race(cy)
        assert redis.command("STRLEN", partition_of(code).key("record", results["id"])) < 1000
    assert len(stored_logs(redis)) == 1
    record = await record_of(node, results)
    assert [move for _, move in record["ghosts"][0]["log"]] == moves
    check(msgspec.json.decode(json.dumps(record), type=Record))


async def test_a_run_outlasts_its_own_record_and_goes_with_the_last_that_has_it(
    redis, server, nodes, connect
):
    ghost = await won(connect, server, MOVES)
    [cy] = await gather(connect, [server], "Cy", ghost=ghost)
    async with administer(server.config) as admin:
        await delivered(redis)
        assert await admin.purge(-1) == (1, 0)
        node = await nodes.start()
        cy = await resume(connect, node, cy)
        first, _ = await empty_race(cy), await empty_race(cy)
        await admin.close(cy.room["code"])
        assert [move for _, move in (await record_of(node, first))["ghosts"][0]["log"]] == MOVES
        assert len(stored_logs(redis)) == 1
        await delivered(redis)
        assert await admin.purge(-1) == (2, 0)
    assert redis.command("KEYS", "*ghost*") + redis.command("KEYS", "*record*") == []


async def test_pacers_and_ghosts_that_nothing_has_any_more_leave_nothing(redis, nodes, connect):
    node = await nodes.start(record_expiry_s=0.5)
    [cy] = await gather(connect, [node], "Cy", seed="mine", pacers=["slow", "fast"])
    await empty_race(cy)
    assert len(stored_logs(redis)) == 2
    await cy.do("configure", settings={"pacers": []})
    await empty_race(cy)
    await empty_race(cy)
    await eventually(lambda: redis.command("KEYS", "*ghost*") + redis.command("KEYS", "*record*") == [])
