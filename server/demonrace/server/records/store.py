"""The records of finished races."""

import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable

from demonrace.server.errors import Sealed
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router
from demonrace.server.redis.scripts import LuaFolder
from demonrace.server.rooms.hooks import RaceEnd
from demonrace.server.rooms.store import keys

from . import codec

# Moves wait behind each reply from Redis, so a large record is read in pieces.
_PIECE = 256 * 1024
OUTBOX = "outbox"
"""A new record has this pin, so that it lasts until a consumer can pin it."""
_PRIZED_BY = "+"
LUA = LuaFolder(__package__, keys=["pins"])


class RecordStore:
    """`size` and `read` raise Sealed for a record while one of `seals` says that it is still sealed."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self.seals: list[Callable[[str], Awaitable[bool]]] = []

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

        While anyone has pinned a record, it is neither evicted nor purged. The commands
        can go into a room's commit or to `atomic_batch.run`, and are idempotent.
        """
        return [
            *(("pin", record_key(id), holder) for id in after - before),
            *(("unpin", record_key(id), holder) for id in before - after),
        ]

    async def prize(self, race_id: str, player: str, prized: bool) -> None:
        """Have the record of a player's best time evicted last, or no longer."""
        await atomic_batch.run(self._router, partition_of(race_id), prize_command(race_id, player, prized))

    async def prized_by(self, race_id: str) -> list[str]:
        """Give the players whose best time a race has, even if its record has gone."""
        partition = partition_of(race_id)
        words = (await self._router.call(partition, ("HGET", partition.key("pins"), race_id)) or b"").decode()
        return [word.removeprefix(_PRIZED_BY) for word in words.split() if word.startswith(_PRIZED_BY)]

    async def evict(self, race_id: str) -> bool:
        """Delete a record unless it is pinned. Say whether."""
        heading = await self.heading(race_id)
        command = "evict_record", record_key(race_id), *(heading.logs if heading else ())
        return bool(await atomic_batch.run(self._router, partition_of(race_id), command))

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


def prize_command(race_id: str, player: str, prized: bool) -> Command:
    return "pin" if prized else "unpin", record_key(race_id), _PRIZED_BY + player


def record_commands(end: RaceEnd) -> list[Command]:
    """Give the commands that store a race's record, in the share of the address with the most racers."""
    key, policy = record_key(end.record.id), end.room.policy
    packed = codec.pack(end.record, policy.sealed_by, prized=policy.lasting)
    _, ended_at, digests, _ = codec.heading(packed)
    owners = Counter(end.event.owners.values())
    return [
        ("SET", key, packed),
        ("share_logs", key, *digests),
        ("pin", key, OUTBOX),
        ("enter_record", key, ended_at, max(owners, key=owners.__getitem__, default=""), *digests),
    ]
