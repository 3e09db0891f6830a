"""Coming into a room and going out of it, and what a host can do to the people in it."""

import itertools
from collections.abc import Callable

from demonrace.protocol import Kind, Phase, Reason
from demonrace.server.errors import Refusal

from . import matches
from .access import require_host, require_not_muted
from .state import Member, Presence, RoomState, Seat, forgotten, person_of, remembered
from .text import looks


def join(room: RoomState, player: str, name: str, kind: str, watching: bool, presence: Presence) -> None:
    member, seat = room.members.get(player), room.seat(player)
    room.returning = forgotten(room.returning, player)
    if member is None or player not in room.muted:
        member = room.members.setdefault(player, Member(name=name, kind=kind))
        _set_name(member, name, seat.name if seat else _distinct_name(room, player, name))
    member.kind, member.watching, member.presence = kind, watching, presence
    if seat and kind == Kind.BOT:
        seat.kind, seat.starting_kind = kind, seat.starting_kind or seat.kind
    member.ready = member.ready and not watching
    if room.race and room.phase == Phase.COUNTDOWN and player in room.contenders:
        room.race.seats[player] = room.new_seat(player)


def rename(room: RoomState, player: str, name: str) -> None:
    require_not_muted(room, player)
    if room.seat(player):
        raise Refusal(Reason.RENAME_IN_RACE)
    _set_name(room.members[player], name, _distinct_name(room, player, name))


def drop(room: RoomState, gone: Callable[[Presence], bool], now: int) -> None:
    """Take offline those whose connection is gone. Players keep everything."""
    for member in room.members.values():
        if member.presence and gone(member.presence):
            member.presence, member.offline_since = None, now


def give_up_race(room: RoomState, player: str, now: int) -> None:
    race, seat = room.running, room.seat(player)
    if race is None or seat is None:
        return
    if room.phase == Phase.COUNTDOWN:
        # The one attempt is not lost before its board has been seen.
        if not room.policy.single_race:
            del race.seats[player]
    elif seat.open:
        seat.resigned_ms = max(0, now - race.starts_at)


def leave(room: RoomState, player: str, now: int) -> None:
    _take_out(room, player, now)
    room.policy.on_leave(room, player)


def free_place(room: RoomState, player: str, now: int) -> None:
    """Take out someone who is absent, and leave them the way back."""
    _take_out(room, player, now)
    room.returning = remembered(room.returning, person_of(player))


def merge(room: RoomState, lost: str, into: str, name: str) -> None:
    """Pass a lost id's role, place, match entry, team, handicap and wins to the same person's new one.

    `name` is the new one's. A run that the lost id has under way stays its own, and counts for the new one.
    """
    if lost == into:
        return
    room.policy.on_merge(room, lost, into)
    member = room.members.pop(lost, None)
    if member and not member.watching and into not in room.banned:
        offline_since = member.presence.since if member.presence else member.offline_since
        room.members.setdefault(into, Member(name=name, kind=member.kind, offline_since=offline_since))
    if (heir := room.members.get(into)) and not room.seat(into):
        # The lost id may have been what their name was numbered for.
        _set_name(heir, heir.own_name, _distinct_name(room, into, heir.own_name))
    if room.host == lost:
        room.host = None
    for player, seat in room.running.seats.items() if room.running else ():
        if lost in (player, seat.merged_into):
            seat.merged_into = into
    if lost in room.muted:
        room.muted = remembered(forgotten(room.muted, lost), into)
    if lost in room.wins:
        room.add_wins(into, room.wins.pop(lost))
    if lost in room.teams:
        room.teams[into] = room.teams.pop(lost)
    if lost in room.handicaps:
        room.handicaps[into] = room.handicaps.pop(lost)
    if room.match:
        matches.merge(room.match, lost, into, name)


def kick(room: RoomState, player: str, target: str, now: int, enrolled_as: str | None = None) -> None:
    """`enrolled_as` is the target's name on the room's list of members, who need not be in it."""
    require_host(room, player)
    if person_of(target) == player:
        raise Refusal(Reason.KICK_YOURSELF)
    put_out(room, _require_under_host(room, target, enrolled_as), now, enrolled_as)


def put_out(room: RoomState, person: str, now: int, enrolled_as: str | None = None) -> None:
    names = room.banned_names | {person: name_of(room, person) or enrolled_as or ""}
    room.policy.on_put_out(room, person)
    disqualify(room, person, now)
    room.banned = remembered(room.banned, person)
    room.banned_names = {banned: names[banned] for banned in room.banned if banned in names}


def leave_on_every_screen(room: RoomState, person: str, now: int) -> None:
    for member in {person, *room.screens(person)}:
        leave(room, member, now)


def disqualify(room: RoomState, person: str, now: int) -> None:
    """Take someone out of the room, and place them last in its running race and its match."""
    leave_on_every_screen(room, person, now)
    if seat := room.seat(person):
        seat.removed = True
        # A run keeps its seat through the countdown.
        seat.resigned_ms = 0 if seat.open else seat.resigned_ms
    room.teams.pop(person, None)
    if room.match and not room.match.over:
        room.match.teams.pop(person, None)
        matches.set_removed(room.match, person, True)


def readmit(room: RoomState, player: str, target: str) -> None:
    require_host(room, player)
    if target not in room.banned:
        raise Refusal(Reason.PERSON_NOT_PUT_OUT)
    room.banned = forgotten(room.banned, target)
    room.banned_names.pop(target, None)
    room.returning = remembered(room.returning, target)
    if room.match:
        matches.set_removed(room.match, target, False)


def mute(room: RoomState, player: str, target: str, muted: bool) -> None:
    require_host(room, player)
    if muted:
        room.muted = remembered(room.muted, _require_under_host(room, target))
    else:
        room.muted = forgotten(room.muted, person_of(target))


def promote(room: RoomState, player: str, target: str) -> None:
    require_host(room, player)
    if room.presence(target) is None or person_of(target) != target:
        raise Refusal(Reason.PERSON_OFFLINE)
    room.policy.on_promote(room, player, target)
    room.host = target


def name_of(room: RoomState, person: str) -> str | None:
    """Give the name by which the room knows a person, if they are in it or in its race."""
    known = room.members.get(person) or room.seat(person)
    return known.name if known else next((room.members[screen].name for screen in room.screens(person)), None)


def _take_out(room: RoomState, player: str, now: int) -> None:
    give_up_race(room, player, now)
    room.members.pop(player, None)
    room.returning = forgotten(room.returning, player)
    if room.host == player:
        room.host = None


def _require_under_host(room: RoomState, target: str, enrolled_as: str | None = None) -> str:
    """Give the person whom a host means, if they are here and the host may act on them."""
    person = person_of(target)
    if name_of(room, person) is None and person not in room.returning and enrolled_as is None:
        raise Refusal(Reason.NO_SUCH_PERSON)
    room.policy.require_removable(person)
    return person


def _set_name(member: Member, chosen: str, in_room: str) -> None:
    member.name, member.chosen_name = in_room, None if chosen == in_room else chosen


def _distinct_name(room: RoomState, player: str, name: str) -> str:
    people: dict[str, Member | Seat] = {**(room.running.seats if room.running else {}), **room.members}
    own = {person_of(player), *room.screens(person_of(player))}
    taken = {look for key, other in people.items() if key not in own for look in looks(other.name)}
    names = itertools.chain([name], (f"{name} ({n})" for n in itertools.count(2)))
    return next(candidate for candidate in names if taken.isdisjoint(looks(candidate)))
