"""The ledger, which knows the size of each record, history and review, and the order of their eviction."""

from typing import Literal, NamedTuple

from demonrace.server.redis import scripts
from demonrace.server.redis.keys import Partition
from demonrace.server.redis.router import Router

from .codec import Worth

ItemKind = Literal["record", "history", "open", "review"]
_RANKS_PER_WORTH = 10**13


def rank(worth: Worth, time: int) -> int:
    """Give the place in the order of eviction: by worth, and then by age."""
    return worth * _RANKS_PER_WORTH + time


class Item(NamedTuple):
    """`id` is a race's for a record or an open race, a player's for a history, and both for a review."""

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

    async def survey(self, partition: Partition, kind: ItemKind, count: int) -> Survey:
        size, lowest = await self._router.run(partition, scripts.SURVEY, partition.ledgers, (kind, count))
        return Survey(size, [Item(int(rank), id.decode(), size) for rank, id, size in lowest])
