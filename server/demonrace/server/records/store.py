"""The records of finished races."""

import asyncio
import re
from collections.abc import Awaitable, Callable

from demonrace.server.config import Config
from demonrace.server.errors import Sealed
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router
from demonrace.server.redis.scripts import LuaFolder
from demonrace.server.rooms.hooks import RaceEnd
from demonrace.server.rooms.store import keys

from . import codec
from .ledger import ledger_keys, rank

# Moves wait behind each reply from Redis, so a large record is read in pieces.
_PIECE = 256 * 1024
OUTBOX = "outbox"
"""A new record has this pin, so that it lasts until a consumer can pin it."""
LUA = LuaFolder(__package__, keys=["pins", *ledger_keys("record")])


class RecordStore:
    """`size` and `read` raise Sealed for a record while one of `seals` says that it is still sealed."""

    def __init__(self, router: Router, config: Config) -> None:
        self._router = router
        self.seals: list[Callable[[str], Awaitable[bool]]] = []
        self.expiry_ms = round(config.record_expiry_s * 1000)

    async def size(self, race_id: str) -> int:
        """Give the bytes that a record takes with its ghosts' logs, or 0 if there is none."""
        partition, (size, digests) = partition_of(race_id), await self._find(race_id)
        lengths = [
            self._router.call(partition, ("HSTRLEN", keys.ghost_logs(partition), each)) for each in digests
        ]
        return size + int(sum(await asyncio.gather(*lengths)))

    async def read(self, race_id: str) -> bytes | None:
        """Give the bytes that `record_codec` reads."""
        partition, (size, digests) = partition_of(race_id), await self._find(race_id)
        key = record_key(race_id)
        pieces = [
            await self._router.call(partition, ("GETRANGE", key, at, at + _PIECE - 1))
            for at in range(0, size, _PIECE)
        ]
        logs = [
            await self._router.call(partition, ("HGET", keys.ghost_logs(partition), each)) for each in digests
        ]
        whole = size and sum(map(len, pieces)) == size and all(logs)
        return b"".join(pieces + logs) if whole else None

    async def heading(self, race_id: str) -> codec.Heading | None:
        partition = partition_of(race_id)
        command = ("GETRANGE", record_key(race_id), 0, codec.HEADING_BYTES - 1)
        start = await self._router.call(partition, command)
        return codec.heading(start) if start else None

    def pin_commands(self, holder: str, before: set[str], after: set[str]) -> list[Command]:
        """Give the commands that change which records `holder`, a word of its own, has pinned.

        While anyone has pinned a record, it does not expire and is neither evicted nor purged. The commands
        can go into a room's commit or to `atomic_batch.run`, and are idempotent.
        """
        return [
            *(("pin", record_key(id), holder) for id in after - before),
            *(("unpin", record_key(id), holder, self.expiry_ms) for id in before - after),
        ]

    async def is_pinned(self, race_id: str) -> bool:
        """The outbox's brief pin does not count."""
        partition = partition_of(race_id)
        return bool(await self._router.call(partition, ("PTTL", record_key(race_id))) == -1)

    async def evict(self, race_id: str) -> bool:
        """Delete a record unless it is pinned. Say whether."""
        partition = partition_of(race_id)
        return bool(await atomic_batch.run(self._router, partition, ("evict", record_key(race_id))))

    async def _find(self, race_id: str) -> tuple[int, list[str]]:
        """Give a record's own size, and the digests of its ghosts' logs."""
        if not re.fullmatch("[0-9a-f]{32}", race_id):
            return 0, []
        partition = partition_of(race_id)
        size, heading = await asyncio.gather(
            self._router.call(partition, ("STRLEN", record_key(race_id))), self.heading(race_id)
        )
        for is_sealed in self.seals:
            if heading and heading.sealed_by and await is_sealed(heading.sealed_by):
                raise Sealed
        return (size, heading.logs) if heading else (0, [])


def record_key(race_id: str) -> str:
    return partition_of(race_id).key("record", race_id)


def record_commands(expiry_ms: int, end: RaceEnd) -> list[Command]:
    """Give the commands that store a race's record."""
    key, packed = record_key(end.record.id), codec.pack(end.record, end.room.policy.sealed_by)
    priority, ended_at, digests, _ = codec.heading(packed)
    return [
        ("SET", key, packed, "PX", expiry_ms),
        ("enter_record", key, rank(priority, ended_at), OUTBOX, *digests),
    ]
