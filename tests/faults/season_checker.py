"""Works a club's season out from the stored records, with none of the server's code, and compares."""

from collections import Counter, defaultdict

from demonrace.server.clubs.rules.ratings import Skill, rated
from tests.faults.checker import Violation, counts

SEASON = "season differs"


def check_season(club, records):
    """`records` are of all the club's races, which must have been among people, on secret deals."""
    records = sorted(records, key=lambda each: each.race)
    struck = {race["id"] for race in club.races if race["struck"]}
    counted = [each for each in records if each.id not in struck and len(each.standings) > 1 and counts(each)]
    shown = {row["player"]: (row["races"], row["wins"], row["points"], row["rating"]) for row in club.table}
    faults = {
        "its list of races is not that of the records": [race["id"] for race in reversed(club.races)]
        != [record.id for record in records],
        "an acknowledged strike was lost": not club.struck <= struck,
        f"its table is {shown}, and the records give {_table(counted)}": shown != _table(counted),
    }
    return [Violation(SEASON, f"{club.name}: {fault}") for fault, holds in faults.items() if holds]


def _table(records):
    skills, races, wins, points = defaultdict(Skill), Counter(), Counter(), Counter()
    for record in records:
        entries = record.standings
        skills |= rated({e.player: skills[e.player] for e in entries}, [e.place for e in entries])
        for entry in entries:
            races[entry.player] += 1
            wins[entry.player] += entry.place == 1 and entry.order is not None
            points[entry.player] += sum(e.place > entry.place for e in entries) + (entry.status == "won")
    return {p: (races[p], wins[p], points[p], skills[p].rating) for p in races}
