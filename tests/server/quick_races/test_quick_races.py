"""`quick_race` seats whoever asks with the others who have, and the race runs by itself."""

import asyncio
from collections import Counter

import pytest

from demonrace import sdk
from demonrace.server.quick_races.rules import policy
from demonrace.server.rooms.rules import ghosts
from harness.waiting import eventually
from tests.server.steps import delivered, win


@pytest.fixture
def brief(monkeypatch):
    """Rooms gather for a moment, and have no countdown."""
    monkeypatch.setattr(policy, "GATHER_MS", 300)
    monkeypatch.setattr(policy, "_COUNTDOWN_S", 0)


def names(room):
    return [player["name"] for player in room["players"]]


async def test_those_who_ask_for_a_game_on_any_node_share_a_room_and_nobody_else_does(nodes, connect):
    one, two = await nodes.start(), await nodes.start()
    ada, bo, cy = await connect(one, "Ada"), await connect(two, "Bo"), await connect(two, "Cy")
    bot = await connect(one, "Bot", kind="bot")
    first = await ada.do("quick_race")
    assert (first["quick"], first["host"], first["settings"]["chat"]) == (True, None, False)
    started_by = first["next_race_at"] + 1000 * first["settings"]["countdown_s"]
    assert started_by - ada.received("welcome")[0]["server_time"] <= 10_000
    assert names(await bo.do("quick_race", game="demon-fan")) == ["Ada", "Bo"]
    assert names(await cy.do("quick_race", game="demons-and-thieves")) == ["Cy"]
    assert names(await bot.do("quick_race")) == ["Bot"]

    ada_as_bot = await connect(one, "Ada", token=ada.token, kind="bot")
    for stranger in cy, bot, ada_as_bot:
        assert (await stranger.ask("join", code=first["code"]))["reason"] == "not_your_quick_race"
    for kind, fields in ("start", {}), ("configure", {"settings": {}}), ("kick", {"player": bo.player}):
        assert (await ada.ask(kind, **fields))["reason"] == "no_host"
    assert await ada.refusal("chat", text="Hello") == "not_allowed"
    assert (await ada.ask("quick_race", game="snap"))["reason"] == "unknown_game"
    for client in ada, bo:
        assert (await client.do("ready"))["phase"] == "lobby"


async def test_eight_start_at_once_and_a_ninth_gathers_anew(server, connect):
    clients = [await connect(server, f"Player {number}") for number in range(9)]
    rooms = [await client.do("quick_race") for client in clients]
    assert [room["phase"] for room in rooms[6:]] == ["lobby", "countdown", "lobby"]
    assert [len(room["players"]) for room in rooms[7:]] == [8, 1]


async def test_asking_twice_and_leaving_leave_no_seat_behind(server, connect):
    ada, bo, cy, di = [await connect(server, name) for name in ("Ada", "Bo", "Cy", "Di")]
    for client in ada, ada, bo, cy, di:
        await client.do("quick_race")
    await bo.do("leave")
    await cy.socket.close()
    await di.do("quick_race", game="demon-fan-hard")
    ada = await connect(server, "Ada", token=ada.token)
    await ada.do("quick_race")
    await eventually(lambda: names(ada.room) == ["Ada"])
    assert names(await bo.do("quick_race")) == ["Ada", "Bo"]


async def test_someone_alone_gets_the_nearest_pacer_and_races_again(
    redis, nodes, connect, brief, monkeypatch
):
    ada = await connect(await nodes.start(floor=False), "Ada")
    first = await ada.do("quick_race")
    await ada.expect("board")
    assert [(p["name"], p["kind"]) for p in ada.room["players"]] == [
        ("Ada", "human"),
        ("Slow pacer", "ghost"),
    ]
    assert (await ada.do("quick_race"))["code"] == first["code"]
    await win(redis, ada)
    assert (await ada.expect("results"))["outcome"]["counts"]
    await delivered(redis)
    assert (await ada.do("sync"))["next_race_at"] is None

    [typical_ms] = [game["typical_ms"] for game in (await ada.do("figures"))["games"]]
    paces = {"slow": 1, "steady": typical_ms / 80_000, "fast": 0}
    monkeypatch.setattr(ghosts, "SECONDS_PER_MOVE", paces)
    assert (await ada.do("quick_race"))["code"] != first["code"]
    await eventually(lambda: names(ada.room) == ["Ada", "Steady pacer"])


@pytest.mark.parametrize("off", [{"quick_race": False}, {"create_key": "secret"}])
async def test_the_operator_switches_it_off(nodes, connect, off):
    ada = await connect(await nodes.start(**off), "Ada")
    assert not ada.received("welcome")[0]["has_quick_race"]
    assert (await ada.ask("quick_race"))["reason"] == "no_quick_race"


async def test_the_sdk_asks_again_after_a_cut_while_the_room_gathers(server, connect, relay):
    link, bo = await relay(server), await connect(server, "Bo")
    await bo.do("quick_race")
    async with sdk.connect(link.ws, name="Ada", kind="human") as ada:
        race = await ada.quick_race()
        await eventually(lambda: names(bo.room) == ["Bo", "Ada"])
        link.refusing = True
        link.cut()
        await eventually(lambda: names(bo.room) == ["Bo"])
        link.refusing = False
        await eventually(lambda: names(bo.room) == ["Bo", "Ada"])
        assert race.code == bo.room["code"]


@pytest.mark.slow
async def test_a_welcome_counts_the_people_in_rooms_on_every_node(nodes, connect):
    one, two = await nodes.start(), await nodes.start()
    for node, kind in (one, "human"), (two, "human"), (two, "bot"):
        await (await connect(node, "Ada", kind=kind)).do("create")

    async def counts_two():
        return (await connect(one, "Bo")).received("welcome")[0]["online"] == 2

    await eventually(counts_two)


@pytest.mark.slow
async def test_a_crowd_is_in_one_race_each_though_a_node_is_killed(nodes, relay):
    dying, living = await nodes.spawn(), await nodes.spawn()
    link = await relay(dying)
    seated, all_may_ask = [], asyncio.Barrier(200)

    async def race(number):
        async with sdk.connect((link, living)[number % 2].ws, name=f"Player {number}") as client:
            await all_may_ask.wait()
            race = await client.quick_race()
            seated.append(number)
            if len(seated) == 50:
                dying.kill()
                link.target = living.port
            await anext(race.boards())
            await all_may_ask.wait()
            return race.code, [each.player for each in race.room.players if each.kind != "ghost"]

    rooms = dict(await asyncio.gather(*map(race, range(200))))
    seats = Counter(player for players in rooms.values() for player in players)
    assert (len(seats), set(seats.values())) == (200, {1})
