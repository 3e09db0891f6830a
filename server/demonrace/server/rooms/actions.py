"""What members ask of a room. Each action changes a private copy of it, or raises Refusal."""

import itertools
import unicodedata
from collections.abc import Callable

import msgspec
from msgspec import UNSET

from demonrace.protocol import EndReason, ErrorCode, Phase, SettingsChange, Status

from ..errors import Refusal
from ..text import INVISIBLE
from .state import Link, Member, RoomState, Seat

MAX_BANS = 1000


def join(room: RoomState, player: str, name: str, kind: str, watch: bool, link: Link) -> None:
    if player in room.banned:
        raise Refusal(ErrorCode.BANNED, "The host has put you out of this room.")
    member = room.members.get(player)
    # A seat outranks `watch`, or a racer could look at the other boards.
    watching = watch and room.seat(player) is None
    needs_place = not watching and (member is None or member.watching)
    if needs_place and len(room.players) >= room.settings.max_players:
        raise Refusal(
            ErrorCode.ROOM_FULL,
            f"The room has its {room.settings.max_players} players. You can still watch.",
            limit="max_players",
        )
    seat = room.seat(player)
    if member is None:
        member = room.members[player] = Member(name=name, kind=kind)
    member.name = seat.name if seat else _distinct_name(room, player, name)
    member.kind, member.watching, member.link = kind, watching, link
    member.ready = member.ready and not watching
    if room.race and room.phase == Phase.COUNTDOWN and not watching:
        room.race.seats[player] = Seat(name=member.name, kind=kind)


def drop(room: RoomState, gone: Callable[[Link], bool], now: int) -> None:
    """Take offline those whose connection is gone. Players keep everything."""
    for member in room.members.values():
        if member.link and gone(member.link):
            member.link, member.offline_since = None, now


def ready(room: RoomState, player: str, is_ready: bool) -> None:
    if room.phase != Phase.LOBBY:
        return
    member = room.members[player]
    if member.watching:
        raise Refusal(ErrorCode.WRONG_PHASE, "You are watching. Join again without `watch` to race.")
    member.ready = is_ready


def start(room: RoomState, player: str) -> None:
    _require_host(room, player, "start a race")
    if room.phase != Phase.LOBBY:
        raise Refusal(ErrorCode.WRONG_PHASE, "A race is already under way.")
    if not any(member.link or member.ready for member in room.players.values()):
        raise Refusal(ErrorCode.WRONG_PHASE, "There is nobody here to race.")
    room.start_asked = True


def configure(room: RoomState, player: str, change: SettingsChange) -> None:
    _require_host(room, player, "change the settings")
    if room.phase != Phase.LOBBY:
        raise Refusal(ErrorCode.WRONG_PHASE, "Settings can change only between races.")
    if change.max_players is not None and change.max_players < len(room.players):
        raise Refusal(
            ErrorCode.BAD_SETTINGS,
            f"`max_players` is fewer than the {len(room.players)} players in the room.",
        )
    shown = {name: getattr(change, name) for name in room.settings.__struct_fields__}
    room.settings = msgspec.structs.replace(
        room.settings, **{name: value for name, value in shown.items() if value is not None}
    )
    if change.seed is not UNSET:
        room.next_seed = None if change.seed is None else str(change.seed)
    for member in room.members.values():
        member.ready = False


def resign(room: RoomState, player: str, now: int) -> None:
    require_racing(room, player)
    _give_up(room, player, now)


def leave(room: RoomState, player: str, now: int) -> None:
    _give_up(room, player, now)
    room.members.pop(player, None)
    if room.host == player:
        room.host = None


def kick(room: RoomState, player: str, target: str, now: int) -> None:
    _require_host(room, player, "put someone out")
    if target == player:
        raise Refusal(ErrorCode.BAD_MESSAGE, "You cannot kick yourself. Send `leave`.")
    if target not in room.members and room.seat(target) is None:
        raise Refusal(ErrorCode.BAD_MESSAGE, "`player` is nobody in this room.")
    leave(room, target, now)
    room.banned = [*room.banned, target][-MAX_BANS:]


def end(room: RoomState, player: str, now: int) -> None:
    _require_host(room, player, "end the race")
    race = room.running
    if race is None:
        raise Refusal(ErrorCode.WRONG_PHASE, "There is no race to end.")
    race.end_reason, race.ended_at = EndReason.HOST, now


def require_racing(room: RoomState, player: str) -> None:
    seat = room.seat(player)
    if room.phase == Phase.LOBBY:
        raise Refusal(ErrorCode.WRONG_PHASE, "No race is running.")
    if room.phase == Phase.COUNTDOWN:
        raise Refusal(ErrorCode.WRONG_PHASE, "The race has not started yet.")
    if seat is None:
        raise Refusal(ErrorCode.WRONG_PHASE, "You are not in this race.")
    if not seat.open:
        raise Refusal(ErrorCode.WRONG_PHASE, "Your race is over.")


def require_may_follow(room: RoomState, player: str, target: str) -> None:
    seat = room.seat(player)
    if room.phase != Phase.RACING:
        raise Refusal(ErrorCode.WRONG_PHASE, "There are boards to watch only during a race.")
    if seat and seat.status == Status.RACING:
        raise Refusal(ErrorCode.NOT_ALLOWED, "You cannot watch another board while you are racing.")
    if not room.settings.open_boards and not (seat and seat.status in (Status.WON, Status.STUCK)):
        raise Refusal(
            ErrorCode.NOT_ALLOWED, "Boards are closed here: only those who won or got stuck may watch."
        )
    if target == player or room.seat(target) is None:
        raise Refusal(ErrorCode.BAD_MESSAGE, "`player` must be someone else in this race.")


def _give_up(room: RoomState, player: str, now: int) -> None:
    race, seat = room.running, room.seat(player)
    if race is None or seat is None:
        return
    if room.phase == Phase.COUNTDOWN:
        del race.seats[player]
    elif seat.open:
        seat.resigned_ms = now - race.starts_at


def _require_host(room: RoomState, player: str, deed: str) -> None:
    if room.host != player:
        raise Refusal(ErrorCode.NOT_HOST, f"Only the host can {deed}.")


def _distinct_name(room: RoomState, player: str, name: str) -> str:
    people: dict[str, Member | Seat] = {**(room.running.seats if room.running else {}), **room.members}
    taken = {_look(other.name) for key, other in people.items() if key != player}
    names = itertools.chain([name], (f"{name} ({n})" for n in itertools.count(2)))
    return next(candidate for candidate in names if _look(candidate) not in taken)


def _look(name: str) -> str:
    """Reduce a name to what a reader would tell it from another by."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return folded if folded.isascii() else INVISIBLE.sub("", folded).strip()
