"""The table of the games that this client can show, by name. A server may offer others."""

from typing import NamedTuple

from demonrace.protocol.text import plain

from .layout import FanLayout, Layout, ThievesLayout


class Game(NamedTuple):
    title: str
    layout: type[Layout]
    rules: str


_FAN_RULES = (
    "Bank every card, ace to king in its suit. A fan's top card may go on one a rank higher and of the "
    "other colour. An empty fan stays empty. When only sideways moves are left, redeal: six times at most."
)
_THIEVES_RULES = (
    "Bank both decks in suit, up from the base rank and round from king to ace. The four left columns "
    "build down in alternating colours, the five right ones in suit, and runs move together. An empty "
    "column takes anything. Draw one card at a time; the waste can be turned over twice."
)

GAMES = {
    "demon-fan": Game("Demon Fan", FanLayout, _FAN_RULES),
    "demon-fan-hard": Game("Demon Fan Hard", FanLayout, f"{_FAN_RULES} Redeals keep the fans three deep."),
    "demons-and-thieves": Game("Demons and Thieves", ThievesLayout, _THIEVES_RULES),
}


def title(game: str) -> str:
    return GAMES[game].title if game in GAMES else plain(game)


def no_layout(game: str) -> str:
    """What to say of a game that is not in the table."""
    return f"This client cannot show {title(game)}. Update Demonrace, or open the room's link in a browser."
