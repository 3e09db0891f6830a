"""A rate limit with room for a burst."""

import asyncio
import math
import time

from demonrace.protocol import Limits, Reason
from demonrace.server.errors import Refusal


class RateLimit:
    """Holds up to `burst` turns, and gains `per_s` a second. It refuses for `reason`."""

    __slots__ = ("_burst", "_filled_at", "_per_s", "_reason", "_turns")

    def __init__(self, burst: float, per_s: float, reason: Reason = Reason.TOO_MANY_REQUESTS) -> None:
        self._burst = self._turns = burst
        self._per_s = per_s
        self._reason = reason
        self._filled_at = time.monotonic()

    @classmethod
    def per_minute(cls, limits: Limits, reason: Reason) -> "RateLimit":
        """Hold to the one of `limits` that `reason` stands for."""
        most = getattr(limits, str(reason.limit))
        return cls(most, most / 60, reason)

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
            raise Refusal(self._reason, retry_ms=math.ceil(1000 * (1 - self._turns) / self._per_s))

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
