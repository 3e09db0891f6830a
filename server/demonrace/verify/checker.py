"""Works a race out again from its record, with the engine alone and none of the code that refereed it."""

import bisect
import itertools
import json
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec

from demonrace import engine
from demonrace.protocol import EndReason, Record, RecordEntry, RecordGhost, SettingsChange, Status

_CUT_SHORT = (EndReason.HOST, EndReason.OPERATOR, EndReason.IDLE, EndReason.CLOSED, EndReason.OFFLINE)
_LEFT_UNPLAYED = (EndReason.IDLE, EndReason.OFFLINE)


class Fault(Exception):
    """Why a record cannot be read, or is not true. The text may hold anything that the record does."""


@dataclass
class _Run:
    """A log, played again. `settled` counts its moves up to the first that reached the final score.

    It is 0 for a player who ended with nothing banked.
    """

    who: str
    entry: RecordEntry
    times: list[int]
    settled: int

    @property
    def settled_ms(self) -> int:
        return self.times[self.settled - 1]


def check(record: Record) -> None:
    """Raise Fault for the first thing in the record that does not follow from the rest."""
    _check_deal(record)
    runners: list[RecordEntry | RecordGhost] = [*record.standings, *record.ghosts]
    for player, count in Counter(runner.player for runner in runners).items():
        if count > 1:
            raise Fault(f"the `player` {shown(player)} is listed {count} times")
    opening = engine.deal(record.profile, record.seed, undo=record.settings.undo)
    runs = [_run(opening, entry) for entry in record.standings]
    _check_end(record, runs)
    _check_orders(runs)
    _check_places(runs)
    _check_outcome(record, runs)
    if record.solution is not None:
        _check_wins("`solution`", opening, record.solution)
    for ghost in record.ghosts:
        _check_ghost(record, ghost)


def shown(value: object) -> str:
    """A value as JSON writes it, cut to fit in a message."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 80 else text[:79] + "…"


def _expect(field: str, stated: object, true: object, source: str) -> None:
    if stated != true:
        raise Fault(f"{field} is {shown(stated)}, but {source} {shown(true)}")


def _check_deal(record: Record) -> None:
    game = record.profile.partition("/")[0]
    try:
        known = record.profile != game and engine.profile_of(record.profile) == record.profile
    except ValueError:
        known = False
    if not known:
        raise Fault(f"`profile` is {shown(record.profile)}, which this version of Demonrace does not know")
    _expect("`settings.game`", record.settings.game, game, "`profile` is that of")
    try:
        digest = engine.commitment(record.profile, record.seed)
    except ValueError as error:
        raise Fault(f"`seed`: {error}") from None
    _expect("`commitment`", record.commitment, digest, "`seed` and `profile` give")
    if not record.seed_chosen and not re.fullmatch("[0-9a-f]{32}", record.seed):
        raise Fault("`seed_chosen` is false, but `seed` is not one that a server draws")
    rules = ("countdown_s", "time_limit_s", "grace_s", "undo")
    try:
        msgspec.convert({name: getattr(record.settings, name) for name in rules}, SettingsChange)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Fault(f"no room can have these `settings`: {error}") from None


def _boards(what: str, board: engine.Board, moves: Iterable[str]) -> Iterator[engine.Board]:
    """Give the opening board, then the board after each move."""
    yield board
    for number, move in enumerate(moves, 1):
        if board.lost:
            raise Fault(f"{what}: move {number} comes after the game was stuck for good")
        try:
            board = board.play(move)
        except engine.IllegalMove as error:
            raise Fault(f"{what}: move {number} is illegal: {error}") from None
        _expect(f"{what}: move {number}", move, board.last_move, "a server writes it")
        yield board


def _times(who: str, runner: RecordEntry | RecordGhost) -> list[int]:
    """Give the times of a log, having checked them and the figures that they decide."""
    times = [time_ms for time_ms, _ in runner.log]
    for number, (before, time_ms) in enumerate(itertools.pairwise([0, *times]), 1):
        if time_ms < before:
            raise Fault(f"{who}: `log`: time runs backwards at move {number}")
    _expect(f"{who}: `moves`", runner.moves, len(times), "the log has")
    _expect(f"{who}: `time_ms`", runner.time_ms, times[-1] if times else None, "the log gives")
    return times


def _run(opening: engine.Board, entry: RecordEntry) -> _Run:
    who, board = f"player {shown(entry.name)}", opening
    reached: dict[int, int] = {}
    for number, board in enumerate(_boards(f"{who}: `log`", opening, (move for _, move in entry.log))):
        reached.setdefault(board.score, number)
    times = _times(who, entry)
    _expect(f"{who}: `score`", entry.score, board.score, "the log gives")
    if board.won or board.lost:
        _expect(f"{who}: `resigned_ms`", entry.resigned_ms, None, "a game that ended by itself has")
        status = Status.WON if board.won else Status.STUCK
    elif entry.resigned_ms is None:
        status = Status.TIMED_OUT
    elif entry.resigned_ms < max(times, default=0):
        raise Fault(f"{who}: `resigned_ms` is before their last move, or before the start")
    else:
        status = Status.STUCK if board.stuck else Status.RESIGNED
    _expect(f"{who}: `status`", entry.status, status, "the log and `resigned_ms` give")
    return _Run(who, entry, times, reached[board.score])


def _check_end(record: Record, runs: list[_Run]) -> None:
    settings, entries = record.settings, record.standings
    limit = settings.time_limit_s * 1000
    wins = [run.times[-1] for run in runs if run.entry.status == Status.WON]
    closes = min([limit, *(time_ms + settings.grace_s * 1000 for time_ms in wins)])
    # With no grace, the winning move is in the very millisecond at which the race closes.
    latest = closes if settings.grace_s == 0 and closes < limit else closes - 1
    rule = "`time_limit_s`" if closes == limit else "`grace_s`"
    for run in runs:
        if max(run.times, default=0) > latest:
            raise Fault(f"{run.who}: `log` goes on after {rule} closed the race, at {closes} ms")
        if (run.entry.resigned_ms or 0) > closes:
            raise Fault(f"{run.who}: `resigned_ms` is after {rule} closed the race, at {closes} ms")

    deeds = [time_ms for e in entries for time_ms in (e.time_ms, e.resigned_ms) if time_ms is not None]
    if record.end_reason == EndReason.CLOSED and record.open_race is None:
        raise Fault('`end_reason` is "closed", but the race is no run of an `open_race`')
    racing = any(entry.status == Status.TIMED_OUT for entry in entries)
    length = record.ended_at - record.starts_at
    if record.end_reason in _CUT_SHORT and (racing or (length < 0 and not entries)):
        countdown = 0 if record.end_reason in _LEFT_UNPLAYED else settings.countdown_s * 1000
        if length < max(deeds, default=-countdown):
            raise Fault("`ended_at` is before a move, a resignation or the race itself, going by `starts_at`")
        if length >= closes:
            raise Fault(f"`end_reason` is {shown(record.end_reason)}, but by `ended_at` {rule} had run out")
        return
    if racing:
        reason, length = EndReason.TIME_LIMIT if closes == limit else EndReason.GRACE, closes
    else:
        reason, length = EndReason.FINISHED, max(deeds, default=0)
    _expect("`end_reason`", record.end_reason, reason, "the logs and `settings` give")
    _expect(
        "`ended_at`", record.ended_at, record.starts_at + length, "`starts_at`, `settings` and the logs give"
    )


def _check_orders(runs: list[_Run]) -> None:
    """The store numbers everyone's moves from 1, so an `order` has play only within its millisecond."""
    every = sorted(time_ms for run in runs for time_ms in run.times)
    for run in runs:
        if not run.settled:
            _expect(f"{run.who}: `order`", run.entry.order, None, "a player who banked nothing has")
    banked = sorted((run for run in runs if run.settled), key=lambda r: (r.settled_ms, r.entry.order or 0))
    for time_ms, group in itertools.groupby(banked, key=lambda run: run.settled_ms):
        tied = list(group)
        least, end = bisect.bisect_left(every, time_ms), bisect.bisect_right(every, time_ms)
        # Each settling move of the millisecond still to come needs a number, as do the moves that follow it.
        owed = [bisect.bisect_right(run.times, time_ms) - run.settled + 1 for run in tied]
        previous = 0
        for index, run in enumerate(tied):
            least += run.settled - bisect.bisect_left(run.times, time_ms)
            low, high, order = max(least, previous + 1), end + 1 - sum(owed[index:]), run.entry.order
            if order is None or not low <= order <= high:
                span = f"{low} to {high}" if low < high else str(low) if low == high else "no number to spare"
                raise Fault(f"{run.who}: `order` is {shown(order)}, but the times in the logs give {span}")
            previous = order


