"""Ghosts and pacers: timed logs that race beside people and never count as one."""

import itertools

import msgspec
import pytest

from demonrace.protocol import Record
from demonrace.server.records import codec
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.ghosts import timed
from harness.races import boards_along, gather, play, record_of, resume, standing, start
from tests.server.steps import stored_race, win


@pytest.fixture
def recorded(redis, server, race):
    """`await recorded(20)` gives a `ghost` setting and the record of Ada's win, with 20 ms between moves."""

    async def recorded(step_ms):
        ada, bo = await race("Ada", "Bo", undo="free", game="demon-fan-hard")
        await bo.do("resign")
        await win(redis, ada)
        record = await record_of(server, await ada.expect("results"))
        run = standing(record, ada)
        run["log"] = [[step_ms * seq, move] for seq, (_, move) in enumerate(run["log"], 1)]
        redis.command(
            "SET",
            partition_of(record["id"]).key("record", record["id"]),
            codec.pack(msgspec.convert(record, Record)),
        )
        return {"id": record["id"], "player": ada.player}, record

    return recorded


def ghosts(room):
    return {entry["player"]: entry for entry in room["players"] if entry["kind"] == "ghost"}


def is_ghost(message):
    return message["player"] == "ghost"


async def test_a_ghost_runs_in_real_time_on_every_node_and_takes_no_place(
    redis, recorded, server, nodes, connect
):
    choice, record = await recorded(12)
    log = record["standings"][0]["log"]
    moves = [move for _, move in log]
    scores = [board.score for board in boards_along({**record["settings"], "seed": record["seed"]}, moves)]
    cy, di = await gather(connect, [server, await nodes.start()], "Cy", "Di", ghost=choice)
    run = {"player": "ghost", "name": "Ada", "moves": len(log), "time_ms": log[-1][0]}
    assert (di.room["ghost"], di.room["seed_chosen"], di.room["settings"]["undo"]) == (run, True, "free")
    await start(cy, di)
    assert cy.room["commitment"] == record["commitment"]

    bar = await di.expect("progress")
    seconds, microseconds = redis.command("TIME")
    elapsed_ms = seconds * 1000 + microseconds / 1000 - cy.room["starts_at"]
    assert log[bar["players"][0]["moves"] - 1][0] <= elapsed_ms + 5
    for client in (cy, di):
        finish = await client.expect("finished", is_ghost)
        assert (finish["status"], finish["time_ms"], finish.get("place")) == ("won", log[-1][0], None)
        bars = [bar for push in client.received("progress") for bar in push["players"]]
        assert len(bars) > 1
        assert [bar["score"] for bar in bars] == [scores[bar["moves"]] for bar in bars]
    assert (await cy.do("sync"))["ends_at"] - cy.room["starts_at"] == 1800_000, "it starts no grace period"

    await di.do("resign")
    await play(cy, moves)
    results = await di.expect("results")
    assert [(entry["name"], entry["place"]) for entry in results["standings"]] == [("Cy", 1), ("Di", 2)]
    assert results["ghosts"] == [run]


async def test_a_ghost_runs_on_through_a_restart(recorded, server, nodes, connect):
    choice, record = await recorded(15)
    [cy] = await gather(connect, [server], "Cy", ghost=choice)
    await start(cy)
    [before] = (await cy.expect("progress"))["players"]
    await server.stop()
    cy = await resume(connect, await nodes.start(), cy)
    assert ghosts(cy.room)["ghost"]["moves"] >= before["moves"]
    await cy.room_where(lambda room: ghosts(room)["ghost"]["status"] == "won")
    assert ghosts(cy.room)["ghost"]["time_ms"] == record["standings"][0]["log"][-1][0]


async def test_pacers_play_the_solvers_line_and_hold_no_race_open(redis, server, race):
    [ada] = await race("Ada", pacers=["slow", "steady", "fast"], max_players=1)
    assert [entry["name"] for entry in ghosts(ada.room).values()] == [
        "Slow pacer",
        "Steady pacer",
        "Fast pacer",
    ]
    line = stored_race(redis, ada)["solution"]
    await ada.do("resign")
    record = await record_of(server, await ada.expect("results"))
    assert (record["end_reason"], len(record["standings"])) == ("finished", 1)
    assert [[move for _, move in pacer["log"]] for pacer in record["ghosts"]] == [line] * 3
    slow, steady, fast = (pacer["time_ms"] for pacer in record["ghosts"])
    assert slow > steady > fast
    assert ghosts(ada.room) == {}


def test_a_pacers_rhythm_is_uneven_and_never_instant():
    times = [0, *(time_ms for time_ms, _ in timed(["t1-t2", "t2-f", "t3-f", "draw"] * 10, "fast", "salt"))]
    gaps = [later - earlier for earlier, later in itertools.pairwise(times)]
    assert min(gaps) > 300
    assert max(gaps) > 2 * min(gaps)


async def test_a_pacer_runs_a_chosen_seed_but_cannot_be_followed_or_kicked(race, enter):
    [ada] = await race("Ada", seed="mine", pacers=["slow"], open_boards=True)
    sam = await enter(ada, "Sam", watch=True)
    assert list(ghosts(sam.room)) == ["pacer-slow"]
    assert await sam.refusal("follow", player="pacer-slow") == "not_allowed"
    assert await ada.refusal("kick", player="pacer-slow") == "bad_message"


async def test_only_a_winning_run_in_a_record_can_be_a_ghost(recorded, lobby):
    choice, record = await recorded(1000)
    [cy] = await lobby("Cy")
    for settings, code in [
        ({"ghost": {**choice, "id": "0" * 32}}, "no_such_record"),
        ({"ghost": {**choice, "player": record["standings"][1]["player"]}}, "bad_settings"),
        ({"ghost": {**choice, "player": "solver"}}, "bad_settings"),
        ({"ghost": choice, "seed": "mine"}, "bad_settings"),
        ({"pacers": ["warp"]}, "bad_settings"),
    ]:
        assert await cy.refusal("configure", settings=settings) == code


async def test_a_ghost_stays_for_the_rematch_until_another_deal_is_chosen(recorded, lobby):
    choice, record = await recorded(1000)
    [cy] = await lobby("Cy", ghost=choice)
    for _ in range(2):
        await start(cy)
        await cy.do("resign")
        assert (await cy.expect("results"))["seed"] == record["seed"]
    for clearing in ({"ghost": None}, {"game": "demon-fan"}, {"seed": "mine"}):
        await cy.do("configure", settings={"ghost": choice})
        assert (await cy.do("configure", settings={"grace_s": 5, "game": "demon-fan-hard"}))["ghost"]
        assert not (await cy.do("configure", settings=clearing)).get("ghost")
