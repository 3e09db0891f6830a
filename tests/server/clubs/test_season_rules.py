"""The rules of a season, on worked examples."""

import pytest

from demonrace.server.clubs.rules.ratings import Skill, rated
from demonrace.server.clubs.rules.seasons import Seasons, Tables, add_races
from demonrace.server.errors import Refusal
from harness.seasons import line


def figures(*lines, seasons=None, season=1):
    """Give each person's races, wins and points."""
    rows = add_races(Tables(), lines, seasons or Seasons()).rows
    return {person: (row.races, row.wins, row.points) for (n, person), row in rows.items() if n == season}


def test_points_are_those_of_a_match():
    assert figures(line(1, a=52, b=52, c=20, d=0)) == {
        "a": (1, 1, 4),
        "b": (1, 0, 3),
        "c": (1, 0, 1),
        "d": (1, 0, 0),
    }


def test_bots_are_left_out_before_places_are_worked_out():
    assert figures(line(1, bot1=52, a=9, bot2=5, b=0, c=0)) == {
        "a": (1, 1, 2),
        "b": (1, 0, 0),
        "c": (1, 0, 0),
    }


def test_a_first_place_with_no_card_banked_is_no_win():
    assert figures(line(1, bot=3, a=0, b=0)) == {"a": (1, 0, 0), "b": (1, 0, 0)}


def test_a_race_against_bots_alone_counts_but_moves_no_rating():
    tables = add_races(Tables(), [line(1, a=52, bot=3)], Seasons())
    assert [(row.races, row.points, row.rating) for row in tables.rows.values()] == [(1, 1, 1000)]


@pytest.mark.parametrize("flaw", [{"counts": False}, {"secret": False}, {"struck": True}])
def test_some_races_are_in_no_table(flaw):
    assert figures(line(1, flaw, a=52, b=1), line(2, a=52)) == {}


def test_ratings_run_on_across_seasons():
    seasons = Seasons()
    seasons.begin(None, 9)
    rows = add_races(Tables(), [line(n, a=2, b=1, c=0, d=0) for n in range(1, 31)], seasons).rows
    skills = dict.fromkeys("abcd", Skill())
    for _ in range(30):
        skills = rated(skills, [1, 2, 3, 3])
    assert [rows[2, p].rating for p in "abcd"] == [skills[p].rating for p in "abcd"]
    assert [(rows[n, "c"].races, rows[n, "c"].provisional) for n in (1, 2)] == [(9, True), (21, False)]


def test_merged_players_are_one_racer_with_their_better_result():
    seasons = Seasons()
    seasons.merge("old", "middle")
    seasons.merge("middle", "new")
    races = line(1, old=5, b=1), line(2, new=9, b=5, middle=1), line(3, old=5, new=1)
    assert figures(*races, seasons=seasons) == {"new": (2, 2, 2), "b": (2, 0, 0)}
    for pair in ("new", "old"), ("old", "b"), ("b", "b"):
        with pytest.raises(Refusal):
            seasons.merge(*pair)
