"""The rules of a match: points, knockouts, teams and the table."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar

from demonrace.protocol import Outcome, Standing, Status

from .race_line import ResultRow
from .state import MAX_REMEMBERED, Entrant, MatchState

Rank = TypeVar("Rank", float, tuple[float, ...])


def race_points(standings: Sequence[Standing | ResultRow]) -> dict[str, int]:
    """One for each racer placed lower, and one more for clearing the deal."""
    return {
        row.player: sum(other.place > row.place for other in standings) + (row.status == Status.WON)
        for row in standings
    }


def add_race(
    match: MatchState, standings: Sequence[Standing], outcome: Outcome, banked: bool, teams: Mapping[str, str]
) -> None:
    """Enter a finished race. `banked` says whether anyone banked a card, and `teams` is by player."""
    match.last_counted = outcome.counts
    if not outcome.counts:
        return
    points, before = race_points(standings), places(match)
    rows = {row.player: row for row in standings}
    for row in standings:
        if len(match.entrants) < MAX_REMEMBERED:
            match.entrants.setdefault(row.player, Entrant(name=row.name))
    match.played += 1
    for player, entrant in match.entrants.items():
        entrant.gained, entrant.place_before = points.get(player, 0), before.get(player)
        entrant.points += entrant.gained
        entrant.wins += player == outcome.winner
        if player in rows:
            entrant.name = rows[player].name
        if entrant.out_after is None:
            entrant.last_place = rows[player].place if player in rows else len(standings) + 1
    _add_team_points(match, points, teams)
    if match.format == "knockout" and banked:
        _knock_out(match)


def merge(match: MatchState, lost: str, into: str) -> None:
    """Make one entry of two. It has the points and wins of both, and the better place in a knockout."""
    if (old := match.entrants.pop(lost, None)) is None:
        return
    new = match.entrants.setdefault(into, old)
    if new is not old:
        new.points, new.wins, new.gained = (
            new.points + old.points,
            new.wins + old.wins,
            new.gained + old.gained,
        )
        better = min(new, old, key=_knockout_rank)
        new.out_after, new.last_place = better.out_after, better.last_place


def places(match: MatchState) -> dict[str, int]:
    """Give each entrant's place, the best first."""

    def rank(entrant: Entrant) -> tuple[float, ...]:
        if match.format == "knockout":
            return _knockout_rank(entrant)
        return -entrant.points, -entrant.wins, entrant.last_place

    return _placed({player: rank(entrant) for player, entrant in match.entrants.items()})


def team_places(points: Mapping[str, float]) -> dict[str, int]:
    return _placed({team: -total for team, total in points.items()})


def team_points(match: MatchState, teams: Mapping[str, str]) -> dict[str, float]:
    """Give the points of each team that has a member. They are rounded, so that three thirds make one."""
    return {team: round(match.team_points.get(team, 0), 6) for team in teams.values()}


def _add_team_points(match: MatchState, points: Mapping[str, int], teams: Mapping[str, str]) -> None:
    members = defaultdict(list)
    for player, team in teams.items():
        members[team].append(points.get(player, 0))
    match.team_points = {
        team: match.team_points.get(team, 0) + sum(gains) / len(gains) for team, gains in members.items()
    }


def _knockout_rank(entrant: Entrant) -> tuple[float, ...]:
    return -(entrant.out_after or math.inf), entrant.last_place


def _knock_out(match: MatchState) -> None:
    left = sorted((e for e in match.entrants.values() if e.out_after is None), key=lambda e: e.last_place)
    last_to_stay = left[math.ceil(len(left) / 2) - 1]
    for entrant in left:
        if entrant.last_place > last_to_stay.last_place:
            entrant.out_after = match.played


def _placed(ranks: Mapping[str, Rank]) -> dict[str, int]:
    """The lowest rank comes first, and equal ones share a place."""
    first: dict[Rank, int] = {}
    in_order = enumerate(sorted(ranks, key=ranks.__getitem__), 1)
    return {name: first.setdefault(ranks[name], place) for place, name in in_order}
