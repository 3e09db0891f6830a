"""Boards and hints on a recorded deal. Each request has all its moves, so a node keeps nothing."""

from functools import reduce

from demonrace import protocol as p
from demonrace.engine import Board
from demonrace.engine.board import position_of
from demonrace.engine.solver import solve_from, useful_moves
from demonrace.server.records import recorded_runs
from demonrace.server.records.recorded_runs import RecordedRun
from demonrace.server.rooms.push import messages

from .findings import THOROUGH, attempts_in
from .wins import along

_NO_RACE = 0


class PastTheEnd(Exception):
    """The run has fewer moves than were asked for. The argument is their number."""


def board(run: bytes, request: p.GetPractice, player: str) -> p.Practice:
    """Raises IllegalMove or PastTheEnd."""
    recorded = recorded_runs.decoded(run)
    seq, now = _played(recorded, request)
    banked = []
    while request.bank and (move := next((move for move in now.legal if move.endswith("-f")), None)):
        seq, before, now = seq + 1, now, now.play(move)
        banked.append(messages.moved(_NO_RACE, player, seq, before, now))
    shown = messages.unseated_board(_NO_RACE, player, seq, now)
    return p.Practice(id=request.id, game=recorded.game, board=shown, banked=banked)


def hint(run: bytes, request: p.GetHint) -> p.Hint:
    """Raises IllegalMove or PastTheEnd."""
    recorded = recorded_runs.decoded(run)
    _, now = _played(recorded, request)
    _, reviewed = along(recorded.opening(), [move for _, move in recorded.own.log])
    line = solve_from(now, attempts_in(recorded) if position_of(now)[1] in reviewed else THOROUGH) or []
    return p.Hint(move=next(iter(line or useful_moves(now)), None), line=line)


def _played(run: RecordedRun, request: p.GetPractice | p.GetHint) -> tuple[int, Board]:
    if (request.seq or 0) > len(run.own.log):
        raise PastTheEnd(len(run.own.log))
    moves = [*(move for _, move in run.own.log[: request.seq or 0]), *(request.moves or ())]
    return len(moves), reduce(Board.play, moves, run.opening())
