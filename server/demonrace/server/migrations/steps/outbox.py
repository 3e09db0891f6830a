"""Format 1 had an outbox of its own, where an entry was a player's id and the line for their history.

Version 0.2.0 moved such entries into today's outbox as they were, and in its own named a room only as `club`.
"""

import contextlib
from typing import Any

from msgspec import json

from demonrace.server.migrations.step import UNREADABLE, Item
from demonrace.server.redis.connection import Command

from .histories import outcome_of

_AT_ONCE = 100


async def move(item: Item) -> list[Command]:
    entries = await item.read("SRANDMEMBER", item.key, _AT_ONCE)
    outbox = item.partition.key("races", "outbox")
    return [("SADD", outbox, *entries), ("SREM", item.key, *entries)] if entries else []


async def convert(item: Item) -> list[Command]:
    cursor = None
    while cursor != b"0":
        cursor, entries = await item.read("SSCAN", item.key, cursor or 0, "COUNT", _AT_ONCE)
        if changes := {old: new for old in entries if (new := _converted(old))}:
            return [("SADD", item.key, *changes.values()), ("SREM", item.key, *changes)]
    return []


def _converted(entry: bytes) -> bytes | None:
    """What is no entry stays, for a node to set aside."""
    with contextlib.suppress(*UNREADABLE):
        race = json.decode(entry) if entry.startswith(b"{") else _from_format_1(entry)
        if "club" in race:
            club = race.pop("club")
            return json.encode({**race, "room": club, "room_kind": club and "club"})
    return None


def _from_format_1(entry: bytes) -> dict[str, Any]:
    """It names no club, since a leaderboard was written in the commit that ended the race."""
    player, text = entry.decode().split(" ", 1)
    line = json.decode(text)
    result = {field: line[field] for field in ("status", "score", "time_ms", "place")}
    return {
        **{field: line[field] for field in ("id", "game", "ended_at", "racers")},
        "sets_records": line["counted"],
        "results": [{"player": player, "name": "", "kind": "human", **result}],
        "outcome": outcome_of(line, player),
        "club": None,
    }
