"""What the generator notes while it measures."""

import math
from collections import Counter
from dataclasses import dataclass, field
from time import perf_counter


@dataclass
class Meter:
    """Delays are in seconds, from when a move was due to be sent. `seconds` runs to the last answer."""

    began: float = field(default_factory=perf_counter)
    seconds: float = 0
    answers: list[float] = field(default_factory=list)
    broadcasts: list[float] = field(default_factory=list)
    races: int = 0
    unanswered: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    # The pushes of `room` and `progress`, and the clients that they were counted for.
    pushes: int = 0
    listeners: int = 0

    @property
    def moves(self) -> int:
        return len(self.answers)

    @property
    def pushes_per_s(self) -> float:
        return self.pushes / self.listeners / self.seconds


def percentile_ms(delays: list[float], share: float) -> float:
    """Give the nearest-rank percentile, or NaN of nothing."""
    return 1000 * sorted(delays)[math.ceil(share * len(delays)) - 1] if delays else math.nan
