"""A match in words: how far it has got, who leads, what has changed and what is at stake."""

import math
from collections.abc import Sequence

from demonrace.protocol import Match, MatchRow, Room
from demonrace.protocol.text import counted, isolated, plain
from demonrace.sdk.view import sits_out

_NAMES_LISTED = 3


def progress(match: Match) -> str:
    if match.format == "points" and match.races:
        stage = f"after {match.played} of" if match.played and not match.over else "over"
        return f"Points {stage} {counted(match.races, 'race')}"
    name = plain(match.format).capitalize()
    return f"{name} after {counted(match.played, 'race')}" if match.played else name


def race_label(match: Match) -> str:
    """Which of its races is running."""
    if match.races:
        return f"Race {match.played + 1} of {match.races}"
    return "The final" if _still_in(match) == 2 else f"Knockout, race {match.played + 1}"


def headline(match: Match, me: str) -> str:
    """Who leads or has won, and how we stand."""
    leaders = [row for row in match.table if row.place == 1]
    mine = next((row for row in match.table if row.player == me), None)
    if not leaders:
        return ""
    if match.given_up:
        return "The knockout was given up, since its last players stopped racing."
    if match.over and match.format == "points" and len(match.teams) > 1:
        return _team_headline(match, mine)
    if match.format == "knockout" and not match.over:
        out = [row.name for row in match.table if row.out_after == match.played]
        staying = " You are still in." if mine and not mine.out else ""
        return f"{listed(out) or 'Nobody'} went out.{staying}"
    if len(leaders) > 1:
        words = f"{listed([row.name for row in leaders])} share the {'match' if match.over else 'lead'}."
    else:
        who, s = ("You", "") if leaders[0] is mine else (isolated(leaders[0].name), "s")
        words = (
            f"{who} win{s} the match{_margin(match)}!" if match.over else f"{who} lead{s}{_margin(match)}."
        )
    if mine and mine.place > 1:
        words += f" You are in place {mine.place} of {len(match.table)}."
    return words


def stakes(room: Room) -> str:
    match = room.match
    if match is None or match.over:
        return ""
    if match.format == "knockout":
        left = _still_in(match)
        if not left:
            return "After each race, the better half stays in."
        return "The final decides it." if left == 2 else f"The best {math.ceil(left / 2)} of {left} stay in."
    racers = sum(player.online or player.ready for player in room.players)
    left, worth = (match.races or 0) - match.played, f"worth up to {counted(max(racers, 1), 'point')}"
    if not match.played:
        return f"Each race is {worth}."
    return f"The last race is {worth}." if left == 1 else f"{left} races are left, each {worth}."


def sitting_out(room: Room, me: str) -> str:
    """Why we are not in a knockout's races, if we are not."""
    if room.match is None or not sits_out(room, me):
        return ""
    mine = next((row for row in room.match.table if row.player == me), None)
    return (
        f"You are out of the knockout, in place {mine.place}." if mine else "The knockout began without you."
    )


def listed(names: Sequence[str]) -> str:
    """The first few names, and a count of the rest."""
    items = [*map(isolated, names)]
    if len(items) > _NAMES_LISTED:
        items[_NAMES_LISTED - 1 :] = [f"{len(items) - _NAMES_LISTED + 1} others"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def _team_headline(match: Match, mine: MatchRow | None) -> str:
    leaders = [row.team for row in match.teams if row.place == 1]
    if len(leaders) > 1:
        words = f"{listed(leaders)} share the match."
    elif mine and mine.team in leaders:
        words = f"Your team, {isolated(leaders[0])}, wins the match!"
    else:
        words = f"{isolated(leaders[0])} wins the match!"
    return f"{words} On your own points you are in place {mine.place}." if mine else words


def _still_in(match: Match) -> int:
    return sum(not row.out for row in match.table)


def _margin(match: Match) -> str:
    if match.format != "points" or len(match.table) < 2:
        return ""
    first, second = match.table[:2]
    if gap := first.points - second.points:
        return f" by {counted(gap, 'point')}"
    return " on wins" if first.wins > second.wins else " on the latest race"
