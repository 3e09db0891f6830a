"""A room's settings: as the server shows them, and as a host changes them."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from .fields import Game, RecordId
from .matches import MatchChoice


class Settings(Struct, frozen=True, kw_only=True):
    """The settings of a room. Secret ones are never here."""

    game: Game = "demon-fan"
    countdown_s: Annotated[int, "Seconds from the start of the countdown to the race."] = 3
    time_limit_s: Annotated[int, "Seconds that a race may last."] = 1800
    grace_s: Annotated[int, "Seconds that the others have after the first win."] = 120
    undo: Annotated[
        str,
        "`safe` undo stops at a move that turned up or banked a card, or redealt. `free` takes back any "
        "move, and allows `restart`.",
        ("safe", "free"),
    ] = "safe"
    max_players: Annotated[int, "The number of players that the room holds."] = 16
    open_boards: Annotated[bool, "Whether those who are not racing may see the boards."] = False
    locked: Annotated[bool, "Whether newcomers are kept out."] = False
    chat: Annotated[bool, "Whether chat is on."] = True
    winnable: Annotated[bool, "Whether a secret deal must have a known winning line."] = True
    pacers: Annotated[tuple[str, ...], "The pacers that run in each race.", ("slow", "steady", "fast")] = ()
    relaxed: Annotated[bool, "Whether clients let misses go free. The room's times then set no records."] = (
        False
    )


class GhostChoice(Struct, frozen=True, kw_only=True):
    """A won run to race against: the id of a record, and a player in it."""

    id: RecordId
    player: Annotated[str, "The id of a player who won in that race."]


class SettingsChange(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The settings to change. One that is left out stays as it is, and an unknown one is refused.

    Null clears `seed`, `password`, `ghost` or `match`, and leaves any other as it is.
    """

    # A field with no description has that of its namesake in Settings.
    game: str | None = None
    seed: Annotated[
        str | int | UnsetType | None,
        "Text or a whole number that fixes the deal, for the next race only. Null returns to a secret "
        "deal, which is the default.",
    ] = UNSET
    countdown_s: Annotated[int, Meta(ge=0, le=60)] | None = None
    time_limit_s: Annotated[int, Meta(ge=1, le=86400)] | None = None
    grace_s: Annotated[int, Meta(ge=0, le=3600)] | None = None
    undo: Literal["safe", "free"] | None = None
    max_players: Annotated[int, Meta(ge=1, le=200)] | None = None
    open_boards: bool | None = None
    locked: bool | None = None
    chat: bool | None = None
    password: Annotated[
        str | UnsetType | None,
        "Up to 128 characters that newcomers must give. Null or empty clears it. `room` shows only "
        "`has_password`.",
    ] = UNSET
    winnable: bool | None = None
    pacers: Annotated[tuple[Literal["slow", "steady", "fast"], ...], Meta(max_length=3)] | None = None
    ghost: Annotated[
        GhostChoice | UnsetType | None,
        "Race that run, on its deal, until null, a `seed` or another `game` clears it.",
    ] = UNSET
    relaxed: bool | None = None
    match: Annotated[MatchChoice | UnsetType | None, "Begin a new match or, with null, give one up."] = UNSET
