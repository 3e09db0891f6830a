"""How a race begins: readiness, the countdown, who is dealt in, and the rematch."""

import asyncio

import pytest

from harness.races import gather, play, resume, seat, start


async def test_one_ready_player_waits_but_the_host_may_start_alone(lobby):
    [ada] = await lobby("Ada")
    assert (await ada.do("ready"))["phase"] == "lobby"
    [board] = await start(ada)
    assert (board["race"], board["player"], board["seq"], board["status"]) == (1, ada.player, 0, "racing")


async def test_the_countdown_begins_when_all_are_ready(lobby, enter):
    ada, bo = await lobby("Ada", "Bo", countdown_s=60)
    await enter(ada, "Sam", watch=True)
    await ada.do("ready")
    assert not seat(await ada.do("ready", ready=False), ada)["ready"]
    assert (await bo.do("ready"))["phase"] == "lobby"
    room = await ada.do("ready")
    assert (room["phase"], room["race"], len(room["commitment"])) == ("countdown", 1, 64)
    assert room["starts_at"] - (await ada.do("ping"))["server_time"] == pytest.approx(60_000, abs=5000)
    assert [entry["status"] for entry in room["players"]] == ["racing", "racing"]
    await bo.room_where(lambda pushed: pushed.get("starts_at") == room["starts_at"])


@pytest.mark.parametrize("way", ["leave", "kick"])
async def test_the_race_starts_when_the_last_who_is_not_ready_goes(lobby, way):
    ada, bo, cy = await lobby("Ada", "Bo", "Cy")
    await ada.do("ready")
    await bo.do("ready")
    await (cy.do("leave") if way == "leave" else ada.do("kick", player=cy.player))
    await bo.expect("board")
    await ada.do("end")
    assert {entry["name"] for entry in (await bo.expect("results"))["standings"]} == {"Ada", "Bo"}


async def test_the_countdown_gives_no_board_and_takes_no_move(server, connect, lobby):
    ada, bo = await lobby("Ada", "Bo", countdown_s=60, game="demons-and-thieves")
    room = await ada.do("start")
    assert await ada.refusal("move", seq=1, move="draw") == "wrong_phase"
    assert await ada.refusal("start") == "wrong_phase"
    assert await ada.refusal("configure", settings={}) == "wrong_phase"
    for ready in (True, False):
        assert await ada.do("ready", ready=ready) == room | {"re": "ready"}
    again = await resume(connect, server, bo)
    for client in (ada, again):
        await client.do("sync")
        await client.do("ping")
        assert client.received("board") == []


async def test_boards_come_when_the_countdown_ends_to_all_who_joined_by_then(lobby, enter):
    [ada] = await lobby("Ada", countdown_s=1, time_limit_s=100)
    starts_at = (await ada.do("start"))["starts_at"]
    bo = await enter(ada, "Bo")
    assert (bo.room["phase"], seat(bo.room, bo)["status"]) == ("countdown", "racing")
    board = await ada.expect("board")
    assert (await ada.do("ping"))["server_time"] >= starts_at - 5
    assert (await bo.expect("board"))["piles"] == board["piles"]
    room = await bo.room_where(lambda room: room["phase"] == "racing")
    assert (room["starts_at"], room["ends_at"]) == (starts_at, starts_at + 100_000)
    await play(bo, board["legal"][:1])


async def test_the_host_can_end_a_countdown(lobby):
    [ada] = await lobby("Ada", countdown_s=60)
    await ada.do("start")
    assert (await ada.do("end"))["phase"] == "lobby"
    await ada.do("configure", settings={"countdown_s": 0})
    await start(ada)
    assert len(ada.received("board")) == 1


async def test_someone_who_joins_late_waits_for_the_next_race(race, enter):
    [ada] = await race("Ada", game="demons-and-thieves")
    bo = await enter(ada, "Bo")
    assert seat(bo.room, bo)["status"] == "waiting"
    assert await bo.refusal("move", seq=1, move="draw") == "wrong_phase"
    assert await bo.refusal("resign") == "wrong_phase"
    await ada.do("resign")
    assert [entry["name"] for entry in (await bo.expect("results"))["standings"]] == ["Ada"]
    assert bo.received("board") == []
    await start(ada, bo)
    await play(bo, ["draw"])


async def test_an_offline_player_is_dealt_in_only_if_ready(server, connect, lobby):
    ada, locked, away = await lobby("Ada", "Locked", "Away")
    await locked.do("ready")
    await ada.do("sync")
    await locked.drop()
    await away.drop()
    await ada.room_where(lambda room: sum(entry["online"] for entry in room["players"]) == 1)
    assert (await ada.do("ready"))["phase"] == "lobby"
    [board] = await start(ada)
    locked, away = await resume(connect, server, locked), await resume(connect, server, away)
    assert (await locked.expect("board"))["piles"] == board["piles"]
    assert seat(away.room, away)["status"] == "waiting"


async def test_three_who_ask_for_the_rematch_at_once_get_one_new_race(server, nodes, connect):
    clients = await gather(connect, [server, await nodes.start()], "Ada", "Bo", "Cy")
    commitments = set()
    for number in (1, 2, 3):
        await asyncio.gather(*(client.do("ready") for client in clients))
        boards = [await client.expect("board") for client in clients]
        assert [(board["race"], board["piles"]) for board in boards] == [(number, boards[0]["piles"])] * 3
        commitments.add((await clients[1].do("ready"))["commitment"])
        room = await clients[0].do("end")
        assert (room["phase"], room["race"]) == ("lobby", number)
        assert not any(entry["ready"] for entry in room["players"])
    assert len(commitments) == 3


async def test_a_rematch_starts_clean_and_takes_no_move_of_the_last_race(race):
    ada, bo = await race("Ada", "Bo", game="demons-and-thieves")
    await play(ada, ["draw", "draw"])
    assert seat(await ada.do("end"), ada)["moves"] == 2
    await start(ada, bo)
    entry = seat(ada.room, ada)
    assert (entry["status"], entry["moves"]) == ("racing", 0)
    assert (entry.get("time_ms"), entry.get("place")) == (None, None)
    assert await ada.refusal("move", seq=1, move="draw", race=1) == "wrong_phase"
    assert (await ada.do("move", seq=1, move="draw", race=2))["race"] == 2
