"""Goes round the ledger a little at a time, and does what the passing of time asks of each item."""

import asyncio
from collections import Counter

from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS, Partition

from .budget import Budget, ItemKind
from .deployment import JUMP_MS
from .ledger import Item

_ITEMS_PER_STEP = 20


class Ageing:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._cursors = dict.fromkeys(PARTITIONS, 0)

    async def step(self) -> None:
        budget = self._budget
        if budget.deployment.trusts(now := budget.store.now()):
            lists = await asyncio.gather(*map(self._next_items, PARTITIONS))
            items = [item for items in lists for item in items]
            await asyncio.gather(*(self._mend(item, now) for item in items if self._is_stale(item, now)))
            old = [item for item in items if self._is_too_old(item, now)]
            gone = await asyncio.gather(*map(budget.evict, old))
            kinds = Counter(item.kind for item, evicted in zip(old, gone, strict=True) if evicted)
            budget.notices.evicted(kinds, "age")

    async def _next_items(self, partition: Partition) -> list[Item]:
        scan = self._budget.ledger.scan(partition, self._cursors[partition], _ITEMS_PER_STEP)
        self._cursors[partition], items = await scan
        return items

    def _is_too_old(self, item: Item, now: int) -> bool:
        setting = self._kind(item).expiry
        expiry_s = getattr(self._budget.store.config, setting) if setting else 0
        return bool(expiry_s) and item.time + expiry_s * 1000 <= now

    def _is_stale(self, item: Item, now: int) -> bool:
        return item.time > now + JUMP_MS or self._budget.deployment.is_past(item.owner)

    async def _mend(self, item: Item, now: int) -> None:
        """Take a past period's tag off an item, or bring back a time from when the clock was ahead."""
        router = self._budget.store.router
        if item.time <= now + JUMP_MS:
            await atomic_batch.run(router, item.partition, ("disown", item.key, item.owner))
        elif restamp := self._kind(item).restamp:
            await restamp(item.id)
        else:
            await atomic_batch.run(router, item.partition, ("restamp", item.key))

    def _kind(self, item: Item) -> ItemKind:
        return self._budget.kinds.get(item.kind, ItemKind())
