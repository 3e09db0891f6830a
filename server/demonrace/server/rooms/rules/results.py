"""The end of a race: its standings, its record and the way back to the lobby."""

from bisect import bisect_left

from msgspec import UNSET
from msgspec.structs import asdict, replace

from demonrace.engine import commitment
from demonrace.protocol import (
    EndReason,
    Kind,
    Outcome,
    Phase,
    Record,
    RecordEntry,
    RecordGhost,
    Standing,
    Status,
)
from demonrace.protocol.record import RECORD_FORMAT

from . import floor, ghosts, matches, outcome
from .logs import LogEntry
from .state import Race, RoomState, Tally


def conclude(room: RoomState, tallies: dict[str, Tally], logs: dict[str, list[LogEntry]]) -> Record:
    """Finish a race that was already closed to moves when `tallies` and `logs` were read."""
    race = room.running
    assert race is not None
    assert race.end_reason is not None
    for player, seat in race.seats.items():
        seat.tally = race.tally(player, tallies)
        if seat.status == Status.RACING:
            seat.status = Status.TIMED_OUT
    entries = _placed([_entry(race, player, logs[player]) for player in race.seats])
    race.ended_at = _ended_at(race, entries, room.settings.countdown_s)
    race.standings = [
        Standing(**{name: getattr(e, name) for name in Standing.__struct_fields__}) for e in entries
    ]

    for entry in entries:
        race.seats[entry.player].place = entry.place
    for member in room.members.values():
        member.ready = False
    room.phase, solution, race.solution = Phase.LOBBY, race.solution, None
    record = Record(
        format=RECORD_FORMAT,
        id=race.id,
        profile=race.profile,
        seed=race.seed,
        seed_chosen=race.seed_chosen,
        commitment=commitment(race.profile, race.seed),
        settings=room.settings,
        starts_at=race.starts_at,
        ended_at=race.ended_at,
        end_reason=race.end_reason,
        standings=entries,
        ghosts=[
            RecordGhost(
                **asdict(ghosts.summary(player, ghost)),
                log=[(e.time_ms, e.move) for e in ghost.log],
                runner=ghost.runner,
            )
            for player, ghost in race.recorded_ghosts.items()
        ],
        solution=solution,
        race=race.number,
        open_race=room.policy.sealed_by,
    )
    race.outcome = outcome.judge(record)
    _credit(room, race, race.standings, race.outcome)
    return replace(record, outcome=race.outcome)


def _credit(room: RoomState, race: Race, standings: list[Standing], outcome: Outcome) -> None:
    """Give the win and a match's points to the racers as they are now known, each for their best run."""
    rows: dict[str, Standing] = {}
    for row in standings:
        if not row.removed:
            player = race.seats[row.player].merged_into or row.player
            rows.setdefault(player, replace(row, player=player))
    winner = next(iter(rows)) if outcome.winner and len(rows) > 1 else None
    if winner:
        room.add_wins(winner)
    if room.match:
        matches.add_race(room.match, list(rows.values()), replace(outcome, winner=winner))


def _entry(race: Race, player: str, log: list[LogEntry]) -> RecordEntry:
    seat, tally = race.seats[player], race.tally(player, {})
    banked = tally.score > race.opening_score
    # A resignation is timed before it is stored, and a move may land in between.
    resigned_ms = None if seat.resigned_ms is None else max(seat.resigned_ms, tally.time_ms or 0)
    too_fast = race.has_floor and seat.kind == Kind.HUMAN and floor.is_too_fast(log)
    if too_fast:
        seat.kind = Kind.BOT
    return RecordEntry(
        player=player,
        name=seat.name,
        kind=seat.kind,
        status=seat.status,
        score=tally.score,
        moves=tally.seq,
        time_ms=tally.time_ms,
        place=0,
        too_fast=too_fast or UNSET,
        removed=seat.removed or UNSET,
        log=[(entry.time_ms, entry.move) for entry in log],
        resigned_ms=resigned_ms,
        order=next((entry.order for entry in log if banked and entry.score == tally.score), None),
    )


def _ended_at(race: Race, entries: list[RecordEntry], countdown_s: int) -> int:
    """Give an end that agrees with the logs, however late it was noticed or stored."""
    deeds = [time for entry in entries for time in (entry.time_ms, entry.resigned_ms) if time is not None]
    if race.end_reason == EndReason.FINISHED:
        return race.starts_at + max(deeds, default=0)
    return max(race.ended_at, race.starts_at + max(deeds, default=-1000 * countdown_s))


def _placed(entries: list[RecordEntry]) -> list[RecordEntry]:
    # Winners hold the top score, and the store's times never run against its order: one key sorts everyone.
    def rank(entry: RecordEntry) -> tuple[bool, int, int]:
        return bool(entry.removed), -entry.score, entry.order or 0

    ranks = sorted(map(rank, entries))
    return [replace(entry, place=bisect_left(ranks, rank(entry)) + 1) for entry in sorted(entries, key=rank)]
