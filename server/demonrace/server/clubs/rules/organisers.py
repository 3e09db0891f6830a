"""Founding a club, and what its organisers can change about it."""

import re
import secrets
import unicodedata

from msgspec.structs import replace

from demonrace.protocol import ClubChoice, EditClub, Reason, Settings
from demonrace.server.errors import Refusal
from demonrace.server.rooms.rules import membership
from demonrace.server.rooms.rules.state import RoomState

from .policy import ClubPolicy, club_of

_FIRST_SETTINGS = Settings(max_players=50)


def new_club(name: str, title: str | None = None) -> ClubPolicy:
    return ClubPolicy(title=title or name.replace("-", " ").title(), id=secrets.token_hex(8))


def found(choice: ClubChoice, founder: str) -> RoomState:
    club = replace(new_club(choice.name, choice.title), organisers=(founder,), auto_start=False, founded=True)
    club.founder, club.asks_listing = founder, bool(choice.public)
    return RoomState(code=choice.name, policy=club, settings=_FIRST_SETTINGS)


def require_organiser(room: RoomState, player: str) -> ClubPolicy:
    club = club_of(room)
    if club is None:
        raise Refusal(Reason.NOT_A_CLUB)
    club.require_host(room, player)
    return club


def stays_listed(club: ClubPolicy, change: EditClub, listed: bool) -> bool:
    """The operator allows a founded club's listing, and only under the title that they saw."""
    wanted = listed if change.public is None else change.public
    return wanted and (not club.founded or (listed and change.title in (None, club.title)))


def edit(room: RoomState, player: str, change: EditClub, listed: bool) -> None:
    """`listed` is what the club was before the change."""
    club = require_organiser(room, player)
    wanted = listed or club.asks_listing if change.public is None else change.public
    club.asks_listing = wanted and not stays_listed(club, change, listed)
    club.title = change.title or club.title
    club.auto_start = club.auto_start if change.auto_start is None else change.auto_start


def appoint(room: RoomState, player: str, target: str, organiser: bool, is_member: bool) -> None:
    club = require_organiser(room, player)
    if not is_member and target not in club.organisers:
        raise Refusal(Reason.NO_SUCH_MEMBER)
    if not organiser and club.organisers == (target,):
        raise Refusal(Reason.LAST_ORGANISER)
    club.set_organiser(room, target, organiser)


def note_correction(room: RoomState, now: int) -> None:
    if club := club_of(room):
        club.corrections += 1


def merge(lost: str, into: str, name: str, room: RoomState, now: int) -> None:
    membership.merge(room, lost, into, name)
    note_correction(room, now)


def club_name(text: str) -> str:
    """Give a club's name as its links have it."""
    name = re.sub(r"[\s_\u2010-\u2015-]+", "-", unicodedata.normalize("NFKC", text).strip().lower())
    if not re.fullmatch("(?=.{3,32}$)[a-z0-9]+(-[a-z0-9]+)*", name):
        raise Refusal(Reason.BAD_CLUB_NAME)
    return name
