"""A finished race as its room's list keeps it. These structs are the storage format: add only at the end."""

from typing import Self

from msgspec import Struct

from demonrace.protocol import Kind, Standing

from .state import Race, RoomState


# Thousands go to a worker at once, and a `kw_only` struct is slower to pickle.
class ResultRow(Struct, frozen=True, array_like=True):
    """One racer's result. `kind` is as at the start of the race, and `banked` says whether they scored.

    It is `taken_over` if a bot finished what a person began.
    """

    player: str
    kind: str
    status: str
    score: int
    moves: int
    time_ms: int | None
    place: int
    banked: bool
    taken_over: bool = False

    @classmethod
    def of(cls, race: Race, row: Standing) -> Self:
        seat = race.seats[row.player]
        return cls(
            player=row.player,
            kind=seat.starting_kind or seat.kind,
            status=row.status,
            score=row.score,
            moves=row.moves,
            time_ms=row.time_ms,
            place=row.place,
            banked=row.score > race.opening_score,
            taken_over=seat.starting_kind == Kind.HUMAN,
        )


class RaceLine(Struct, frozen=True, kw_only=True, array_like=True):
    """All that a room's tables need of a race, so that they can be worked out again without its record.

    A `combined` line stands for runs that were raced apart, and has no one record.
    """

    id: str
    number: int
    game: str
    ended_at: int
    counts: bool
    secret: bool
    winner: str | None
    standings: list[ResultRow]
    struck: bool = False
    combined: bool = False
    sets_records: bool = False

    @classmethod
    def of(cls, room: RoomState) -> Self:
        """Give the line of the race that has just been concluded. Anyone who was put out has no row."""
        race = room.race
        assert race is not None
        assert race.outcome is not None
        return cls(
            id=race.id,
            number=room.races_listed,
            game=room.settings.game,
            ended_at=race.ended_at,
            counts=race.outcome.counts,
            secret=not race.seed_chosen,
            winner=race.outcome.winner,
            sets_records=race.outcome.no_records is None,
            standings=[ResultRow.of(race, row) for row in race.standings or () if not row.removed],
        )
