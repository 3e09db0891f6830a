"""`demonrace deal`: the layout that a seed gives."""

from typing import Annotated

import typer

from demonrace import engine
from demonrace.cli.options import SEED_HELP, Game, check_seed


def deal(
    seed: Annotated[str, typer.Argument(callback=check_seed, help=SEED_HELP)],
    game: Game = engine.GAMES[0],
) -> None:
    """Print the layout that a seed gives, and its commitment."""
    profile = engine.profile_of(game)
    print(engine.deal(game, seed))
    print(f"\nprofile     {profile}\nseed        {seed!r}\ncommitment  {engine.commitment(profile, seed)}")
