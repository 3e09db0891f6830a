"""A rate limit with room for a burst."""

import asyncio
import math
import time

from demonrace.protocol import ErrorCode, Limits
from demonrace.server.errors import Refusal


class RateLimit:
    """Holds up to `burst` turns, and gains `per_s` a second. It refuses in the name of `limit`."""

    __slots__ = ("_burst", "_filled_at", "_limit", "_per_s", "_things", "_turns")

    def __init__(self, burst: float, per_s: float, limit: str, things: str) -> None:
        self._burst = self._turns = burst
        self._per_s = per_s
        self._limit = limit
        self._things = things
        self._filled_at = time.monotonic()

    @classmethod
    def per_minute(cls, limits: Limits, limit: str, things: str) -> "RateLimit":
        return cls(getattr(limits, limit), getattr(limits, limit) / 60, limit, things)

    def has_turn(self) -> bool:
        now = time.monotonic()
        turns = self._turns + (now - self._filled_at) * self._per_s
        self._turns, self._filled_at = turns if turns < self._burst else self._burst, now
        return turns >= 1

    def spend(self, turns: int = 1) -> None:
        self._turns -= turns

    def check(self) -> None:
        """Refuse unless there is a turn left."""
        if not self.has_turn():
            raise Refusal(
                ErrorCode.RATE_LIMITED,
                f"Too many {self._things}. Wait a moment and try again.",
                limit=self._limit,
                retry_ms=math.ceil(1000 * (1 - self._turns) / self._per_s),
            )

    def take(self) -> None:
        self.check()
        self.spend()

    async def wait_and_take(self, most_s: float) -> None:
        """Wait for a turn, behind those who are waiting already. Refuse if that would take too long."""
        wait_s = 0 if self.has_turn() else (1 - self._turns) / self._per_s
        if wait_s > most_s:
            self.check()
        self.spend()
        if wait_s:
            await asyncio.sleep(wait_s)
