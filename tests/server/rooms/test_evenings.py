"""Races and matches while people come, go, are put out and are merged, with no Redis and no clock."""

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from demonrace.protocol import MatchChoice, SettingsChange
from demonrace.server.clubs.rules.policy import ClubPolicy
from demonrace.server.rooms.rules import actions, assignments, membership, outcome
from demonrace.server.rooms.rules.race_line import RaceLine
from tests.server.rooms.evening import Evening

KNOCKOUT = MatchChoice(format="knockout")


def points(races):
    return MatchChoice(format="points", races=races)


def club(**terms):
    return ClubPolicy(title="Club", organisers=("A",), **terms)


def with_a_racer_offline():
    evening = Evening("AB")
    evening.start("AB")
    evening.drop("B")
    evening.resign("A")
    return evening


def test_a_race_ends_and_counts_a_minute_after_its_last_racer_went_offline():
    evening = with_a_racer_offline()
    assert evening.shown.offline_ends_at == evening.now + 60_000
    evening.wait(59.999)
    assert not evening.records
    evening.wait(0.001)
    [record] = evening.records
    assert (record.end_reason, record.outcome.counts, record.outcome.winner) == ("offline", True, "A")


def test_coming_back_stops_the_countdown_and_the_next_is_whole():
    evening = with_a_racer_offline()
    evening.wait(59)
    evening.come("B")
    assert evening.shown.offline_ends_at is None
    evening.drop("B")
    assert evening.shown.offline_ends_at == evening.now + 60_000


@pytest.mark.parametrize(
    ("players", "finished", "offline"), [("A", "", "A"), ("AB", "A", "AB"), ("ABC", "A", "B")]
)
def test_no_countdown_runs_unless_a_finisher_waits_for_only_the_offline(players, finished, offline):
    evening = Evening(players)
    evening.start()
    evening.come("Z")
    if finished:
        evening.resign(finished)
    evening.drop(offline)
    evening.wait(600)
    assert (evening.shown.offline_ends_at, evening.records) == (None, [])


@pytest.mark.parametrize("jump_s", [5, 300, -300])
def test_an_outage_or_a_clock_set_back_does_not_move_the_countdown_on(jump_s):
    evening = with_a_racer_offline()
    evening.wait(20)
    evening.now += jump_s * 1000
    evening.settle()
    assert 38_000 <= evening.shown.offline_ends_at - evening.now <= 40_000


def test_a_race_with_no_card_banked_counts_only_in_a_record_from_before_outcomes_were_stored():
    evening = Evening("AB", points(1))
    evening.race("")
    [record] = evening.records
    assert (outcome.of_record(record).not_counted, evening.shown.match.played) == ("nobody_banked", 0)
    old = outcome.of_record(replace(record, outcome=UNSET))
    assert (old.counts, old.winner, old.no_records) == (True, None, None)


def test_a_leader_who_is_put_out_gets_no_win_points_or_medal():
    evening = Evening("ABC", points(2))
    evening.race("BCA")
    evening.start("BCA")
    evening.do(membership.kick, "A", "B", evening.now)
    evening.resign()
    record = evening.records[-1]
    assert [(row.player, row.place) for row in record.standings] == [("C", 1), ("A", 2), ("B", 3)]
    assert (record.outcome.podium, evening.room.wins) == (["C", "A"], {"B": 1, "C": 1})
    assert [row.player for row in RaceLine.of(evening.room).standings] == ["C", "A"]
    assert (evening.table, evening.shown.match.table[-1].gained) == ("1C 2A 3B", 0)


def test_a_host_does_not_win_a_duel_by_putting_out_the_leader():
    evening = Evening("AB")
    evening.start("BA")
    evening.do(membership.kick, "A", "B", evening.now)
    evening.resign()
    assert (evening.records[0].outcome.winner, evening.room.wins) == (None, {})


def test_putting_out_a_finalist_in_the_final_ends_the_knockout():
    evening = Evening("ABCD", KNOCKOUT)
    evening.race("BCAD")
    evening.start("BC")
    evening.do(membership.kick, "A", "B", evening.now)
    evening.resign()
    assert (evening.shown.match.over, evening.table) == (True, "1C 2A 3D 4B")


