"""What happens in a room, as a stream for each listener."""

import asyncio
from collections import deque
from dataclasses import dataclass
from typing import Self

from demonrace.protocol import Board, Chat, Finished, Moved, Notice, Progress, Results, Room

from .errors import DemonraceError

BACKLOG = 4096


@dataclass(frozen=True)
class Offline:
    """The connection was lost with this close code, and the client is reconnecting."""

    code: int | None


@dataclass(frozen=True)
class Online:
    """The client is back in the room, and its room and board are up to date."""


@dataclass(frozen=True)
class Skipped:
    """This listener fell so far behind that its oldest `count` events were dropped."""

    count: int


Event = Room | Board | Moved | Progress | Finished | Results | Chat | Notice | Offline | Online | Skipped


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
