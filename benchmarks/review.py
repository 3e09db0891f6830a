"""The CPU time that the review of a game takes when it was not won. Exits 1 if it misses its target."""

import sys
from itertools import islice
from statistics import median
from time import process_time

from demonrace.engine import GAMES
from demonrace.server.reviews import findings
from harness.lost_runs import lost_runs

RUNS = 40
MOST_MEDIAN_SECONDS = 3


def measure(game: str) -> bool:
    """Print a game's row of the table, and say whether it meets the target."""
    seconds, longest_step = [], 0.0
    for run in islice(lost_runs(game), RUNS):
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
