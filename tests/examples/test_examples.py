"""The programs in examples/, run as their users would run them."""

import asyncio
import re
import sys
from pathlib import Path

import pytest

from demonrace.engine import GAMES
from harness.programs import find
from harness.races import gather
from tests.sdk.conftest import player as player
from tests.sdk.steps import finish_in_order, next_race, racing, until

EXAMPLES = Path(__file__).parents[2] / "examples"
BOTS = {"sdk_bot.py": "SDK bot", "bare_bot.py": "Bare bot", "bot.mjs": "Node bot"}


@pytest.fixture
async def run(nodes):
    """Starts an example, and ends it before the nodes stop."""
    processes = []

    async def run(name, *arguments):
        python = name.endswith(".py")
        command = [sys.executable] if python else [find("node", "nodejs>=22"), "--experimental-websocket"]
        process = await asyncio.create_subprocess_exec(
            *command, EXAMPLES / name, *arguments, stdout=asyncio.subprocess.PIPE
        )
        processes.append(process)
        return process

    yield run
    for process in processes:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def line_of(process):
    return (await asyncio.wait_for(process.stdout.readline(), 30)).decode()


def all_ready(room):
    return room["phase"] == "lobby" and sum(entry["ready"] for entry in room["players"]) == len(BOTS)


async def test_the_bots_finish_every_game_and_two_resume_after_a_lost_answer(server, connect, relay, run):
    [host] = await gather(connect, [server], "Host")
    links = {name: await relay(server) for name in BOTS}
    bots = [await run(name, f"{link.http}/r/{host.room['code']}") for name, link in links.items()]
    cuts = [links[name].cut_before_answer(b'"re":"move"') for name in ("sdk_bot.py", "bot.mjs")]

    for game in GAMES:
        await host.do("configure", settings={"game": game, "seed": "examples"})
        await host.room_where(all_ready)
        await host.do("start")
        await host.do("resign")
        results = await host.expect("results")

        rows = results["standings"]
        assert sorted(row["name"] for row in rows) == sorted(["Host", *BOTS.values()])
        assert all(row["moves"] > 5 and row["score"] > 1 for row in rows if row["name"] != "Host"), rows
        table = [f"{row['place']} {row['name']} {row['status']} {row['score']}\n" for row in rows]
        for bot in bots:
            assert [await line_of(bot) for _ in rows] == table
    assert all(cut.done() for cut in cuts)


@pytest.mark.slow
async def test_the_bots_sit_out_a_knockout_and_then_wait_out_their_handicaps(server, player, run):
    ada, bob, cy = await racing(
        *[await player(server, name) for name in ("Ada", "Bob", "Cy")], match={"format": "knockout"}
    )
    await finish_in_order(ada, bob, cy)
    bots = [await run(name, ada.link) for name in BOTS]
    await until(ada, lambda: sum(seat.ready for seat in ada.room.players) == len(BOTS))
    for seat in ada.room.players[3:]:
        await ada.assign(seat.player, handicap_s=1)
    await next_race(ada, bob)
    assert [row.name for row in (await finish_in_order(ada, bob)).standings] == ["Ada", "Bob"]

    await until(ada, lambda: sum(seat.ready for seat in ada.room.players) == len(BOTS))
    await next_race(ada, bob, cy)
    moves = {row.name: row.moves for row in (await finish_in_order(ada, bob, cy)).standings}
    assert all(moves[name] > 5 for name in BOTS.values())
    assert [bot.returncode for bot in bots] == [None] * len(BOTS)


@pytest.mark.slow
async def test_the_bot_that_looks_ahead_races_and_can_be_scored(server, player, run):
    host = await (await player(server, "Host")).create(watch=True, game=GAMES[2], seed="1", countdown_s=0)
    await run("look_ahead_bot.py", host.link)
    await until(host, lambda: host.room.players)
    await host.start()
    [row] = (await host.results()).standings
    assert (row.name, row.status) == ("Searcher", "won")

    output = (await (await run("look_ahead_bot.py", "--deals", "5")).communicate())[0].decode()
    greedy, looking_ahead = map(int, re.findall(r"won (\d) of 5", output))
    assert looking_ahead > greedy


async def test_a_best_of_three_ends_with_the_standings(server, run):
    referee = await run("best_of_three.py", server.http, "--countdown", "0")
    link = (await line_of(referee)).split()[-1]
    await run("bare_bot.py", link)
    await run("bot.mjs", link)

    output = (await asyncio.wait_for(referee.communicate(), 60))[0].decode()

    assert referee.returncode == 0
    winners = re.findall(r"^Race \d: (.+), http", output, re.MULTILINE)
    standings = re.findall(r"^(\w+ bot) +(\d) +\d+$", output, re.MULTILINE)
    assert len(winners) in (2, 3)
    assert sorted(name for name, _ in standings) == ["Bare bot", "Node bot"]
    assert standings[0][1] == "2"
