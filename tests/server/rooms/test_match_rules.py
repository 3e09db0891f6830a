"""The rules of a match, on worked examples."""

from demonrace.protocol import Outcome, Standing
from demonrace.server.rooms.rules import matches
from demonrace.server.rooms.rules.state import MatchState


def standings(text):
    """`A! B C=D` has A clear the deal, B bank some cards, and C and D share the last place with none."""
    rows = []
    for group in text.split():
        place = len(rows) + 1
        for word in group.split("="):
            status, name = "won" if "!" in word else "timed_out", word.strip("!")
            rows.append(Standing(player=name, name=name, status=status, score=0, moves=0, place=place))
    return rows


def played(*races, format="points", teams=None, length=50):
    match = MatchState(format=format, races=length if format == "points" else None, teams=teams or {})
    for text in races:
        rows = standings(text.removeprefix("cut "))
        counts, banked = not text.startswith("cut "), "=" not in text.split()[0]
        counts = counts and banked
        winner = rows[0].player if counts and len(rows) > 1 else None
        outcome = Outcome(end_reason="finished", counts=counts, winner=winner)
        matches.add_race(match, rows, outcome)
    return match


def table(match):
    return " ".join(f"{place}{player}" for player, place in matches.places(match).items())


def test_a_point_for_each_racer_below_and_one_for_clearing():
    assert matches.race_points(standings("A! B! C D")) == {"A": 4, "B": 3, "C": 1, "D": 0}
    assert matches.race_points(standings("A B=C=D")) == {"A": 3, "B": 0, "C": 0, "D": 0}


def test_equal_points_go_by_wins_and_then_by_the_latest_race():
    assert table(played("A B C", "C B A")) == "1C 2A 3B"
    assert table(played("A B=C")) == "1A 2B 2C"


def test_a_latecomer_joins_and_an_absent_player_gets_nothing():
    match = played("A! B", "C B")
    assert table(match) == "1A 2C 3B"
    assert [(e.points, e.gained, e.place_before) for e in match.entrants.values()] == [
        (2, 0, 1),
        (0, 0, 2),
        (1, 1, None),
    ]


def test_only_races_that_count_move_a_match_on():
    match = played("A B", "cut B A", length=2)
    assert (match.played, match.over, match.last_counted, table(match)) == (1, False, False, "1A 2B")
    assert played("A B", "cut B A", "A B", length=2).over


def test_the_better_half_stays_rounded_up_with_anyone_who_is_level():
    assert played("A B C D E", format="knockout").survivors == set("ABC")
    assert played("A B=C=D", format="knockout").survivors == set("ABCD")


def test_an_entrant_who_was_not_dealt_in_goes_out():
    match = played("A B C D E F G H", "B C=D", format="knockout")
    assert match.survivors == set("BCD")
    alone = played("A B C D E", "B", format="knockout")
    assert (alone.over, table(alone)) == (True, "1B 2A 2C 4D 5E")


def test_nobody_goes_out_of_a_race_in_which_nobody_banks():
    match = played("A B C D E", "A=B", format="knockout")
    assert (match.survivors, match.played) == (set("ABC"), 1)


def test_those_who_go_out_later_are_placed_higher():
    match = played("A B C D E", "C B A", "B C", format="knockout")
    assert (match.over, match.survivors, table(match)) == (True, None, "1B 2C 3A 4D 5E")


def test_a_team_gets_the_mean_of_its_members_and_thirds_add_up():
    teams = {"A": "Red", "B": "Red", "X": "Red", "C": "Blue"}
    match = played("A C=B", "A B", "A C", "C A", teams=teams)
    points = matches.team_points(match)
    assert points == {"Red": 1.333333, "Blue": 1}
    level = played("A B", "A B", "A B", "C A", teams=teams)
    assert matches.team_places(matches.team_points(level)) == {"Red": 1, "Blue": 1}
