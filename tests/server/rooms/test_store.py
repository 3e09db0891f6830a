"""The guarantees of the Redis scripts, without a node in front of them."""

import asyncio

import pytest
from redis.crc import key_slot

from demonrace.engine import deal
from demonrace.protocol import SettingsChange
from demonrace.server.config import Config
from demonrace.server.rooms.push import messages
from demonrace.server.rooms.rules import actions, lifecycle, membership
from demonrace.server.rooms.rules.friends import FriendsPolicy
from demonrace.server.rooms.rules.state import Deal, Presence, RoomState
from demonrace.server.rooms.store.moves import MoveWriter
from demonrace.server.rooms.store.room_layout import read_log, read_moves
from demonrace.server.wiring import Services
from tests.server.steps import left_behind

CODE = "K7M4QX"
OPENING = deal("demon-fan", "1")


def move(seq=1, text="t2-f", race=1, status="racing"):
    moved = messages.moved(race, "ada", seq, OPENING, OPENING.play("t2-f"))
    moved.move, moved.status = text, status
    return moved


async def append(store, player, fence, *run):
    return await MoveWriter(store.moves, CODE, player, fence).append(list(run))


@pytest.fixture
async def store(redis):
    """A store with a running race between ada and bo, whose fences are their names."""
    config = Config(redis=redis.url)
    services = Services(config)
    await services.open()
    store = services.core
    empty = await store.rooms.load(CODE)
    room = RoomState(code=CODE, host="ada", policy=FriendsPolicy())
    for player in ("ada", "bo"):
        membership.join(
            room, player, player, "human", False, Presence(services.store.node, player, empty.now)
        )
    actions.configure(room, "ada", SettingsChange(countdown_s=0, grace_s=0))
    lifecycle.begin(room, "id", Deal("1"), empty.now)
    lifecycle.advance(room, empty.now, config)
    await store.rooms.commit(CODE, empty, room)
    yield store
    await services.aclose()


@pytest.mark.parametrize("status", ["racing", "won"])
async def test_a_repeated_append_gives_its_first_result_even_if_it_ended_the_race(store, status):
    first = await append(store, "ada", "ada", move(status=status))
    assert await append(store, "ada", "ada", move(status=status)) == first
    assert read_moves((await store.rooms.load(CODE, ["ada"])).logs["ada"]) == ["t2-f"]


async def test_a_move_that_does_not_follow_the_stored_log_is_rejected(store):
    await append(store, "ada", "ada", move())
    assert await append(store, "ada", "ada", move(text="t3-t1")) == b"diverged"
    assert await append(store, "ada", "ada", move(seq=3)) == b"diverged"


async def test_a_run_is_stored_whole_or_not_at_all_and_once(store):
    await append(store, "ada", "ada", move())
    assert await append(store, "ada", "ada", move(text="t3-f"), move(2, "t4-f")) == b"diverged"
    run = [move(2, "t3-f"), move(3, "t4-f")]
    assert await append(store, "ada", "ada", *run) == await append(store, "ada", "ada", *run)
    log = read_log((await store.rooms.logs(CODE, ["ada"]))["ada"])
    assert [(entry.order, entry.move) for entry in log] == [(1, "t2-f"), (2, "t3-f"), (3, "t4-f")]


async def test_a_rooms_waiting_moves_share_one_call_and_each_is_judged_alone(store, redis):
    def calls():
        return redis.command("INFO", "commandstats")["cmdstat_evalsha"]["calls"]

    before = calls()
    stale, ada, bo = await asyncio.gather(
        append(store, "ada", "an-old-fence", move(text="t3-f")),
        append(store, "ada", "ada", move(), move(2, "t4-f")),
        append(store, "bo", "bo", move()),
    )
    assert calls() == before + 1
    assert (stale, ada[1], bo[1]) == (b"closed", 2, 3)
    logs = await store.rooms.logs(CODE, ["ada", "bo"])
    assert [read_moves(log) for log in logs.values()] == [["t2-f", "t4-f"], ["t2-f"]]
    again, diverged = await asyncio.gather(
        append(store, "ada", "ada", move(), move(2, "t4-f")), append(store, "bo", "bo", move(3))
    )
    assert (again, diverged) == (ada, b"diverged")


async def test_a_win_closes_the_race_to_a_later_move_in_the_same_call(store):
    won, late = await asyncio.gather(
        append(store, "ada", "ada", move(status="won")), append(store, "bo", "bo", move())
    )
    assert (won[1], late) == (1, b"closed")


async def test_only_the_seats_own_link_in_the_running_race_can_write(store):
    assert await append(store, "ada", "bo", move()) == b"closed"
    assert await append(store, "ada", "ada", move(race=2)) == b"closed"
    assert (await store.rooms.load(CODE, ["ada"])).logs["ada"] == b""


async def test_a_win_closes_the_race_after_the_grace_with_no_node_to_help(store):
    await append(store, "ada", "ada", move(status="won"))
    assert await append(store, "bo", "bo", move()) == b"closed"


@pytest.mark.parametrize(("status", "commits"), [("racing", True), ("stuck", False)])
async def test_only_a_seats_last_move_contends_with_a_change_to_the_room(store, status, commits):
    before = await store.rooms.load(CODE)
    await append(store, "ada", "ada", move(status=status))
    done, after = await store.rooms.commit(CODE, before, before.draft())
    assert done is commits
    assert after.tallies["ada"].seq == 1


async def test_scripts_that_redis_has_forgotten_are_loaded_again(store, redis):
    before = await store.rooms.load(CODE)
    redis.command("SCRIPT", "FLUSH")
    assert (await store.rooms.commit(CODE, before, before.draft()))[0]


async def test_a_rooms_keys_share_a_slot_and_go_with_it(store, redis):
    await append(store, "ada", "ada", move())
    keys = redis.command("KEYS", "demonrace:1:{*")
    assert redis.command("DBSIZE") == len(keys) + 1, "only the format's number is kept outside the format"
    assert len({key_slot(key) for key in left_behind(redis) if key in keys}) == 1
    await store.rooms.remove(CODE, await store.rooms.load(CODE))
    assert not left_behind(redis)