@pytest.mark.parametrize("auto_start", [False, True])
def test_a_knockout_whose_finalists_went_home_is_given_up_and_no_race_starts_empty(auto_start):
    evening = Evening("ABCD", KNOCKOUT, club(auto_start=auto_start))
    evening.race("ABCD")
    evening.drop("AB")
    assert evening.shown.match.gives_up_at == evening.now + 120_000
    evening.wait(119)
    assert (evening.room.race.number, evening.shown.match.over) == (1, False)
    evening.wait(1)
    assert (evening.shown.match.given_up, evening.table) == (True, "1A 1B 3C 4D")
    for player in "CD":
        evening.do(actions.ready, player, True)
    assert (list(evening.room.running.seats), evening.room.match) == (["C", "D"], None)


def test_a_finalist_who_returns_stops_the_giving_up_and_needs_no_organiser_to_race():
    evening = Evening("ABCD", KNOCKOUT, club(auto_start=False))
    evening.race("ABCD")
    evening.drop("AB")
    evening.wait(100)
    evening.come("B")
    evening.do(actions.ready, "B", True)
    assert (list(evening.room.running.seats), evening.shown.match.gives_up_at) == (["B"], None)


def test_finalists_who_stay_online_and_never_play_do_not_lock_a_club():
    evening = Evening("ABCD", KNOCKOUT, club())
    evening.race("BCAD")
    evening.drop("A")
    evening.wait(3 * (20 + 90))
    assert evening.shown.match.given_up


def test_points_stay_with_those_who_earned_them_and_a_final_table_never_changes():
    evening = Evening("ABCD", points(2))
    evening.assign("AB", team="Red")
    evening.assign("CD", team="Blue")
    evening.race("ABCD")
    evening.assign("AB", team="Owls")
    assert evening.teams == {"Owls": 2.5, "Blue": 0.5}
    evening.assign("AB", team="Red")
    evening.assign("CD", team="Owls")
    assert evening.teams == {"Red": 2.5, "Owls": 0.5}
    evening.race("ABCD")
    final = evening.shown.match
    evening.do(assignments.draw_teams, "A", 4)
    evening.do(membership.kick, "A", "B", evening.now)
    assert evening.shown.match == final


def test_only_those_online_are_drawn():
    evening = Evening("ABCDE")
    evening.drop("E")
    evening.do(assignments.draw_teams, "A", 2)
    assert sorted(evening.room.teams) == list("ABCD")


def test_a_handicap_outlasts_leaving_and_then_gives_way_to_a_shorter_time_limit():
    evening = Evening("AB")
    evening.assign("B", handicap_s=300)
    evening.do(membership.leave, "B", evening.now)
    evening.come("B")
    assert evening.shown.players[1].handicap_s == 300
    evening.do(membership.leave, "B", evening.now)
    evening.do(actions.configure, "A", SettingsChange(time_limit_s=120))
    assert evening.room.handicaps == {}


def test_a_merge_passes_on_the_role_the_place_the_entry_the_team_the_handicap_and_the_wins():
    evening = Evening("ABCD", KNOCKOUT, ClubPolicy(title="Club", organisers=("A", "B")))
    evening.assign("B", team="Red")
    evening.race("BCAD")
    evening.assign("B", handicap_s=5)
    evening.drop("B")
    evening.do(membership.merge, "B", "N", "N")
    room = evening.room
    assert (room.policy.organisers, list(room.members)) == (("A", "N"), list("ACDN"))
    assert (room.match.survivors, evening.teams) == (set("NC"), {"Red": 3})
    assert (room.teams, room.handicaps, room.wins) == ({"N": "Red"}, {"N": 5}, {"N": 1})


def test_a_run_under_way_counts_for_the_id_that_it_was_merged_into():
    evening = Evening("ABC", points(2), club())
    evening.race("BCA")
    evening.start("BCA")
    evening.drop("B")
    evening.do(membership.merge, "B", "N", "N")
    evening.resign("AC")
    evening.wait(60)
    assert (evening.table, evening.room.wins) == ("1N 2C 3A", {"N": 2})
