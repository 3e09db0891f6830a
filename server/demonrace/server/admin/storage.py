"""What takes Redis's memory, and the purging of old records."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass

from demonrace.server.records.codec import Priority
from demonrace.server.records.store import RecordStore
from demonrace.server.redis.keys import Partition, name_of
from demonrace.server.wiring import Services

_RECORDS = {
    Priority.PEOPLE: "records of people's races",
    Priority.BOTS: "records of bots' races",
    Priority.NOBODY: "records of races with no move",
}
_OTHERS = {
    "room": "rooms",
    "log": "moves of running races",
    "chat": "chat",
    "ghost-logs": "ghosts' runs",
    "review": "reviews",
    "history": "histories and bests",
    "best": "histories and bests",
    "totals": "histories and bests",
    "names": "players' names",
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
    archive: int
    shares: dict[str, Share]

    @property
    def full(self) -> bool:
        return 0 < self.limit < self.used


async def report(services: Services, partitions: list[Partition]) -> Report:
    store, budget = services.store, services.records.budget
    shares: dict[str, Share] = defaultdict(Share)

    async def count(key: str) -> None:
        label, size = await asyncio.gather(
            _label(services.records.store, key), store.memory.size_of(partitions[0], key)
        )
        if size:
            shares[label].keys += 1
            shares[label].size += size

    async for keys in store.memory.keys(partitions[0]):
        await asyncio.gather(*map(count, keys))
    archive = sum([await budget.size_of(partitions, kind) for kind in budget.kinds])
    return Report(*await store.memory.usage(partitions[0]), archive, dict(shares))


async def purge(services: Services, age_ms: int) -> tuple[int, int]:
    """Delete the records of races that ended that long ago. Give how many went, and how many are pinned."""
    store, records = services.store, services.records.store
    before = store.now() - age_ms
    outcomes = []

    async def purge_if_old(race_id: str) -> None:
        heading = await records.heading(race_id)
        if heading and heading.ended_at < before:
            outcomes.append(await records.evict(race_id))

    for partitions in store.memory.primaries():
        async for keys in store.memory.keys(partitions[0]):
            await asyncio.gather(*(purge_if_old(id) for kind, id in map(name_of, keys) if kind == "record"))
    return outcomes.count(True), outcomes.count(False)


async def _label(records: RecordStore, key: str) -> str:
    kind, id = name_of(key)
    if kind == "record" and (heading := await records.heading(id)):
        return "pinned records" if await records.is_pinned(id) else _RECORDS[heading.priority]
    return _OTHERS.get(kind, "indexes and the rest")
