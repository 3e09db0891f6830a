"""A game needs one row in the engine's table, and each list of games agrees with that table."""

import asyncio
import json
import subprocess

import pytest

from demonrace.engine import GAMES
from demonrace.engine.games import describe
from demonrace.protocol.fields import KNOWN_GAMES
from demonrace.sdk import DemonraceError, run_bot
from demonrace.terminal import games as terminal_games
from harness.nodes import NodeProcess


async def demonrace(*arguments):
    """What the command prints. It has to succeed."""
    return await asyncio.to_thread(subprocess.check_output, [*NodeProcess.command, *arguments], text=True)


def test_the_protocol_and_the_terminal_list_the_games_as_the_engine_describes_them():
    assert KNOWN_GAMES == GAMES
    assert {name: game.title for name, game in terminal_games.GAMES.items()} == {
        game.name: game.title for game in map(describe, GAMES)
    }


async def test_a_game_with_one_row_in_the_table_is_dealt_solved_and_raced(twelve_node, player, tmp_path):
    ada = await player(twelve_node, "Ada")
    assert list(ada.games) == [*GAMES, "twelve"]
    race = await ada.create(game="Twelve", winnable=True, pacers=["slow"], countdown_s=0)
    await race.start()
    played = []
    async for board in race.boards():
        # Most deals are lost this way. It wins this one because the node's worker solved it so.
        played.append("w-f" if "w-f" in board.legal else board.legal[0])
        await race.play(played[-1])
    results = await race.results()
    assert [(row.name, row.status, row.score) for row in results.standings] == [("Ada", "won", 12)]
    assert [ghost.moves for ghost in results.ghosts] == [len(played)]

    record = (await twelve_node.get(f"/api/races/{results.id}")).body
    assert json.loads(record)["profile"] == "twelve/1"
    (tmp_path / "record.json").write_bytes(record)
    line, _ = await asyncio.gather(
        demonrace("solve", results.seed, "--game", "twelve"), demonrace("verify", tmp_path / "record.json")
    )
    assert line.split() == played


async def test_a_bot_says_that_it_cannot_play_a_new_game_and_holds_nobody_up(twelve_node, player):
    race = await (await player(twelve_node, "Imp")).create(game="twelve", countdown_s=0)
    with pytest.raises(DemonraceError, match="no bot for the game 'twelve'"):
        await run_bot(race, pace=0)
    assert not race.me.ready

    await race.start()
    with pytest.raises(DemonraceError, match="no bot for the game 'twelve'"):
        await run_bot(race, pace=0)
    assert [row.status for row in (await race.results()).standings] == ["resigned"]
