"""Founding a club, and what its organisers can change about it."""

import secrets

from msgspec.structs import replace

from demonrace.protocol import ClubChoice, EditClub, ErrorCode, Settings
from demonrace.server.errors import Refusal
from demonrace.server.rooms.rules.access import require_organiser
from demonrace.server.rooms.rules.state import ClubSettings, RoomState

MAX_ORGANISERS = 50
_FIRST_SETTINGS = Settings(max_players=50)


def new_club(name: str, title: str | None = None) -> ClubSettings:
    return ClubSettings(title=title or name.replace("-", " ").title(), id=secrets.token_hex(8))


def found(choice: ClubChoice, founder: str) -> RoomState:
    club = replace(new_club(choice.name, choice.title), organisers=(founder,), auto_start=False, founded=True)
    return RoomState(code=choice.name, club=club, settings=_FIRST_SETTINGS)


def edit(room: RoomState, player: str, change: EditClub) -> None:
    club = require_organiser(room, player, "change the club")
    auto_start = club.auto_start if change.auto_start is None else change.auto_start
    room.club = replace(club, title=change.title or club.title, auto_start=auto_start)


def appoint(room: RoomState, player: str, target: str, organiser: bool, is_member: bool) -> None:
    club = require_organiser(room, player, "make or unmake an organiser")
    if not is_member and target not in club.organisers:
        raise Refusal(ErrorCode.BAD_MESSAGE, "`player` is no member of this club.")
    if not organiser and club.organisers == (target,):
        raise Refusal(ErrorCode.NOT_ALLOWED, "You are the last organiser. Appoint another first.")
    set_organiser(room, target, organiser)


def set_organiser(room: RoomState, person: str, organiser: bool) -> None:
    """In a room that is no club, this does nothing."""
    if room.club is None or organiser == (person in room.organisers):
        return
    others = tuple(other for other in room.organisers if other != person)
    if organiser and person in room.banned:
        raise Refusal(ErrorCode.NOT_ALLOWED, "That player was removed from the club.")
    if organiser and len(others) >= MAX_ORGANISERS:
        raise Refusal(ErrorCode.NOT_ALLOWED, f"A club can have at most {MAX_ORGANISERS} organisers.")
    room.club = replace(room.club, organisers=(*others, person) if organiser else others)
