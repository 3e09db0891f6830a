"""The checks on a request's shape that its struct cannot make, and the tidying of what people type."""

from msgspec.structs import replace

from demonrace.engine import game_named, normalise_seed
from demonrace.protocol import (
    AnyRequest,
    Assign,
    Configure,
    Create,
    ErrorCode,
    Limits,
    Rename,
    Say,
    SettingsChange,
)
from demonrace.server.errors import Refusal

from .. import passwords
from ..rules.text import clean_chat, clean_name


def validate(request: AnyRequest, limits: Limits) -> AnyRequest:
    """Give the request in its normal form, or raise Refusal."""
    match request:
        case Rename():
            return replace(request, name=clean_name(request.name, limits.name_length))
        case Assign() if request.team:
            return replace(request, team=clean_name(request.team, limits.name_length))
        case Say():
            return replace(request, text=clean_chat(request.text, limits.chat_length))
        case Create() | Configure() if request.settings is not None:
            return replace(request, settings=validate_settings(request.settings))
    return request


def validate_game(game: str | None) -> str | None:
    try:
        return None if game is None else game_named(game)
    except ValueError as fault:
        raise Refusal(ErrorCode.BAD_MESSAGE, f"`game`: {fault}") from None


async def hash_password(change: SettingsChange) -> SettingsChange:
    """Put a password's hash in its place."""
    if isinstance(change.password, str):
        return replace(change, password=await passwords.hashed(change.password))
    return change


def validate_settings(change: SettingsChange) -> SettingsChange:
    field = "game"
    try:
        if change.game is not None:
            change = replace(change, game=game_named(change.game))
        field = "seed"
        if isinstance(change.seed, str | int):
            change = replace(change, seed=normalise_seed(str(change.seed)))
        field = "ghost"
        if change.ghost and (change.game or change.seed):
            raise ValueError("it brings its own game and seed, so leave those out.")
        if change.pacers:
            change = replace(change, pacers=tuple(dict.fromkeys(change.pacers)))
        field = "match"
        if change.match and (change.match.format == "points") != (change.match.races is not None):
            raise ValueError("`points` needs a number of `races`, and `knockout` takes none.")
        field = "password"
        if isinstance(change.password, str):
            if len(change.password) > passwords.MAX_LENGTH:
                raise ValueError(f"it can have at most {passwords.MAX_LENGTH} characters.")
            change = replace(change, password=passwords.normalise(change.password) or None)
    except ValueError as fault:
        raise Refusal(ErrorCode.BAD_SETTINGS, f"`{field}`: {fault}") from None
    return change
