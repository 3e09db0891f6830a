"""Formats 1 and 2 had a copy of a player's name with each result. The latest copy becomes their name.

A name lies in its player's partition, so it is written ahead of the commands that take its copy away.
"""

import asyncio
import re
import zlib
from collections.abc import Iterable
from typing import Any

from msgspec import json

from demonrace.server.migrations.step import MOST_COMMANDS, Item
from demonrace.server.players.names import names_key
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of

TIMES = "name-times"
"""The key that says how late each name is, until the last step deletes it."""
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
    return []


async def of_past_races(item: Item) -> list[Command]:
    commands: list[Command] = []
    async for stored in item.members(item.key):
        line = json.decode(stored)
        if rows := list(filter(has_name, line[7])):
            await seed(item, [(row[0], row.pop(1), line[3]) for row in rows])
            commands += [("ZADD", item.key, line[1], json.encode(line)), ("ZREM", item.key, stored)]
        if len(commands) >= MOST_COMMANDS:
            break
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


def has_name(row: list[Any]) -> bool:
    """A name puts the status where the score would be."""
    return isinstance(row[3], str)
