"""A bound on the bytes that are parsed for one address in each round of the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable

BYTES_PER_ROUND = 1024


class ReadBudget:
    """One read can hold 40,000 frames, and an address has many sockets."""

    __slots__ = ("_per_round", "_spent", "_steps")

    def __init__(self, shares: int = 1) -> None:
        self._per_round = shares * BYTES_PER_ROUND
        self._spent = 0
        self._steps: deque[tuple[int, Callable[[int], None]]] = deque()

    def submit(self, size: int, parse: Callable[[int], None]) -> None:
        """Call `parse(size)` at once if this round has room, or else after those that are waiting."""
        self._steps.append((size, parse))
        self._work()

    def _work(self) -> None:
        while self._steps and self._spent < self._per_round:
            if not self._spent:
                asyncio.get_running_loop().call_soon(self._next_round)
            size, parse = self._steps.popleft()
            self._spent += size
            parse(size)

    def _next_round(self) -> None:
        self._spent = 0
        self._work()
