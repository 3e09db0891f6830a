"""The records of finished races."""

import asyncio
import re

from demonrace.server.config import Config
from demonrace.server.errors import Sealed
from demonrace.server.redis import atomic_batch, scripts
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import Partition, partition_of
from demonrace.server.redis.router import Router
from demonrace.server.rooms.rules.state import Race

from . import codec
from .ledger import rank

# Moves wait behind each reply from Redis, so a large record is read in pieces.
_PIECE = 256 * 1024
# Those who pin records. A new record has the outbox's pin, so that it lasts until a leaderboard can pin it.
OUTBOX = "outbox"
LEADERBOARD = "leaderboard"


class Records:
    """`size` and `read` raise Sealed for the record of a run, until its open race has closed."""

    def __init__(self, router: Router, config: Config) -> None:
        self._router = router
        self._expiry_ms = round(config.record_expiry_s * 1000)

    async def size(self, race_id: str) -> int:
        """Give the bytes that a record takes with its ghosts' logs, or 0 if there is none."""
        partition, (size, digests) = partition_of(race_id), await self._find(race_id)
        lengths = [self._router.call(partition, ("HSTRLEN", partition.ghost_logs, each)) for each in digests]
        return size + int(sum(await asyncio.gather(*lengths)))

    async def read(self, race_id: str) -> bytes | None:
        """Give the bytes that `record_codec` reads."""
        partition, (size, digests) = partition_of(race_id), await self._find(race_id)
        key = partition.records + race_id
        pieces = [
            await self._router.call(partition, ("GETRANGE", key, at, at + _PIECE - 1))
            for at in range(0, size, _PIECE)
        ]
        logs = [await self._router.call(partition, ("HGET", partition.ghost_logs, each)) for each in digests]
        whole = size and sum(map(len, pieces)) == size and all(logs)
        return b"".join(pieces + logs) if whole else None

    async def heading(self, race_id: str) -> codec.Heading | None:
        partition = partition_of(race_id)
        command = ("GETRANGE", partition.records + race_id, 0, codec.HEADING_BYTES - 1)
        start = await self._router.call(partition, command)
        return codec.heading(start) if start else None

    def writes(self, code: str, race: Race, packed: bytes) -> list[Command]:
        """Give the commands that put a packed record in the place of its race's logs."""
        partition = partition_of(code)
        key, (worth, ended_at, digests, _) = partition.records + race.id, codec.heading(packed)
        assert worth is not None
        return [
            ("SET", key, packed, "PX", self._expiry_ms),
            ("enter_record", key, rank(worth, ended_at), OUTBOX, *digests),
            *(("DEL", partition.log(code, player)) for player in race.seats),
        ]

    def pin_writes(
        self, partition: Partition, holder: str, before: set[str], after: set[str]
    ) -> list[Command]:
        """Give the commands that change which records `holder`, a word of its own, has pinned.

        While anyone has pinned a record, it does not expire and is neither evicted nor purged. The commands
        can go into a room's commit or to `atomic_batch.run`, and twice is the same as once.
        """
        return [
            *(("pin", partition.records + id, holder) for id in after - before),
            *(("unpin", partition.records + id, holder, self._expiry_ms) for id in before - after),
        ]

    async def is_pinned(self, race_id: str) -> bool:
        """The outbox's brief pin does not count."""
        partition = partition_of(race_id)
        return bool(await self._router.call(partition, ("PTTL", partition.records + race_id)) == -1)

    async def evict(self, race_id: str) -> bool:
        """Delete a record unless it is pinned. Say whether."""
        partition = partition_of(race_id)
        return bool(await atomic_batch.run(self._router, partition, ("evict", partition.records + race_id)))

    async def _find(self, race_id: str) -> tuple[int, list[str]]:
        """Give a record's own size, and the digests of its ghosts' logs."""
        if not re.fullmatch("[0-9a-f]{32}", race_id):
            return 0, []
        partition = partition_of(race_id)
        size, heading = await asyncio.gather(
            self._router.call(partition, ("STRLEN", partition.records + race_id)), self.heading(race_id)
        )
        if heading and heading.open_race:
            race = partition.open_races + heading.open_race
            if await self._router.run(partition, scripts.IS_OPEN, [race], ()):
                raise Sealed
        return (size, heading.logs) if heading else (0, [])
