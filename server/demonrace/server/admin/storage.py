"""What takes Redis's memory, and the purging of old records."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass

from demonrace.server.redis.keys import PARTITIONS, Partition, name_of, partition_of
from demonrace.server.storage.budget import Usage
from demonrace.server.storage.ledger import Tier
from demonrace.server.wiring import Services

_ITEMS_AT_ONCE = 200
_RECORDS = {
    Tier.KEPT: "pinned records",
    Tier.PRIZED: "records of clubs' races and of bests",
    Tier.REPLAY: "records of people's races",
    Tier.EXPENDABLE: "records in which no person banked",
}
_OTHERS = {
    "room": "rooms",
    "log": "moves of running races",
    "chat": "chat",
    "ghost-logs": "ghosts' runs",
    "review": "reviews",
    "player": "histories and bests",
    "history": "histories and bests",
    "names": "players' names",
    "tokens": "digests of replaced tokens",
    "past-races": "lists of past races",
    "club": "clubs' members and tables",
    "open": "open races",
    "pool": "deals in stock",
}


@dataclass
class Share:
    keys: int = 0
    size: int = 0


@dataclass
class Report:
    """One primary's memory in bytes. `used` and `limit` are 0 if it does not tell, or has no limit."""

    used: int
    limit: int
    budget: Usage
    shares: dict[str, Share]

    @property
    def full(self) -> bool:
        return 0 < self.limit < self.used


async def report(services: Services, partitions: list[Partition]) -> Report:
    store, budget = services.store, services.budget
    shares: dict[str, Share] = defaultdict(Share)

    async def count(key: str) -> None:
        label, size = await asyncio.gather(_label(services, key), store.memory.size_of(partitions[0], key))
        if size:
            shares[label].keys += 1
            shares[label].size += size

    async for keys in store.memory.keys(partitions[0]):
        await asyncio.gather(*map(count, keys))
    used, limit, _ = await store.memory.usage(partitions[0])
    return Report(used, limit, await budget.measure(partitions), dict(shares))


async def purge(services: Services, age_ms: int) -> tuple[int, int]:
    """Delete the records of races that ended that long ago. Give how many went, and how many are pinned."""
    before = services.store.now() - age_ms
    outcomes: dict[str, bool] = {}
    for partition in PARTITIONS:
        cursor = None
        while cursor != 0:
            cursor, items = await services.budget.ledger.scan(partition, cursor or 0, _ITEMS_AT_ONCE)
            old = [item for item in items if item.kind == "record" and item.time < before]
            gone = await asyncio.gather(*map(services.budget.evict, old))
            outcomes |= {item.id: evicted for item, evicted in zip(old, gone, strict=True)}
    return sum(outcomes.values()), len(outcomes) - sum(outcomes.values())


async def _label(services: Services, key: str) -> str:
    kind, id = name_of(key)
    if (
        kind == "record"
        and (tier := await services.budget.ledger.tier(partition_of(id), kind, id)) is not None
    ):
        return _RECORDS[tier]
    return _OTHERS.get(kind, "indexes and the rest")
