"""Bots in real races."""

import asyncio
import threading
from types import SimpleNamespace

import pytest

from demonrace.engine import GAMES
from demonrace.protocol import Limits
from demonrace.sdk import run_bot
from harness.waiting import PATIENCE_S, eventually
from tests.sdk.steps import racing, until, winnable


@pytest.mark.parametrize("game", GAMES)
async def test_bots_play_a_series_to_the_same_results(server, player, game):
    first = await (await player(server, "Imp", kind="bot")).create(game=game, seed="1", countdown_s=0)
    second = await (await player(server, "Sprite", kind="bot")).join(first.code)
    ours, theirs = await asyncio.gather(*(run_bot(race, pace=0, races=3) for race in (first, second)))
    assert ours == theirs
    assert [results.race for results in ours] == [1, 2, 3]
    assert all(standing.moves and standing.status != "timed_out" for standing in ours[0].standings)


async def test_a_bot_is_ready_again_after_the_settings_change(server, player):
    host = await (await player(server, "Ada")).create(watch=True)
    race = await (await player(server, "Imp")).join(host.code)
    bot = asyncio.create_task(run_bot(race, races=None))
    await until(host, lambda: any(p.ready for p in host.room.players))
    await host.configure(grace_s=5)
    await until(host, lambda: host.room.players[0].ready)
    await race.leave()
    assert await bot == []


async def test_a_slow_bot_stops_thinking_when_the_race_ends(server, player):
    (race,) = await racing(await player(server, "Imp"), time_limit_s=1)
    (results,) = await run_bot(race, pace=3600)
    assert (results.standings[0].status, results.standings[0].moves) == ("timed_out", 0)


async def test_a_bot_resigns_at_the_limit_on_moves(nodes, player):
    (race,) = await racing(await player(await nodes.start(limits=Limits(moves_per_race=2)), "Imp"))
    (results,) = await run_bot(race, pace=0)
    assert (results.standings[0].status, results.standings[0].moves) == ("resigned", 2)


async def test_a_bot_that_comes_late_plays_the_next_race(server, player):
    (host,) = await racing(await player(server, "Ada"))
    bot = asyncio.create_task(run_bot(await (await player(server, "Imp")).join(host.code), pace=0))
    await host.end()
    await host.configure(seed=winnable()[0])
    await host.ready()
    async for _ in host.boards():
        await host.resign()
    assert [(results.race, results.standings[0].name) for results in await bot] == [(2, "Imp")]


async def test_a_bot_that_leaves_in_a_race_stops(server, player):
    (race,) = await racing(await player(server, "Imp"))
    bot = asyncio.create_task(run_bot(race, pace=3600))
    await race.leave()
    assert await bot == []


async def test_a_spectator_cannot_be_a_bot(server, player):
    with pytest.raises(ValueError, match="spectator"):
        await run_bot(await (await player(server, "Eve")).create(watch=True))


async def test_a_strategy_thinks_beside_the_event_loop_and_its_race_may_end_meanwhile(server, player):
    imp = await player(server, "Imp")
    (race,) = await racing(imp)
    thinking, done = threading.Event(), threading.Event()

    def choose(board, game):
        thinking.set()
        assert done.wait(PATIENCE_S)
        return board.legal[0]

    bot = asyncio.create_task(run_bot(race, pace=0, strategy=SimpleNamespace(choose=choose)))
    await eventually(thinking.is_set)
    await race.end()
    done.set()
    assert [results.standings[0].moves for results in await bot] == [0]


async def test_a_bot_whose_strategy_fails_resigns(server, player):
    (race,) = await racing(await player(server, "Imp"))
    with pytest.raises(ZeroDivisionError):
        await run_bot(race, strategy=SimpleNamespace(choose=lambda board, game: 1 / 0))
    assert (await race.results()).standings[0].status == "resigned"
