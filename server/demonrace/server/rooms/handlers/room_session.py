"""One connection's time in one room, from the attempt to join until it leaves or drops."""

from demonrace.protocol import Reason, Room
from demonrace.server.errors import NoSuchRoom, Refusal
from demonrace.server.net.sender import Sender

from ..coordinator.changes import Action, Condition
from ..core import Core
from ..push.subscriber import Subscriber
from ..rules import membership
from ..rules.state import RoomState
from ..store.moves import MoveWriter


class RoomSession:
    __slots__ = ("broadcaster", "code", "coordinator", "subscriber", "writer")

    def __init__(self, code: str, player: str, sender: Sender, core: Core) -> None:
        self.code = code
        self.coordinator = core.registry[code]
        self.broadcaster = self.coordinator.broadcaster
        self.subscriber = Subscriber(player, sender)
        self.writer = MoveWriter(core.moves, code, player, self.subscriber.fence)
        self.coordinator.subscribe(self.subscriber)

    def end(self) -> None:
        """Go offline, keeping any seat."""
        self.coordinator.unsubscribe(self.subscriber)

    def room(self) -> RoomState:
        """Give the room as this node last saw it, if this connection is still in it."""
        room = self.broadcaster.room
        if room is None:
            raise NoSuchRoom
        if self.subscriber.presence is None:
            if self.subscriber.sender.sent_to_resume:
                # The player still has their seat, and a client takes `not_in_room` as final.
                raise Refusal(Reason.JOIN_AGAIN)
            raise Refusal(Reason.NO_LONGER_IN_ROOM)
        return room

    async def change(self, action: Action | None = None) -> RoomState:
        """Give the stored room, after `action` if there is one. The connection need not be in it yet."""
        room = (await self.coordinator.change(action)).room
        if room is None:
            raise NoSuchRoom
        return room

    async def act(self, action: Action) -> Room:
        """Change the room as one of its members, and give the answer."""

        def act_if_present(room: RoomState, now: int) -> None:
            self.room()
            action(room, now)

        await self.change(act_if_present)
        return self.broadcaster.answer(self.subscriber)

    async def resume(self, action: Action | None = None, shares_if: Condition | None = None) -> Room:
        """Answer with the room, and follow it with the board or the last results."""
        subscriber = self.subscriber
        snapshot, stored = await self.coordinator.board_of(subscriber.player, action, shares_if)
        if snapshot.room is None:
            raise NoSuchRoom
        presence = snapshot.room.presence(subscriber.player)
        if presence is None or presence.fence != subscriber.fence:
            # Another connection took over between this one's join and the settling of the room.
            subscriber.close_displaced(snapshot.room)
        else:
            subscriber.resume(snapshot.room, stored)
        return self.broadcaster.answer(subscriber)

    async def leave(self) -> None:
        subscriber, presence = self.subscriber, self.subscriber.presence

        def leave_if_present(room: RoomState, now: int) -> None:
            if presence and room.presence(subscriber.player) == presence:
                membership.leave(room, subscriber.player, now)

        subscriber.presence = None
        try:
            await self.coordinator.change(leave_if_present)
        except BaseException:
            # The subscriber may be staying after all, and was left out of any push meanwhile.
            subscriber.presence = presence
            self.broadcaster.catch_up(subscriber)
            raise
        subscriber.presence = presence
