"""What an open race keeps hidden until it closes, and how long its records and standings are kept."""

import asyncio
import json

import pytest

from demonrace.protocol import Limits
from demonrace.server.admin import administer
from demonrace.server.config import Config
from demonrace.server.redis.keys import partition_of
from demonrace.verify.checker import Fault
from demonrace.verify.reader import read_record
from harness.races import boards_along
from harness.waiting import eventually
from tests.server.open_races.steps import bank, begin, fetch, open_race, retired, run, secrets_of
from tests.server.rooms.test_secrets import CARD, MOVE, assert_only_own_open_cards
from tests.server.steps import CLUB, delivered, finish_race, found_club, join_club

pytestmark = pytest.mark.slow


def requests_for(record, player):
    """Every request that starts from a record."""
    ghost = {"ghost": {"id": record, "player": player}}
    return [
        ("recap", {"id": record}),
        ("replay", {"id": record, "player": player}),
        ("replay", {"id": record, "player": "solver"}),
        ("review", {"id": record, "player": player}),
        ("practice", {"id": record}),
        ("hint", {"id": record, "player": player, "seq": 1}),
        ("create", {"settings": ghost}),
        ("configure", {"settings": ghost}),
    ]


async def test_nothing_shows_a_sealed_deal_but_an_entrants_own_board(redis, nodes, connect):
    node = await nodes.spawn()
    ada = await found_club(connect, node, "Ada")
    bo, cy = await join_club(connect, node, "Bo"), await join_club(connect, node, "Cy")
    race = await open_race(ada, club=CLUB, title='<b>"Sunday"</b>')
    seed, line = secrets_of(redis, race)
    results = await run(redis, bo, race)
    record = results["id"]
    assert results["seed"] == ""
    await begin(cy, race)
    await bank(redis, cy, race, 3)
    await delivered(redis)

    await bo.do("create")
    for client in ada, bo:
        for request, fields in requests_for(record, bo.player):
            assert await client.refusal(request, **fields) == "not_allowed", request
        for request in "history", "figures", "past_races", "open_races", "daily", "directory":
            await client.do(request)
        await client.do("open_standings", id=race)
        await client.do("open_races", club=CLUB)
    assert [past["open_race"] for past in bo.received("history")[0]["races"]] == [race]
    for request in "export_club", "leaderboard", "members":
        await ada.do(request)

    refused = [f"/api/races/{record}", f"/api/races/{record}.csv"]
    club = [f"/api/clubs/{CLUB}{rest}" for rest in ("", ".csv", "/races", "/races.csv")]
    pages = [f"/replay/{record}", f"/ghost/{record}/{bo.player}", f"/r/{cy.room['code']}", f"/open/{race}"]
    paths = [*refused, *club, *pages, f"/api/open/{race}", "/metrics"]
    responses = {path: await node.get(path) for path in paths}
    assert [path for path, response in responses.items() if response.status != 200] == refused
    assert b"&lt;b&gt;&quot;Sunday&quot;" in responses[f"/open/{race}"].body
    page = json.loads(responses[f"/api/open/{race}"].body)
    assert not {"seed", "you"} & page.keys()
    assert [row.get("id") for row in page["standings"]] == [None]
    with pytest.raises(Fault, match="sealed"):
        await asyncio.to_thread(read_record, f"{node.http}/replay/{record}")

    outside = [*(response.body.decode() for response in responses.values()), *ada.texts, node.log]
    assert not any(CARD.search(text) or MOVE.search(text) for text in outside)
    assert not any(seed in text for text in [*outside, *bo.texts, *cy.texts])
    assert not any(record in text for text in [*ada.texts, *cy.texts, node.log])
    boards = boards_along({"game": "demon-fan", "seed": seed, "undo": "safe"}, line)
    for client in bo, cy:
        assert_only_own_open_cards(client, boards)

    await ada.do("close_race", id=race)
    for request, fields in requests_for(record, bo.player):
        await bo.do(request, **fields)


async def test_a_runs_room_is_its_entrants_alone_and_cannot_be_changed(clock, redis, server, connect):
    ada, eve = await connect(server, "Ada"), await connect(server, "Eve")
    race = await open_race(ada)
    await run(redis, eve, race, 1)
    code = (await begin(ada, race))["code"]
    for other in eve, await connect(server, "Ada", token=ada.token, onlooker=True):
        for request, fields in ("join", {}), ("join", {"watch": True}), ("preview", {}):
            assert await other.refusal(request, code=code, **fields) == "not_allowed"
    assert await ada.refusal("follow", player="earlier-1") == "not_allowed"

    async def nothing_can_be_changed():
        for settings in {"open_boards": True}, {"locked": False}, {"seed": "mine"}, {}:
            assert await ada.refusal("configure", settings=settings) in ("not_host", "no_such_room")
        for request in "start", "end":
            assert await ada.refusal(request) in ("not_host", "no_such_room")

    await nothing_can_be_changed()
    await ada.do("resign")
    await ada.ask("ready")
    await nothing_can_be_changed()
    clock.set(clock.now() + 61_000)
    assert await ada.refusal("sync") == "no_such_room"
    assert await ada.refusal("move", seq=1, move="redeal") == "no_such_room"
    assert {room["race"] for room in ada.received("room")} == {1}
    assert {results["seed"] for results in ada.received("results")} == {""}
    # The room's going keeps nobody from practising on a race that is over.
    await ada.do("practice", id=await finish_race(connect, server))


async def test_what_is_sealed_outlasts_the_budget_and_holds_back_new_runs(redis, nodes, connect):
    roomy = await nodes.start()
    ada = await connect(roomy, "Ada")
    race = await open_race(ada)
    record = partition_of(race).key("record", (await run(redis, ada, race, 1))["id"])
    await delivered(redis)
    async with administer(Config(redis=redis.url)) as admin:
        assert await admin.purge(-60) == (0, 1)

    tight = await nodes.start(archive_mb=0.0001, limits=Limits(open_races_per_minute=10_000))
    bo = await connect(tight, "Bo")

    async def is_full():
        return (await bo.ask("open_race", closes_in_s=1)).get("limit") == "storage"

    await eventually(is_full)
    assert (await bo.ask("enter", id=race))["limit"] == "storage"
    assert redis.command("EXISTS", record)
    assert (await fetch(tight, race))["finished"] == 1
    await ada.do("close_race", id=race)
    await retired(redis, race)
    await eventually(lambda: not redis.command("EXISTS", record))
    assert (await fetch(tight, race))["finished"] == 1


async def test_someone_whom_the_operator_has_banned_is_left_out(redis, server, connect):
    ada, eve = await connect(server, "Ada"), await connect(server, "Eve")
    race, other = await open_race(ada), await open_race(ada)
    await run(redis, eve, race, 1)
    await eve.do("leave")
    async with administer(Config(redis=redis.url)) as admin:
        await admin.people.ban(eve.player)
    assert await eve.refusal("enter", id=other) == await eve.refusal("open_race", closes_in_s=1) == "banned"
    assert (await fetch(server, race))["standings"] == []
    assert len((await begin(ada, race))["players"]) == 1
