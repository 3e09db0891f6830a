"""How long to wait between attempts."""

import random
from collections.abc import Iterator

_FIRST_S = 0.05
_LONGEST_S = 3.0
_GROWTH = 1.6


def delays(first_s: float = _FIRST_S) -> Iterator[float]:
    """Start short, for another node is often up. Jitter keeps a crowd from returning in step."""
    ceiling = first_s
    while True:
        yield random.uniform(ceiling / 2, ceiling)
        ceiling = min(ceiling * _GROWTH, _LONGEST_S)
