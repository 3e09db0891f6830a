"""Positions and moves as plain hashable values, and the layout that names their piles."""

from typing import NamedTuple

from demonrace.engine.cards import DOWN

# The pile that cards leave, the pile that they join, and how many. Piles go by their place in the layout.
Move = tuple[int, int, int]
REDEAL: Move = (0, 0, 0)


class Position(NamedTuple):
    """Where every card lies, hidden ones included. It must never reach a player."""

    piles: tuple[bytes, ...]
    score: int
    redeals: int


class Layout:
    """A game's piles in order: the tableau, the foundations, then any others."""

    def __init__(self, tableau: int, foundations: int, others: str = "") -> None:
        self.tableau = range(tableau)
        self.foundations = range(tableau, tableau + foundations)
        self.names = (
            *(f"t{n + 1}" for n in range(tableau)),
            *(f"f{n + 1}" for n in range(foundations)),
            *others,
        )
        self.index = {name: pile for pile, name in enumerate(self.names)}
        self._texts = {
            (source, target, 1): "draw" if a == "s" else f"{a}-{'f' if target in self.foundations else b}"
            for source, a in enumerate(self.names)
            for target, b in enumerate(self.names)
        }
        self._texts[REDEAL] = "redeal"

    def text(self, move: Move) -> str:
        """A move in the notation of the rules."""
        return self._texts.get(move) or f"{self.names[move[0]]}-{self.names[move[1]]}x{move[2]}"


def top_up(pile: bytes) -> bytes:
    """The pile with its top card face up."""
    return pile[:-1] + bytes((pile[-1] - DOWN,)) if pile and pile[-1] >= DOWN else pile


def top_down(pile: bytes) -> bytes:
    """The pile, which is not empty, with its top card face down."""
    return pile[:-1] + bytes((pile[-1] | DOWN,))
