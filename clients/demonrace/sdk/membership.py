"""Our membership of one room: its view, who is waiting on it, and how it ended."""

import asyncio
from collections.abc import Callable

from demonrace.protocol import Board, Join, Moved, QuickRace, Room

from .errors import DemonraceError
from .events import Event, Listeners, Online
from .view import Followed, View


class Membership:
    """Lasts from `create` or `join` until we leave, across any number of connections."""

    def __init__(self, player: str, room: Room, *, watch: bool, password: str | None) -> None:
        self.view = View(player, room)
        self.watching = watch
        self.asked_to_rejoin: Join | QuickRace | None = None
        self.ended: DemonraceError | None = None
        self.ended_by_us = False
        self.followed: Followed | None = None
        self.listeners = Listeners()
        self._player = player
        self._password = password
        self._changed = asyncio.Event()

    def rejoin(self) -> Join | QuickRace:
        """Give the request that resumes. A quick race that is still gathering keeps no seat for us."""
        room = self.view.room
        self.asked_to_rejoin = (
            QuickRace(game=room.settings.game)
            if room.quick and not room.race
            else Join(code=room.code, watch=self.watching or None, password=self._password)
        )
        return self.asked_to_rejoin

    def publish(self, event: Event) -> None:
        if self.ended is not None:
            return
        if isinstance(event, Board | Moved) and event.player != self._player:
            if self.followed is not None:
                self.followed.take(event)
        elif self.view.apply(event):
            self.listeners.put(event)
        if isinstance(event, Online) and self.followed is not None:
            self.followed.lapsed = True
        self.wake()

    def end(self, reason: DemonraceError, *, by_us: bool = False) -> None:
        """Make later requests raise `reason`. Loops raise it too, unless the end was our own doing."""
        if self.ended is None:
            self.ended, self.ended_by_us = reason, by_us
            self.listeners.close(None if by_us else reason)
            self.wake()

    def check(self) -> None:
        if self.ended is not None:
            raise self.ended

    def wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self.check()
            await self._changed.wait()
