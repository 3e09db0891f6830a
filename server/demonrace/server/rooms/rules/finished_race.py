"""The event that a race has ended. It is stored in the outbox: add to it only with defaults."""

from typing import Self

from msgspec import Struct, convert

from demonrace.protocol import GhostRun, Outcome, Record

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
    """All that histories and leaderboards need of a record. `club` is the key of the room, if it is one.

    An entry of data format 1 has no `outcome`.
    """

    id: str
    game: str
    ended_at: int
    sets_records: bool
    racers: int
    results: list[Result]
    club: str | None = None
    outcome: Outcome | None = None
    fastest_ghost: GhostRun | None = None
    open_race: str | None = None

    @classmethod
    def of(cls, record: Record, club: str | None = None) -> Self:
        outcome = of_record(record)
        ghosts = convert(record.ghosts, list[GhostRun], from_attributes=True)
        return cls(
            id=record.id,
            game=record.settings.game,
            ended_at=record.ended_at,
            sets_records=outcome.no_records is None,
            racers=len(record.standings),
            results=convert(record.standings, list[Result], from_attributes=True),
            club=club,
            open_race=record.open_race,
            outcome=outcome,
            fastest_ghost=min(ghosts, key=lambda ghost: ghost.time_ms, default=None),
        )
