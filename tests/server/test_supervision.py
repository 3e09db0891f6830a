"""Nothing dies in silence: a bad item is logged and set aside, and a node that cannot go on exits."""

import asyncio
import json
import sys

import msgspec
import pytest

from demonrace.engine import profile_of
from demonrace.protocol import Outcome
from demonrace.server import tasks
from demonrace.server.clubs import season_store
from demonrace.server.errors import TaskFailure
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import NOTICES, partition_of
from demonrace.server.rooms.rules.finished_race import FinishedRace, Result
from demonrace.server.rooms.store import past_races
from demonrace.server.rooms.store.deal_pool import DEAL_POOLS
from demonrace.server.tasks import Supervisor
from harness.nodes import NodeProcess
from harness.races import gather, start
from harness.seasons import line
from harness.waiting import eventually
from tests.server.steps import define_club, join_club

KEY = "FRIDAYCLUB"
PARTITION = partition_of(KEY)


def event(player):
    result = Result(player=player, name="Ada", kind="human", status="won", score=52, time_ms=9000, place=1)
    outcome = Outcome(end_reason="finished", counts=True, winner=player)
    race = {"id": "a" * 32, "game": "demon-fan", "ended_at": 1, "sets_records": True, "racers": 2}
    return msgspec.json.encode(
        FinishedRace(**race, results=[result], room=KEY, room_kind="club", outcome=outcome)
    )


async def delivered(redis, *entries):
    redis.command("SADD", PARTITION.key("races:outbox"), *entries)
    await eventually(lambda: not redis.command("KEYS", "*outbox"))


def wins(redis):
    """Read from Redis, since a request for the leaderboard would itself bring it up to date."""
    stored = [redis.command("HGET", key, "leaders:demon-fan") for key in redis.command("KEYS", "*:figures:*")]
    return [career["wins"] for each in stored for career in json.loads(each)["all_time"].values()]


@pytest.fixture
async def ada(redis, server, connect):
    await define_club(redis)
    ada = await join_club(connect, server, "Ada")
    commands = past_races.line_commands(KEY, line(1, **{ada.player: 52, "bo": 0}))
    await atomic_batch.run(server.services.store.router, PARTITION, *commands)
    return ada


async def test_an_outbox_entry_that_cannot_be_read_is_set_aside(redis, ada, caplog):
    bad = {b"\xff", b"{", b'{"id": 1}', b"ada {}"}
    await delivered(redis, *bad, event(ada.player))
    await eventually(lambda: caplog.text.count("set aside") >= len(bad))
    assert set(redis.command("LRANGE", PARTITION.key("set-aside"), 0, -1)) == bad
    assert wins(redis) == [1]
    caplog.clear()


async def test_a_race_that_is_delivered_twice_counts_once(redis, ada):
    for _ in range(2):
        await delivered(redis, event(ada.player))
    assert wins(redis) == [1]
    assert len((await ada.do("history"))["races"]) == 1


async def test_a_leaderboard_has_a_race_that_is_still_in_the_outbox(redis, ada):
    redis.command("SADD", PARTITION.key("races:outbox"), event(ada.player))
    assert [row["wins"] for row in (await ada.do("leaderboard"))["all_time"]["wins"]] == [1]


async def test_a_broken_history_does_not_stop_the_leaderboard(redis, server, ada, caplog):
    redis.command("SADD", partition_of(ada.player).key("player", ada.player), "x")
    await delivered(redis, event(ada.player))
    await eventually(lambda: "WRONGTYPE" in caplog.text)
    assert wins(redis) == [1]
    assert (await server.get("/readyz")).status == 200
    caplog.clear()


async def test_a_broken_leaderboard_does_not_stop_the_history(redis, ada, caplog):
    redis.command("HSET", season_store.state_key(KEY), "state", "no JSON")
    await delivered(redis, event(ada.player))
    await eventually(lambda: "set aside" in caplog.text)
    assert len((await ada.do("history"))["races"]) == 1
    caplog.clear()


async def test_a_malformed_update_does_not_end_the_subscription(redis, ada, caplog):
    bad = [b"\xff", b"room", f"move {KEY} x", "push * 1 {"]
    for update in [*bad, 'push * 1 {"type": "notice", "text": "Still here", "at": 0}']:
        redis.command("SPUBLISH", NOTICES, update)
    assert (await ada.expect("notice"))["text"] == "Still here"
    assert caplog.text.count("was dropped") == len(bad)


async def test_a_room_that_cannot_be_read_leaves_the_sweep(redis, server, caplog):
    redis.command("HSET", PARTITION.key("room", KEY), "state", "no JSON")
    redis.command("ZADD", PARTITION.key("deadlines"), 0, KEY)
    await eventually(lambda: float(redis.command("ZSCORE", PARTITION.key("deadlines"), KEY)) > 0)
    assert f"Room {KEY} could not" in caplog.text
    caplog.clear()


async def test_a_pooled_deal_that_cannot_be_read_is_dropped(redis, server, connect, caplog):
    redis.command("RPUSH", DEAL_POOLS + profile_of("demon-fan"), "no JSON")
    await start(*await gather(connect, [server], "Ada"))
    assert "could not be read" in caplog.text


async def test_a_task_that_fails_is_logged_and_started_again(monkeypatch, caplog):
    monkeypatch.setattr(tasks, "RESTART_DELAY_S", 0)
    divisors, done = [1, 0, 0], asyncio.Event()

    async def work():
        _ = 1 / divisors.pop()
        done.set()

    async with Supervisor() as supervisor:
        supervisor.start("The division", work)
        await done.wait()
    assert caplog.text.count("The division failed") == 2


async def test_a_task_that_keeps_failing_ends_the_block(monkeypatch):
    monkeypatch.setattr(tasks, "RESTART_DELAY_S", 0)

    async def work():
        raise ZeroDivisionError

    async def run():
        async with Supervisor() as supervisor:
            supervisor.start("The division", work)
            await asyncio.Event().wait()

    with pytest.raises(TaskFailure, match="The division failed 5 times"):
        await run()


BROKEN_SWEEP = """
from demonrace.cli import main
from demonrace.server.rooms.coordinator import sweep

sweep.INTERVAL_S = "no number"
main()
"""


@pytest.mark.slow
async def test_a_node_whose_sweep_cannot_recover_turns_unready_and_exits(redis, tmp_path, connect):
    async def unready():
        return (await node.get("/readyz")).status == 503

    node = NodeProcess(redis.url, tmp_path / "node.log")
    node.command = (sys.executable, "-c", BROKEN_SWEEP)
    await node.start()
    try:
        ada = await connect(node, "Ada")
        await eventually(unready)
        await eventually(lambda: "demonrace: The sweep failed 5 times" in node.log, timeout=40)
        assert await ada.closed() == 1012
        assert await node.exit_status() == 1
    finally:
        node.kill()
