"""`demonrace solve`: a winning line for the deal that a seed gives."""

import sys
from typing import Annotated

import typer

from demonrace import engine
from demonrace.cli.options import SEED_HELP, Game, check_seed


def solve(
    seed: Annotated[str, typer.Argument(callback=check_seed, help=SEED_HELP)],
    game: Game = engine.GAMES[0],
) -> None:
    """Print moves that win a seed's deal, found with every card known."""
    line = engine.solve(game, seed)
    if line is None:
        sys.exit("demonrace: found no winning line; the search is limited, so there may still be one")
    print(*line)
