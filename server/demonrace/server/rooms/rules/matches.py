"""The rules of a match: points, knockouts, teams and the table."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from demonrace.protocol import Outcome, Phase, Standing, Status

from . import countdown
from .race_line import ResultRow
from .state import MAX_REMEMBERED, Entrant, MatchState, RoomState

Rank = TypeVar("Rank", float, tuple[float, ...])
_MOST_UNPLAYED = 3


def race_points(standings: Sequence[Standing | ResultRow]) -> dict[str, int]:
    """One for each racer placed lower, and one more for clearing the deal."""
    places = sorted(row.place for row in standings)
    return {
        row.player: len(places) - bisect_right(places, row.place) + (row.status == Status.WON)
        for row in standings
    }


def advance(room: RoomState, now: int, wait_s: float) -> None:
    """Follow the room's teams, and give up a knockout that keeps others waiting and does not go on."""
    if (match := room.match) is None:
        return
    if not match.over:
        match.teams = dict(room.teams)
    online = {player for player, member in room.players.items() if member.presence}
    survivors = match.survivors or online
    will_start = online & survivors and (room.host is not None or room.next_race_at is not None)
    if room.phase != Phase.LOBBY or will_start or online <= survivors:
        match.giving_up = None
        return
    match.giving_up = countdown.run(match.giving_up, wait_s, now)
    if match.giving_up.ends_at <= now:
        match.giving_up, match.given_up = None, True


def add_race(match: MatchState, standings: Sequence[Standing], outcome: Outcome) -> None:
    """Enter a finished race. A match may have ended during it, when someone was put out or merged."""
    if match.over:
        return
    match.last_counted = outcome.counts
    match.unplayed = match.unplayed + 1 if outcome.not_counted == "nobody_banked" else 0
    if not outcome.counts:
        match.given_up = match.survivors is not None and match.unplayed >= _MOST_UNPLAYED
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
    sizes = Counter(match.teams.values())
    for player in match.teams.keys() & points.keys() & match.entrants.keys():
        share = points[player] / sizes[match.teams[player]]
        match.team_shares[player] = match.team_shares.get(player, 0) + share
    if match.format == "knockout":
        _knock_out(match, set(rows))


def set_removed(match: MatchState, player: str, removed: bool) -> None:
    """Someone who is put out comes last until they are readmitted, and is out of a knockout for good."""
    if match.over or (entrant := match.entrants.get(player)) is None:
        return
    entrant.removed = removed
    if removed and match.format == "knockout":
        entrant.out_after = entrant.out_after or match.played


def merge(match: MatchState, lost: str, into: str, name: str) -> None:
    """Make one entry of two. It has the points and wins of both, and the better place in a knockout."""
    if lost in match.teams:
        match.teams[into] = match.teams.pop(lost)
    if lost in match.team_shares:
        match.team_shares[into] = match.team_shares.get(into, 0) + match.team_shares.pop(lost)
    if (old := match.entrants.pop(lost, None)) is None:
        return
    new = match.entrants.setdefault(into, old)
    new.name = name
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
            level = match.given_up and entrant.out_after is None
            return (0, -math.inf) if level else (entrant.removed, *_knockout_rank(entrant))
        return entrant.removed, -entrant.points, -entrant.wins, entrant.last_place

    return _placed({player: rank(entrant) for player, entrant in match.entrants.items()})


def team_places(points: Mapping[str, float]) -> dict[str, int]:
    return _placed({team: -total for team, total in points.items()})


def team_points(match: MatchState) -> dict[str, float]:
    """Give the points of each team that has a member. They are rounded, so that three thirds make one."""
    totals = dict.fromkeys(match.teams.values(), 0.0)
    for player, team in match.teams.items():
        totals[team] += match.team_shares.get(player, 0)
    return {team: round(total, 6) for team, total in totals.items()}


def _knockout_rank(entrant: Entrant) -> tuple[float, ...]:
    return -(entrant.out_after or math.inf), entrant.last_place


def _knock_out(match: MatchState, dealt_in: set[str]) -> None:
    left = {player: entrant for player, entrant in match.entrants.items() if entrant.out_after is None}
    cut = sorted(entrant.last_place for entrant in left.values())[math.ceil(len(left) / 2) - 1]
    if dealt_in.isdisjoint(left):
        return
    for player, entrant in left.items():
        if entrant.last_place > cut or player not in dealt_in:
            entrant.out_after = match.played


def _placed(ranks: Mapping[str, Rank]) -> dict[str, int]:
    """The lowest rank comes first, and equal ones share a place."""
    first: dict[Rank, int] = {}
    in_order = enumerate(sorted(ranks, key=ranks.__getitem__), 1)
    return {name: first.setdefault(ranks[name], place) for place, name in in_order}
