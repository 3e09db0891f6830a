"""The index of where a player is mentioned, so that no search for them grows with the server.

Each partition has a sorted set of "PLAYER KIND ID", with a further word where one thing mentions them twice.
Whatever stores a mention enters it in the same step, and takes it out again.
"""

import asyncio
from collections import defaultdict

from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import PARTITIONS, Partition, partition_of
from demonrace.server.redis.router import Router

ROOM = "room"
BYTES = 130


async def find(router: Router, player: str) -> dict[str, set[str]]:
    """Give the ids of what mentions a player, by its kind."""
    calls = (router.call(p, ("ZRANGE", key(p), f"[{player} ", f"({player}!", "BYLEX")) for p in PARTITIONS)
    found = defaultdict(set)
    for members in await asyncio.gather(*calls):
        for _, kind, id, *_ in (member.decode().split() for member in members):
            found[kind].add(id)
    return found


def room_commands(code: str, before: set[str], after: set[str]) -> list[Command]:
    index = key(partition_of(code))
    return [
        *(("ZADD", index, 0, f"{person} {ROOM} {code}") for person in after - before),
        *(("ZREM", index, f"{person} {ROOM} {code}") for person in before - after),
    ]


def key(partition: Partition) -> str:
    return partition.key("mentions")
