"""The arguments that several subcommands share, and the checks on what is typed for them."""

import math
from collections.abc import Callable
from typing import Annotated

import typer

from demonrace.engine import GAMES, game_named, normalise_seed


def _checked(tidy: Callable[[str], str]) -> Callable[[str | None], str | None]:
    def check(text: str | None) -> str | None:
        try:
            return None if text is None else tidy(text)
        except ValueError as error:
            raise typer.BadParameter(str(error)) from None

    return check


def _check_pace(seconds: float) -> float:
    if not (math.isfinite(seconds) and seconds >= 0):
        raise typer.BadParameter("a pace is a number of seconds, 0 or more")
    return seconds


check_game = _checked(game_named)
check_seed = _checked(normalise_seed)

GAME_HELP = f"One of {', '.join(GAMES)}."
SEED_HELP = "Any text. The same seed gives the same deal."

Game = Annotated[str, typer.Option(callback=check_game, help=GAME_HELP)]
Pace = Annotated[
    float,
    typer.Option(callback=_check_pace, metavar="SECONDS", help="A bot's time for a move. 0 is flat out."),
]
