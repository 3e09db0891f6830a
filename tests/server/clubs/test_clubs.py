"""The operator's clubs: a fixed name, no host, and races that start by themselves."""

import re

import pytest

from demonrace.protocol import Phase, Settings
from demonrace.server.admin import administer
from demonrace.server.clubs.rules import policy
from demonrace.server.clubs.rules.policy import ClubPolicy
from demonrace.server.config import Config
from demonrace.server.errors import Refusal
from demonrace.server.rooms.rules import lifecycle
from demonrace.server.rooms.rules.state import Deal, Member, Presence, RoomState, Tally
from demonrace.server.storage.ledger import Tier
from harness.races import gather, record_of, seat
from harness.waiting import eventually
from tests.server.steps import CLUB, define_club, delivered, get_ready, join_club, left_behind, tier_of, win


async def test_it_is_found_by_its_name_and_nobody_becomes_host(redis, nodes, connect):
    node = await nodes.start(host_absence_s=0)
    await define_club(redis, "Friday Club")
    ada = await connect(node, "Ada")
    for code in (CLUB, "FRIDAY club", f"{node.http}/r/{CLUB}"):
        room = await ada.do("join", code=code)
        assert (room["code"], room["title"], room.get("host")) == (CLUB, "Friday Club", None)
    assert (await node.get(f"/r/{CLUB}")).status == 200
    for request, fields in [("start", {}), ("end", {}), ("configure", {"settings": {"seed": "mine"}})]:
        assert await ada.refusal(request, **fields) == "not_host"


async def test_it_outlasts_an_ordinary_room_and_waits_while_it_has_no_player(redis, nodes, connect):
    node = await nodes.start(room_expiry_s=0.05, unused_room_expiry_s=0.05)
    await define_club(redis, pause_s=0)
    sam = await connect(node, "Sam")
    await sam.do("join", code=CLUB, watch=True)
    await sam.do("leave")
    [ada] = await gather(connect, [node], "Ada")
    await ada.do("leave")
    await eventually(lambda: not redis.command("KEYS", f"*:room:{ada.room['code']}"))
    room = await sam.do("join", code=CLUB, watch=True)
    assert (room["race"], room.get("next_race_at")) == (0, None)


async def test_races_start_by_themselves_once_across_two_nodes(redis, server, nodes, connect):
    await define_club(redis)
    ada, bo = await join_club(connect, server, "Ada"), await join_club(connect, await nodes.start(), "Bo")
    await define_club(redis, pause_s=1)  # It shortens the wait that has begun.
    for client in (ada, bo):
        await client.expect("board")
        await client.do("resign")
    ended_at = (await record_of(server, await ada.expect("results")))["ended_at"]
    assert [(await client.expect("board"))["race"] for client in (ada, bo)] == [2, 2]
    assert ada.room["starts_at"] >= ended_at + 1000


async def test_an_idle_player_does_not_keep_a_winner_waiting(redis, server, connect):
    await define_club(redis, idle_s=1)
    ada, idler = await join_club(connect, server, "Ada"), await join_club(connect, server, "Idler")
    await define_club(redis, pause_s=0)
    await ada.expect("board")
    await win(redis, ada)
    record = await record_of(server, await ada.expect("results"))
    assert (record["end_reason"], [e["status"] for e in record["standings"]]) == (
        "idle",
        ["won", "timed_out"],
    )
    await ada.room_where(lambda room: room["race"] == 2 and seat(room, idler)["status"] == "racing")


def racing_club():
    """A club in which Ada began to race at time 0."""
    room = RoomState(code=CLUB, policy=ClubPolicy(title="Club", idle_s=90))
    room.members["ada"] = Member(name="Ada", kind="human", presence=Presence("node", "token", 0))
    lifecycle.begin(room, "id", Deal("seed"), -3000)
    room.phase = Phase.RACING
    return room


def idle_state(room, now, last_move_ms=None):
    """Give the time of the warning's end, or `idle` once the race has ended."""
    tallies = {"ada": Tally(1, 4, last_move_ms)} if last_move_ms else {}
    while room.race.idle and room.race.idle.check_at < now and not room.race.end_reason:
        room.policy.observe(room, tallies, None, room.race.idle.check_at)
    for _ in range(3):
        room.policy.observe(room, tallies, None, now)
    return room.race.end_reason or (room.race.idle and room.race.idle.ends_at)


def with_someone_waiting(room):
    room.members["bo"] = Member(name="Bo", kind="human", presence=Presence("node", "other", 0))
    return room


def test_a_racer_may_think_for_long_only_while_nobody_waits():
    room = racing_club()
    assert idle_state(room, 500_000) is None
    with_someone_waiting(room)
    states = [idle_state(room, now, last_move_ms=500_000) for now in (559_999, 560_000, 589_999, 590_000)]
    assert states == [None, 590_000, 590_000, "idle"]


def test_a_racer_who_has_long_been_thinking_still_gets_the_whole_warning():
    room = with_someone_waiting(racing_club())
    assert idle_state(room, 500_000) == 530_000


