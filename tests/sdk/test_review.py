"""Reviews, and practice with hints."""

import asyncio

import pytest

from demonrace.sdk import Refused
from tests.sdk.steps import racing, winnable
from tests.server.open_races import steps as open_races

pytestmark = pytest.mark.slow


async def test_a_player_reviews_a_race_and_clears_its_deal_by_the_hints(server, player, relay):
    proxy = await relay(server)
    ada = await player(proxy, "Ada")
    [race] = await racing(ada)
    for move in winnable()[1][:5]:
        await race.play(move)
    await race.resign()
    id, percents = (await race.results()).id, []
    found = await ada.review(ada.replay_link(id), progress=percents.append)
    assert (percents[0], percents[-1]) == (1, 100)
    assert (found.last_winnable.seq, found.last_winnable.played) == (5, None)

    practice = await ada.practise(id, seq=5)
    assert practice.board.piles == found.last_winnable.piles
    with pytest.raises(Refused, match="no stock"):
        await practice.move("draw")
    await asyncio.gather(practice.move("undo"), practice.move("undo"))
    assert practice.board.seq == 7
    await practice.move("restart")
    assert practice.board.piles == (await ada.practise(id)).board.piles
    await practice.bank()
    proxy.cut()
    line = (await practice.hint()).line
    for move in line:
        assert (await practice.hint()).move == move
        await practice.move(move)
    assert practice.board.status == "won"
    assert all(past.status != "won" for past in (await ada.history()).races)


async def test_a_run_of_an_open_race_is_set_against_its_leader(redis, server, connect, player):
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    race_id = await open_races.open_race(ada)
    await open_races.run(redis, ada, race_id)
    id = (await open_races.run(redis, bo, race_id, 8))["id"]
    await ada.do("close_race", id=race_id)
    own, leader = (await (await player(server, "Bo", token=bo.token)).review(id)).splits
    assert (own.name, own.splits[-1].time_ms) == ("Bo", None)
    assert (leader.name, leader.splits[-1].time_ms is None) == ("Ada", False)
