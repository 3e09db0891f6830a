"""What the steps make of particular items."""

import json
import secrets

import pytest

from demonrace.server.admin import administer
from demonrace.server.migrations.data_format import FORMAT_KEY
from demonrace.server.players.tokens import player_id
from demonrace.server.redis.keys import partition_of
from harness.waiting import eventually
from tests.server.migrations.converting import convert
from tests.server.migrations.dump import load, restore
from tests.server.steps import delivered

SAMPLE = load("format-1-used")


def old_line(**fields):
    """A line of a history, as version 0.1.0 stored it."""
    line = {"id": secrets.token_hex(16), "game": "demon-fan", "ended_at": 1_798_000_000_000}
    line |= {"status": "resigned", "score": 9, "time_ms": 9000, "place": 1, "racers": 2, "counted": True}
    return json.dumps(line | fields, separators=(",", ":"))


def player_named(name):
    return player_id(SAMPLE["tokens"][name])


def records(redis):
    return {key.decode().rpartition(":")[2] for key in redis.command("KEYS", "*:record:*")}


@pytest.mark.parametrize(
    ("fields", "stats", "winner"),
    [
        ({"racers": 1, "status": "won"}, [(1, 1, 0, 0)], None),
        ({}, [(1, 0, 1, 1)], "Ada"),
        ({"place": 2, "score": 0}, [(1, 0, 1, 0)], "unknown"),
        ({"score": 0}, [(1, 0, 1, 0)], None),
        ({"score": 1, "game": "demons-and-thieves"}, [(1, 0, 1, 0)], None),
        ({"status": "won", "counted": False}, [(1, 1, 1, 1)], "Ada"),
        ({"counted": False}, [], None),
    ],
)
@pytest.mark.parametrize("places", ["history", "outbox", "history outbox"])
async def test_a_line_of_format_1_counts_once_and_as_it_did(
    redis, nodes, connect, fields, stats, winner, places
):
    player, line = player_named("Ada"), old_line(**fields)
    redis.command("SET", FORMAT_KEY, 1)
    if "history" in places:
        redis.command("ZADD", partition_of(player).key("history", player), 1_798_000_000_000, line)
    if "outbox" in places:
        redis.command("SADD", partition_of("a room").key("outbox"), f"{player} {line}")
    ada = await connect(await nodes.start(), "Ada", token=SAMPLE["tokens"]["Ada"])
    await delivered(redis)
    [race] = (await ada.do("history"))["races"]
    assert race.items() >= json.loads(line).items()
    assert race["outcome"]["winner"] == (player if winner == "Ada" else winner)
    games = (await ada.do("figures"))["games"]
    assert [(game["races"], game["cleared"], game["contested"], game["wins"]) for game in games] == stats


async def test_a_long_outbox_is_converted_whole_and_keeps_what_is_no_entry(redis):
    partition = partition_of("a room")
    redis.command("SET", FORMAT_KEY, 1)
    redis.command("SADD", partition.key("outbox"), "no entry", *(f"ada {old_line()}" for _ in range(350)))
    await convert(redis.url)
    entries = redis.command("SMEMBERS", partition.key("races", "outbox"))
    assert len({json.loads(entry)["id"] for entry in entries - {b"no entry"}}) == len(entries) - 1 == 350


async def test_what_had_an_expiry_loses_it(redis):
    restore(redis.url, SAMPLE)
    assert any(entry["ttl_ms"] > 0 for entry in SAMPLE["keys"].values())
    await convert(redis.url)
    assert [key for key in redis.command("KEYS", "*") if redis.command("PTTL", key) != -1] == []


async def test_old_records_and_histories_join_the_budget_and_a_leaderboard_keeps_its_records(redis, nodes):
    restore(redis.url, SAMPLE)
    shown = {
        key.rpartition(":")[2] for key, e in SAMPLE["keys"].items() if ":record:" in key and e["ttl_ms"] < 0
    }
    node = await nodes.start(archive_mb=1e-5)
    await eventually(lambda: records(redis) == shown)
    assert redis.command("KEYS", "*:player:*")
    async with administer(node.config) as admin:
        assert await admin.purge(-100 * 365 * 86400) == (0, len(shown))
    assert shown


async def test_a_ghosts_log_goes_with_the_last_room_that_has_it(redis, nodes):
    restore(redis.url, SAMPLE)
    code = SAMPLE["rooms"]["ghost"]
    node = await nodes.start()
    logs = partition_of(code).key("ghost-logs")
    assert redis.command("EXISTS", logs)
    async with administer(node.config) as admin:
        await admin.close(code)
    assert not redis.command("EXISTS", logs)


@pytest.mark.parametrize(
    ("fields", "maker"),
    [({}, "host"), ({"maker": "ada"}, "ada"), ({"maker": "ada", "banned": ["ada"]}, "host")],
)
async def test_a_room_is_its_makers_unless_they_are_unknown_or_banned(redis, fields, maker):
    restore(redis.url, SAMPLE)
    key = partition_of(code := SAMPLE["rooms"]["friends"]).key("room", code)
    room = json.loads(redis.command("HGET", key, "state")) | {"host": "host", **fields}
    redis.command("HSET", key, "state", json.dumps(room))
    await convert(redis.url)
    assert json.loads(redis.command("HGET", key, "state"))["policy"] == {"type": "friends", "maker": maker}