def _check_places(runs: list[_Run]) -> None:
    def merit(run: _Run) -> tuple[int, ...]:
        """Less is better. A winner's last move is the one that reached the top score."""
        entry = run.entry
        return bool(entry.removed), -entry.score, run.settled_ms if run.settled else 0, entry.order or 0

    merits = sorted(map(merit, runs))
    for run in runs:
        place = bisect.bisect_left(merits, merit(run)) + 1
        _expect(f"{run.who}: `place`", run.entry.place, place, "the logs give")
    if list(map(merit, runs)) != merits:
        raise Fault("`standings` is not sorted by `place`")


def _check_outcome(record: Record, runs: list[_Run]) -> None:
    if not (outcome := record.outcome):
        return
    kept = [run for run in runs if not run.entry.removed]
    scorers = [run.entry.player for run in kept if run.settled]
    if record.open_race is not None:
        counts = bool(kept)
    elif record.end_reason in (EndReason.HOST, EndReason.OPERATOR):
        counts = any(run.entry.status == Status.WON for run in kept)
    else:
        counts = bool(scorers)
    podium = scorers[:3] if counts and len(kept) > 1 else []
    _expect("`outcome.end_reason`", outcome.end_reason, record.end_reason, "`end_reason` is")
    _expect("`outcome.counts`", outcome.counts, counts, "the standings give")
    _expect("`outcome.podium`", outcome.podium, podium, "the standings give")
    _expect("`outcome.winner`", outcome.winner, next(iter(podium), None), "the standings give")
    sets_records = counts and not (record.seed_chosen or record.settings.relaxed)
    if sets_records != (outcome.no_records is None):
        raise Fault("`outcome.no_records` does not follow from `seed_chosen`, `settings` and the standings")


def _check_wins(what: str, opening: engine.Board, moves: list[str]) -> None:
    [last] = deque(_boards(what, opening, moves), maxlen=1)
    if not last.won:
        raise Fault(f"{what} does not win the deal")


def _check_ghost(record: Record, ghost: RecordGhost) -> None:
    who, moves = f"ghost {shown(ghost.name)}", [move for _, move in ghost.log]
    # A ghost ran in another race, perhaps with free undo, which takes every move that safe undo does.
    _check_wins(f"{who}: `log`", engine.deal(record.profile, record.seed, undo="free"), moves)
    _times(who, ghost)
    if ghost.player.startswith("pacer-") and record.solution not in (None, moves):
        raise Fault(f"{who}: `log` is a pacer's, but its moves are not those of `solution`")