def test_the_warning_is_taken_back_after_a_move_or_once_nobody_waits():
    room = with_someone_waiting(racing_club())
    assert idle_state(room, 60_000) == 90_000
    assert idle_state(room, 61_000, last_move_ms=61_000) is None
    assert idle_state(room, 121_000, last_move_ms=61_000) == 151_000
    del room.members["bo"]
    assert idle_state(room, 151_000, last_move_ms=61_000) is None


@pytest.mark.slow
async def test_everyone_sees_the_warning_come_and_go(redis, server, connect):
    await define_club(redis, idle_s=4)
    ada = await join_club(connect, server, "Ada")
    await ada.do("ready")
    board = await ada.expect("board")
    bo = await join_club(connect, server, "Bo")
    warned = await ada.room_where(lambda room: room["idle_ends_at"])
    await ada.do("move", seq=1, move=board["legal"][0])
    calm = await bo.expect("room", lambda room: room["version"] > warned["version"])
    assert calm["phase"] == "racing"
    assert calm["idle_ends_at"] != warned["idle_ends_at"]
    results = await ada.expect("results")
    assert results["outcome"]["end_reason"] == "idle"
    assert (await bo.room_where(lambda room: room["phase"] == "lobby"))["last_record"] == results["id"]


def test_absent_racers_cannot_keep_a_full_room_shut():
    room = racing_club()
    room.members["ada"].presence = None
    assert idle_state(room, 90_000) is None
    room.settings = Settings(max_players=1)
    assert [idle_state(room, now) for now in (90_000, 120_000)] == [120_000, "idle"]


def test_an_absent_player_loses_their_seat_unless_it_is_in_the_running_race():
    room = racing_club()
    room.members["ada"].presence = None
    room.members["bo"] = Member(name="Bo", kind="human")
    room.policy.advance(room, policy.SEAT_KEPT_MS - 1, Config(redis=""))
    assert list(room.members) == ["ada", "bo"]
    room.policy.advance(room, policy.SEAT_KEPT_MS, Config(redis=""))
    assert list(room.members) == ["ada"]
    room.phase = Phase.LOBBY
    room.policy.advance(room, policy.SEAT_KEPT_MS, Config(redis=""))
    assert room.members == {}


async def test_a_change_during_a_race_waits_for_the_next(redis, server, connect):
    await define_club(redis, grace_s=7)
    ada = await join_club(connect, server, "Ada")
    await get_ready(ada)
    await define_club(redis, game="demons-and-thieves", title="Thieves")
    room = await ada.room_where(lambda room: room["title"] == "Thieves")
    assert room["settings"]["game"] == "demon-fan"
    await win(redis, ada)
    assert (await record_of(server, await ada.expect("results")))["settings"]["game"] == "demon-fan"
    await get_ready(ada)
    assert (ada.room["settings"]["game"], ada.room["settings"]["grace_s"]) == ("demons-and-thieves", 7)


async def test_only_public_rooms_are_listed(redis, server, connect):
    await define_club(redis, public=True)
    await define_club(redis, title="Fridays")
    await define_club(redis, "attic", public=True, password="sesame")
    await define_club(redis, "cellar")
    await define_club(redis, "porch", public=True)
    await define_club(redis, "porch", public=False)
    ada = await join_club(connect, server, "Ada")
    rooms = (await ada.do("directory"))["rooms"]
    assert [(room["code"], room["title"], room["online"], room["has_password"]) for room in rooms] == [
        (CLUB, "Fridays", 1, False),
        ("attic", "Attic", 0, True),
    ]
    assert await ada.refusal("join", code="attic") == "wrong_password"


async def test_closing_it_takes_its_listing_and_leaderboard_and_leaves_its_records(redis, server, connect):
    await define_club(redis, public=True)
    ada = await join_club(connect, server, "Ada")
    await get_ready(ada)
    await win(redis, ada)
    await ada.expect("results")
    async with administer(Config(redis=redis.url)) as admin:
        await admin.close(CLUB)
    bo = await connect(server, "Bo")
    assert await bo.refusal("join", code=CLUB) == "no_such_room"
    assert (await bo.do("directory"))["rooms"] == []
    await delivered(redis)
    assert {re.search(rb"(\w+)(:\w+)?$", key)[1] for key in left_behind(redis)} == {
        b"record",
        b"pins",
        b"player",
    }
    assert await tier_of(server, "record", ada.room["last_record"]) == Tier.PRIZED


async def test_it_cannot_have_a_bad_name_a_seed_or_an_ordinary_rooms_code(redis, lobby):
    [ada] = await lobby("Ada")
    for name, settings in [("a", {}), ("a/b:c", {}), (CLUB, {"seed": "mine"}), (ada.room["code"], {})]:
        with pytest.raises(Refusal):
            await define_club(redis, name, **settings)
    assert len(redis.command("KEYS", "*:room:*")) == 1
