"""A bound on the requests that are in hand at once."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

# Any shorter, and a slow node would let in more requests than it can answer.
PERIOD_S = 0.25


class Gate:
    """Lets `width` requests in at a time, and the others in the order that they came.

    Those inside may be waiting for a worker or a stalled Redis, which costs the node nothing. So each counts
    only during the period in which it entered.
    """

    __slots__ = ("_inside", "_period_ends", "_timer", "_waiting", "_width")

    def __init__(self, width: int) -> None:
        self._width = width
        self._inside = 0
        self._period_ends = 0.0
        self._waiting: deque[asyncio.Future[float]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def open(self) -> bool:
        if not self._waiting and monotonic() >= self._period_ends:
            self._begin_period()
        return self._inside < self._width

    def enter(self) -> float:
        """Give the period, for `leave`."""
        self._inside += 1
        return self._period_ends

    def leave(self, period: float) -> None:
        if period == self._period_ends:
            self._inside -= 1
            if self._waiting:
                self._admit()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        period = self.enter() if self.open else await self._wait()
        try:
            yield
        finally:
            # A request that never waited still counts until the event loop has been round.
            asyncio.get_running_loop().call_soon(self.leave, period)

    async def _wait(self) -> float:
        turn: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._time_period()
        return await turn

    def _admit(self) -> None:
        while self._waiting and self._inside < self._width:
            if not (turn := self._waiting.popleft()).cancelled():
                turn.set_result(self.enter())

    def _begin_period(self) -> None:
        self._inside, self._period_ends = 0, monotonic() + PERIOD_S

    def _time_period(self) -> None:
        if self._waiting and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(
                self._period_ends - monotonic(), self._end_period
            )

    def _end_period(self) -> None:
        self._timer = None
        self._begin_period()
        self._admit()
        self._time_period()
