"""One player's board: a position, its undo history, and what may be seen of it."""

from itertools import compress, count
from operator import is_not

from demonrace.engine.cards import NAME, RANKS, VISIBLE
from demonrace.engine.games import rules_for
from demonrace.engine.history import History
from demonrace.engine.notation import BrokenRule, IllegalMove, quoted, read_transfer
from demonrace.engine.picture import picture
from demonrace.engine.position import REDEAL, Move, Position
from demonrace.engine.rules import Rules

_NAME_OF = list(NAME).__getitem__
_WORDS = ("draw", "redeal", "undo", "restart")

# Safe undo never gets past certain moves, so each of those starts an empty history.
_FRESH = History("there is no move to take back", "nothing_to_undo")
_AFTER_REDEAL = History("safe undo does not take back a redeal", "undo_after_redeal")
_AFTER_BANKING = History("safe undo does not take back a move to a foundation", "undo_after_banking")
_AFTER_TURNING = History(
    "safe undo does not take back a move that turned a card face up", "undo_after_turning"
)


def deal(game: str, seed: str, *, undo: str = "safe") -> "Board":
    """The opening board of a game or profile. The seed is used as it stands; `undo` is "safe" or "free"."""
    if undo not in ("safe", "free"):
        raise ValueError(f"undo is safe or free, not {quoted(undo)}")
    return opening_board(rules_for(game, seed), free=undo == "free")


def opening_board(rules: Rules, *, free: bool) -> "Board":
    return Board(rules, free, rules.opening, _FRESH, None)


def position_of(board: "Board") -> tuple[Rules, Position]:
    """What lies behind a board, hidden cards included, for a search."""
    return board._rules, board._position


class Board:
    """A game in play, from `deal` or `board_from_view`. It never changes: `play` gives the next board."""

    __slots__ = ("_free", "_history", "_last_move", "_legal", "_position", "_rules", "_stuck")

    def __init__(
        self, rules: Rules, free: bool, position: Position, history: History, last_move: str | None
    ) -> None:
        self._rules = rules
        self._free = free
        self._position = position
        self._history = history
        self._last_move = last_move
        self._legal: tuple[str, ...] | None = None
        self._stuck: bool | None = None

    def play(self, move: str) -> "Board":
        """The board after a move, `undo` or `restart`. Raises IllegalMove with the rule that it breaks."""
        text = move.strip().lower()
        if text not in _WORDS:
            read_transfer(text)  # What is no move is malformed on every board, even one that is won.
        try:
            position, history = self._after(text)
        except BrokenRule as rule:
            raise IllegalMove(f"{text}: {rule}", rule.reason, **rule.values) from None
        return Board(self._rules, self._free, position, history, text)

    def view(self, since: "Board | None" = None) -> dict[str, list[str]]:
        """The piles as a viewer may see them: all, or only those that look different on the board `since`."""
        names, piles = self._rules.layout.names, self._position.piles
        if since is None:
            return {name: [NAME[card] for card in pile] for name, pile in zip(names, piles, strict=True)}
        if since._rules.layout is not self._rules.layout:
            raise ValueError("the two boards have different piles")
        old, changed = since._position.piles, {}
        for index in compress(count(), map(is_not, piles, old)):
            if piles[index].translate(VISIBLE) != old[index].translate(VISIBLE):
                changed[names[index]] = list(map(_NAME_OF, piles[index]))
        return changed

    @property
    def profile(self) -> str:
        """The game and the version of its rules, such as `demon-fan/1`."""
        return self._rules.profile

    @property
    def base(self) -> str:
        """The rank that the foundations start from."""
        return RANKS[self._rules.base]

    @property
    def score(self) -> int:
        """The number of cards on the foundations."""
        return self._position.score

    @property
    def redeals(self) -> int:
        """The number of redeals left."""
        return self._position.redeals

    @property
    def last_move(self) -> str | None:
        """The move that made this board, as the rules write it. None at the opening."""
        return self._last_move

    @property
    def legal(self) -> tuple[str, ...]:
        """Every legal move, sorted. `undo` and `restart` are never listed."""
        if self._legal is None:
            self._legal = tuple(sorted(map(self._rules.layout.text, self._rules.moves(self._position))))
        return self._legal

    @property
    def won(self) -> bool:
        """Whether every card is on the foundations. A won board takes no more moves, not even `undo`."""
        return self._position.score == self._rules.size

    @property
    def stuck(self) -> bool:
        """Whether nothing useful is left to play, though cards may still move back and forth."""
        if self._stuck is None:
            self._stuck = self._rules.stuck(self._position)
        return self._stuck

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would be accepted."""
        return bool(self._history.moves) and not self.won

    @property
    def lost(self) -> bool:
        """Whether the board is stuck, with neither `undo` nor `restart` open."""
        return not self._free and not self.can_undo and self.stuck

    def __str__(self) -> str:
        state = ", won" if self.won else ", stuck" if self.stuck else ""
        return (
            f"{self.profile}: score {self.score}/{self._rules.size}, base {self.base}, "
            f"redeals left {self.redeals}{state}\n{picture(self.view())}"
        )

    def __repr__(self) -> str:
        return f"<Board {self.profile} score={self.score} redeals={self.redeals}>"

    def _after(self, text: str) -> tuple[Position, History]:
        rules, position, history = self._rules, self._position, self._history
        if self.won:
            raise BrokenRule("the game is already won", "already_won")
        if text == "restart":
            if not self._free:
                raise BrokenRule("restart is open only when undo is set to free", "restart_not_free")
            return rules.opening, _FRESH
        if text == "undo":
            if not history.moves:
                raise BrokenRule(history.end, history.reason)
            return history.pop(rules, position)
        move = rules.check(position, text)
        return rules.apply(position, move), self._history_after(move)

    def _history_after(self, move: Move) -> History:
        rules, position = self._rules, self._position
        if not self._free:
            if move == REDEAL:
                return _AFTER_REDEAL
            if move[1] in rules.layout.foundations:
                return _AFTER_BANKING
            if rules.turns_card(position, move):
                return _AFTER_TURNING
        return self._history.push(rules, position, move)
