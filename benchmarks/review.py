"""The CPU time that the review of a game takes when it was not won. Exits 1 if it misses its target."""

import random
import sys
from statistics import median
from time import process_time
from types import SimpleNamespace

import msgspec

from demonrace.engine import GAMES, deal, profile_of
from demonrace.sdk import Strategy
from demonrace.server.records.recorded_runs import NamedLog, RecordedRun
from demonrace.server.reviews import findings

RUNS = 15
SLIPS = 0.15
MOST_MEDIAN_SECONDS = 3


def lost_run(game: str, seed: str) -> bytes | None:
    """Play as the SDK's bot does, with some moves at random, until it gives up. Give None if it wins."""
    chance, board, log = random.Random(seed), deal(game, seed), list[tuple[int, str]]()
    bot = Strategy(chance)
    while move := bot.choose(SimpleNamespace(piles=board.view(), legal=board.legal, base=board.base), game):
        move = chance.choice(board.legal) if chance.random() < SLIPS else move
        board = board.play(move)
        log.append((1000 * len(log) + chance.randrange(1000), move))
    run = RecordedRun(game, profile_of(game), seed, NamedLog("bot", "Bot", log), log[-1][0], [])
    return None if board.won else msgspec.msgpack.encode(run)


def measure(game: str) -> bool:
    """Print a game's row of the table, and say whether it meets the target."""
    seconds, longest_step = [], 0.0
    runs = filter(None, (lost_run(game, f"benchmark {number}") for number in range(2000)))
    for _, run in zip(range(RUNS), runs, strict=False):
        progress, steps = findings.Searches(), []
        while True:
            start = process_time()
            done = isinstance(findings.step(run, progress), bytes)
            steps.append(process_time() - start)
            if done:
                break
        seconds.append(sum(steps))
        longest_step = max(longest_step, *steps)
    figures = " | ".join(f"{figure:.2f} s" for figure in (median(seconds), max(seconds), longest_step))
    print(f"| `{game}` | {len(seconds)} | {figures} |", flush=True)
    return median(seconds) < MOST_MEDIAN_SECONDS


def main() -> None:
    print("| game | runs | median | longest | longest step |\n" + "| --- " * 5 + "|", flush=True)
    if missed := [game for game in GAMES if not measure(game)]:
        sys.exit(f"below the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
