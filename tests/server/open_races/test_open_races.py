"""Opening, entering and closing an open race, and its standings."""

import asyncio
import json

import msgspec
import pytest

from demonrace.engine import commitment
from demonrace.protocol import Limits, Record
from demonrace.server.redis.keys import partition_of
from demonrace.verify.checker import check
from harness.races import record_of
from harness.waiting import eventually
from tests.server.open_races.steps import HOUR_S, bank, begin, fetch, open_race, retired, run, secrets_of

pytestmark = pytest.mark.slow


async def true_record(node, row):
    record = await record_of(node, row)
    check(msgspec.json.decode(json.dumps(record), type=Record))
    return record


async def test_runs_are_placed_by_score_and_then_by_when_it_was_reached(clock, redis, server, connect):
    ada, bo, cy, di, ed, flo = [
        await connect(server, name) for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
    ]
    race = await open_race(ada, title="  By Sunday ")
    await begin(bo, race)
    clock.set(clock.now() + 60_000)
    await bank(redis, bo, race, 2)
    await bo.do("resign")
    await begin(cy, race)
    await bank(redis, cy, race, 2)
    clock.set(clock.now() + 120_000)
    await cy.do("resign")
    for client, cards in (di, 0), (ed, 0), (flo, None):
        await run(redis, client, race, cards)

    page = await cy.do("open_standings", id=race)
    rows = [(row["name"], row["place"], row["score"]) for row in page["standings"]]
    assert rows[:3] == [("Flo", 1, 52), ("Cy", 2, 2), ("Bo", 3, 2)]
    assert sorted(rows[3:]) == [("Di", 4, 0), ("Ed", 4, 0)]
    assert (page["title"], page["opened_by"], page["entrants"], page["running"]) == ("By Sunday", "Ada", 5, 0)
    assert (page["you"]["run"], page["you"]["standing"]) == ("over", page["standings"][1])
    assert sum(band["runs"] for band in page["spread"]) == page["spread"][0]["runs"] == 1
    assert [row["place"] for row in (await fetch(server, race, "?offset=4"))["standings"]] == [4]

    assert await bo.refusal("close_race", id=race) == "not_allowed"
    closed = await ada.do("close_race", id=race)
    assert (closed["closed"], closed["you"]["opened"], closed["you"]["may_enter"]) == (True, True, False)
    assert closed["commitment"] == commitment("demon-fan/1", closed["seed"]) == bo.room["commitment"]
    assert (await ada.do("close_race", id=race))["closes_at"] == closed["closes_at"]
    assert await ada.refusal("enter", id=race) == "not_allowed"
    for row in (await fetch(server, race))["standings"]:
        record = await true_record(server, row)
        assert (record["seed"], record["ghosts"], record["open_race"]) == (closed["seed"], [], race)


async def test_entering_again_resumes_the_one_run(redis, nodes, connect):
    one, two = await nodes.start(), await nodes.start()
    ada = await connect(one, "Ada")
    race = await open_race(ada)
    room = await begin(ada, race)
    assert (room["host"], room["open_race"]["id"]) == (None, race)
    await bank(redis, ada, race, 1)
    again = await connect(two, "Ada", token=ada.token)
    assert (await again.do("open_standings", id=race))["you"]["room"] == room["code"]
    assert (await again.do("enter", id=race))["code"] == room["code"]
    assert (await again.expect("board"))["score"] == 1
    await again.do("resign")
    await again.expect("results")
    assert await again.refusal("enter", id=race) == "not_allowed"
    assert (await fetch(one, race))["entrants"] == 1


async def test_entries_at_once_on_two_nodes_make_one_run(redis, nodes, connect):
    one, two = await nodes.start(), await nodes.start()
    ada = await connect(one, "Ada")
    race = await open_race(ada)
    screens = [await connect(node, "Ada", token=ada.token) for node in (one, two) * 3]
    # All but the last to join are closed, perhaps before their answer.
    await asyncio.gather(*(each.ask("enter", id=race) for each in screens), return_exceptions=True)
    assert len(redis.command("KEYS", "*:room:*")) == (await fetch(one, race))["entrants"] == 1


