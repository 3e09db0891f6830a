"""How games, cards and piles are named for a player, and the keys that stand for piles."""

from demonrace.protocol import Board

from .text import plain

TITLES = {
    "demon-fan": "Demon Fan",
    "demon-fan-hard": "Demon Fan, hard",
    "demons-and-thieves": "Demons and Thieves",
}
FACE_DOWN = "??"

# The piles lie on the table as their keys lie on the keyboard.
_FAN_KEYS = {f"t{number}": key for number, key in enumerate("qwertyuioasdfghjkl", 1)}
_THIEVES_KEYS = {f"t{number}": key for number, key in enumerate("asdfghjkl", 1)} | {"w": "w", "r": "r"}
_SOLID = dict(zip("CDHS", "♣♦♥♠", strict=True))
_HOLLOW = _SOLID | {"D": "♢", "H": "♡"}


def title(game: str) -> str:
    return TITLES.get(game) or plain(game)


def cards_in(game: str) -> int:
    """The score that wins."""
    return 104 if game == "demons-and-thieves" else 52


def has_stock(board: Board) -> bool:
    return "s" in board.piles


def keys_of(board: Board) -> dict[str, str]:
    """The key of each pile that cards can be played from."""
    return _THIEVES_KEYS if has_stock(board) else _FAN_KEYS


def rank_of(card: str) -> str:
    return plain(card[:1]).replace("T", "10")


def suit_of(card: str, *, colour: bool = True) -> str:
    """With no colour to tell them by, the red suits are hollow."""
    return (_SOLID if colour else _HOLLOW).get(card[-1:], "?")
