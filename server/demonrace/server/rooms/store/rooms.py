"""Rooms in Redis: reading one, changing it by compare-and-set, and telling the other nodes."""

import asyncio
import functools
import operator
from collections.abc import AsyncIterator, Iterable, Sequence
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from demonrace.server.errors import ServerFull, StoreFull
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import NOTICES, PARTITIONS, Partition, partition_of
from demonrace.server.storage.budget import Budget
from demonrace.server.storage.ledger import Item

from ..hooks import Hooks
from ..rules.logs import GhostLog
from ..rules.state import RoomState
from . import keys, room_layout
from .room_layout import Snapshot

ADMIN_ACTION = "admin"
"""The kind of update by which an operator's command gets into each node's log."""


class SweepResult(NamedTuple):
    """The time, and a partition's count of rooms, those that are due and those on each silent node."""

    now: int
    rooms: int
    due: list[str]
    abandoned: dict[str, list[str]]


class Rooms:
    def __init__(self, budget: Budget, hooks: Hooks) -> None:
        self._budget = budget
        self._store = store = budget.store
        self._router = store.router
        self._node = store.node
        self._hooks = hooks
        self._policies = functools.reduce(operator.or_, hooks.policies)
        # A log stays here for as long as any room that this node holds has it.
        self._ghost_logs: WeakValueDictionary[str, GhostLog] = WeakValueDictionary()

    async def load(
        self, code: str, logs_of: Sequence[str] = (), failed_revision: str | None = None
    ) -> Snapshot:
        """Read a room, with the moves of the players `logs_of`. A commit on the snapshot reads them again."""
        logs = " ".join(keys.log(code, player) for player in logs_of)
        reply = await self._router.run(partition_of(code), "load", [keys.room(code)], [logs])
        return await self._snapshot(code, logs_of, reply, failed_revision)

    async def commit(
        self, code: str, before: Snapshot, room: RoomState, extra: Sequence[Command] = ()
    ) -> tuple[bool, Snapshot]:
        """Write `room` unless it has changed since `before`. Say whether, and give the room as it is now.

        Raise Refusal if there is no space and the change can wait.
        """
        self._ghost_logs.update({log.digest: log for log in room.ghost_logs})
        for note in self._hooks.committing:
            note(before.room, room)
        script = "commit_unless_full" if room_layout.can_wait(before.room, room) else "commit"
        if script != "commit":
            what = "player" if before.room else "run" if room.policy.single_race else "room"
            self._budget.require_space(partition_of(code), what, with_reserve=room.policy.has_reserve)
        first = [
            each for hook in self._hooks.commit_commands for each in hook(code, before.room, room, before.now)
        ]
        commands = [*first, *room_layout.writes(code, before, room, self._node, self._store.config), *extra]
        try:
            return await self._compare_and_run(script, code, before, commands)
        except StoreFull:
            raise ServerFull from None

    async def remove(self, code: str, before: Snapshot) -> Snapshot:
        """Delete a room unless it has changed since `before`."""
        commands = room_layout.removal(code, before, self._node)
        for hook in self._hooks.removal_commands:
            commands += await hook(code, before.room) if before.room else []
        return (await self._compare_and_run("commit", code, before, commands))[1]

    async def evict(self, item: Item) -> bool:
        """Delete a room that is idle, given its item or that of its list of races. Say whether."""
        before = await self.load(item.id)
        if before.room is None:
            await atomic_batch.run(self._router, item.partition, ("forget", item.key))
            return True
        return room_layout.is_idle(before.room) and (await self.remove(item.id, before)).room is None

    async def reschedule(self, code: str, before: Snapshot, deadline: int | None) -> None:
        """Store a room's deadline, unless it has changed since `before`."""
        await self._compare_and_run("commit", code, before, [room_layout.deadline_command(code, deadline)])

    async def make_all_due(self) -> None:
        """Have the sweep work out each room's deadline again."""
        await asyncio.gather(
            *(atomic_batch.run(self._router, p, ("make_due", keys.deadlines(p))) for p in PARTITIONS)
        )

    async def postpone(self, code: str, until: int) -> None:
        partition = partition_of(code)
        await atomic_batch.run(
            self._router, partition, ("ZADD", keys.deadlines(partition), "XX", until, code)
        )

    async def logs(self, code: str, players: Iterable[str]) -> dict[str, bytes]:
        names = {player: keys.log(code, player) for player in players}
        texts = await self._router.call(partition_of(code), ("MGET", *names.values())) if names else []
        return {player: text or b"" for player, text in zip(names, texts, strict=True)}

    async def publish(self, code: str, body: bytes, *, here_too: bool = False) -> int:
        """Send a push to the room's other nodes, and give its time."""
        partition, sender = partition_of(code), "" if here_too else self._node
        names, arguments = [keys.room(code)], (partition.channels, sender, code, body)
        return int(await self._router.run(partition, "publish", names, arguments, repeatable=False))

    async def announce(self, body: bytes, now: int) -> None:
        """Send a push to everyone on every node."""
        await self.tell_nodes("push", f"* {now} {body.decode()}")

    async def tell_nodes(self, kind: str, text: str) -> None:
        """Send an update to every node, this one too."""
        await self._router.call(
            PARTITIONS[0], ("SPUBLISH", NOTICES, f"{kind} {text}".encode()), repeatable=False
        )

    async def log_admin(self, action: str) -> None:
        await self.tell_nodes(ADMIN_ACTION, action)

    async def sweep(self, partition: Partition) -> SweepResult:
        names = [keys.deadlines(partition), keys.heartbeats(partition), keys.uncounted(partition)]
        starts = partition.key("room", ""), keys.served_by(partition, "")
        arguments = *starts, self._node, round(self._store.config.node_timeout_s * 1000)
        now, rooms, due, abandoned = await self._router.run(partition, "sweep", names, arguments)
        return SweepResult(now, rooms, _texts(due), {node.decode(): _texts(on) for node, on in abandoned})

    async def all(self) -> AsyncIterator[Snapshot]:
        for partition in PARTITIONS:
            codes = await self._router.call(partition, ("ZRANGE", keys.deadlines(partition), 0, -1))
            for snapshot in await asyncio.gather(*(self.load(code.decode()) for code in sorted(codes))):
                yield snapshot

    async def revisions(self, partition: Partition) -> dict[str, str]:
        """Give the revision of each room that has a presence on this node."""
        pairs = await self._router.run(
            partition, "revisions", [keys.served_by(partition, self._node)], [partition.key("room", "")]
        )
        return {code.decode(): revision.decode() for code, revision in pairs}

    async def _compare_and_run(
        self, script: str, code: str, before: Snapshot, commands: list[Command]
    ) -> tuple[bool, Snapshot]:
        partition, logs = partition_of(code), [keys.log(code, player) for player in before.logs]
        names = atomic_batch.keys_of(
            self._router, partition, [("HGETALL", keys.room(code)), ("MGET", *logs), *commands]
        )
        arguments = [before.revision, " ".join(logs), *atomic_batch.flattened(commands)]
        done, reply = await self._router.run(partition, script, names, arguments, repeatable=False)
        return bool(done), await self._snapshot(code, list(before.logs), reply)

    async def _snapshot(
        self, code: str, logs_of: Sequence[str], reply: list[Any], failed_revision: str | None = None
    ) -> Snapshot:
        now, flat, texts, closes_at = reply
        fields = room_layout.read_fields(flat)
        ghost_logs = {}
        for digest in room_layout.digests(fields):
            if (found := await self._ghost_log(code, digest)) is not None:
                ghost_logs[digest] = found
            elif fields["rev"] == failed_revision:
                raise ValueError(f"The ghost's log {digest} is missing.")
            else:
                # The room has changed since the reply, and given the log up.
                return await self.load(code, logs_of, fields["rev"])
        draft = functools.partial(room_layout.read_room, fields.get("state", ""), ghost_logs, self._policies)
        room, tallies = draft() if fields else None, room_layout.read_tallies(fields)
        logs = dict(zip(logs_of, texts, strict=True))
        return Snapshot(now, fields, room, tallies, logs, draft, int(closes_at or 0) or None)

    async def _ghost_log(self, code: str, digest: str) -> GhostLog | None:
        if (known := self._ghost_logs.get(digest)) is not None:
            return known
        partition = partition_of(code)
        packed = await self._router.call(partition, ("HGET", keys.ghost_logs(partition), digest))
        return self._ghost_logs.setdefault(digest, GhostLog(digest, packed)) if packed else None


def _texts(words: list[bytes]) -> list[str]:
    return [word.decode() for word in words]
