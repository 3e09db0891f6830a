"""The floor: the soonest that each move of a log can be made in our clients. A run below it is a program's.

Our clients let an answer take effect REVEAL_MS after its request, and until then send only what is sure to be
legal. So a move to the tableau waits for each earlier move that touched one of its two piles, and a redeal,
an undo or a restart waits for all before it and holds up all after it. Banks and draws may go at once.

The waits are added up from the start of the race, and never measured between two moves. A move is stamped
when it arrives, so a slow link or a cut can bunch moves together, but can make none of them earlier.
"""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from .logs import LogEntry

REVEAL_MS = 220
ALLOWANCE_MS = 500
"""A reloaded page or a second screen shows the stored board at once, and clocks differ a little."""
JUDGED_MS = 15_000
"""Later moves are not judged, or a burst of idle ones would take a lost race out of someone's rating."""


def is_too_fast(log: Iterable[LogEntry]) -> bool:
    judged = list(takewhile(lambda entry: entry.time_ms < JUDGED_MS, log))
    floors = soonest(entry.move for entry in judged)
    return any(entry.time_ms + ALLOWANCE_MS < ms for entry, ms in zip(judged, floors, strict=True))


def soonest(moves: Iterable[str]) -> Iterator[int]:
    """Give the time from the start before which each move cannot have been sent."""
    time = all_shown = 0
    shown: dict[str, int] = {}
    for move in moves:
        source, _, target = ("s-w" if move == "draw" else move).partition("x")[0].partition("-")
        if not target:
            yield all_shown
            time = all_shown = all_shown + REVEAL_MS
            continue
        if target.startswith("t"):
            time = max(time, shown.get(source, 0), shown.get(target, 0))
        yield time
        shown[source] = shown[target] = all_shown = time + REVEAL_MS
