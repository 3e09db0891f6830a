"""The memory budget of finished races, and the evictions that keep them within it."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import NamedTuple

from demonrace.server.redis.keys import Partition
from demonrace.server.redis.store import Store

from .ledger import Item, Ledger, Survey

MB = 1024 * 1024
_DEFAULT_MB = 256
# Those who raced may be about to fetch the record, so one this new goes only when the budget is well past.
_NEW_MS = 60_000
_LEEWAY_FOR_NEW = 1.1
_FEWEST_SURVEYED, _MOST_SURVEYED = 4, 128


class ItemKind(NamedTuple):
    """Its share of the budget, and what deletes an item by its id and says whether it did."""

    share: float
    evict: Callable[[str], Awaitable[bool]]


class Budget:
    def __init__(self, store: Store) -> None:
        self.kinds: dict[str, ItemKind] = {}
        self.exceeded: set[Partition] = set()
        """Where what cannot be evicted had filled the budget, at the last look."""
        self.ledger = Ledger(store.router)
        self._store = store

    def allowed(self, maxmemory: int) -> int:
        """Give the bytes that finished races may take on one primary."""
        return round(self._store.config.archive_mb * MB) or maxmemory // 2 or _DEFAULT_MB * MB

    async def size_of(self, partitions: Sequence[Partition], kind: str) -> int:
        return sum(survey.size for survey in await self._survey(partitions, kind, 0))

    async def evict(self, partitions: Sequence[Partition], kind: str, limit: float) -> int:
        """Bring one primary's items of a kind within `limit`. Give the number that this call evicted.

        Nodes that do this together choose the same items, since a survey is of one instant.
        """
        delete = self.kinds[kind].evict
        evicted, count = 0, _FEWEST_SURVEYED
        while chosen := list(
            _chosen(await self._survey(partitions, kind, count), count, limit, self._store.now())
        ):
            deleted = sum(await asyncio.gather(*(delete(item.id) for item in chosen)))
            if not deleted:
                break
            evicted, count = evicted + deleted, min(2 * count, _MOST_SURVEYED)
        return evicted

    async def is_stuck(self, partitions: Sequence[Partition], kind: str, limit: float) -> bool:
        """Say whether items that cannot be evicted take more than `limit`."""
        surveys = await self._survey(partitions, kind, 1)
        return sum(survey.size for survey in surveys) > limit and not any(survey.lowest for survey in surveys)

    async def _survey(self, partitions: Sequence[Partition], kind: str, count: int) -> list[Survey]:
        return await asyncio.gather(*(self.ledger.survey(partition, kind, count) for partition in partitions))


def _chosen(surveys: list[Survey], count: int, limit: float, now: int) -> Iterator[Item]:
    size = sum(survey.size for survey in surveys)
    # Past the end of a list that was cut short, its partition may have lower items than the others show.
    known_up_to = min((s.lowest[-1].rank for s in surveys if len(s.lowest) == count), default=math.inf)
    for item in sorted(item for survey in surveys for item in survey.lowest):
        is_new = now - item.time < _NEW_MS
        if item.rank > known_up_to or size <= limit * (_LEEWAY_FOR_NEW if is_new else 1):
            return
        size -= item.size
        yield item
