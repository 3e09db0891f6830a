"""A bound on the requests that one address has in hand."""

import asyncio
from collections import deque

# Any shorter, and a slow node would let in more requests than it can answer.
PERIOD_S = 0.25


class Gate:
    """Lets `width` requests in at a time, and the others in the order that they came.

    Those inside may be waiting for a worker or a stalled Redis, which costs the node nothing. So while there
    is a queue, at least `width` more go in each period.
    """

    __slots__ = ("_inside", "_owed", "_timer", "_waiting", "_width")

    def __init__(self, width: int) -> None:
        self._width = width
        self._inside = self._owed = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def open(self) -> bool:
        return self._inside < self._width

    def enter(self) -> None:
        self._inside += 1

    def leave(self) -> None:
        self._inside -= 1
        if self._waiting:
            self._admit(self._width - self._inside)

    async def __aenter__(self) -> None:
        if self.open:
            return self.enter()
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        if self._timer is None:
            self._begin_period()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.leave()
            raise

    async def __aexit__(self, *_: object) -> None:
        # A request that never waited still counts until the event loop has been round.
        asyncio.get_running_loop().call_soon(self.leave)

    def _admit(self, count: int) -> None:
        while count > 0 and self._waiting:
            turn = self._waiting.popleft()
            if not turn.cancelled():
                turn.set_result(None)
                self.enter()
                count, self._owed = count - 1, self._owed - 1

    def _begin_period(self) -> None:
        self._owed = self._width
        self._timer = asyncio.get_running_loop().call_later(PERIOD_S, self._end_period)

    def _end_period(self) -> None:
        self._timer = None
        self._admit(self._owed)
        if self._waiting:
            self._begin_period()
