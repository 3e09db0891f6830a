"""Moves as text: reading them, and the errors that refuse them."""

import re
from functools import lru_cache

_PILE = r"(t[1-9][0-9]?|f[1-9]?|[rws])"
_TRANSFER = re.compile(rf"{_PILE}-{_PILE}(?:x([2-9]|[1-9][0-9]{{1,2}}))?")
_LONGEST_QUOTE = 32


class IllegalMove(ValueError):
    """A move was refused. The text gives the move and the rule that it breaks.

    `reason` is that rule's stable name, and `values` holds the cards or numbers that go with it.
    """

    def __init__(self, text: str, reason: str = "illegal_move", **values: str | int) -> None:
        super().__init__(text)
        self.reason, self.values = reason, values


class MalformedMove(IllegalMove):
    """The text is not a move in any game."""


class BrokenRule(IllegalMove):
    """The rule that a move breaks, before the move is put in front of it."""


@lru_cache(maxsize=2048)
def read_transfer(text: str) -> tuple[str, str, int]:
    """The piles and number of cards in a move such as `t2-t5x3`."""
    match = _TRANSFER.fullmatch(text)
    if match is None:
        raise MalformedMove(
            f"{quoted(text)} is not a move: write t3-t7 for one card, t2-t5x3 for several, "
            "t3-f, w-t1, r-f, draw, redeal, undo or restart",
            "not_a_move",
        )
    return match[1], match[2], int(match[3] or 1)


def quoted(text: str) -> str:
    """Someone's text, made short and safe to print anywhere."""
    return ascii(text[:_LONGEST_QUOTE]) + ("..." if len(text) > _LONGEST_QUOTE else "")
