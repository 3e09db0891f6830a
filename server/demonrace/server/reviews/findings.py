"""Works out a review, in a worker. It does so in short steps, so that others get their turns in between."""

import math
import time
import zlib
from itertools import accumulate, pairwise

import msgspec
from msgspec import Struct

from demonrace.engine import Board
from demonrace.engine.games import describe
from demonrace.engine.solver import solve_from, useful_moves
from demonrace.protocol import Findings, Moment, RunSplits, Split
from demonrace.server.records import recorded_runs
from demonrace.server.records.recorded_runs import NamedLog, RecordedRun

from .repair_line import repaired_line
from .wins import Wins

THOROUGH = 5
"""How many of its ever wider attempts the solver makes for a hint."""
_LONG_RUN = 400
_CARRY = 0
"""In place of attempts: no search, but the line of the position before, adjusted for the move between."""
_MOST_CARRIED = 60
_STEP_S = 0.15
_PAUSES = 5
_SPLITS = 8


class Searches(Struct):
    """`lines` has the result of each search so far, by the `seq` of its position and by its attempts."""

    percent: int = 1
    lines: dict[tuple[int, int | None], list[str] | None] = {}


class _StepIsOver(Exception):
    pass


def attempts_in(run: RecordedRun) -> int:
    """How hard a position of this run is searched, by its review and by a hint alike, so that they agree.

    An attempt about doubles the work, so one fewer for each doubling of a long run keeps its review bounded.
    """
    return max(1, THOROUGH - (len(run.own.log) // _LONG_RUN).bit_length())


def step(run: bytes, progress: Searches) -> bytes | Searches:
    """Give the packed findings, or else what to pass to the next step. Their number does not change them."""
    try:
        found = _Step(recorded_runs.decoded(run), progress).findings()
    except _StepIsOver:
        return progress
    return zlib.compress(msgspec.json.encode(found))


def unpack(stored: bytes) -> Findings:
    return msgspec.json.decode(zlib.decompress(stored), type=Findings)


class _Step:
    """Each step starts from the top, and passes quickly over the searches that earlier ones have made."""

    def __init__(self, run: RecordedRun, progress: Searches) -> None:
        self._run = run
        self._progress = progress
        self._moves = [move for _, move in run.own.log]
        self._times = [0, *(time_ms for time_ms, _ in run.own.log)]
        self._spent = [max(0, end - start) for start, end in pairwise([*self._times, run.end_ms])]
        self._wins = Wins(run.opening(), self._moves)
        self._ends_at = math.inf

    def findings(self) -> Findings:
        last = None if self._wins.boards[-1].won else self._last_winnable()
        paused = [seq for seq, spent in enumerate(self._spent) if spent]
        longest = sorted(paused, key=lambda seq: -self._spent[seq])[:_PAUSES]
        return Findings(
            splits=[_splits(self._run, log) for log in (self._run.own, *self._run.rivals)],
            pauses=[self._moment(seq) for seq in longest],
            last_winnable=None if last is None else self._moment(last),
            line=[] if last is None else self._wins.line(last),
            open_race=self._run.open_race,
        )

    def _last_winnable(self) -> int | None:
        """Make a hint's search from every position, back from the end, until one finds a win.

        None can be skipped: undo makes a run winnable again, and a search that misses a win from one position
        may find it from the next.
        """
        wins, attempts = self._wins, attempts_in(self._run)
        latest = sorted({position: seq for seq, position in enumerate(wins.positions)}.values(), reverse=True)
        if not any(self._search(seq, attempts, 5 + 90 * at / len(latest)) for at, seq in enumerate(latest)):
            self._search(0, None, 97)
        for _ in range(_MOST_CARRIED):
            last = wins.last()
            if last is None or last == len(self._moves) or not self._search(last + 1, _CARRY, 99):
                break
        return wins.last()

    def _search(self, seq: int, attempts: int | None, percent: float) -> bool:
        progress = self._progress
        if (seq, attempts) not in progress.lines:
            progress.percent = round(percent)
            if time.process_time() > self._ends_at:
                raise _StepIsOver
            self._ends_at = min(self._ends_at, time.process_time() + _STEP_S)
            progress.lines[seq, attempts] = (
                repaired_line(self._wins.line(seq - 1), self._wins.boards[seq])
                if attempts == _CARRY
                else solve_from(self._wins.boards[seq], attempts)
            )
        if line := progress.lines[seq, attempts]:
            self._wins.learn(seq, line)
        return bool(line)

    def _moment(self, seq: int) -> Moment:
        board, line = self._wins.boards[seq], self._wins.line(seq)
        played = self._moves[seq] if seq < len(self._moves) else None
        useful = useful_moves(board)
        return Moment(
            seq=seq,
            time_ms=self._times[seq],
            spent_ms=self._spent[seq],
            score=board.score,
            piles=board.view(),
            played=played,
            move=line[0] if line else played if played in useful else next(iter(useful), None),
            wins=bool(line),
        )


def _splits(run: RecordedRun, of: NamedLog) -> RunSplits:
    boards = accumulate((move for _, move in of.log), Board.play, initial=run.opening())
    reached: dict[int, int] = {}
    for board, (time_ms, _) in zip(boards, [(0, ""), *of.log], strict=True):
        reached.setdefault(board.score, time_ms)
    size = describe(run.profile).winning_score
    scores = [math.ceil(size * part / _SPLITS) for part in range(1, _SPLITS + 1)]
    splits = [Split(score=score, time_ms=reached.get(score)) for score in scores]
    return RunSplits(player=of.player, name=of.name, splits=splits)
