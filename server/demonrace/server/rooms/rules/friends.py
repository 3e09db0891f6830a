"""The policy of a room that someone makes for their friends."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from demonrace.protocol import Reason, Room
from demonrace.server.errors import Refusal

from .policy import Policy

if TYPE_CHECKING:
    from demonrace.server.config import Config

    from .state import RoomState


class FriendsPolicy(Policy, Struct, kw_only=True, tag="friends"):
    """`maker` created the room, or took it over when the last maker left. Others only stand in."""

    kind: ClassVar[str] = "friends"

    maker: str | None = None

    def lets_in(self, person: str, enrolled: bool) -> bool:
        return person == self.maker

    def require_removable(self, person: str) -> None:
        if person == self.maker:
            raise Refusal(Reason.MAKER_PROTECTED)

    def keeps_place(self, player: str) -> bool:
        return player == self.maker

    def on_promote(self, room: RoomState, player: str, target: str) -> None:
        if self.maker == player:
            self.maker = target

    def on_leave(self, room: RoomState, player: str) -> None:
        if self.maker == player:
            self.maker = room.host

    def advance(self, room: RoomState, now: int, config: Config) -> None:
        hand_over_at = self.deadline(room, config)
        if self.maker and room.presence(self.maker):
            room.host = self.maker
        elif hand_over_at is not None and hand_over_at <= now:
            vacant = room.host is None and self.maker is None
            room.host = _successor(room)
            self.maker = room.host if vacant else self.maker

    def deadline(self, room: RoomState, config: Config) -> int | None:
        """Say when someone else becomes the host."""
        if _successor(room) is None:
            return None
        if room.host is None:
            return 0
        host = room.members[room.host]
        return None if host.presence else host.offline_since + round(config.host_absence_s * 1000)

    def expires_at(self, room: RoomState, config: Config) -> int | None:
        return room.unused_until(config.room_expiry_s if room.race else config.unused_room_expiry_s)

    def describe(self, room: RoomState, message: Room) -> None:
        message.maker = self.maker


def _successor(room: RoomState) -> str | None:
    return next((player for player, m in room.members.items() if m.presence and not m.watching), None)
