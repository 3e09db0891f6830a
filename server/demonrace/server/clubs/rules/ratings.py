"""How a race changes what is believed of its racers' skill. `benchmarks/ratings.py` tries this out.

A race counts for each racer as the mean of a duel with each rival, so it weighs the same in any field.
"""

import math
from collections.abc import Sequence

from msgspec import Struct
from openskill.models import BradleyTerryPart

# The model's work grows with the square of a field, so a larger one is rated in groups.
_LARGEST_GROUP = 50
# Stored skills are in the units of the default `mu`, `sigma` and `beta`, so those must stay. The default
# `gamma` holds `sigma` up, which keeps ratings swinging for long after they have found their level.
_MODEL = BradleyTerryPart(window_size=_LARGEST_GROUP, gamma=lambda *_: 1.0, tau=0.25, limit_sigma=True)
_SETTLED_SIGMA = _MODEL.sigma / 2
FIRST_RATING, _LOWEST_RATING = 1000, 100
# As in Elo's scale, a lead of about 400 points stands for odds of ten to one.
_SCALE = 30


class Skill(Struct, frozen=True, array_like=True):
    """The model's belief about a person, and the number of races that it rests on. It is a storage format."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    races: int = 0

    @property
    def rating(self) -> int:
        return max(_LOWEST_RATING, round(FIRST_RATING + _SCALE * (self.mu - _MODEL.mu)))

    @property
    def provisional(self) -> bool:
        return self.sigma > _SETTLED_SIGMA


def rated(skills: dict[str, Skill], places: Sequence[int]) -> dict[str, Skill]:
    """Give each racer's skill after a race. `places` is in the order of `skills`, and equal for a tie."""
    if len(set(places)) < 2:
        return skills
    order = sorted(zip(places, skills, strict=True))
    last, groups = max(places), math.ceil(len(order) / _LARGEST_GROUP)
    result = dict(skills)
    # Each group has racers from the top of the order to its bottom, so it stands for the whole field.
    for group in (order[first::groups] for first in range(groups)):
        teams = [[_MODEL.rating(skills[person].mu, skills[person].sigma)] for _, person in group]
        teams = _MODEL.rate(teams, ranks=[place for place, _ in group])
        for (place, person), [after] in zip(group, teams, strict=True):
            before = skills[person]
            # To the model a tie is a draw, so banking nothing beside a stronger player would pay.
            mu = min(after.mu, before.mu) if place == last else after.mu
            result[person] = Skill(mu, after.sigma, before.races + 1)
    return result
