"""What a club does by itself: choosing its host, freeing seats, and running races while it has no host."""

from demonrace.protocol import EndReason, Phase
from demonrace.server.rooms.rules.state import ClubSettings, RoomState, Tally

SEAT_KEPT_MS = 5 * 60 * 1000
_WARNING_MS = 30 * 1000


def advance(room: RoomState, now: int) -> None:
    """Choose the host and free abandoned seats. Between races, take up the settings and time the next."""
    if room.club is None:
        return
    online = [organiser for organiser in room.organisers if room.link(organiser)]
    room.host = room.host if room.host in online else next(iter(online), None)
    room.members = {
        player: member
        for player, member in room.members.items()
        if member.link or room.seat(player) or now < member.offline_since + SEAT_KEPT_MS
    }
    if room.phase == Phase.LOBBY:
        room.settings = room.club.settings
        occupied = any(member.link for member in room.players.values())
        latest = now + room.club.pause_s * 1000
        room.next_race_at = (
            min(room.next_race_at or latest, latest) if occupied and room.starts_itself else None
        )


def note_use(room: RoomState, now: int) -> None:
    """Put off a club's expiry for an open race, which brings nobody into its room."""
    room.empty_since = room.empty_since and now


def idle_check_at(room: RoomState) -> int | None:
    """Say when to look whether those still racing have walked away. It matters only if someone is waiting."""
    race = room.running
    if room.club is None or room.host or race is None or race.late_starts:
        return None
    seats = [room.seat(player) for player, member in room.players.items() if member.link]
    # Nobody can come in to wait while the absent hold every seat.
    deserted = not seats and len(room.players) >= room.settings.max_players
    waiting = deserted or any(seat is None or not seat.open for seat in seats)
    warn_at = race.starts_at + race.active_ms + room.club.idle_s * 1000 - _warning_ms(room.club)
    return (race.idle_ends_at or warn_at) if waiting else None


def check_idle(room: RoomState, tallies: dict[str, Tally], now: int) -> None:
    """Warn when nobody has moved for a while, and end the race if nobody moves after that either."""
    race, due = room.running, idle_check_at(room)
    if room.club is None or race is None or race.end_reason or now >= race.ends_at:
        return
    times = [race.tally(player, tallies).time_ms or 0 for player, seat in race.seats.items() if seat.open]
    if due is None or not times:
        race.idle_ends_at = None
    elif max(times) > race.active_ms and (race.idle_ends_at or due <= now):
        race.active_ms, race.idle_ends_at = max(times), None
    elif due <= now and race.idle_ends_at:
        race.end_reason, race.ended_at = EndReason.IDLE, now
    elif due <= now:
        race.idle_ends_at = now + _warning_ms(room.club)


def _warning_ms(club: ClubSettings) -> int:
    return min(_WARNING_MS, club.idle_s * 500)
