"""Formats 1 and 2 had a copy of a player's name with each result. The latest copy becomes their name.

A name lies in its player's partition, so it is written ahead of the commands that take its copy away.
"""

import asyncio
import re
import zlib
from collections.abc import Iterable
from typing import Any

from msgspec import json

from demonrace.server.migrations.step import Item
from demonrace.server.players.names import names_key
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of

TIMES = "name-times"
"""The key that says how late each name is, until the last step deletes it."""
_AT_ONCE, _MOST_COMMANDS = 200, 4000
# What a room added to the name of a second Sam.
_NUMBER = re.compile(r"(?<=.) \((?:[2-9]|[1-9]\d)\)$")


async def seed(item: Item, copies: Iterable[tuple[str, str, int]]) -> None:
    """Each copy is a player, a name and the time at which they had it."""
    router, writes = item.router, []
    for player, name, time in copies:
        partition, name = partition_of(player), _NUMBER.sub("", name)
        command = "seed_name", names_key(partition), partition.key(TIMES), player, name.encode(), time
        writes.append(router.pipeline(partition).call(atomic_batch.script_call(router, partition, command)))
    await asyncio.gather(*writes)


async def of_room(item: Item) -> list[Command]:
    """A room keeps its copies, for as long as it lasts."""
    if stored := await item.read("HGET", item.key, "state"):
        room = json.decode(stored)
        for race in filter(None, (room["previous"], room["race"])):
            await seed(
                item, ((player, seat["name"], race["starts_at"]) for player, seat in race["seats"].items())
            )
        if room["policy"]["type"] == "club":
            people = {
                player: member["name"] for player, member in room["members"].items() if "~" not in player
            }
            await seed(
                item,
                (
                    (player, name, 0)
                    for player, name in (room.get("banned_names", {}) | people).items()
                    if name
                ),
            )
    return []


async def of_roster(item: Item) -> list[Command]:
    flat = [word.decode() for word in await item.read("HGETALL", item.key)]
    if not flat:
        return []
    seen = await item.read("ZMSCORE", item.key.removesuffix("names") + "seen", *flat[::2])
    await seed(item, zip(flat[::2], flat[1::2], (int(time or 0) for time in seen), strict=True))
    return [("DEL", item.key)]


async def of_past_races(item: Item) -> list[Command]:
    commands: list[Command] = []
    for first in range(0, await item.read("ZCARD", item.key), _AT_ONCE):
        for stored in await item.read("ZRANGE", item.key, first, first + _AT_ONCE - 1):
            line = json.decode(stored)
            if rows := list(filter(_has_name, line[7])):
                await seed(item, [(row[0], row.pop(1), line[3]) for row in rows])
                commands += [("ZADD", item.key, line[1], json.encode(line)), ("ZREM", item.key, stored)]
        if len(commands) >= _MOST_COMMANDS:
            break
    return commands


async def of_season_rows(item: Item) -> list[Command]:
    flat = await item.read("HGETALL", item.key)
    rows = {
        field.decode(): json.decode(row)
        for field, row in zip(flat[::2], flat[1::2], strict=True)
        if row.startswith(b'["')
    }
    # A season's number is too small to be taken for a time, and still tells earlier from later.
    await seed(
        item, [(field.split(":")[1], row.pop(0), int(field.split(":")[0])) for field, row in rows.items()]
    )
    return [("HSET", item.key, field, json.encode(row)) for field, row in rows.items()]


async def of_open_race(item: Item) -> list[Command]:
    if item.key.endswith(":runs"):
        return await _of_runs(item)
    if item.key.endswith((":order", ":running", ":sealed")):
        return []
    curves = "bar:best", "bar:0", "bar:1", "bar:2"
    terms, *stored = await item.read("HMGET", item.key, "terms", *curves)
    commands: list[Command] = []
    if terms and "opener_name" in (config := json.decode(terms)):
        if name := config.pop("opener_name"):
            await seed(item, [(config["opener"], name, 0)])
        commands.append(("HSET", item.key, "terms", json.encode(config)))
    for field, text in zip(curves, stored, strict=True):
        if text and len(curve := json.decode(text)) == 4:
            commands.append(("HSET", item.key, field, json.encode([curve[0], *curve[2:]])))
    return commands


async def of_record(item: Item) -> list[Command]:
    """A ghost keeps its name, since nothing says whose run it was. The room's code goes too."""
    if not (stored := await item.read("GET", item.key)):
        return []
    heading, _, packed = stored.partition(b"\n")
    try:
        record = json.decode(zlib.decompress(packed))
    except zlib.error as fault:
        raise ValueError(fault) from None
    named = [entry for entry in record["standings"] if entry["name"]]
    if not (record.pop("room", None) or named):
        return []
    await seed(item, [(entry["player"], entry["name"], record["starts_at"]) for entry in named])
    for entry in named:
        entry["name"] = ""
    return [("SET", item.key, b"%s\n%s" % (heading, zlib.compress(json.encode(record))), "XX", "KEEPTTL")]


async def _of_runs(item: Item) -> list[Command]:
    """A run has no time of its own, so its name gives way to any other copy that has one."""
    cursor = None
    runs: dict[str, Any] = {}
    while cursor != b"0" and len(runs) < _MOST_COMMANDS:
        cursor, flat = await item.read("HSCAN", item.key, cursor or 0, "COUNT", _AT_ONCE)
        over = (json.decode(run) for run in flat[1::2] if run.startswith(b"["))
        runs |= {run[0][0]: run for run in over if _has_name(run[0])}
    await seed(item, [(player, run[0].pop(1), 0) for player, run in runs.items()])
    return [("HSET", item.key, player, json.encode(run)) for player, run in runs.items()]


def _has_name(row: list[Any]) -> bool:
    """A name puts the status where the score would be."""
    return isinstance(row[3], str)
