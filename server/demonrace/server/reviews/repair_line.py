"""Repairs a winning line after a move that left it, so that a harmless move is not blamed."""

import contextlib

from demonrace.engine import Board, IllegalMove

_LONGEST_LINE = 500
_MOST_REORDERINGS = 3


def repaired_line(line: list[str], board: Board) -> list[str] | None:
    """Give a line that wins from `board`, made from one that won before the board's last move.

    That move may be one of the line's played early, one that can be played back, or one that is no obstacle.
    """
    if len(line) > _LONGEST_LINE:
        return None
    played = board.last_move or ""
    tries = [line[:at] + line[at + 1 :] for at, move in enumerate(line) if move == played][:_MOST_REORDERINGS]
    source, _, rest = played.partition("-")
    target, times, count = rest.partition("x")
    tries += [line, [f"{target}-{source}{times}{count}", *line]]
    return next(filter(None, (_winning_part(moves, board) for moves in tries)), None)


def _winning_part(moves: list[str], board: Board) -> list[str] | None:
    """Give those of the moves that are legal in their turn, if they win."""
    legal = []
    for move in moves:
        with contextlib.suppress(IllegalMove):
            board = board.play(move)
            legal.append(move)
    return legal if board.won else None
