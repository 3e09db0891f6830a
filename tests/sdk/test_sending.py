"""Moves that are sent without waiting, and runs that are banked in one request."""

import asyncio
import random

import pytest

from demonrace.protocol import Moved
from demonrace.sdk import Refused
from harness.races import boards_along, ending
from harness.waiting import eventually
from tests.sdk.steps import racing, through, until

SETTINGS, MOVES = ending("fan-won")
BOARDS = boards_along(SETTINGS, MOVES)
RUN = len(MOVES) - 4


async def test_moves_reach_the_server_before_any_is_answered(server, relay, player):
    proxy = await relay(server)
    race, rival = await racing(await player(proxy, "Ada"), await player(server, "Bob"), **SETTINGS)
    proxy.lose_answers()
    answers = [race.send(move) for move in MOVES[:20]]
    await until(rival, lambda: rival.room.players[0].score == BOARDS[20].score)
    assert not any(answer.done() for answer in answers)
    proxy.cut()
    assert (await asyncio.gather(*answers))[-1].piles == BOARDS[20].view()


async def test_each_move_gives_its_own_board_and_play_takes_its_turn(server, player):
    (race,) = await racing(await player(server, "Ada"), **SETTINGS)
    answers = [race.send(move) for move in MOVES[:20]]
    last = await race.play(MOVES[20])
    boards = [*await asyncio.gather(*answers), last]
    assert [board.piles for board in boards] == [board.view() for board in BOARDS[1:22]]


async def test_moves_behind_a_refused_one_are_not_played(server, player):
    (race,) = await racing(await player(server, "Ada"), **SETTINGS)
    first, refused, behind = race.send(MOVES[0]), race.send("draw"), race.send(MOVES[1])
    with pytest.raises(Refused, match="no stock"):
        await refused
    assert ((await first).seq, (await behind).seq) == (1, 1)
    assert (await race.send(MOVES[1])).piles == BOARDS[2].view()


@pytest.mark.parametrize("seed", range(3))
async def test_under_any_cuts_the_moves_stored_are_those_sent(server, relay, player, seed):
    chance, proxy = random.Random(seed), await relay(server)
    ada = await player(proxy, "Ada")
    (race,) = await racing(ada, **SETTINGS)
    answers = []
    for move in MOVES:
        answers.append(race.send(move))
        if chance.random() < 0.1:
            chance.choice([proxy.cut, proxy.cut_before_request, proxy.cut_before_answer])()
            await chance.choice(answers[-3:])
        await asyncio.sleep(chance.choice([0, 0.002]))
    await asyncio.gather(*answers)
    proxy.cancel_cut()
    replay = await ada.replay((await race.results()).id, ada.player)
    assert [step.move for step in replay.steps] == MOVES
    assert proxy.links > 2


async def test_a_run_is_banked_behind_unanswered_moves_and_each_card_is_an_event(server, player):
    (race,) = await racing(await player(server, "Ada"), **SETTINGS)
    events = race.events()
    answers = [race.send(move) for move in MOVES[:RUN]]
    assert [board.score for board in await race.bank()] == [49, 50, 51, 52]
    assert all(answer.done() for answer in answers)
    assert [(await through(events, Moved))[-1].seq for _ in MOVES] == list(range(1, len(MOVES) + 1))


@pytest.mark.parametrize("cut", ["cut_before_request", "cut_before_answer"])
async def test_a_run_that_is_cut_off_is_banked_once_and_a_move_can_follow_it(server, relay, player, cut):
    proxy, truth, count = await relay(server), BOARDS[0], 0
    while banked := next((move for move in truth.legal if move.endswith("-f")), None):
        truth, count = truth.play(banked), count + 1
    (race,) = await racing(await player(proxy, "Ada"), **SETTINGS)
    cut_done = getattr(proxy, cut)()
    run, after = race.bank(), race.send(truth.legal[0])
    assert ((await run)[-1].piles, (await after).seq) == (truth.view(), count + 1)
    assert cut_done.done()


async def test_banking_nothing_is_refused(server, player):
    (race,) = await racing(await player(server, "Ada"), **SETTINGS)
    await race.bank()
    with pytest.raises(Refused) as refusal:
        await race.bank()
    assert refusal.value.code == "illegal_move"


async def test_a_cancelled_move_does_not_upset_the_next(server, relay, player):
    proxy = await relay(server)
    race, rival = await racing(await player(proxy, "Ada"), await player(server, "Bob"), **SETTINGS)
    proxy.lose_answers()
    answer = race.send(MOVES[0])
    await eventually(lambda: rival.room.players[0].moves)
    answer.cancel()
    await asyncio.wait([answer])
    after = race.send(MOVES[1])
    proxy.cut()
    assert (await after).piles == BOARDS[2].view()
