"""The steps in a room's life that need more from the store than the room: a race's start and its end."""

import logging
import time
from collections.abc import Sequence

from demonrace.protocol import Notice, encode
from demonrace.server.errors import Refusal, ServerFull, StoreFull
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.storage.budget import Budget

from ..deals.dealer import Dealer
from ..hooks import Hooks
from ..rules import lifecycle
from ..rules.state import RoomState
from ..store.keys import new_race_id
from ..store.room_layout import Snapshot
from ..store.rooms import Rooms
from .finish_race import finish_race

log = logging.getLogger("demonrace")

_HELD = encode(Notice(text="This server's storage is full. The race starts once there is space.", at=0))


class RaceTransitions:
    """Each step takes the snapshot that it starts from, and does nothing if the room has changed since."""

    def __init__(self, budget: Budget, rooms: Rooms, dealer: Dealer, hooks: Hooks) -> None:
        self.store = budget.store
        self.budget = budget
        self.rooms = rooms
        self._dealer = dealer
        self._hooks = hooks

    async def advance(self, code: str, room: RoomState, now: int) -> None:
        """Do what is due in a draft of a room, and start a race in it if one is wanted."""
        lifecycle.advance(room, now, self.store.config)
        if not lifecycle.wants_race(room, now):
            return
        began = time.monotonic()
        try:
            self.budget.require_share(partition_of(code), "race", {m.owner for m in room.contenders.values()})
            await self.store.memory.require_space(partition_of(code))
            deal = await self._dealer.deal(room)
        except (StoreFull, Refusal) as refusal:
            lifecycle.hold(room, now, refusal if isinstance(refusal, Refusal) else ServerFull())
            return
        now += int(1000 * (time.monotonic() - began))
        lifecycle.begin(room, new_race_id(code), deal, now)
        lifecycle.advance(room, now, self.store.config)

    async def commit(
        self, code: str, before: Snapshot, room: RoomState, extra: Sequence[Command] = ()
    ) -> tuple[bool, Snapshot]:
        room.version += 1
        done, snapshot = await self.rooms.commit(code, before, room, extra)
        if done and room.held_until and not (before.room and before.room.held_until):
            await self.rooms.publish(code, _HELD, here_too=True)
        return done, snapshot

    async def conclude(self, code: str, before: Snapshot, room: RoomState) -> Snapshot:
        """Finish a closed race. Its record, line and event are written with the room, so it counts once."""
        room, event, commands = await finish_race(
            self.rooms, self._hooks.finish_commands, code, room, before.tallies
        )
        assert room.race is not None
        # The next race waits for the next commit, so that this one's end is never held up by a deal.
        lifecycle.advance(room, before.now, self.store.config)
        done, snapshot = await self.commit(code, before, room, commands)
        if done:
            for hook in self._hooks.finished:
                hook(event)
            fields = {"game": room.race.profile, "racers": event.racers, "end": room.race.end_reason}
            log.info(
                "A race of %(game)s with %(racers)d racing ended: %(end)s", fields, extra={"fields": fields}
            )
        return snapshot
