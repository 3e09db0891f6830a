"""Takes all the keys through the steps, in batches. Any number of nodes may do so at once, and any may die.

Each partition has a key with its progress. A batch is written only if that key is as it was before the
batch was read, and changes it. So no batch is written twice, or after its step has ended.
"""

import asyncio
import logging
import secrets
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import PARTITIONS, Partition
from demonrace.server.redis.router import Router
from demonrace.server.redis.scripts import LuaFolder

from .step import UNREADABLE, Item, Step
from .steps import STEPS

log = logging.getLogger("demonrace")

LUA = LuaFolder(__package__)
OLD_NODES_STOP_S = 6.0
"""A node of 0.1 or 0.2 reads the format a second after its last sweep, whose calls can take 4.5 s."""
_BATCH_KEYS = 32
_LOGGED_EVERY_S = 5
_BY_PREFIX = {partition.prefix: partition for partition in PARTITIONS}


class _Progress(NamedTuple):
    stored: bytes
    steps_done: int


async def swap(
    router: Router, partition: Partition, key: str, old: bytes, new: bytes, commands: Sequence[Command] = ()
) -> bool:
    """Set `key` and run the commands, if it is still `old`. Say whether. A full Redis allows this."""
    keys = atomic_batch.keys_of(router, partition, [("GET", key), *commands])
    call: Command = ["EVALSHA", router.scripts.shas["migrate"], len(keys), *keys, old, new]
    return bool(await router.pipeline(partition).call([*call, *atomic_batch.flattened(commands)]))


class Migration:
    """`id` tells its progress from that of any earlier migration of the same store."""

    def __init__(self, router: Router, id: bytes) -> None:
        self._router = router
        self._id = id

    async def run(self) -> None:
        progress = await self._all_progress()
        if not any(each.stored.startswith(self._id) for each in progress):
            log.info("Waiting %g s for any nodes of an older version to stop serving", OLD_NODES_STOP_S)
            await asyncio.sleep(OLD_NODES_STOP_S)
        while (number := min(each.steps_done for each in await self._all_progress())) < len(STEPS):
            connections = self._connections()
            await self._convert_all(number)
            # A new connection may be to another server, where the scan's cursor meant nothing.
            if self._connections() == connections:
                await asyncio.gather(*(self._end_step(partition, number) for partition in PARTITIONS))

    async def _convert_all(self, number: int) -> None:
        title = f"Step {number + 1} of {len(STEPS)}, {STEPS[number].title}"
        seen, logged_at = 0, time.monotonic()
        async for batch in self._batches(STEPS[number].pattern):
            await self._convert(number, batch)
            seen += len(batch)
            if time.monotonic() - logged_at > _LOGGED_EVERY_S:
                log.info("%s: keys so far: %d", title, seen)
                logged_at = time.monotonic()
        log.info("%s: done (keys: %d)", title, seen)

    async def _batches(self, pattern: str) -> AsyncIterator[list[Item]]:
        """Give the matching keys, a few of one partition at a time."""
        found: dict[Partition, dict[str, Item]] = defaultdict(dict)
        for pipeline in list(self._router.pipelines.values()):
            cursor = None
            while cursor != b"0":
                scan = "SCAN", cursor or 0, "MATCH", f"demonrace:1:{{p*}}:{pattern}", "COUNT", 1000
                cursor, keys = await pipeline.call(scan)
                for key in (key.decode(errors="replace") for key in keys):
                    if partition := _BY_PREFIX.get(key[: key.index("}:") + 2]):
                        found[partition][key] = Item(self._router, partition, key)
                        if len(found[partition]) == _BATCH_KEYS:
                            yield list(found.pop(partition).values())
        for items in found.values():
            yield list(items.values())

    async def _convert(self, number: int, batch: list[Item]) -> None:
        partition = batch[0].partition
        while batch and (progress := await self._progress(partition)).steps_done == number:
            changes = await asyncio.gather(*(_commands(STEPS[number], item) for item in batch))
            if commands := [command for change in changes for command in change]:
                await self._write(partition, progress, number, commands)
            batch = [item for item, change in zip(batch, changes, strict=True) if change]

    async def _end_step(self, partition: Partition, number: int) -> None:
        while (progress := await self._progress(partition)).steps_done == number:
            await self._write(partition, progress, number + 1, [])

    async def _write(
        self, partition: Partition, before: _Progress, steps_done: int, commands: list[Command]
    ) -> None:
        after = b"%s %s %d" % (self._id, secrets.token_hex(8).encode(), steps_done)
        await swap(self._router, partition, partition.key("migration"), before.stored, after, commands)

    async def _progress(self, partition: Partition) -> _Progress:
        stored = await self._router.pipeline(partition).call(("GET", partition.key("migration"))) or b""
        return _Progress(stored, int(stored.split()[-1]) if stored.startswith(self._id) else 0)

    async def _all_progress(self) -> list[_Progress]:
        return await asyncio.gather(*map(self._progress, PARTITIONS))

    def _connections(self) -> list[object]:
        return [(pipeline, pipeline.connections) for pipeline in map(self._router.pipeline, PARTITIONS)]


async def _commands(step: Step, item: Item) -> list[Command]:
    """One damaged item must not keep a deployment from starting."""
    try:
        return await step.convert(item)
    except UNREADABLE as fault:
        log.error("%s cannot be read, and is left as it is: %r", item.key, fault)
        return []
