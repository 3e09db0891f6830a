"""What a club's tables should be, from nothing but its races and corrections. It has no code of the server's
but the rating of one race."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from demonrace.server.clubs.rules.ratings import Skill, rated


@dataclass
class Race:
    """`scorers` banked a card and are in order, the best first. `idlers` banked none."""

    id: str
    season: int
    scorers: list[str]
    idlers: list[str]
    struck: bool = False

    def places(self, person=lambda player: player):
        """Give each racer's place, or none if the race does not count. `person` may give None."""
        scorers = list(dict.fromkeys(filter(None, map(person, self.scorers))))
        last = dict.fromkeys(filter(None, map(person, self.idlers)), len(scorers) + 1)
        return last | {each: place for place, each in enumerate(scorers, 1)} if scorers else {}


def points(places):
    return {each: sum(other > place for other in places.values()) for each, place in places.items()}


@dataclass
class Club:
    races: list[Race] = field(default_factory=list)
    seasons: int = 1
    merges: dict[str, str] = field(default_factory=dict)
    banned: set[str] = field(default_factory=set)

    def person(self, player):
        while player in self.merges:
            player = self.merges[player]
        return None if player in self.banned else player

    def tables(self):
        """Give each season's races, wins, points and rating by person, and everyone's wins in all."""
        skills, seasons, wins = defaultdict(Skill), [{} for _ in range(self.seasons)], Counter()
        for race in self.races:
            places = dict(sorted(race.places(self.person).items(), key=lambda each: each[1]))
            if race.struck or len(places) < 2:
                continue
            skills |= rated({each: skills[each] for each in places}, list(places.values()))
            wins[next(iter(places))] += 1
            for each, gained in points(places).items():
                races, won, total, _ = seasons[race.season - 1].get(each, (0, 0, 0, 0))
                row = races + 1, won + (places[each] == 1), total + gained, skills[each].rating
                seasons[race.season - 1][each] = row
        return seasons, dict(wins)


@dataclass
class Match:
    """With no `length` it is a knockout. `shares` has what each player has earned for a team."""

    length: int | None
    played: int = 0
    unplayed: int = 0
    points: Counter = field(default_factory=Counter)
    shares: Counter = field(default_factory=Counter)
    out: set[str] = field(default_factory=set)

    @property
    def still_in(self):
        return self.points.keys() - self.out

    @property
    def over(self):
        if self.length:
            return self.played == self.length
        return len(self.still_in) == 1 or bool(self.played and self.unplayed >= 3)

    def add(self, race, teams):
        places = race.places()
        self.unplayed = 0 if places else self.unplayed + 1
        if places:
            self.played += 1
            self.points.update(gained := points(places))
            for each in teams.keys() & places.keys():
                self.shares[each] += gained[each] / Counter(teams.values())[teams[each]]
        if places and not self.length:
            ranks = {each: places.get(each, math.inf) for each in self.still_in}
            cut = sorted(ranks.values())[math.ceil(len(ranks) / 2) - 1]
            self.out |= {each for each, rank in ranks.items() if rank > cut or rank == math.inf}

    def remove(self, player):
        if not self.length and not self.over and player in self.points:
            self.out.add(player)

    def merge(self, lost, into):
        if lost in self.points:
            stays = {lost, into} & self.still_in
            self.points[into] += self.points.pop(lost)
            self.shares[into] += self.shares.pop(lost, 0)
            self.out = self.out - {lost, into} | (set() if stays else {into})