async def test_a_run_races_the_bars_of_the_leader_and_the_latest(clock, redis, server, connect):
    race = await open_race(await connect(server, "Ada"))
    for name, cards in ("Bo", 5), ("Cy", 1), ("Di", 2), ("Ed", 3), ("Flo", 0):
        await run(redis, await connect(server, name), race, cards)
    gus = await connect(server, "Gus")
    await begin(gus, race)
    clock.set(clock.now() + 60_000)
    bars = [
        (p["name"], p["status"], p["score"])
        for p in (await gus.do("sync"))["players"]
        if p["kind"] == "ghost"
    ]
    assert bars == [("Bo", "resigned", 5), ("Ed", "resigned", 3), ("Di", "resigned", 2)]
    await gus.do("resign")
    results = await gus.expect("results")
    assert (results["ghosts"], len(results["standings"])) == ([], 1)


async def test_a_runs_room_takes_no_place_and_goes_when_it_is_over(clock, redis, nodes, connect):
    node = await nodes.start(limits=Limits(rooms_in_all=1))
    ada, bo, cy = [await connect(node, name) for name in ("Ada", "Bo", "Cy")]
    race = await open_race(ada)
    await run(redis, ada, race, 0)
    await begin(bo, race)
    clock.set(clock.now() + 61_000)
    await eventually(lambda: len(redis.command("KEYS", "*:room:*")) == 1)
    await cy.do("create")
    assert await ada.refusal("sync") == "no_such_room"
    await ada.do("leave")
    await bo.do("leave")
    assert len(redis.command("KEYS", "*:room:*")) == 1
    assert [row["status"] for row in (await fetch(node, race))["standings"]] == ["resigned"] * 2


async def test_leaving_in_the_countdown_keeps_the_run(server, connect):
    ada = await connect(server, "Ada")
    race = await open_race(ada, countdown_s=60)
    code = (await ada.do("enter", id=race))["code"]
    await ada.do("leave")
    assert (await ada.do("enter", id=race))["code"] == code


@pytest.mark.parametrize("countdown_s", [0, 60])
@pytest.mark.parametrize("early", [False, True])
async def test_closing_ends_a_run_that_is_going_and_it_counts(
    clock, redis, nodes, connect, early, countdown_s
):
    # Neither must take the other for dead when the clock jumps.
    one, two = [await nodes.start(node_timeout_s=HOUR_S) for _ in range(2)]
    ada, bo = await connect(one, "Ada"), await connect(two, "Bo")
    race = await open_race(ada, closes_in_s=50, countdown_s=countdown_s)
    room = await bo.do("enter", id=race)
    assert room["ends_at"] == room["open_race"]["closes_at"]
    if not countdown_s:
        await bank(redis, bo, race, 2)
    if early:
        await ada.do("close_race", id=race)
    else:
        clock.set(room["ends_at"])
    results = await bo.expect("results")
    assert (results["outcome"]["end_reason"], results["outcome"]["counts"]) == ("closed", True)
    page = await fetch(one, race)
    [row] = page["standings"]
    assert (row["status"], row["score"], row["id"]) == ("timed_out", 0 if countdown_s else 2, results["id"])
    assert (await true_record(one, row))["ended_at"] == page["closes_at"]


async def test_no_move_lands_once_the_seed_is_out_though_no_node_has_ended_the_run(redis, server, connect):
    ada = await connect(server, "Ada")
    race = await open_race(ada)
    await begin(ada, race)
    redis.command("HSET", partition_of(race).key("open", race), "closes", ada.room["starts_at"])
    assert await ada.refusal("move", seq=1, move=secrets_of(redis, race)[1][0]) == "wrong_phase"
    assert (await ada.expect("results"))["standings"][0]["moves"] == 0


