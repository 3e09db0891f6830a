"""Delivers each finished race to all that follows from it, at least once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from demonrace.server.errors import StoreDown, WrongKeyType
from demonrace.server.redis.keys import Partition, partition_of
from demonrace.server.rooms.rules.finished_race import FinishedRace

from .outbox_store import SET_ASIDE, OutboxStore, entry_of, read_entry

log = logging.getLogger("demonrace")

Consumer = Callable[[FinishedRace], Awaitable[None]]
"""Each may be given a race twice, or races out of order, and knows nothing of the others."""


class Outbox:
    """An entry stays in Redis until every consumer has had it, so any node's sweep can finish the job."""

    def __init__(self, entries: OutboxStore) -> None:
        self.consumers: list[Consumer] = []
        self._entries = entries
        self._pending: dict[bytes, Partition] = {}
        self._wake = asyncio.Event()

    def deliver_soon(self, race: FinishedRace) -> None:
        self._pending[entry_of(race)] = partition_of(race.id)
        self._wake.set()

    async def sweep(self, partition: Partition) -> None:
        for entry in await self._entries.waiting(partition):
            self._pending[entry] = partition
            self._wake.set()

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            pending, self._pending = self._pending, {}
            await asyncio.gather(*(self._deliver(partition, entry) for entry, partition in pending.items()))

    async def _deliver(self, partition: Partition, entry: bytes) -> None:
        outcomes = await asyncio.gather(
            *(self._feed(each, entry) for each in self.consumers), return_exceptions=True
        )
        faults = [outcome for outcome in outcomes if outcome]
        try:
            if not faults:
                await self._entries.remove(partition, entry)
            elif not any(map(_may_pass, faults)):
                await self._entries.set_aside(partition, entry)
                log.error("An outbox entry was set aside in %s", partition.key(SET_ASIDE), exc_info=faults[0])
        except StoreDown:
            pass  # The sweep reports the outage, and brings the entry back after it.

    async def _feed(self, consumer: Consumer, entry: bytes) -> None:
        await consumer(read_entry(entry))


def _may_pass(fault: BaseException) -> bool:
    return isinstance(fault, StoreDown) and not isinstance(fault, WrongKeyType)
