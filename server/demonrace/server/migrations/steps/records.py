"""Format 1 stored a record as plain JSON, outside the ledger, and pinned it by taking its expiry away."""

import zlib

from msgspec import json

from demonrace.server.migrations.step import Item
from demonrace.server.records.codec import Priority
from demonrace.server.records.ledger import rank
from demonrace.server.redis.connection import Command


async def convert(item: Item) -> list[Command]:
    """Its ghosts' logs stay in it and are not shared."""
    key = item.key
    if await item.read("GETRANGE", key, 0, 0) != b"{" or not (stored := await item.read("GET", key)):
        return []
    record = json.decode(stored)
    movers = {entry["kind"] for entry in record["standings"] if entry["moves"]}
    priority = Priority.PEOPLE if "human" in movers else Priority.BOTS if movers else Priority.NOBODY
    packed = b"%d %d\n%s" % (priority, record["ended_at"], zlib.compress(stored))
    commands: list[Command] = [
        ("SET", key, packed, "XX", "KEEPTTL"),
        ("enter_record", key, rank(priority, record["ended_at"]), "leaderboard"),
    ]
    # A record enters the ledger with a pin, which only one without an expiry is to keep.
    if (expiry_ms := await item.read("PTTL", key)) != -1:
        commands.append(("unpin", key, "leaderboard", max(expiry_ms, 1)))
    return commands
