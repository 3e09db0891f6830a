"""The ledger, which knows the size of each item in the memory budget, and the order of their eviction."""

from typing import NamedTuple

from demonrace.server.redis.keys import Partition
from demonrace.server.redis.router import Router

from .codec import Priority

_RANKS_PER_WORTH = 10**13


def ledger_keys(kind: str) -> list[str]:
    return [f"{kind}-ledger{part}" for part in ("", ":ranks", ":expiries")]


def rank(priority: Priority, time: int) -> int:
    """Give the place in the order of eviction: by priority, and then by age."""
    return priority * _RANKS_PER_WORTH + time


class Item(NamedTuple):
    """`id` is what follows the kind in the item's key."""

    rank: int
    id: str
    size: int

    @property
    def time(self) -> int:
        return self.rank % _RANKS_PER_WORTH


class Survey(NamedTuple):
    """A partition's bytes of one kind, and its next items to be evicted, at one instant."""

    size: int
    lowest: list[Item]


class Ledger:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def survey(self, partition: Partition, kind: str, count: int) -> Survey:
        names = [partition.key(name) for name in self._router.scripts.implicit_keys]
        size, lowest = await self._router.run(partition, "survey", names, (kind, count))
        return Survey(size, [Item(int(rank), id.decode(), size) for rank, id, size in lowest])
