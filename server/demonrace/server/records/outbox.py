"""Delivers each finished race to all that follows from it, at least once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

from demonrace.server.clubs import leaderboards, season_tables
from demonrace.server.errors import StoreDown, WrongKeyType
from demonrace.server.players import histories
from demonrace.server.redis.keys import Partition, partition_of
from demonrace.server.redis.store import Store
from demonrace.server.rooms.rules.finished_race import FinishedRace

log = logging.getLogger("demonrace")

Consumer = Callable[[Store, FinishedRace], Awaitable[None]]
CONSUMERS: tuple[Consumer, ...] = (histories.consume, leaderboards.consume, season_tables.consume)
"""Each may be given a race twice, or races out of order, and knows nothing of the others."""


class Outbox:
    """An entry stays in Redis until every consumer has had it, so any node's sweep can finish the job."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._pending: dict[bytes, Partition] = {}
        self._wake = asyncio.Event()

    def deliver_soon(self, partition: Partition, entries: Iterable[bytes]) -> None:
        for entry in entries:
            self._pending[entry] = partition
            self._wake.set()

    async def deliver_now(self, club: str, consumer: Consumer) -> None:
        """Bring one consumer up to date with a club's races. They stay in the outbox for the others."""
        for race in await self._store.outbox.waiting(partition_of(club)):
            if race.club == club:
                await consumer(self._store, race)

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            pending, self._pending = self._pending, {}
            await asyncio.gather(*(self._deliver(partition, entry) for entry, partition in pending.items()))

    async def _deliver(self, partition: Partition, entry: bytes) -> None:
        outcomes = await asyncio.gather(
            *(self._feed(each, entry) for each in CONSUMERS), return_exceptions=True
        )
        faults = [outcome for outcome in outcomes if outcome]
        try:
            if not faults:
                await self._store.outbox.remove(partition, entry)
            elif not any(map(_may_pass, faults)):
                await self._store.outbox.set_aside(partition, entry)
                log.error("An outbox entry was set aside in %s", partition.set_aside, exc_info=faults[0])
        except StoreDown:
            pass  # The sweep reports the outage, and brings the entry back after it.

    async def _feed(self, consumer: Consumer, entry: bytes) -> None:
        await consumer(self._store, self._store.outbox.read(entry))


def _may_pass(fault: BaseException) -> bool:
    return isinstance(fault, StoreDown) and not isinstance(fault, WrongKeyType)
