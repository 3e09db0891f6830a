"""The checks on a request's shape that its struct cannot make, and the tidying of what people type."""

from msgspec.structs import replace

from demonrace.engine import game_named, normalise_seed, seeds
from demonrace.protocol import (
    AnyRequest,
    Assign,
    Configure,
    Create,
    Limits,
    Reason,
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


def validate_game(game: str | None, reason: Reason = Reason.UNKNOWN_GAME) -> str | None:
    try:
        return None if game is None else game_named(game)
    except ValueError as fault:
        raise Refusal(reason, f"`game`: {fault}") from None


async def hash_password(change: SettingsChange) -> SettingsChange:
    """Put a password's hash in its place."""
    if isinstance(change.password, str):
        return replace(change, password=await passwords.hashed(change.password))
    return change


def validate_settings(change: SettingsChange) -> SettingsChange:
    change = replace(change, game=validate_game(change.game, Reason.UNKNOWN_GAME_SETTING))
    if isinstance(change.seed, str | int):
        try:
            change = replace(change, seed=normalise_seed(str(change.seed)))
        except ValueError:
            raise Refusal(Reason.BAD_SEED, most=seeds.MAX_LENGTH) from None
    if change.ghost and (change.game or change.seed):
        raise Refusal(Reason.GHOST_WITH_DEAL)
    if change.pacers:
        change = replace(change, pacers=tuple(dict.fromkeys(change.pacers)))
    if change.match and (change.match.format == "points") != (change.match.races is not None):
        raise Refusal(Reason.BAD_MATCH)
    if isinstance(change.password, str):
        if len(change.password) > passwords.MAX_LENGTH:
            raise Refusal(Reason.PASSWORD_TOO_LONG, most=passwords.MAX_LENGTH)
        change = replace(change, password=passwords.normalise(change.password) or None)
    return change
