"""A rate limit with room for a burst."""

import math
import time

from demonrace.protocol import ErrorCode

from .errors import Refusal


class Bucket:
    """Holds up to `burst` turns, and gains `per_s` a second."""

    __slots__ = ("_burst", "_filled_at", "_per_s", "_turns")

    def __init__(self, burst: float, per_s: float) -> None:
        self._burst = self._turns = burst
        self._per_s = per_s
        self._filled_at = time.monotonic()

    def take(self, limit: str, message: str) -> None:
        """Use a turn, or refuse in the name of `limit`."""
        now = time.monotonic()
        self._turns = min(self._burst, self._turns + (now - self._filled_at) * self._per_s)
        self._filled_at = now
        if self._turns < 1:
            retry_ms = math.ceil(1000 * (1 - self._turns) / self._per_s)
            raise Refusal(ErrorCode.RATE_LIMITED, message, limit=limit, retry_ms=retry_ms)
        self._turns -= 1
