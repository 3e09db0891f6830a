"""The one fold that makes a club's seasons, ratings and leaderboards from its races.

These structs are the storage format: add to them only with defaults.
"""

from bisect import bisect_left
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from demonrace.protocol import Kind, Reason
from demonrace.server.errors import Refusal
from demonrace.server.rooms.rules.matches import race_points
from demonrace.server.rooms.rules.race_line import RaceLine, ResultRow

from . import leaderboards
from .leaderboards import Leaders
from .ratings import FIRST_RATING, Skill, rated

MAX_SEASONS = 250
MAX_MERGES = 1000


class SeasonStart(Struct, frozen=True):
    """A season has the races whose number is above `after`, up to the next season's."""

    title: str
    after: int


class Seasons(Struct, kw_only=True):
    """What the organisers have decided. `merges` leads from each lost id straight to the one in use."""

    starts: list[SeasonStart] = field(default_factory=lambda: [SeasonStart("Season 1", 0)])
    merges: dict[str, str] = {}

    def person(self, player: str) -> str:
        return self.merges.get(player, player)

    def number_of(self, race: int) -> int:
        return sum(start.after < race for start in self.starts)

    def begin(self, title: str | None, last_race: int) -> None:
        if len(self.starts) >= MAX_SEASONS:
            raise Refusal(Reason.TOO_MANY_SEASONS, most=MAX_SEASONS)
        self.starts.append(SeasonStart(title or f"Season {len(self.starts) + 1}", last_race))

    def merge(self, player: str, into: str) -> None:
        if player in self.merges or into in self.merges:
            raise Refusal(Reason.ALREADY_MERGED)
        if player == into:
            raise Refusal(Reason.MERGE_WITH_SELF)
        if len(self.merges) >= MAX_MERGES:
            raise Refusal(Reason.TOO_MANY_MERGES, most=MAX_MERGES)
        self.merges = {lost: into if now == player else now for lost, now in self.merges.items()}
        self.merges[player] = into


class Row(Struct, frozen=True, array_like=True):
    """A person in a season, as their latest race of it left them."""

    races: int = 0
    wins: int = 0
    points: int = 0
    rating: int = FIRST_RATING
    provisional: bool = True


class Tables(Struct, kw_only=True):
    """A part of a club's tables.

    `skills` is by person, `rows` by season and person, `races` by season, and `leaders` by game.
    """

    skills: dict[str, Skill] = {}
    rows: dict[tuple[int, str], Row] = {}
    races: dict[int, int] = {}
    leaders: dict[str, Leaders] = {}


class Share(NamedTuple):
    """What a race comes to for one person. `player` is the id that they raced under."""

    player: str
    place: int
    points: int
    won: bool


def shares(line: RaceLine, seasons: Seasons, banned: Container[str] = ()) -> dict[str, Share]:
    """Give each person's share of a race, struck or not. It is empty for a race that no season takes."""
    racers = _racers(line, seasons, banned)
    if not (line.secret and len(racers) > 1):
        return {}
    people = {person: row for person, row in racers.items() if row.kind == Kind.HUMAN}
    winner, places = _winner(line, people), sorted(row.place for row in people.values())
    people = {
        person: replace(row, place=bisect_left(places, row.place) + 1) for person, row in people.items()
    }
    points = race_points(list(people.values()))
    return {
        person: Share(row.player, row.place, points[row.player], person == winner)
        for person, row in people.items()
    }


def ids_in(lines: Iterable[RaceLine], seasons: Seasons) -> set[str]:
    """Give the ids whose ban would change what these races come to."""
    players = {row.player for line in lines for row in line.standings}
    return players | set(map(seasons.person, players))


def rows_of(lines: Iterable[RaceLine], seasons: Seasons) -> set[tuple[int, str]]:
    """Name the rows that `add_races` needs for these races."""
    return {
        (season, seasons.person(row.player))
        for line in lines
        for season in [seasons.number_of(line.number)]
        for row in line.standings
    }


def add_races(
    tables: Tables, lines: Sequence[RaceLine], seasons: Seasons, banned: Container[str] = ()
) -> Tables:
    """Enter races in the order in which they were raced, as if the banned had not been in them."""
    for line in (line for line in lines if not line.struck):
        if people := shares(line, seasons, banned):
            _add_race(tables, seasons.number_of(line.number), people)
        racers = _racers(line, seasons, banned)
        winner = _winner(line, racers) if len(racers) > 1 else None
        leaderboards.add(tables.leaders.setdefault(line.game, Leaders()), line, racers, winner)
    return tables


def merged(tables: Tables, player: str, into: str) -> Tables:
    """Give the figures of `into` with those of `player` added, for races that can no longer be replayed."""
    result = Tables(leaders=tables.leaders)
    for leaders in result.leaders.values():
        leaderboards.merge(leaders, player, into)
    if skills := [tables.skills[each] for each in (into, player) if each in tables.skills]:
        result.skills[into] = max(skills, key=lambda skill: skill.races)
    for (season, person), lost in tables.rows.items():
        if person == player:
            row = tables.rows.get((season, into), replace(lost, races=0, wins=0, points=0))
            result.rows[season, into] = replace(
                row, races=row.races + lost.races, wins=row.wins + lost.wins, points=row.points + lost.points
            )
    return result


def _racers(line: RaceLine, seasons: Seasons, banned: Container[str]) -> dict[str, ResultRow]:
    """Give the results that stand, by person and in order of place."""
    racers: dict[str, ResultRow] = {}
    for row in line.standings:
        if row.player not in banned and (person := seasons.person(row.player)) not in banned:
            # Of two results that a merge has made one person's, the better stands.
            racers.setdefault(person, row)
    # A race in which only the banned played would not have counted without them.
    played = any(row.banked for row in racers.values()) or not any(row.banked for row in line.standings)
    return racers if line.counts and played else {}


def _winner(line: RaceLine, racers: dict[str, ResultRow]) -> str | None:
    """Give the line's winner or, if they are not among these racers, whoever is then first alone."""
    best = min((row.place for row in racers.values()), default=0)
    firsts = [person for person, row in racers.items() if row.place == best and row.banked]
    if line.winner in {row.player for row in racers.values()}:
        return next(person for person, row in racers.items() if row.player == line.winner)
    return firsts[0] if line.winner and len(firsts) == 1 else None


def _add_race(tables: Tables, season: int, people: dict[str, Share]) -> None:
    before = {person: tables.skills.get(person, Skill()) for person in people}
    tables.skills |= rated(before, [share.place for share in people.values()])
    tables.races[season] = tables.races.get(season, 0) + 1
    for person, share in people.items():
        row, skill = tables.rows.get((season, person), Row()), tables.skills[person]
        tables.rows[season, person] = Row(
            races=row.races + 1,
            wins=row.wins + share.won,
            points=row.points + share.points,
            rating=skill.rating,
            provisional=skill.provisional,
        )
