"""The games by name, their profiles, and the commitment to a deal."""

import re
from collections.abc import Callable
from functools import partial
from hashlib import sha256

from demonrace.engine.fan import DemonFan, fan_by_fan, round_the_table
from demonrace.engine.notation import quoted
from demonrace.engine.rules import Rules
from demonrace.engine.seeds import utf8
from demonrace.engine.thieves import DemonsAndThieves

# A released profile stays here for ever, because records name it. A game plays its last profile.
_RULES: dict[str, Callable[[str, str], Rules]] = {
    "demon-fan/1": partial(DemonFan, round_the_table),
    "demon-fan-hard/1": partial(DemonFan, fan_by_fan),
    "demons-and-thieves/1": DemonsAndThieves,
}
_PROFILES = {profile.partition("/")[0]: profile for profile in _RULES}

GAMES: tuple[str, ...] = tuple(_PROFILES)


def game_named(text: str) -> str:
    """The game that a person means by `text`, such as " Demon Fan". Raises ValueError if there is none."""
    game = re.sub(r"[\s_-]+", "-", text.strip().lower())
    if game not in _PROFILES:
        raise ValueError(f"there is no game {quoted(text)}: choose {', '.join(GAMES[:-1])} or {GAMES[-1]}")
    return game


def profile_of(game: str) -> str:
    """The versioned rules that a game is played by. A profile stands for itself."""
    return game if game in _RULES else _PROFILES[game_named(game)]


def commitment(profile: str, seed: str) -> str:
    """The digest that is published before a race, to prove afterwards that its deal was fixed."""
    return sha256(f"{profile_of(profile)}|commit|".encode() + utf8(seed)).hexdigest()


def rules_for(game: str, seed: str) -> Rules:
    """The rules of a game or profile, bound to the deal of `seed`."""
    profile = profile_of(game)
    return _RULES[profile](profile, seed)
