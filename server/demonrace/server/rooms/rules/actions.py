"""What members ask of a room's races. Each action changes a private copy of the room, or raises Refusal."""

import msgspec
from msgspec import UNSET
from msgspec.structs import asdict, replace

from demonrace.protocol import EndReason, Phase, Reason, Settings, SettingsChange
from demonrace.server.errors import Refusal

from . import absences, assignments, membership
from .access import require_host
from .state import Challenge, MatchState, RoomState

_CHANGEABLE_IN_A_RACE = {"locked", "password", "chat"}
_NOT_OF_THE_RACE = {"locked", "chat", "max_players"}


def ready(room: RoomState, player: str, is_ready: bool) -> None:
    if room.phase != Phase.LOBBY:
        return
    member = room.members[player]
    if member.watching:
        raise Refusal(Reason.WATCHING)
    member.ready = is_ready


def start(room: RoomState, player: str, now: int) -> None:
    if player == room.host or not absences.may_start(room, player, now):
        require_host(room, player)
        room.others_start_at = None
    if room.phase != Phase.LOBBY:
        raise Refusal(Reason.RACE_UNDER_WAY)
    if not room.dealt_in:
        raise Refusal(Reason.NOBODY_TO_RACE)
    room.start_asked = True


def configure(
    room: RoomState, player: str, change: SettingsChange, challenge: Challenge | None = None
) -> None:
    """A password in `change` is already hashed, and its ghost has been looked up as `challenge`."""
    require_host(room, player)
    changed = msgspec.to_builtins(change).keys()
    if room.phase != Phase.LOBBY and not (changed and changed <= _CHANGEABLE_IN_A_RACE):
        raise Refusal(Reason.SETTINGS_IN_RACE)
    if change.max_players is not None and change.max_players < len(room.players):
        raise Refusal(Reason.TOO_FEW_SEATS, players=len(room.players))
    agreed = _next_race(room)
    if challenge:
        room.settings = replace(room.settings, game=challenge.game, undo=challenge.undo)
        room.challenge, room.next_seed = challenge, None
    elif change.ghost is None or change.seed or change.game not in (None, room.settings.game):
        room.challenge = None
    room.settings = changed_settings(room.settings, change)
    room.policy.on_configure(room, change)
    if change.password is not UNSET:
        room.password = change.password
    if change.seed is not UNSET:
        room.next_seed = None if change.seed is None else str(change.seed)
    if change.match is not UNSET:
        room.match = (
            MatchState(format=change.match.format, races=change.match.races) if change.match else None
        )
    assignments.require_time_for_handicaps(room)
    if _next_race(room) != agreed:
        for member in room.members.values():
            member.ready = False


def changed_settings(settings: Settings, change: SettingsChange) -> Settings:
    shown = {name: getattr(change, name) for name in settings.__struct_fields__}
    return replace(settings, **{name: value for name, value in shown.items() if value is not None})


def resign(room: RoomState, player: str, now: int) -> None:
    require_racing(room, player)
    membership.give_up_race(room, player, now)


def end(room: RoomState, player: str, now: int) -> None:
    require_host(room, player)
    race = room.running
    if race is None:
        raise Refusal(Reason.NO_RACE)
    race.end_reason, race.ended_at = EndReason.HOST, now


def require_racing(room: RoomState, player: str) -> None:
    seat = room.race.seats.get(player) if room.race else None
    if room.phase == Phase.LOBBY:
        raise Refusal(Reason.NO_RACE)
    if room.phase == Phase.COUNTDOWN:
        raise Refusal(Reason.RACE_NOT_STARTED)
    if seat is None:
        raise Refusal(Reason.NOT_IN_RACE)
    if not seat.open:
        raise Refusal(Reason.OWN_RACE_OVER)


def _next_race(room: RoomState) -> object:
    """Give all that someone agrees to by being ready."""
    settings = {name: value for name, value in asdict(room.settings).items() if name not in _NOT_OF_THE_RACE}
    return settings, room.next_seed, room.challenge, room.match
