"""The players that the operator has banned. Each partition has the list, so that a join needs one server."""

import asyncio
import itertools
from collections.abc import Collection

from demonrace.protocol import Reason
from demonrace.server.errors import Refusal
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS, Partition, partition_of
from demonrace.server.redis.router import Router


class Bans:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def has(self, code: str, player: str) -> bool:
        """Ask the partition of the room `code`."""
        partition = partition_of(code)
        return bool(await self._router.call(partition, ("SISMEMBER", key(partition), player)))

    async def require_not_banned(self, code: str, player: str) -> None:
        if await self.has(code, player):
            raise Refusal(Reason.BANNED_FROM_SERVER)

    async def among(self, code: str, players: Collection[str]) -> frozenset[str]:
        partition = partition_of(code)
        flags = (
            await self._router.call(partition, ("SMISMEMBER", key(partition), *players)) if players else []
        )
        return frozenset(itertools.compress(players, flags))

    async def all(self, code: str) -> frozenset[str]:
        partition = partition_of(code)
        return frozenset(
            each.decode() for each in await self._router.call(partition, ("SMEMBERS", key(partition)))
        )

    async def version(self, code: str) -> int:
        """Give a number that changes with the list."""
        partition = partition_of(code)
        return int(await self._router.call(partition, ("GET", _version_key(partition))) or 0)

    async def set(self, player: str, banned: bool) -> None:
        verb = "SADD" if banned else "SREM"
        changes = (
            atomic_batch.run(self._router, p, ("set_banned", key(p), _version_key(p), verb, player))
            for p in PARTITIONS
        )
        await asyncio.gather(*changes)


def key(partition: Partition) -> str:
    return partition.key("banned")


def _version_key(partition: Partition) -> str:
    return partition.key("bans-version")
