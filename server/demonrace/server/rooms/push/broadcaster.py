"""This node's subscribers of one room, and the pace at which they hear of it."""

import asyncio

from demonrace.protocol import Phase, Progress, Room, Score
from demonrace.server.net.sender import Push

from ..rules import ghosts
from ..rules.state import RoomState, Tally
from . import messages
from .followed_boards import FollowedBoards
from .push_cache import PushCache
from .room_pace import RoomPace
from .subscriber import Subscriber

# The protocol promises progress within 250 ms, and a push costs a system call for each client.
PUSH_INTERVAL_S = 0.2


class Broadcaster:
    """A change goes out at once after a quiet spell. Those that follow are merged, however many there are."""

    def __init__(self) -> None:
        self.subscribers: dict[str, Subscriber] = {}
        self.room: RoomState | None = None
        self.tallies: dict[str, Tally] = {}
        self.followed = FollowedBoards()
        self._scored: set[str] = set()
        self._loop = asyncio.get_running_loop()
        self._pushed_at = 0.0
        self._due_version = self._pushed_version = 0
        self._pace = RoomPace()
        self._timer: asyncio.Handle | None = None
        self._room_timer: asyncio.Handle | None = None
        self._ghost_timer: asyncio.Handle | None = None

    @property
    def race(self) -> int:
        return self.room.race.number if self.room and self.room.race else 0

    @property
    def warned_of_idling(self) -> bool:
        return bool(self.room and self.room.race and self.room.race.idle)

    def show(self, room: RoomState | None, tallies: dict[str, Tally], now: int) -> None:
        """Take in the room as the store has it at `now`."""
        before, race_before = self.room, self.race
        self.room = room
        if room is None:
            if before and before.policy.single_race and not before.running:
                # The racers have had their results, and there is nothing to reconnect for.
                for subscriber in self.subscribers.values():
                    subscriber.presence = None
            self.dismiss()
            return
        if self.race != race_before:
            self.tallies, self._scored = {}, set()
        if self.race != race_before or room.phase != Phase.RACING:
            self.followed.clear()
        for player, tally in tallies.items():
            self._take(player, tally)
        self._move_ghosts(now)
        for subscriber in self.subscribers.values():
            subscriber.check(room, tallies)
        if before is None:
            self._scored.clear()
        elif _stage(before) != _stage(room):
            self._pace = RoomPace()
            self._push(urgent=True)
        elif before.version != room.version or self._scored:
            self._push_soon()

    def note(self, player: str, tally: Tally) -> None:
        """Take in a move of the current race. A push made now shares a write with the move's answer."""
        if self._take(player, tally) and self._timer is None:
            if self._loop.time() < self._pushed_at + PUSH_INTERVAL_S:
                self._push_soon()
            else:
                self._push()

    def forget_moves(self) -> None:
        """Let the next snapshot's tallies stand even if they are lower, since Redis may have lost moves."""
        self.tallies = {}
        self.followed.doubt()

    def answer(self, subscriber: Subscriber) -> Room:
        """Give the room as the answer to one subscriber, who then needs no push of it."""
        assert self.room is not None
        subscriber.version = self.room.version
        return messages.room(self.room, self.tallies)

    def catch_up(self, subscriber: Subscriber) -> None:
        if self.room and subscriber.presence:
            subscriber.catch_up(PushCache(self.room, self.tallies))

    def broadcast(self, push: Push, but: Subscriber | None = None) -> None:
        for subscriber in self.subscribers.values():
            if subscriber.presence and subscriber is not but:
                subscriber.sender.push(push)

    def dismiss(self) -> None:
        for subscriber in self.subscribers.values():
            if subscriber.presence:
                subscriber.dismiss()

    def close(self) -> None:
        for timer in (self._timer, self._room_timer, self._ghost_timer):
            if timer:
                timer.cancel()

    def _take(self, player: str, tally: Tally) -> bool:
        """Say whether a score has changed. The update for a move may come twice, or late."""
        assert self.room is not None
        assert self.room.race is not None
        known = self.tallies.get(player) or Tally(0, self.room.race.opening_score)
        if tally.seq <= known.seq:
            return False
        self.tallies[player] = tally
        if tally.score != known.score:
            self._scored.add(player)
        return tally.score != known.score

    def _move_ghosts(self, now: int, read_at: float | None = None) -> None:
        """Read the ghosts' moves off the clock, which showed `now` at the loop's time `read_at`."""
        if self._ghost_timer:
            self._ghost_timer.cancel()
        race = self.room.running if self.room else None
        if race is None or not race.ghosts:
            return
        for player, tally in ghosts.tallies(race, now).items():
            if self._take(player, tally):
                self._push_soon()
        if then := ghosts.next_move_at(race, now):
            due = (read_at or self._loop.time()) + (then - now) / 1000
            self._ghost_timer = self._loop.call_at(due, self._move_ghosts, then, due)

    def _push_soon(self) -> None:
        if self._timer is None:
            self._timer = self._loop.call_later(
                max(0, self._pushed_at + PUSH_INTERVAL_S - self._loop.time()), self._push
            )

    def _push(self, *, urgent: bool = False) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._pushed_at = self._loop.time()
        if self.room is None:
            return
        scores = [
            Score(player=player, score=tally.score, moves=tally.seq)
            for player in sorted(self._scored)
            if (tally := self.tallies.get(player))
        ]
        self._scored.clear()
        progress = Push(Progress(race=self.race, players=scores)) if scores else None
        if self._pushed_version != self.room.version:
            self._catch_all_up(PushCache(self.room, self.tallies, progress), urgent)
        elif progress:
            self.broadcast(progress)

    def _catch_all_up(self, pushes: PushCache, urgent: bool) -> None:
        """No room is queued behind bytes that are still unsent. Its subscriber gets a later one instead."""
        version, behind = pushes.room.version, False
        if self._due_version != version and not self._postpone(pushes):
            self._due_version = version
        for subscriber in self.subscribers.values():
            if subscriber.presence:
                owed = subscriber.version < self._due_version
                blocked = owed and not urgent and subscriber.sender.unsent_bytes > 0
                subscriber.catch_up(pushes, with_room=owed and not blocked)
                behind |= blocked
        if behind:
            self._push_soon()
        elif self._due_version == version:
            self._pushed_version = version

    def _postpone(self, pushes: PushCache) -> bool:
        """Say whether the room's change can wait, and if so see that it is pushed later."""
        if self._room_timer:
            self._room_timer.cancel()
        due = self._pace.due(pushes.room_message, self._pushed_at)
        self._room_timer = self._loop.call_at(due, self._push_soon) if due > self._pushed_at else None
        return self._room_timer is not None


def _stage(room: RoomState) -> object:
    """A change of this may bring someone their board, so it is pushed at once."""
    return room.phase, room.race and (room.race.number, room.race.late_starts)
