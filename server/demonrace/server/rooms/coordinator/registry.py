"""The room coordinators of a node, and the updates from other nodes that keep them current."""

import asyncio
from collections.abc import Callable

from demonrace.protocol import Chat, Notice, decode_message
from demonrace.server.net.sender import Push
from demonrace.server.redis.keys import PARTITIONS, Partition

from ..hooks import Hooks
from ..rules import lifecycle
from ..store.room_layout import Snapshot, read_tally
from .changes import Action
from .race_transitions import RaceTransitions
from .room_coordinator import RoomCoordinator


class Registry:
    """A coordinator is made when it is first asked for, and takes itself out when it falls idle."""

    def __init__(self, transitions: RaceTransitions, hooks: Hooks, announce: Callable[[Push], None]) -> None:
        self._transitions = transitions
        self._hooks = hooks
        self._announce = announce
        self._coordinators: dict[str, RoomCoordinator] = {}
        self._codes: dict[Partition, set[str]] = {partition: set() for partition in PARTITIONS}
        self.subscribed = asyncio.Event()
        self.empty = asyncio.Event()
        self.empty.set()

    def __len__(self) -> int:
        return len(self._coordinators)

    def __getitem__(self, code: str) -> RoomCoordinator:
        if code not in self._coordinators:
            made = self._coordinators[code] = RoomCoordinator(code, self._transitions, self._retire)
            self._codes[made.partition].add(code)
            self.empty.clear()
        return self._coordinators[code]

    def codes_in(self, partition: Partition) -> set[str]:
        return self._codes[partition].copy()

    async def change(self, code: str, action: Action | None = None) -> Snapshot:
        """Change a room on behalf of nobody who is in it."""
        coordinator = self[code]
        # This takes its turn afterwards, and lets the coordinator go.
        coordinator.refresh()
        return await coordinator.change(action)

    async def restamp(self, code: str) -> None:
        """Bring back the times that a room was given while the clock was ahead."""
        await self.change(code, lifecycle.restamp)

    def stop(self) -> None:
        for coordinator in self._coordinators.values():
            coordinator.close()

    def receive(self, update: str) -> None:
        kind, code, *rest = update.split(" ", 2)
        coordinator = self._coordinators.get(code)
        if take := self._hooks.updates.get(kind):
            take(update.removeprefix(f"{kind} "))
        elif kind == "room" and coordinator:
            coordinator.refresh()
        elif kind == "move" and coordinator:
            race, player, tally = rest[0].split(" ", 2)
            coordinator.moved(int(race), player, *read_tally(tally))
        elif kind == "push":
            at, body = rest[0].split(" ", 1)
            line = decode_message(body)
            if isinstance(line, Chat | Notice):
                line.at = int(at)
            if line and code == "*":
                self._announce(Push(line))
            elif line and coordinator:
                coordinator.broadcaster.broadcast(Push(line))

    def resubscribed(self) -> None:
        if self._transitions.store.router.subscribed:
            self.subscribed.set()
        for hook in self._hooks.resubscribed:
            hook()
        for coordinator in self._coordinators.values():
            coordinator.broadcaster.forget_moves()
            coordinator.refresh()

    def _retire(self, coordinator: RoomCoordinator) -> None:
        if self._coordinators.get(coordinator.code) is coordinator:
            del self._coordinators[coordinator.code]
            self._codes[coordinator.partition].remove(coordinator.code)
        if not self._coordinators:
            self.empty.set()
