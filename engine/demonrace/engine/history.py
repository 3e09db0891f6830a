"""The moves that undo can still take back."""

from typing import NamedTuple

from demonrace.engine.position import REDEAL, Move, Position
from demonrace.engine.rules import Rules

_TURNED = 128


class History(NamedTuple):
    """Three bytes a move, since a move can be played backwards. Only a redeal needs its position kept."""

    end: str  # Why undo goes no further, once the moves are used up.
    reason: str = "nothing_to_undo"
    moves: bytes = b""
    before_redeals: tuple[Position, ...] = ()

    def push(self, rules: Rules, position: Position, move: Move) -> "History":
        """This history, and `move` played from `position`."""
        if move == REDEAL:
            return History(self.end, self.reason, self.moves + bytes(move), (*self.before_redeals, position))
        source, target, count = move
        if rules.turns_card(position, move):
            count += _TURNED
        return History(
            self.end, self.reason, self.moves + bytes((source, target, count)), self.before_redeals
        )

    def pop(self, rules: Rules, position: Position) -> tuple[Position, "History"]:
        """The position and the history before the last move, which led to `position`."""
        source, target, count = self.moves[-3:]
        if (source, target, count) == REDEAL:
            return self.before_redeals[-1], History(
                self.end, self.reason, self.moves[:-3], self.before_redeals[:-1]
            )
        before = rules.take_back(position, (source, target, count % _TURNED), count >= _TURNED)
        return before, History(self.end, self.reason, self.moves[:-3], self.before_redeals)
