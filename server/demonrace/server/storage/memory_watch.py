"""Once a second, a node looks at the clock, keeps to the budget, and sees whether Redis is full."""

import asyncio
import contextlib
import logging
from collections import Counter

from demonrace.server.errors import StoreFull, Unavailable
from demonrace.server.metrics import Metrics
from demonrace.server.redis.keys import Partition

from .ageing import Ageing
from .budget import Budget, Usage
from .eviction import Eviction

log = logging.getLogger("demonrace")

_INTERVAL_S = 1.0
_ADDRESSES_IN_METRICS = 3


class MemoryWatch:
    def __init__(self, budget: Budget, metrics: Metrics) -> None:
        self._store = budget.store
        self._budget = budget
        self._metrics = metrics
        self._ageing = Ageing(budget)
        self._full = False

    async def run(self) -> None:
        while True:
            # The sweep reports an outage.
            with contextlib.suppress(Unavailable):
                await self.look()
            await asyncio.sleep(_INTERVAL_S)

    async def look(self) -> None:
        budget, primaries = self._budget, self._store.memory.primaries()
        await budget.deployment.look()
        await self._see_if_full(primaries)
        self._show([await Eviction(budget, partitions).run() for partitions in primaries])
        await self._ageing.step()
        await budget.notices.save()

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

    def _show(self, usages: list[Usage]) -> None:
        metrics = self._metrics
        metrics.archive.set(sum(usage.survey.total.size() for usage in usages))
        metrics.archive_kept.set(sum(usage.survey.total.kept for usage in usages))
        metrics.archive_budget.set(sum(usage.allowed for usage in usages))
        sizes: Counter[str] = Counter()
        for usage in usages:
            sizes.update({owner: account.size() for owner, account in usage.survey.owners.items()})
        metrics.address_bytes.clear()
        for owner, size in sizes.most_common(_ADDRESSES_IN_METRICS):
            metrics.address_bytes.labels(owner).set(size)
