"""As much of a record as the review of one run needs, or practice on its deal."""

import msgspec
from msgspec import Struct

from demonrace import engine
from demonrace.protocol import Record, RecordEntry, RecordGhost, Status

from . import codec


class NamedLog(Struct, frozen=True):
    player: str
    name: str
    log: list[tuple[int, str]]


class RecordedRun(Struct, frozen=True):
    """`end_ms` is when the player stopped, which may be long after their last move."""

    game: str
    profile: str
    seed: str
    own: NamedLog
    end_ms: int
    rivals: list[NamedLog]
    open_race: str | None = None

    def opening(self) -> engine.Board:
        return engine.deal(self.profile, self.seed, undo="free")


def of_record(stored: bytes, player: str | None) -> bytes | None:
    """Give the run encoded, so that a node only has to copy it, or None if the record has no such run."""
    record = codec.unpack(stored)
    own, end_ms, rivals = NamedLog("", "", []), 0, []
    if player is not None:
        runs: list[RecordEntry | RecordGhost] = [*record.standings, *record.ghosts]
        run = next((run for run in runs if run.player == player), None)
        if run is None:
            return None
        own, end_ms = _named(run), _end_ms(record, run)
        rivals = [_named(entry) for entry in record.standings if entry is not run and entry.log][:1]
        rivals += [_named(ghost) for ghost in record.ghosts if ghost is not run]
    found = RecordedRun(
        record.settings.game, record.profile, record.seed, own, end_ms, rivals, record.open_race
    )
    return msgspec.msgpack.encode(found)


def decoded(run: bytes) -> RecordedRun:
    return msgspec.msgpack.decode(run, type=RecordedRun)


def _named(run: RecordEntry | RecordGhost) -> NamedLog:
    return NamedLog(run.player, run.name, run.log)


def _end_ms(record: Record, run: RecordEntry | RecordGhost) -> int:
    if isinstance(run, RecordGhost) or run.status in (Status.WON, Status.STUCK):
        return run.time_ms or 0
    return max(0, record.ended_at - record.starts_at if run.resigned_ms is None else run.resigned_ms)
