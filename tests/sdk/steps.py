"""Openings and waits that the SDK's tests share."""

import asyncio
import functools
import random

from demonrace.engine import deal
from demonrace.protocol import SettingsChange
from demonrace.sdk import Strategy
from demonrace.server.admin import administer
from harness.waiting import PATIENCE_S


@functools.cache
def winnable():
    """A seed of Demon Fan, and moves that win it."""
    for seed in map(str, range(100)):
        board, strategy, moves = deal("demon-fan", seed), Strategy(random.Random(0)), []
        while move := strategy.choose(_Seen(board)):
            board = board.play(move)
            moves.append(move)
        if board.score == sum(map(len, board.view().values())) and "redeal" in moves:
            return seed, moves
    raise AssertionError("The strategy wins none of these deals.")


class _Seen:
    def __init__(self, board):
        self.piles, self.legal, self.base = board.view(), board.legal, board.base


def after(moves):
    """The engine's board for the winnable deal after these moves."""
    return functools.reduce(lambda board, move: board.play(move), moves, deal("demon-fan", winnable()[0]))


async def racing(host, *guests, **settings):
    """Start a race on the winnable deal, and give each client's handle once it has its board."""
    first = await host.create(**{"seed": winnable()[0], "countdown_s": 0, **settings})
    races = [first, *[await guest.join(first.code) for guest in guests]]
    await first.start()
    for race in races:
        await until(race, lambda race=race: race.board)
    return races


async def next_race(host, *guests):
    """Start another race on the winnable deal, and wait until each of these handles has its board."""
    await host.configure(seed=winnable()[0])
    await host.start()
    for race in (host, *guests):
        await until(race, lambda race=race: race.board and race.board.race == host.room.race)


async def finish_in_order(*races):
    """Each banks fewer cards of the winnable deal than the one before, and resigns. Gives the results."""
    for cards, race in enumerate(reversed(races)):
        goal, moves = race.board.score + cards, iter(winnable()[1])
        while race.board.score < goal:
            await race.play(next(moves))
        await race.resign()
    return await races[0].results()


async def won(client):
    """Win a race alone, and give its results."""
    (race,) = await racing(client)
    for move in winnable()[1]:
        await race.play(move)
    return await race.results()


async def win_by_a_card(race, rival):
    """Race on secret deals until one lets the first bank a card, and give its results."""
    while True:
        await race.ready()
        await rival.ready()
        strategy, opening = Strategy(), None
        async for board in race.boards():
            opening = opening or board
            move = board.score == opening.score and strategy.choose(board)
            await (race.play(move) if move else race.resign())
        await rival.resign()
        await rival.results()
        if (results := await race.results()).outcome.winner:
            return results


async def define_club(server, **terms):
    """Define the public club `friday-club`, whose deals need no solving."""
    async with administer(server.config) as operator:
        await operator.clubs.stand(
            "friday-club", SettingsChange(countdown_s=0, winnable=False), True, **terms
        )


async def until(race, condition):
    events = race.events()
    async with asyncio.timeout(PATIENCE_S):
        while not condition():
            await anext(events)


async def through(events, kind):
    """The events up to and including the next of this kind."""
    seen = []
    async with asyncio.timeout(PATIENCE_S):
        while not seen or not isinstance(seen[-1], kind):
            seen.append(await anext(events))
    return seen
