"""Which clubs are public, and how many players have founded."""

import asyncio

from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS
from demonrace.server.redis.router import Router

from .keys import founded_key

_PUBLIC = PARTITIONS[0].key("public")


class DirectoryStore:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def listed(self) -> list[str]:
        return [code.decode() for code in await self._router.call(PARTITIONS[0], ("SMEMBERS", _PUBLIC))]

    async def is_listed(self, code: str) -> bool:
        return bool(await self._router.call(PARTITIONS[0], ("SISMEMBER", _PUBLIC, code)))

    async def founded(self) -> int:
        counts = (self._router.call(partition, ("SCARD", founded_key(partition))) for partition in PARTITIONS)
        return int(sum(await asyncio.gather(*counts)))

    async def set_listed(self, code: str, listed: bool) -> None:
        await atomic_batch.run(self._router, PARTITIONS[0], ("SADD" if listed else "SREM", _PUBLIC, code))
