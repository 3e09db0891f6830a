"""Ending a club's race that those still in it have walked away from, when no organiser is there to do it."""

from demonrace.protocol import EndReason
from demonrace.server.rooms.rules import countdown
from demonrace.server.rooms.rules.state import RoomState, Tally

_WARNING_MS = 30 * 1000


def idle_check_at(room: RoomState, idle_s: int) -> int | None:
    """Say when to look whether those still racing have walked away. It matters only if someone is waiting."""
    race = room.running
    if room.host or race is None or race.late_starts:
        return None
    seats = [room.seat(player) for player, member in room.players.items() if member.presence]
    # Nobody can come in to wait while the absent hold every seat.
    deserted = not seats and len(room.players) >= room.settings.max_players
    waiting = deserted or any(seat is None or not seat.open for seat in seats)
    warn_at = race.starts_at + race.active_ms + idle_s * 1000 - _warning_ms(idle_s)
    return (race.idle.check_at if race.idle else warn_at) if waiting else None


def check_idle(room: RoomState, idle_s: int, tallies: dict[str, Tally], now: int) -> None:
    """Warn when nobody has moved for a while, and end the race if nobody moves after that either."""
    race, due = room.running, idle_check_at(room, idle_s)
    if race is None or race.end_reason or now >= race.ends_at:
        return
    times = [race.tally(player, tallies).time_ms or 0 for player, seat in race.seats.items() if seat.open]
    if due is None or not times:
        race.idle = None
    elif max(times) > race.active_ms and (race.idle or due <= now):
        race.active_ms, race.idle = max(times), None
    elif race.idle or due <= now:
        race.idle = countdown.run(race.idle, _warning_ms(idle_s) / 1000, now)
        if race.idle.ends_at <= now:
            race.end_reason, race.ended_at = EndReason.IDLE, now


def _warning_ms(idle_s: int) -> int:
    return min(_WARNING_MS, idle_s * 500)
