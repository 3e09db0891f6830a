"""The server's clock, told from monotonic time so that a wrong local clock does not matter."""

import math
import time


class Clock:
    """An estimate that is out by half a round trip at most."""

    def __init__(self) -> None:
        self._offset_ms = 0.0
        self._round_trip = math.inf

    def now(self) -> int:
        return round(time.monotonic() * 1000 + self._offset_ms)

    def measure(self, server_time: int, asked_at: float, *, afresh: bool) -> None:
        """Take the time from an answer that has just come, if its round trip is the quickest so far."""
        round_trip = time.monotonic() - asked_at
        if afresh or round_trip <= self._round_trip:
            self._round_trip = round_trip
            self._offset_ms = server_time - (asked_at + round_trip / 2) * 1000
