"""What happens, as a stream for each listener."""

import asyncio
from collections import deque
from dataclasses import dataclass
from typing import Self
from weakref import WeakSet

from demonrace.protocol import Board, Chat, ChatDeleted, Finished, Moved, Notice, Progress, Results, Room

from .errors import DemonraceError

BACKLOG = 4096


@dataclass(frozen=True)
class Offline:
    """The connection was lost with this close code, and the client is reconnecting."""

    code: int | None


@dataclass(frozen=True)
class Online:
    """The client is connected again, and its room and board are up to date."""


@dataclass(frozen=True)
class Skipped:
    """This listener fell so far behind that its oldest `count` events were dropped."""

    count: int


Event = (
    Room
    | Board
    | Moved
    | Progress
    | Finished
    | Results
    | Chat
    | ChatDeleted
    | Notice
    | Offline
    | Online
    | Skipped
)


class EventStream:
    """One listener's backlog. Cancelling a wait for the next event loses nothing."""

    def __init__(self) -> None:
        self._backlog: deque[Event] = deque(maxlen=BACKLOG)
        self._skipped = 0
        self._news = asyncio.Event()
        self._closed = False
        self._fault: DemonraceError | None = None

    def put(self, event: Event) -> None:
        self._skipped += len(self._backlog) == BACKLOG
        self._backlog.append(event)
        self._news.set()

    def close(self, fault: DemonraceError | None) -> None:
        self._closed, self._fault = True, fault
        self._news.set()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Event:
        while not self._backlog:
            if self._closed:
                raise self._fault or StopAsyncIteration
            self._news.clear()
            await self._news.wait()
        if self._skipped:
            count, self._skipped = self._skipped, 0
            return Skipped(count)
        return self._backlog.popleft()


class Listeners:
    """The streams of one source of events."""

    def __init__(self) -> None:
        # Weak, so that a listener who walks away costs nothing.
        self._streams: WeakSet[EventStream] = WeakSet()
        self._closed = False
        self._fault: DemonraceError | None = None

    def add(self) -> EventStream:
        stream = EventStream()
        self._streams.add(stream)
        if self._closed:
            stream.close(self._fault)
        return stream

    def put(self, event: Event) -> None:
        for stream in self._streams:
            stream.put(event)

    def close(self, fault: DemonraceError | None) -> None:
        """End every stream, with `fault` if there is one. Only the first call counts."""
        if not self._closed:
            self._closed, self._fault = True, fault
            for stream in self._streams:
                stream.close(fault)
