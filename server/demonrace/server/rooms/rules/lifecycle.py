"""What happens to a room by itself: finishes, deadlines, the start and the end of a race."""

from demonrace import engine
from demonrace.protocol import EndReason, Phase, Status
from demonrace.server.config import Config
from demonrace.server.errors import Refusal

from . import absences, assignments, deal_sources, ghosts, matches, membership
from .state import Deal, Race, RoomState, Tally

_HOLD_MS = 3000
# Less than this may be only the difference between two readings of the store's clock.
_SETBACK_MS = 1000


def note_finishes(room: RoomState, tallies: dict[str, Tally]) -> None:
    """Give their final status to those whose last move or resignation is stored.

    `tallies` must have been read together with the room: only then has a resigned seat stopped moving.
    """
    race = room.running
    if race is None:
        return
    unsettled = {player: race.tally(player, tallies) for player, s in race.seats.items() if s.tally is None}
    for player, tally in sorted(unsettled.items(), key=lambda item: item[1].order):
        seat = race.seats[player]
        if tally.status != Status.RACING:
            seat.status = tally.status
        elif seat.resigned_ms is not None:
            seat.status = Status.STUCK if tally.stuck else Status.RESIGNED
        else:
            continue
        seat.tally = tally
        race.finishes.append(player)
        if seat.status == Status.WON:
            seat.place = sum(
                other.status == Status.WON and not other.removed for other in race.seats.values()
            )
            grace_ends = race.starts_at + (tally.time_ms or 0) + room.settings.grace_s * 1000
            race.ends_at = min(race.ends_at, grace_ends)


def advance(room: RoomState, now: int, config: Config) -> None:
    """Do all that is due and needs nothing from outside."""
    room.empty_since = None if room.nodes else room.empty_since or now
    room.policy.advance(room, now, config)
    for player, member in list(room.members.items()):
        if member.watching and not member.presence and player != room.host:
            membership.free_place(room, player, now)
    absences.advance(room, now, config)
    if room.phase == Phase.LOBBY:
        assignments.forget_the_absent(room)
    matches.advance(room, now, config.match_wait_s)

    if room.held_until and not 0 < room.held_until - now <= _HOLD_MS:
        room.held_until = None

    race = room.running
    if race is None or race.end_reason:
        return
    if room.phase == Phase.COUNTDOWN and now < min(race.starts_at, race.ends_at):
        setback = race.starts_at - now - room.settings.countdown_s * 1000
        if setback > _SETBACK_MS:
            race.starts_at, race.ends_at = race.starts_at - setback, race.ends_at - setback
        return
    if room.phase == Phase.COUNTDOWN:
        room.phase, race.has_floor = Phase.RACING, config.floor
    for player, start in race.late_starts.items():
        if start <= now:
            race.seats[player].handicap_s, race.active_ms = 0, max(race.active_ms, start - race.starts_at)
    due = ghosts.finish_times(race)
    race.finishes += sorted(
        (ghost for ghost in due if due[ghost] <= min(now, race.ends_at)), key=due.__getitem__
    )
    if all(seat.status != Status.RACING for seat in race.seats.values()):
        race.end_reason, race.ended_at = EndReason.FINISHED, min(now, race.ends_at)
    elif now >= race.ends_at:
        in_full = race.ends_at == race.starts_at + room.settings.time_limit_s * 1000
        early = EndReason.CLOSED if room.policy.single_race else EndReason.GRACE
        race.end_reason, race.ended_at = EndReason.TIME_LIMIT if in_full else early, race.ends_at
    else:
        absences.end_without_the_offline(room, race, now, config)


def wants_race(room: RoomState, now: int) -> bool:
    if room.phase != Phase.LOBBY or room.policy.single_race or (room.held_until and not room.start_asked):
        return False
    scheduled = room.next_race_at is not None and room.next_race_at <= now
    return bool(room.dealt_in) and (room.start_asked or scheduled or (room.all_ready and not room.waits_for))


def hold(room: RoomState, now: int, refusal: Refusal) -> None:
    """There is no space: refuse a race that was asked for, and put off one that would start by itself."""
    if room.start_asked:
        raise refusal
    room.held_until = now + _HOLD_MS


def begin(room: RoomState, race_id: str, deal: Deal, now: int) -> None:
    """Start the countdown. Pacers sit out a deal that has no known line."""
    opening = engine.deal(room.settings.game, deal.seed)
    source = deal_sources.for_next_race(room)
    runners = source.ghosts()
    room.policy.before_race(room, race_id, deal.line)
    if deal.line:
        for pace in room.settings.pacers:
            log = ghosts.timed(deal.line, pace, race_id)
            runners[f"pacer-{pace}"] = ghosts.ghost(f"{pace.title()} pacer", opening, log)
    starts_at = now + room.settings.countdown_s * 1000
    room.previous = room.race
    if room.match and room.match.over:
        room.match = None
    room.race = Race(
        number=room.previous.number + 1 if room.previous else 1,
        id=race_id,
        profile=opening.profile,
        seed=deal.seed,
        solution=deal.line,
        ghosts=runners,
        seed_chosen=source.chosen,
        opening_score=opening.score,
        starts_at=starts_at,
        ends_at=starts_at + room.settings.time_limit_s * 1000,
        seats={player: room.new_seat(player) for player in room.dealt_in},
    )
    room.phase, room.next_seed, room.start_asked, room.next_race_at = Phase.COUNTDOWN, None, False, None


def restamp(room: RoomState, now: int) -> None:
    """Bring back the times that a room was given while the clock was ahead."""
    room.empty_since = room.empty_since and min(room.empty_since, now)
    for member in room.members.values():
        member.offline_since = min(member.offline_since, now)
    if (race := room.running) and race.starts_at > now:
        race.starts_at, race.ends_at = now, now + race.ends_at - race.starts_at


def has_expired(room: RoomState, now: int, config: Config) -> bool:
    expiry = room.policy.expires_at(room, config)
    return expiry is not None and expiry <= now


def deadline(room: RoomState, config: Config) -> int | None:
    """When the room must next be looked at, even if nobody asks anything of it."""
    times = [
        room.policy.deadline(room, config),
        room.policy.expires_at(room, config),
        room.held_until or room.next_race_at,
        room.waits_until,
        room.match.giving_up.check_at if room.match and room.match.giving_up else None,
        0 if wants_race(room, 0) else None,
    ]
    if race := room.running:
        resigning = any(s.resigned_ms is not None and s.tally is None for s in race.seats.values())
        if race.end_reason or resigning:
            return 0
        times.append(race.starts_at if room.phase == Phase.COUNTDOWN else None)
        times.append(race.offline.check_at if race.offline else None)
        times += [race.ends_at, *ghosts.finish_times(race).values(), *race.late_starts.values()]
    return min((time for time in times if time is not None), default=None)
