"""`demonrace bot` against a real node."""

import pytest

from demonrace.bots import LookAhead, evaluate
from harness.redis_process import free_port


@pytest.fixture
async def host(server, connect):
    """A spectator who hosts a room."""
    host = await connect(server, "Host")
    await host.do("create", watch=True, settings={"countdown_s": 0})
    return host


async def test_bots_join_by_link_race_together_and_leave(demonrace, server, host):
    link = f"{server.http}/r/{host.room['code']}"
    output = await demonrace("bot", link, "--count", 3, "--pace", 0, "--name", "[b]Ada").output()
    results = await host.expect("results")
    assert sorted(row["name"] for row in results["standings"]) == ["[b]Ada 1", "[b]Ada 2", "[b]Ada 3"]
    assert output.count("[b]Ada") == 3 + bool(results["outcome"]["winner"])
    assert "another player" not in output
    await host.room_where(lambda room: room["race"] == 1 and not room["players"])


async def test_bots_join_by_code_and_stay_for_rematches(demonrace, server, host):
    code = host.room["code"].lower()
    output = await demonrace(
        "bot", code, "--server", server.ws, "--count", 2, "--pace", 0, "--races", 2
    ).output()
    assert [line[:6] for line in output.splitlines() if line.startswith("Race")] == ["Race 1", "Race 2"]


@pytest.mark.slow
async def test_bots_that_are_knocked_out_stop_with_the_others(demonrace, server, host):
    await host.do("configure", settings={"match": {"format": "knockout"}})
    link = f"{server.http}/r/{host.room['code']}"
    output = await demonrace("bot", link, "--count", 8, "--pace", 0, "--races", 3).output()
    assert [line[:6] for line in output.splitlines() if line.startswith("Race")] == [
        "Race 1",
        "Race 2",
        "Race 3",
    ]
    await host.room_where(lambda room: room["race"] == 3 and not room["players"])


@pytest.mark.slow
async def test_bots_of_the_level_look_ahead_play_as_that_strategy_does(demonrace, server, host):
    game = "demons-and-thieves"  # It leaves nothing to chance there.
    [run] = evaluate(LookAhead(), game, ["5"], progress=False)
    await host.do("configure", settings={"game": game, "seed": "5"})
    link = f"{server.http}/r/{host.room['code']}"
    await demonrace("bot", link, "--count", 2, "--pace", 0, "--level", "look-ahead").output()
    standings = (await host.expect("results"))["standings"]
    assert [(row["status"], row["moves"]) for row in standings] == [("won", run.moves)] * 2


async def test_with_no_room_a_bot_opens_one_and_prints_the_invitation(demonrace, server, connect):
    command = demonrace("bot", "--server", server.http, "--game", "Demon Fan Hard")
    ada = await connect(server, "Ada")
    room = await ada.do("join", code=(await command.prints(r"(http://\S+)\n"))[1])
    assert room["settings"]["game"] == "demon-fan-hard"
    assert [player["kind"] for player in room["players"]] == ["bot", "human"]


async def test_ctrl_c_resigns_so_that_the_race_is_not_held_up(demonrace, server, host):
    command = demonrace("bot", host.room["code"], "--server", server.ws, "--count", 2, "--pace", 600)
    await host.room_where(lambda room: room["phase"] == "racing")
    command.ctrl_c()
    assert await command.status() == 130
    assert [row["status"] for row in (await host.expect("results"))["standings"]] == ["resigned"] * 2


async def test_the_others_play_on_when_one_bot_is_kicked(demonrace, server, host):
    command = demonrace("bot", host.room["code"], "--server", server.ws, "--count", 2, "--pace", 600)
    room = await host.room_where(lambda room: room["phase"] == "racing")
    await host.do("kick", player=room["players"][0]["player"])
    await host.do("end")
    assert "Race 1" in await command.output()
    assert "Imp is out" in command.err


async def test_a_wrong_code_gets_one_line(demonrace, server):
    assert "room" in await demonrace("bot", "ZZZZZZ", "--server", server.ws).failure()


async def test_a_server_that_is_not_there_gets_one_line(demonrace):
    assert (
        "no server is listening" in await demonrace("bot", "--server", f"127.0.0.1:{free_port()}").failure()
    )
