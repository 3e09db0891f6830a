"""Ratings mean skill. `benchmarks.ratings` runs the same simulation at a larger size."""

from itertools import islice
from random import Random
from statistics import fmean
from unittest.mock import Mock

import pytest

from demonrace.server.clubs.rules import ratings
from demonrace.server.clubs.rules.ratings import Skill, rated
from harness.ratings import FIELDS, LEAST_CORRELATION, MOST_GAP, USUAL_LUCK, rounds, simulate, widest_gap


def newcomers(count):
    return {str(number): Skill() for number in range(count)}


def test_ratings_find_the_order_of_skill_and_give_equal_players_the_same_in_any_field():
    figures = [simulate(field, USUAL_LUCK, "test", players=200, races=30) for field in (*FIELDS, 200)]
    assert min(each.correlation for each in figures) >= LEAST_CORRELATION
    assert widest_gap([each.levels for each in figures]) <= MOST_GAP
    assert [each.last_place_gains for each in figures] == [0] * 4


@pytest.mark.parametrize("field", FIELDS)
def test_equal_players_do_not_rise_by_racing_100_times(field):
    *_, (skills, _) = islice(rounds(dict.fromkeys(newcomers(50), 0), field, USUAL_LUCK, Random(1)), 100)
    assert fmean(skill.rating for skill in skills.values()) == pytest.approx(1000, abs=MOST_GAP / 2)


@pytest.mark.parametrize("field", [2, 8, 50, 1000])
def test_a_first_win_and_a_first_last_place_are_worth_the_same_in_any_field(field):
    shown = [skill.rating for skill in rated(newcomers(field), range(field)).values()]
    assert (shown[0], shown[-1]) == (1079, 921)
    assert shown == sorted(shown, reverse=True)


def test_when_one_of_four_banks_a_card_the_others_lose_alike():
    assert [skill.rating for skill in rated(newcomers(4), [2, 1, 2, 2]).values()] == [974, 1079, 974, 974]


def test_a_tie_for_last_with_stronger_players_gains_nothing():
    skills = {"winner": Skill(40), "weak": Skill(10), "strong": Skill(40), "stronger": Skill(45)}
    assert rated(skills, [1, 2, 2, 2])["weak"].rating == skills["weak"].rating


@pytest.mark.parametrize("places", [[], [1], [1, 1, 1]])
def test_a_race_in_which_nobody_beats_anybody_changes_nothing(places):
    assert rated(newcomers(len(places)), places) == newcomers(len(places))


def test_a_rating_is_provisional_until_a_race_moves_it_little_and_never_again():
    skills, steps = newcomers(2), {True: [], False: []}
    for race in range(200):
        before, skills = skills["0"], rated(skills, [race % 2, 1 - race % 2])
        steps[before.provisional].append(abs(skills["0"].rating - before.rating))
        assert before.provisional or not skills["0"].provisional
    assert max(steps[False]) < 35 < fmean(steps[True])
    assert 10 < len(steps[True]) < 25


def test_beating_a_far_weaker_player_does_not_settle_a_rating():
    skills = {"new": Skill(), "weak": Skill(-5, 2)}
    for _ in range(30):
        skills = rated(skills, [1, 2])
    assert skills["new"].provisional


def test_a_skill_that_version_0_2_stored_after_a_duel_is_rated_as_that_duel_is_now():
    winner, loser = (
        Skill(27.635389493140497, 8.06590141354368, 1),
        Skill(22.364610506859503, 8.06590141354368, 1),
    )
    assert [skill.rating for skill in rated(newcomers(2), [1, 2]).values()] == [winner.rating, loser.rating]


def test_no_rating_is_negative():
    assert Skill(-50).rating == 100


def test_the_model_never_gets_more_than_50_racers_at_once(monkeypatch):
    model = Mock(wraps=ratings._MODEL)
    monkeypatch.setattr(ratings, "_MODEL", model)
    rated(newcomers(1000), range(1000))
    assert [len(call.args[0]) for call in model.rate.call_args_list] == [50] * 20
