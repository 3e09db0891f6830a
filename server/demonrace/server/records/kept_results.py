"""What is said of a race whose record has gone, where a feature still has its result."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple

from demonrace.protocol import Reason, Status
from demonrace.protocol.text import clock, isolated
from demonrace.server.errors import Refusal

_MOST_ROWS = 10


class KeptRow(NamedTuple):
    player: str
    place: int
    status: str
    score: int
    time_ms: int | None


Finder = Callable[[str], Awaitable[Sequence[KeptRow]]]
"""Gives the rows that a feature keeps of the race with this id, if any."""
Labels = Callable[[Iterable[str]], Awaitable[dict[str, str]]]
"""Gives the name that is shown for each of some players."""


async def refusal(race_id: str, finders: Iterable[Finder], labels: Labels) -> Refusal:
    for find in finders:
        if rows := sorted(await find(race_id), key=lambda row: row.place)[:_MOST_ROWS]:
            names = await labels(row.player for row in rows)
            shown = (f"{row.place}. {isolated(names[row.player])} ({_achieved(row)})" for row in rows)
            return Refusal(Reason.REPLAY_GONE, result=" · ".join(shown))
    return Refusal(Reason.NO_SUCH_RECORD)


def _achieved(row: KeptRow) -> str:
    """An error's values have no English in them."""
    return clock(row.time_ms or 0) if row.status == Status.WON else str(row.score)
