"""How a card's rank and suit are written for a player."""

from demonrace.protocol.text import plain

FACE_DOWN = "??"

_SOLID = dict(zip("CDHS", "♣♦♥♠", strict=True))
_HOLLOW = _SOLID | {"D": "♢", "H": "♡"}


def rank_of(card: str) -> str:
    return plain(card[:1]).replace("T", "10")


def suit_of(card: str, *, colour: bool = True) -> str:
    """With no colour to tell them by, the red suits are hollow."""
    return (_SOLID if colour else _HOLLOW).get(card[-1:], "?")


def card_name(card: str) -> str:
    return rank_of(card) + suit_of(card)
