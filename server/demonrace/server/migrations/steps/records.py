"""Format 1 stored a record as plain JSON, and pinned it by taking its expiry away."""

import zlib

from msgspec import json

from demonrace.server.migrations.step import Item
from demonrace.server.redis.connection import Command


async def convert(item: Item) -> list[Command]:
    """Its ghosts' logs stay in it and are not shared."""
    key = item.key
    if await item.read("GETRANGE", key, 0, 0) != b"{" or not (stored := await item.read("GET", key)):
        return []
    # A later step gives it its tier.
    packed = b"0 %d\n%s" % (json.decode(stored)["ended_at"], zlib.compress(stored))
    pinning = [("pin", key, "leaderboard")] if await item.read("PTTL", key) == -1 else []
    return [("SET", key, packed), *pinning]
