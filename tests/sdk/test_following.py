"""Watching another racer's board."""

import pytest

from demonrace.protocol import Board, Moved, Results
from demonrace.sdk import Offline, Refused
from tests.sdk.steps import after, racing, through, winnable


@pytest.fixture
async def spectating(server, relay, player):
    """Ada has resigned and may watch Bob, who races on. Her connection can be broken."""
    proxy = await relay(server)
    ada, bob = await racing(await player(proxy, "Ada"), await player(server, "Bob"), open_boards=True)
    await ada.resign()
    return proxy, ada, bob


async def test_each_move_gives_a_whole_board_that_is_never_taken_for_ours(spectating):
    _, ada, bob = spectating
    moves, own, events = winnable()[1], ada.board, ada.events()
    boards = ada.follow(bob.me.player)
    assert (await anext(boards)).seq == 0
    for move in moves:
        await bob.play(move)
    seen = [board async for board in boards]
    assert [board.piles for board in seen] == [after(moves[: n + 1]).view() for n in range(len(moves))]
    assert seen[-1].status == "won"
    assert not [event for event in await through(events, Results) if isinstance(event, Board | Moved)]
    assert ada.board == own


async def test_following_resumes_after_a_lost_connection(spectating):
    proxy, ada, bob = spectating
    moves, boards, events = winnable()[1], ada.follow(bob.me.player), ada.events()
    await anext(boards)
    proxy.refusing = True
    proxy.cut()
    await through(events, Offline)
    await bob.play(moves[0])
    await bob.play(moves[1])
    proxy.refusing = False
    assert (await anext(boards)).piles == after(moves[:2]).view()
    await bob.play(moves[2])
    assert (await anext(boards)).piles == after(moves[:3]).view()
    await bob.resign()
    assert [(board.seq, board.status) async for board in boards] == [(3, "resigned")]


async def test_a_newer_follow_ends_the_older(spectating):
    _, ada, bob = spectating
    older, newer = ada.follow(bob.me.player), ada.follow(bob.me.player)
    await anext(older)
    await anext(newer)
    assert await anext(older, None) is None
    await bob.play(winnable()[1][0])
    assert (await anext(newer)).seq == 1
    await newer.aclose()


async def test_a_racer_cannot_follow(spectating):
    _, ada, bob = spectating
    with pytest.raises(Refused, match="while you are racing"):
        await anext(bob.follow(ada.me.player))
