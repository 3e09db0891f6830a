"""Finished reviews, and the claims by which one node alone works on each. A name is `RACE:PLAYER`."""

import asyncio

from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import partition_of
from demonrace.server.storage.budget import Budget
from demonrace.server.storage.ledger import Item, Tier

# After this long with no progress, the node is taken to be dead and another may claim the review.
CLAIM_MS = 20_000


class ReviewStore:
    def __init__(self, budget: Budget) -> None:
        self._router = budget.store.router
        self._deployment = budget.deployment

    async def read(self, name: str) -> tuple[bytes | None, int | None]:
        """Give the review if it is done, and the percentage that is done if it is claimed."""
        partition = partition_of(name)
        claim, review = await asyncio.gather(
            self._router.call(partition, ("GET", partition.key("reviewing", name))),
            self._router.call(partition, ("GET", partition.key("review", name))),
        )
        return review, None if claim is None else int(claim)

    async def claim(self, name: str) -> bool:
        partition = partition_of(name)
        command = ("SET", partition.key("reviewing", name), 1, "NX", "PX", CLAIM_MS)
        return bool(await self._router.call(partition, command, repeatable=False))

    async def renew(self, name: str, percent: int) -> None:
        partition = partition_of(name)
        await atomic_batch.run(
            self._router, partition, ("SET", partition.key("reviewing", name), percent, "PX", CLAIM_MS)
        )

    async def release(self, name: str) -> None:
        partition = partition_of(name)
        await self._router.call(partition, ("DEL", partition.key("reviewing", name)))

    async def save(self, name: str, review: bytes, now: int) -> None:
        """The claim is left to expire, so a node that has just found no review does not begin it again."""
        partition = partition_of(name)
        key = partition.key("review", name)
        entry = "enter_string", key, int(Tier.EXPENDABLE), now, self._deployment.caller()
        await atomic_batch.run(self._router, partition, ("SET", key, review), entry)

    async def evict(self, item: Item) -> bool:
        eviction = "evict", item.key, int(item.tier), item.time, item.partition.key("reviewing", item.id)
        return bool(await atomic_batch.run(self._router, item.partition, eviction))
