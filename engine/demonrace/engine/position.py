"""Positions and moves as plain hashable values, and the layout that names their piles."""

from collections.abc import Callable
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
        self.text: Callable[[Move], str] = _Texts(self).__getitem__
        """A move in the notation of the rules."""


class _Texts(dict[Move, str]):
    def __init__(self, layout: Layout) -> None:
        super().__init__({REDEAL: "redeal"})
        self._layout = layout

    def __missing__(self, move: Move) -> str:
        source, target, count = move
        names = self._layout.names
        onto = "f" if target in self._layout.foundations else names[target]
        text = self[move] = (
            "draw" if names[source] == "s" else f"{names[source]}-{onto}" + f"x{count}" * (count > 1)
        )
        return text


def top_up(pile: bytes) -> bytes:
    """The pile with its top card face up."""
    return pile[:-1] + bytes((pile[-1] - DOWN,)) if pile and pile[-1] >= DOWN else pile


def top_down(pile: bytes) -> bytes:
    """The pile, which is not empty, with its top card face down."""
    return pile[:-1] + bytes((pile[-1] | DOWN,))
