"""One stay in a room: its view, who is waiting on it, and how it ended."""

import asyncio
from collections.abc import Callable
from weakref import WeakSet

from demonrace.protocol import Join, Room

from .errors import DemonraceError
from .events import Event, EventStream
from .view import View


class Stay:
    """Lasts from `create` or `join` until we leave, across any number of connections."""

    def __init__(self, player: str, room: Room, *, watch: bool, password: str | None) -> None:
        self.view = View(player, room)
        self.watching = watch
        self.rejoin = Join(code=room.code, watch=watch or None, password=password)
        self.ended: DemonraceError | None = None
        self.ended_by_us = False
        # Weak, so that a listener who walks away costs nothing.
        self._streams: WeakSet[EventStream] = WeakSet()
        self._changed = asyncio.Event()

    def publish(self, event: Event) -> None:
        if self.ended is None and self.view.apply(event):
            for stream in self._streams:
                stream.put(event)
            self.wake()

    def listen(self) -> EventStream:
        stream = EventStream()
        self._streams.add(stream)
        if self.ended is not None:
            self._close(stream)
        return stream

    def end(self, reason: DemonraceError, *, by_us: bool = False) -> None:
        """Make later requests raise `reason`. Loops raise it too, unless the end was our own doing."""
        if self.ended is None:
            self.ended, self.ended_by_us = reason, by_us
            for stream in self._streams:
                self._close(stream)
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

    def _close(self, stream: EventStream) -> None:
        stream.close(None if self.ended_by_us else self.ended)
