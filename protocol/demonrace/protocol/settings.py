"""A room's settings: as the server shows them, and as a host changes them."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType


class Settings(Struct, frozen=True, kw_only=True):
    """The settings of a room. Secret ones are never here."""

    game: str = "demon-fan"
    countdown_s: int = 3
    time_limit_s: int = 1800
    grace_s: int = 120
    undo: str = "safe"
    max_players: int = 16
    open_boards: bool = False
    locked: bool = False
    chat: bool = True
    winnable: bool = True
    pacers: tuple[str, ...] = ()


class GhostChoice(Struct, frozen=True, kw_only=True):
    """A won run to race against: the id of a record, and a player in it."""

    id: str
    player: str


class SettingsChange(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The settings to change. An unknown key is refused, and null clears `seed`, `password` or `ghost`."""

    game: str | None = None
    seed: str | int | UnsetType | None = UNSET
    countdown_s: Annotated[int, Meta(ge=0, le=60)] | None = None
    time_limit_s: Annotated[int, Meta(ge=1, le=86400)] | None = None
    grace_s: Annotated[int, Meta(ge=0, le=3600)] | None = None
    undo: Literal["safe", "free"] | None = None
    max_players: Annotated[int, Meta(ge=1, le=200)] | None = None
    open_boards: bool | None = None
    locked: bool | None = None
    chat: bool | None = None
    password: str | UnsetType | None = UNSET
    winnable: bool | None = None
    pacers: Annotated[tuple[Literal["slow", "steady", "fast"], ...], Meta(max_length=3)] | None = None
    ghost: GhostChoice | UnsetType | None = UNSET
