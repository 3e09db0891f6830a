"""Rooms in Redis: reading one, changing it by compare-and-set, and telling the other nodes."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any
from weakref import WeakValueDictionary

from demonrace.server.config import Config
from demonrace.server.errors import ServerFull, StoreFull
from demonrace.server.redis import atomic_batch, scripts
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import PARTITIONS, Partition, partition_of
from demonrace.server.redis.router import Router

from ..rules.state import GhostLog, RoomState
from . import room_layout
from .room_layout import Snapshot


class Rooms:
    def __init__(self, router: Router, node: str, config: Config) -> None:
        self._router = router
        self._node = node
        self._config = config
        # A log stays here for as long as any room that this node holds has it.
        self._ghost_logs: WeakValueDictionary[str, GhostLog] = WeakValueDictionary()

    async def load(self, code: str, log_of: str | None = None) -> Snapshot:
        """Read a room, with the moves of the player `log_of`. A commit on the snapshot reads them again."""
        return await self._load(code, partition_of(code).log(code, log_of) if log_of else "")

    async def commit(
        self, code: str, before: Snapshot, room: RoomState, extra: Sequence[Command] = ()
    ) -> tuple[bool, Snapshot]:
        """Write `room` unless it has changed since `before`. Say whether, and give the room as it is now.

        Raise ServerFull if Redis is full and the change can wait.
        """
        self._ghost_logs.update({log.digest: log for log in room.ghost_logs})
        script = scripts.COMMIT_UNLESS_FULL if room_layout.can_wait(before.room, room) else scripts.COMMIT
        commands = [*room_layout.writes(code, before, room, self._node, self._config), *extra]
        try:
            return await self._compare_and_run(script, code, before, commands)
        except StoreFull:
            raise ServerFull from None

    async def remove(self, code: str, before: Snapshot, extra: Sequence[Command] = ()) -> Snapshot:
        """Delete a room unless it has changed since `before`."""
        commands = [*room_layout.removal(code, before, self._node), *extra]
        return (await self._compare_and_run(scripts.COMMIT, code, before, commands))[1]

    async def postpone(self, code: str, until: int) -> None:
        partition = partition_of(code)
        await atomic_batch.run(self._router, partition, ("ZADD", partition.deadlines, "XX", until, code))

    async def logs(self, code: str, players: Iterable[str]) -> dict[str, bytes]:
        keys = {player: partition_of(code).log(code, player) for player in players}
        texts = await self._router.call(partition_of(code), ("MGET", *keys.values())) if keys else []
        return {player: text or b"" for player, text in zip(keys, texts, strict=True)}

    async def publish(self, code: str, body: bytes, *, here_too: bool = False) -> int:
        """Send a push to the room's other nodes, and give its time."""
        partition, sender = partition_of(code), "" if here_too else self._node
        keys, arguments = [partition.rooms + code], (partition.channels, sender, code, body)
        return int(await self._router.run(partition, scripts.PUBLISH, keys, arguments, repeatable=False))

    async def all(self) -> AsyncIterator[Snapshot]:
        for partition in PARTITIONS:
            codes = await self._router.call(partition, ("ZRANGE", partition.deadlines, 0, -1))
            for snapshot in await asyncio.gather(*(self.load(code.decode()) for code in sorted(codes))):
                yield snapshot

    async def revisions(self, partition: Partition) -> dict[str, str]:
        """Give the revision of each room that has a link to this node."""
        pairs = await self._router.run(
            partition, scripts.REVISIONS, [partition.served_by + self._node], [partition.rooms]
        )
        return {code.decode(): revision.decode() for code, revision in pairs}

    async def _compare_and_run(
        self, script: scripts.Script, code: str, before: Snapshot, commands: list[Command]
    ) -> tuple[bool, Snapshot]:
        partition, log = partition_of(code), before.log_key
        keys = atomic_batch.keys_of(partition, [("HGETALL", partition.rooms + code), ("GET", log), *commands])
        arguments = [before.revision, log, *atomic_batch.flattened(commands)]
        done, reply = await self._router.run(partition, script, keys, arguments, repeatable=False)
        return bool(done), await self._snapshot(code, log, reply)

    async def _load(self, code: str, log_key: str, failed_revision: str | None = None) -> Snapshot:
        partition = partition_of(code)
        reply = await self._router.run(partition, scripts.LOAD, [partition.rooms + code], [log_key])
        return await self._snapshot(code, log_key, reply, failed_revision)

    async def _snapshot(
        self, code: str, log_key: str, reply: list[Any], failed_revision: str | None = None
    ) -> Snapshot:
        now, flat, log, closes_at = reply
        fields = room_layout.read_fields(flat)
        ghost_logs = {}
        for digest in room_layout.digests(fields):
            if (found := await self._ghost_log(code, digest)) is not None:
                ghost_logs[digest] = found
            elif fields["rev"] == failed_revision:
                raise ValueError(f"The ghost's log {digest} is missing.")
            else:
                # The room has changed since the reply, and given the log up.
                return await self._load(code, log_key, fields["rev"])
        return room_layout.read_snapshot(now, fields, log_key, log, ghost_logs, closes_at)

    async def _ghost_log(self, code: str, digest: str) -> GhostLog | None:
        if (known := self._ghost_logs.get(digest)) is not None:
            return known
        partition = partition_of(code)
        packed = await self._router.call(partition, ("HGET", partition.ghost_logs, digest))
        return self._ghost_logs.setdefault(digest, GhostLog(digest, packed)) if packed else None
