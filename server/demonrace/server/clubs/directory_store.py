"""Which clubs are public, and who founded each."""

import asyncio
from typing import NamedTuple

from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS, Partition, partition_of
from demonrace.server.redis.router import Router
from demonrace.server.rooms.store.room_layout import read_fields

from .keys import clubs_key

_PUBLIC = PARTITIONS[0].key("public")


class Founder(NamedTuple):
    player: str
    owner: str


class DirectoryStore:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def listed(self) -> list[str]:
        return [code.decode() for code in await self._router.call(PARTITIONS[0], ("SMEMBERS", _PUBLIC))]

    async def is_listed(self, code: str) -> bool:
        return bool(await self._router.call(PARTITIONS[0], ("SISMEMBER", _PUBLIC, code)))

    async def clubs_in(self, partition: Partition) -> dict[str, str]:
        return read_fields(await self._router.call(partition, ("HGETALL", clubs_key(partition))))

    async def founder(self, code: str) -> str:
        """It is empty for any room but a founded club."""
        partition = partition_of(code)
        return str(
            (await self._router.call(partition, ("HGET", clubs_key(partition), code)) or b"")
            .decode()
            .partition(" ")[0]
        )

    async def founded(self) -> dict[str, Founder]:
        """Give the clubs that players have founded."""
        found = await asyncio.gather(*map(self.clubs_in, PARTITIONS))
        return {code: Founder(*text.split(" ")) for clubs in found for code, text in clubs.items() if text}

    async def set_listed(self, code: str, listed: bool) -> None:
        await atomic_batch.run(self._router, PARTITIONS[0], ("SADD" if listed else "SREM", _PUBLIC, code))
