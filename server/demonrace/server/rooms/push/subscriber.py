"""One connection in one room, and how much of that room it has been told."""

import secrets

from demonrace.protocol import CloseCode, Phase
from demonrace.server.net.sender import Push, Sender

from ..rules.state import Presence, Race, RoomState, Tally, person_of
from . import messages
from .cached_board import CachedBoard
from .push_cache import PushCache


class Subscriber:
    """Pushes come from comparing the room with what was sent before, so a missed event loses nothing."""

    __slots__ = ("_outcomes", "_race", "cached", "fence", "player", "presence", "sender", "version")

    def __init__(self, player: str, sender: Sender) -> None:
        self.player = player
        self.sender = sender
        # Only the connection whose fence the room holds can write to the seat.
        self.fence = secrets.token_hex(8)
        # None until the join is stored, and again while the subscriber is leaving.
        self.presence: Presence | None = None
        self.cached: CachedBoard | None = None
        self.version = 0
        self._race = 0
        self._outcomes = 0

    def resume(self, room: RoomState, stored: CachedBoard | None) -> None:
        """Send what follows the answer to `join` or `sync`: the board, or the last results."""
        race = room.race
        if self.presence is None and race:
            self._race, self._outcomes = race.number, _outcome_count(race)
        self.presence = room.presence(self.player)
        self.send_board(room, stored)
        if race and race.standings is not None:
            self.sender.push(Push(messages.results(race)))

    def send_board(self, room: RoomState, cached: CachedBoard | None) -> None:
        """Take in the player's board, and send it if they have one."""
        self.cached = cached
        if room.race and cached:
            self.sender.push(Push(messages.board(room.race, self.player, cached.seq, cached.board)))

    def catch_up(self, pushes: PushCache, *, with_room: bool = True) -> None:
        room = pushes.room
        if room.previous and self._race <= room.previous.number:
            self._tell_outcomes(room.previous, pushes)
        if with_room and self.version < room.version:
            self.version = room.version
            self.sender.push(pushes.room_push)
        if room.race is None:
            return
        if room.phase != Phase.RACING or self.cached is None or self.cached.race != room.race.number:
            # This presence was here before the start, and only it can move: the log is still empty.
            self.send_board(room, CachedBoard.opening(room) if room.has_board(self.player) else None)
        if pushes.progress:
            self.sender.push(pushes.progress)
        self._tell_outcomes(room.race, pushes)

    def check(self, room: RoomState, tallies: dict[str, Tally]) -> None:
        """Close the connection if the store no longer agrees with it."""
        if self.presence is None:
            return
        if room.presence(self.player) != self.presence:
            self.close_displaced(room)
        elif self.cached and room.race and self.cached.contradicts(room.race, self.player, tallies):
            self.dismiss()

    def close_displaced(self, room: RoomState) -> None:
        """Close a connection that is not its member's presence, with the code that says why."""
        stored = room.presence(self.player)
        if person_of(self.player) in (*room.banned, *room.expelled):
            self.dismiss(CloseCode.KICKED, "You were put out of the room.")
        elif stored and (self.presence is None or stored.since >= self.presence.since):
            self.dismiss(CloseCode.REPLACED, "You joined this room on another connection.")
        else:
            # The presence was taken for dead, or Redis has gone back to an older one.
            self.dismiss()

    def dismiss(
        self, code: CloseCode = CloseCode.RECONNECT, reason: str = "Reconnect and join again."
    ) -> None:
        self.presence = None
        self.sender.close(code, reason)

    def _tell_outcomes(self, race: Race, pushes: PushCache) -> None:
        if self._race != race.number:
            self._race, self._outcomes = race.number, 0
        for index in range(self._outcomes, _outcome_count(race)):
            self.sender.push(pushes.outcome(race, index))
            self._outcomes = index + 1


def _outcome_count(race: Race) -> int:
    return len(race.finishes) + (race.standings is not None)
