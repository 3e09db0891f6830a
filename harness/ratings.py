"""Simulated players of known skill, who race and are rated.

Skills are normal, with a standard deviation of 1. In a race a player shows their skill plus normal luck.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import correlation, fmean, linear_regression, median
from typing import NamedTuple

from demonrace.server.clubs.rules.ratings import Skill, rated

FIELDS = 2, 8, 50
USUAL_LUCK = 1.0
"""The standard deviation of luck. With this much, whoever has 1 more in skill wins three duels of four."""
NOTHING_BANKED = -1.2
"""All who show less than this tie for last place. With the usual luck that is a fifth of a field."""
LEAST_CORRELATION, MOST_GAP = 0.9, 50


class Figures(NamedTuple):
    """`levels` has the ratings that go with a skill of -1, 0 and 1, after the last round."""

    correlation: float
    levels: list[float]
    provisional_races: float
    settled_step: float
    last_place_gains: int


def rounds(
    truth: dict[str, float], field: int, luck: float, chance: Random
) -> Iterator[tuple[dict[str, Skill], list[str]]]:
    """Draw everyone into races again and again. Give their skills after each round, and who came last."""
    skills, players = dict.fromkeys(truth, Skill()), list(truth)
    while True:
        skills, last = dict(skills), list[str]()
        chance.shuffle(players)
        for first in range(0, len(players), field):
            racers = players[first : first + field]
            showings = [max(NOTHING_BANKED, chance.gauss(truth[racer], luck)) for racer in racers]
            order = sorted(showings, reverse=True)
            places = [order.index(showing) + 1 for showing in showings]
            skills |= rated({racer: skills[racer] for racer in racers}, places)
            last += [racer for racer, showing in zip(racers, showings, strict=True) if showing == order[-1]]
        yield skills, last


def simulate(field: int, luck: float, seed: str, players: int, races: int) -> Figures:
    """The correlation is Spearman's, after 30 races. A seed gives the same players in every field."""
    chance = Random(seed)
    truth = {str(number): chance.gauss() for number in range(players)}
    history, lasts = zip(*islice(rounds(truth, field, luck, chance), races), strict=True)
    changes = list(zip([dict.fromkeys(truth, Skill()), *history], history, lasts, strict=False))
    known = list(truth.values())
    slope, middle = linear_regression(known, [history[-1][player].rating for player in truth])
    return Figures(
        correlation(_ranks(known), _ranks([history[29][player].rating for player in truth])),
        [middle - slope, middle, middle + slope],
        median(sum(before[player].provisional for before, _, _ in changes) for player in truth),
        fmean(
            abs(after[player].rating - before[player].rating)
            for before, after, _ in changes
            for player in truth
            if not before[player].provisional
        ),
        sum(
            after[player].rating > before[player].rating for before, after, last in changes for player in last
        ),
    )


def widest_gap(levels_by_field: list[list[float]]) -> float:
    """Give the most by which the field changes the rating of equal players."""
    return max(max(level) - min(level) for level in zip(*levels_by_field, strict=True))


def _ranks(values):
    order = sorted(values)
    return [bisect_left(order, value) + bisect_right(order, value) for value in values]
