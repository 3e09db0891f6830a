"""Runs that were lost by mostly sensible moves."""

import random
from types import SimpleNamespace

import msgspec

from demonrace.engine import deal, profile_of
from demonrace.sdk import Strategy
from demonrace.server.records.recorded_runs import NamedLog, RecordedRun

SLIPS = 0.15


def lost_runs(game):
    """Give encoded runs, the same ones each time."""
    return filter(None, (_lost_run(game, f"benchmark {number}") for number in range(2000)))


def _lost_run(game, seed):
    """Play as the SDK's bot does, with some moves at random, until it gives up. Give None if it wins."""
    chance, board, log = random.Random(seed), deal(game, seed), []
    bot = Strategy(chance)
    while move := bot.choose(SimpleNamespace(piles=board.view(), legal=board.legal, base=board.base), game):
        move = chance.choice(board.legal) if chance.random() < SLIPS else move
        board = board.play(move)
        log.append((1000 * len(log) + chance.randrange(1000), move))
    run = RecordedRun(game, profile_of(game), seed, NamedLog("bot", "Bot", log), log[-1][0], [])
    return None if board.won else msgspec.msgpack.encode(run)
