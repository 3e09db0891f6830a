"""Once a second, a node records its heartbeat and looks for work that no node has done."""

import asyncio
import itertools
import logging
import time
from collections.abc import Awaitable, Container

from demonrace.server.errors import StoreDown
from demonrace.server.redis.keys import PARTITIONS, Partition
from demonrace.server.redis.store import Store

from ..hooks import Hooks
from ..store.rooms import Rooms
from .registry import Registry

log = logging.getLogger("demonrace")

INTERVAL_S = 1.0
_SWEEPS_PER_AUDIT = 5
"""Partitions take turns to be audited, since all at once would hold up a busy node's moves."""


class Sweep:
    def __init__(self, store: Store, rooms: Rooms, registry: Registry, hooks: Hooks) -> None:
        self._store = store
        self._registry = registry
        self._rooms = rooms
        self._hooks = hooks
        self._room_counts = dict.fromkeys(PARTITIONS, 0)
        self._working_since: float | None = time.monotonic()

    @property
    def working(self) -> bool:
        return self._working_since is not None

    @property
    def rooms_in_all(self) -> int:
        """The count at the last sweep, and those made on this node since."""
        return sum(self._room_counts.values())

    def count_new_room(self) -> None:
        self._room_counts[PARTITIONS[0]] += 1

    async def run(self) -> None:
        try:
            for turn in itertools.cycle(range(_SWEEPS_PER_AUDIT)):
                await asyncio.sleep(INTERVAL_S)
                await self.run_once(audit=PARTITIONS[turn::_SWEEPS_PER_AUDIT])
        finally:
            self._working_since = None

    async def run_once(self, *, audit: Container[Partition] = ()) -> None:
        steps = [
            *(hook(each) for hook in self._hooks.sweeps for each in PARTITIONS),
            *(self._sweep(each, each in audit) for each in PARTITIONS),
        ]
        fault = next(filter(None, await asyncio.gather(*map(_fault_of, steps))), None)
        if fault and self.working:
            log.warning("Redis cannot be used: %s", fault)
            self._working_since = None
        elif not fault and not self.working:
            log.info("Redis is back")
            self._working_since = time.monotonic()

    async def _sweep(self, partition: Partition, audit: bool) -> None:
        result = await self._rooms.sweep(partition)
        self._store.note_time(result.now)
        self._room_counts[partition] = result.rooms
        if audit:
            self._audit(partition, await self._rooms.revisions(partition))
        for code in result.due:
            self._registry[code].refresh(overdue=True)
        # After an outage every node looks dead, so give the others time to show a heartbeat.
        since = self._working_since
        if since is not None and time.monotonic() - since >= self._store.config.node_timeout_s:
            for node, codes in result.abandoned.items():
                for code in codes:
                    self._registry[code].refresh(dead_node=node)

    def _audit(self, partition: Partition, stored: dict[str, str]) -> None:
        """Refresh each room on which this node and the store differ, whatever updates were missed."""
        for code in stored.keys() | self._registry.codes_in(partition):
            if self._registry[code].revision != stored.get(code):
                self._registry[code].refresh()


async def _fault_of(step: Awaitable[None]) -> StoreDown | None:
    try:
        await step
    except StoreDown as fault:
        return fault
    return None
