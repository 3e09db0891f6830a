"""The rules of a club's leaderboards. These structs are the storage format: add only with defaults."""

from collections.abc import Container, Mapping
from datetime import UTC, datetime

from msgspec import Struct
from msgspec.structs import replace

from demonrace.protocol import Kind, Status
from demonrace.server.rooms.rules.race_line import RaceLine, ResultRow

SHOWN = 10
KEPT = 1000
# Weeks go by when they were last raced in and not by date, so a clock that was wrong displaces none.
_WEEKS_KEPT = 3


# Thousands go to a worker and back, and a `kw_only` struct is slower to pickle.
class Career(Struct, frozen=True, omit_defaults=True):
    """What one player has done in a period. `won_at` and `best_at` settle ties for whoever was first.

    Someone who has won without ever clearing a deal, or only in a relaxed room, has no `best_ms`.
    """

    best_ms: int | None = None
    best_id: str = ""
    best_at: int = 0
    wins: int = 0
    won_id: str = ""
    won_at: int = 0


Careers = dict[str, Career]


class Leaders(Struct, kw_only=True):
    """A club's players at one game. The week of its latest race comes last."""

    weeks: dict[str, Careers] = {}
    all_time: Careers = {}

    @property
    def periods(self) -> list[Careers]:
        return [*self.weeks.values(), self.all_time]


def add(leaders: Leaders, line: RaceLine, racers: Mapping[str, ResultRow], winner: str | None) -> None:
    """A combined line is on no leaderboard, which links each best to its record."""
    earned = {
        person: career
        for person, row in racers.items()
        if (career := earned_by(line, row, won=person == winner)) != Career()
    }
    if line.combined or not earned:
        return
    week = week_of(line.ended_at)
    leaders.weeks[week] = leaders.weeks.pop(week, {})
    leaders.weeks = dict(list(leaders.weeks.items())[-_WEEKS_KEPT:])
    for careers in leaders.weeks[week], leaders.all_time:
        for person, career in earned.items():
            careers[person] = _joined(careers.get(person, Career()), career)
        _trim(careers)


def earned_by(line: RaceLine, row: ResultRow, *, won: bool) -> Career:
    """Give what one result adds to a career."""
    career = Career()
    if row.kind == Kind.HUMAN and not row.taken_over:
        if line.sets_records and row.status == Status.WON:
            career = Career(best_ms=row.time_ms, best_id=line.id, best_at=line.ended_at)
        if won:
            career = replace(career, wins=1, won_id=line.id, won_at=line.ended_at)
    return career


def merge(leaders: Leaders, player: str, into: str) -> None:
    for careers in leaders.periods:
        if player in careers:
            both = careers.pop(player), careers.get(into, Career())
            careers[into] = _joined(*sorted(both, key=lambda career: career.won_at))


def leave_out(leaders: Leaders, people: Container[str]) -> None:
    for careers in leaders.periods:
        for person in [person for person in careers if person in people]:
            del careers[person]


def most_wins(careers: Careers) -> list[tuple[str, Career]]:
    rows = [row for row in careers.items() if row[1].wins]
    return sorted(rows, key=lambda row: (-row[1].wins, row[1].won_at))[:SHOWN]


def best_times(careers: Careers) -> list[tuple[str, Career]]:
    rows = [row for row in careers.items() if row[1].best_ms is not None]
    return sorted(rows, key=lambda row: (row[1].best_ms, row[1].best_at))[:SHOWN]


def shown_records(leaders: Mapping[str, Leaders]) -> set[str]:
    """Give the records that the leaderboards of some games link to."""
    periods = [careers for each in leaders.values() for careers in each.periods[-2:]]
    wins = {career.won_id for careers in periods for _, career in most_wins(careers)}
    return wins | {career.best_id for careers in periods for _, career in best_times(careers)}


def week_of(time: int) -> str:
    """Name the ISO week, which starts on Monday at 00:00 UTC."""
    return datetime.fromtimestamp(time / 1000, UTC).strftime("%G-W%V")


def _joined(earlier: Career, later: Career) -> Career:
    timed = [career for career in (earlier, later) if career.best_ms is not None]
    best = min(timed, key=lambda career: (career.best_ms, career.best_at), default=earlier)
    won = later if later.wins else earlier
    return replace(best, wins=earlier.wins + later.wins, won_id=won.won_id, won_at=won.won_at)


def _trim(careers: Careers) -> None:
    """Forget those with the fewest and oldest wins, but nobody whose time is on show."""
    if len(careers) > KEPT:
        fastest = {player for player, _ in best_times(careers)}
        others = sorted(careers.keys() - fastest, key=lambda p: (careers[p].wins, careers[p].won_at, p))
        for player in others[: len(careers) - KEPT]:
            del careers[player]
