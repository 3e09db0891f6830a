"""How a room allows for people who drop out, are away or never come back."""

from demonrace.protocol import EndReason, Phase
from demonrace.server.config import Config

from . import countdown, membership
from .state import Race, RoomState


def advance(room: RoomState, now: int, config: Config) -> None:
    """Work out whom the lobby is waiting for."""
    if room.start_asked:
        return
    waiting = room.phase == Phase.LOBBY
    waits = _waits(room, now, config) if waiting and room.all_ready else {}
    room.waits_for, room.waits_until = list(waits), max(waits.values(), default=None)
    if waiting and _only_the_host_is_missing(room):
        room.others_start_at = room.others_start_at or now + round(config.host_wait_s * 1000)
    else:
        room.others_start_at = None


def end_without_the_offline(room: RoomState, race: Race, now: int, config: Config) -> None:
    """Count down to the end while all who are still racing are offline and someone who finished is not."""
    online = [seat for player, seat in race.seats.items() if room.presence(player)]
    if not online or any(seat.open for seat in online):
        race.offline = None
    elif any(seat.open for seat in race.seats.values()):
        race.offline = countdown.run(race.offline, config.offline_wait_s, now)
        if race.offline.ends_at <= now:
            race.end_reason, race.ended_at = EndReason.OFFLINE, now


def may_start(room: RoomState, player: str, now: int) -> bool:
    """Say whether someone other than the host may start the race."""
    return room.others_start_at is not None and room.others_start_at <= now and room.members[player].ready


def make_place(room: RoomState, now: int, config: Config) -> None:
    """Free the place of whoever has been offline the longest, if the room is full and that is long."""
    if len(room.players) < room.settings.max_players:
        return
    absent = {
        player: member.offline_since
        for player, member in room.players.items()
        if not member.presence
        and member.offline_since + config.place_kept_s * 1000 <= now
        and player != room.host
        and not room.policy.keeps_place(player)
        and not room.seat(player)
    }
    if absent:
        membership.free_place(room, min(absent, key=absent.__getitem__), now)


def vacate(room: RoomState, player: str, now: int) -> None:
    offline = player in room.members and not room.presence(player)
    if offline and not room.is_racing(player):
        membership.free_place(room, player, now)


def _waits(room: RoomState, now: int, config: Config) -> dict[str, int]:
    ends = {
        player: member.offline_since + round(config.drop_wait_s * 1000)
        for player, member in room.contenders.items()
        if not member.presence and not member.ready
    }
    return {player: end for player, end in ends.items() if now < end}


def _only_the_host_is_missing(room: RoomState) -> bool:
    others = [member for player, member in room.contenders.items() if member.presence and player != room.host]
    host_online = room.host is not None and room.presence(room.host) is not None
    return host_online and not room.all_ready and bool(others) and all(member.ready for member in others)