async def test_it_closes_on_time_with_every_node_down(clock, redis, nodes, connect):
    first = await nodes.start()
    ada = await connect(first, "Ada")
    race = await open_race(ada, closes_in_s=600)
    closes_at = (await begin(ada, race))["ends_at"]
    await bank(redis, ada, race, 1)
    await first.stop()
    clock.set(closes_at + HOUR_S * 1000)
    second = await nodes.start()
    page = await fetch(second, race)
    [row] = page["standings"]
    assert (page["closed"], page["closes_at"], page["running"], row["score"]) == (True, closes_at, 0, 1)
    assert (await true_record(second, row))["ended_at"] == closes_at
    await retired(redis, race)


async def test_many_runs_are_closed_in_steps_and_read_in_pages(redis, server, connect):
    ada = await connect(server, "Ada")
    race = await open_race(ada)
    entrants = [await connect(server, f"Entrant {n}") for n in range(120)]
    for each in entrants:
        await each.do("enter", id=race)
    await ada.do("close_race", id=race)
    await retired(redis, race)
    rows, offset = [], 0
    while offset is not None:
        page = await fetch(server, race, f"?offset={offset}")
        rows, offset = rows + page["standings"], page["next_offset"]
        assert len(page["standings"]) <= 50
    assert sorted(row["player"] for row in rows) == sorted(each.player for each in entrants)
    assert {row["place"] for row in rows} == {1}
    assert {redis.command("TTL", partition_of(race).key("record", row["id"])) for row in rows} == {-1}


async def test_any_device_lists_what_its_player_opened_or_entered(redis, server, connect):
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    own, entered = await open_race(ada, closes_in_s=60), await open_race(bo)
    await ada.do("open_standings", id=await open_race(bo))
    await run(redis, ada, entered, 1)
    phone = await connect(server, "Ada", token=ada.token)
    listed = [(r["id"], r["you"]["opened"], r["you"]["run"]) for r in (await phone.do("open_races"))["races"]]
    assert listed == [(entered, False, "over"), (own, True, "not_entered")]


async def test_bad_requests_are_refused_by_name(server, connect):
    ada = await connect(server, "Ada")
    for fields, code in [
        ({"closes_in_s": 0}, "bad_message"),
        ({"closes_in_s": 14 * 86400 + 1}, "bad_message"),
        ({"time_limit_s": 0}, "bad_message"),
        ({"game": "chess"}, "bad_settings"),
        ({"title": "x" * 61}, "bad_name"),
        ({"club": "nobodys"}, "no_such_room"),
    ]:
        assert await ada.refusal("open_race", **{"closes_in_s": 60, **fields}) == code
    race = await open_race(ada)
    for wrong in "", "0" * 16, f"{race}:runs", "daily-chess-2026-01-01", "é" * 999:
        for request in "enter", "close_race", "open_standings":
            assert await ada.refusal(request, id=wrong) == "no_such_room"
    assert (await server.get(f"/api/open/{'0' * 16}")).status == 404
    assert (await server.get(f"/api/open/{race}?offset=x")).status == 400
    onlooker = await connect(server, "Ada", token=ada.token, onlooker=True)
    for request in "enter", "close_race":
        assert await onlooker.refusal(request, id=race) == "not_allowed"


async def test_each_address_has_its_limits_and_opening_takes_the_operators_key(nodes, connect):
    node = await nodes.start(
        create_key="sesame", limits=Limits(open_races_per_minute=2, entries_per_minute=1)
    )
    ada, bo = await connect(node, "Ada"), await connect(node, "Bo")
    assert await ada.refusal("open_race", closes_in_s=60) == "wrong_key"
    race = await open_race(ada, key="sesame")
    assert (await bo.ask("open_race", closes_in_s=60, key="sesame"))["limit"] == "open_races_per_minute"
    await begin(ada, race)
    assert (await bo.ask("enter", id=race))["limit"] == "entries_per_minute"
    await begin(ada, race)
