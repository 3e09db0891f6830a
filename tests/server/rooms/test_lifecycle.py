"""The life of a room, with no Redis and no clock."""

import pytest

from demonrace.protocol import SettingsChange
from demonrace.server.config import Config
from demonrace.server.errors import Refusal
from demonrace.server.rooms.push import messages
from demonrace.server.rooms.rules import access, actions, lifecycle, membership, results
from demonrace.server.rooms.rules.friends import FriendsPolicy
from demonrace.server.rooms.rules.logs import LogEntry
from demonrace.server.rooms.rules.state import Deal, Presence, RoomState, Tally

CONFIG = Config(redis="")
NOW = 1_000_000
HOUR = 3_600_000


def enter(room, player, watch=False, now=NOW):
    membership.join(room, player, player.title(), "human", watch, Presence("node", player, now))
    lifecycle.advance(room, now, CONFIG)


def drop(room, player, now=NOW):
    membership.drop(room, lambda presence: presence.fence == player, now)
    lifecycle.advance(room, now, CONFIG)


def lobby(*players, **settings):
    room = RoomState(code="K7M4QX", host=players[0], policy=FriendsPolicy())
    for player in players:
        enter(room, player)
    actions.configure(room, players[0], SettingsChange(**settings))
    return room


def racing(*players, **settings):
    room = lobby(*players, countdown_s=0, **settings)
    lifecycle.begin(room, "id", Deal("seed"), NOW)
    lifecycle.advance(room, NOW, CONFIG)
    return room


def conclude(room, scores):
    """End by the host. `scores` gives each player's (order, score) after every move."""
    logs = {p: [LogEntry(order, order, score, "t1-f") for order, score in log] for p, log in scores.items()}
    tallies = {
        p: Tally(len(log), log[-1].score, log[-1].time_ms, log[-1].order) for p, log in logs.items() if log
    }
    actions.end(room, room.host, NOW + 99)
    return [(entry.player, entry.place) for entry in results.conclude(room, tallies, logs).standings]


def test_the_host_is_replaced_after_exactly_thirty_seconds_by_the_longest_present_player_online():
    room = lobby("ada", "bo", "cy", "di")
    drop(room, "bo")
    drop(room, "ada")
    assert lifecycle.deadline(room, CONFIG) == NOW + 30_000
    lifecycle.advance(room, NOW + 29_999, CONFIG)
    assert room.host == "ada"
    lifecycle.advance(room, NOW + 30_000, CONFIG)
    assert room.host == "cy"
    assert lifecycle.deadline(room, CONFIG) is None


def test_a_room_whose_host_left_takes_the_next_player_to_come_online():
    room = lobby("ada")
    enter(room, "eye", watch=True)
    membership.leave(room, "ada", NOW)
    lifecycle.advance(room, NOW, CONFIG)
    assert room.host is None
    enter(room, "bo")
    assert room.host == "bo"


def test_a_watching_host_outlasts_a_short_drop_and_other_spectators_do_not():
    room = RoomState(code="K7M4QX", host="ada", policy=FriendsPolicy())
    enter(room, "ada", watch=True)
    enter(room, "eye", watch=True)
    enter(room, "bo")
    drop(room, "ada")
    drop(room, "eye")
    assert (room.host, list(room.members)) == ("ada", ["ada", "bo"])
    lifecycle.advance(room, NOW + 30_000, CONFIG)
    assert (room.host, list(room.members)) == ("bo", ["bo"])


def test_an_unused_room_expires_after_two_hours_and_a_used_one_after_a_day():
    unused, used = lobby("ada"), racing("ada")
    conclude(used, {"ada": []})
    assert unused.policy.expires_at(unused, CONFIG) is None
    drop(unused, "ada")
    drop(used, "ada")
    assert lifecycle.deadline(unused, CONFIG) == NOW + 2 * HOUR
    assert lifecycle.deadline(used, CONFIG) == NOW + 24 * HOUR


def test_a_race_with_everyone_offline_runs_to_its_time_limit():
    room = racing("ada", time_limit_s=60)
    drop(room, "ada")
    assert lifecycle.deadline(room, CONFIG) == NOW + 60_000
    lifecycle.advance(room, NOW + 5 * HOUR, CONFIG)
    assert (room.race.end_reason, room.race.ended_at) == ("time_limit", NOW + 60_000)


def test_winners_in_the_same_millisecond_are_placed_by_the_stores_order():
    room = racing("ada", "bo", "cy", grace_s=10)
    lifecycle.note_finishes(room, {"ada": Tally(90, 52, 500, 8, "won"), "bo": Tally(90, 52, 500, 7, "won")})
    assert [(p, messages.finished(room.race, p).place) for p in room.race.finishes] == [("bo", 1), ("ada", 2)]
    assert room.race.ends_at == NOW + 10_500


def test_equal_scores_go_to_whoever_first_reached_them_even_after_an_undo():
    room = racing("ada", "bo", undo="free")
    assert conclude(room, {"ada": [(2, 1)], "bo": [(1, 1), (3, 0), (4, 1)]}) == [("bo", 1), ("ada", 2)]


def test_those_who_banked_nothing_share_a_place_though_the_deal_gave_them_a_card():
    room = racing("ada", "bo", "cy", game="demons-and-thieves")
    assert conclude(room, {"ada": [(1, 1)], "bo": [], "cy": [(2, 2)]}) == [("cy", 1), ("ada", 2), ("bo", 2)]


@pytest.mark.parametrize(
    "step", [lambda room: actions.resign(room, "bo", NOW), lambda room: actions.end(room, "ada", NOW)]
)
def test_a_half_finished_step_leaves_a_deadline_for_another_node(step):
    room = racing("ada", "bo")
    step(room)
    assert lifecycle.deadline(room, CONFIG) == 0


@pytest.mark.parametrize("twin", ["ada", "ADA", "A\u200bda", "\uff21da", "Ada\u3164"])
def test_a_name_that_looks_like_anothers_is_numbered(twin):
    room = lobby("ada")
    membership.join(room, "twin", twin, "human", False, Presence("node", "twin", NOW))
    assert room.members["twin"].name == f"{twin} (2)"


def test_the_player_limit_cannot_drop_below_those_present():
    with pytest.raises(Refusal, match="the 3 players"):
        lobby("ada", "bo", "cy", max_players=2)


def test_someone_who_walked_out_of_the_race_can_still_be_kicked():
    room = racing("ada", "bo")
    membership.leave(room, "bo", NOW)
    membership.kick(room, "ada", "bo", NOW)
    assert room.banned == ["bo"]


def test_a_spectator_who_dropped_just_before_the_lock_still_belongs():
    room = lobby("ada")
    enter(room, "eye", watch=True)
    drop(room, "eye")
    actions.configure(room, "ada", SettingsChange(locked=True))
    assert access.belongs(room, "eye")
