"""The event that a race has ended. It is stored in the outbox: add to it only with defaults."""

from typing import Self

from msgspec import Struct, convert

from demonrace.protocol import GhostRun, Kind, Outcome, Record

from .outcome import of_record


class Result(Struct, frozen=True, kw_only=True):
    """One racer's row of the standings."""

    player: str
    name: str
    kind: str
    status: str
    score: int
    time_ms: int | None
    place: int


class FinishedRace(Struct, frozen=True, kw_only=True):
    """What the outbox's consumers need of a record. `room` is a key, and `room_kind` is a policy's tag.

    `owners` has the tag of each racer's address. `ghost_runner` is the player behind the `fastest_ghost`.
    """

    id: str
    game: str
    ended_at: int
    sets_records: bool
    racers: int
    results: list[Result]
    outcome: Outcome
    room: str | None = None
    room_kind: str | None = None
    fastest_ghost: GhostRun | None = None
    ghost_runner: str | None = None
    open_race: str | None = None
    owners: dict[str, str] = {}
    person_banked: bool = True

    @classmethod
    def of(cls, record: Record, room: str | None = None, room_kind: str | None = None) -> Self:
        outcome = of_record(record)
        ghost = min(record.ghosts, key=lambda ghost: ghost.time_ms, default=None)
        racers = [entry for entry in record.standings if not entry.removed]
        return cls(
            id=record.id,
            game=record.settings.game,
            ended_at=record.ended_at,
            sets_records=outcome.no_records is None,
            racers=len(racers),
            results=convert(racers, list[Result], from_attributes=True),
            room=room,
            room_kind=room_kind,
            open_race=record.open_race,
            outcome=outcome,
            person_banked=person_banked(record),
            fastest_ghost=convert(ghost, GhostRun, from_attributes=True) if ghost else None,
            ghost_runner=ghost.runner if ghost else None,
        )


def person_banked(record: Record) -> bool:
    """Say whether the race is worth keeping to anyone."""
    return any(entry.kind == Kind.HUMAN and entry.order is not None for entry in record.standings)
