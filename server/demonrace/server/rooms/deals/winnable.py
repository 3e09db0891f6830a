"""Deals with a known winning line. These are slow, so a node runs them in a worker."""

import secrets

from demonrace import engine

from ..rules.state import Deal


def secret_seed() -> str:
    return secrets.token_hex(16)


def solved(game: str, seed: str) -> Deal:
    line = engine.solve(game, seed)
    return Deal(seed, None if line is None else list(line))


def winnable(game: str) -> Deal:
    while (deal := solved(game, secret_seed())).line is None:
        pass
    return deal
