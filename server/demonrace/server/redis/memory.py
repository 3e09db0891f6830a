"""How much memory each Redis primary has, what takes it, and whether it is full."""

from collections import defaultdict
from collections.abc import AsyncIterator
from typing import NamedTuple

from .health import read_info
from .keys import PARTITIONS, Partition
from .router import Router

_NEARLY_FULL = 0.8


class Usage(NamedTuple):
    """In bytes. Each is 0 if Redis does not tell, and `limit` also if there is none."""

    used: int
    limit: int
    machine: int


class Memory:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._nearly_full: set[Partition] = set()

    def primaries(self) -> list[list[Partition]]:
        """Give the partitions on each."""
        found = defaultdict(list)
        for partition in PARTITIONS:
            found[self._router.pipeline(partition)].append(partition)
        return list(found.values())

    async def usage(self, partition: Partition) -> Usage:
        """Read the use of the partition's primary, as Redis counts it against its limit."""
        pipeline = self._router.pipeline(partition)
        info = await read_info(pipeline, "memory")
        used = int(info.get("used_memory", 0)) - int(info.get("mem_not_counted_for_evict", 0))
        limit = int(info.get("maxmemory", 0))
        here = {each for each in PARTITIONS if self._router.pipeline(each) is pipeline}
        nearly_full = 0 < limit * _NEARLY_FULL < used
        self._nearly_full = self._nearly_full | here if nearly_full else self._nearly_full - here
        return Usage(used, limit, int(info.get("total_system_memory", 0)))

    def was_nearly_full(self, partition: Partition) -> bool:
        """Tell from the last reading of `usage`."""
        return partition in self._nearly_full

    async def require_space(self, partition: Partition) -> None:
        """Raise StoreFull if the partition's Redis has reached its limit."""
        await self._router.run(partition, "probe", [partition.key("barrier")], ())

    async def keys(self, partition: Partition) -> AsyncIterator[list[str]]:
        """Give all our keys on the partition's primary, a few hundred at a time."""
        cursor, seen = b"0", set[bytes]()
        while True:
            scan = ("SCAN", cursor, "MATCH", "demonrace:*", "COUNT", 500)
            cursor, keys = await self._router.call(partition, scan)
            yield [key.decode(errors="replace") for key in set(keys) - seen]
            seen.update(keys)
            if cursor == b"0":
                return

    async def size_of(self, partition: Partition, key: str) -> int:
        """Give the bytes that a key on the partition's primary takes, or 0 if it is gone."""
        return int(await self._router.call(partition, ("MEMORY", "USAGE", key, "SAMPLES", 100)) or 0)
