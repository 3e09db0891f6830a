"""Once a second, a node keeps finished races within their budget, and sees whether Redis is full."""

import asyncio
import contextlib
import logging
import math
import time

from demonrace.server.errors import StoreDown, StoreFull
from demonrace.server.metrics import Metrics
from demonrace.server.redis.keys import Partition
from demonrace.server.redis.store import Store
from demonrace.server.rooms.coordinator.sweep import INTERVAL_S

from .budget import MB, Budget

log = logging.getLogger("demonrace")

_EVICTIONS_LOGGED_EVERY_S = 3600


class MemoryWatch:
    def __init__(self, store: Store, budget: Budget, metrics: Metrics) -> None:
        self._store = store
        self._budget = budget
        self._metrics = metrics
        self._full = False
        self._evictions_logged_at = -math.inf

    async def run(self) -> None:
        while True:
            # The sweep reports an outage.
            with contextlib.suppress(StoreDown):
                primaries = self._store.memory.primaries()
                await self._see_if_full(primaries)
                await self._keep_to_budget(primaries)
            await asyncio.sleep(INTERVAL_S)

    async def _see_if_full(self, primaries: list[list[Partition]]) -> None:
        try:
            for partitions in primaries:
                await self._store.memory.require_space(partitions[0])
        except StoreFull as refusal:
            if not self._full:
                log.error(
                    'Redis is full: "OOM %s" Running races go on, but new rooms and races are refused. '
                    "Raise maxmemory, or see `demonrace admin memory`.",
                    refusal,
                )
            self._full = True
        else:
            if self._full:
                log.info("Redis has memory again")
            self._full = False
        self._metrics.store_full.set(self._full)

    async def _keep_to_budget(self, primaries: list[list[Partition]]) -> None:
        store, budget, sizes, budgets = self._store, self._budget, 0, 0
        for partitions in primaries:
            allowed = budget.allowed((await store.memory.usage(partitions[0])).limit)
            budgets += allowed
            stuck = False
            for kind, (share, _) in budget.kinds.items():
                size = await budget.size_of(partitions, kind)
                sizes += size
                if size > allowed * share:
                    self._note(kind, await budget.evict(partitions, kind, allowed * share), allowed)
                    stuck |= await budget.is_stuck(partitions, kind, allowed * share)
            (budget.exceeded.update if stuck else budget.exceeded.difference_update)(partitions)
        self._metrics.archive.set(sizes)
        self._metrics.archive_budget.set(budgets)

    def _note(self, kind: str, evicted: int, allowed: int) -> None:
        self._metrics.evictions.labels(kind).inc(evicted)
        if evicted and time.monotonic() - self._evictions_logged_at > _EVICTIONS_LOGGED_EVERY_S:
            self._evictions_logged_at = time.monotonic()
            log.info(
                "Finished races have filled their budget of %.1f MB, so the least valuable "
                "are being evicted. --archive-mb sets it.",
                allowed / MB,
            )
