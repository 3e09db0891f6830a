"""How a race changes what is believed of its racers' skill. `Skill` is a storage format."""

from collections.abc import Sequence

from msgspec import Struct
from openskill.models import PlackettLuce

PROVISIONAL_RACES = 10
_MODEL = PlackettLuce()
# A rating is the model's cautious estimate, which starts at 0, on a scale that needs no fractions.
FIRST_RATING, _SCALE = 1000, 40


class Skill(Struct, frozen=True, array_like=True):
    """The model's belief about a person, and the number of races against other people that it rests on."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    races: int = 0

    @property
    def rating(self) -> int:
        return round(FIRST_RATING + _SCALE * _MODEL.rating(self.mu, self.sigma).ordinal())

    @property
    def provisional(self) -> bool:
        return self.races < PROVISIONAL_RACES


def rated(skills: dict[str, Skill], places: Sequence[int]) -> dict[str, Skill]:
    """Give each racer's skill after a race. `places` is in the order of `skills`, and equal for a tie."""
    if len(skills) < 2:
        return skills
    before = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills.values()]
    teams = _MODEL.rate(before, ranks=list(places))
    return {
        person: Skill(after.mu, after.sigma, skill.races + 1)
        for (person, skill), [after] in zip(skills.items(), teams, strict=True)
    }
