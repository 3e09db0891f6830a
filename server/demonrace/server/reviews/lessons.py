"""The deals of the lessons, which can be practised on like any race's."""

import msgspec

from demonrace.engine import profile_of
from demonrace.server.records.recorded_runs import NamedLog, RecordedRun

# Each opens with every kind of move that its lesson teaches, and is easy to win.
_SEEDS = {"demon-fan": "lesson 237", "demons-and-thieves": "lesson 2463"}

LESSONS = {
    f"lesson-{game}": msgspec.msgpack.encode(
        RecordedRun(game, profile_of(game), seed, NamedLog("", "", []), end_ms=0, rivals=[])
    )
    for game, seed in _SEEDS.items()
}
