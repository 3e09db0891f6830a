"""How many of 200 fixed deals of each game the solver wins, and how fast. Exits 1 if it misses its target."""

import sys
from statistics import median
from time import process_time

from demonrace.engine import GAMES, solve

SEEDS = [f"benchmark {number}" for number in range(200)]
LEAST_SHARE = 0.95
MOST_MEDIAN_SECONDS = 0.5


def measure(game: str) -> bool:
    """Print a game's row of the table, and say whether it meets the target."""
    seconds, lengths = [], []
    for done, seed in enumerate(SEEDS, 1):
        start = process_time()
        line = solve(game, seed)
        seconds.append(process_time() - start)
        if line:
            lengths.append(len(line))
        if done % 50 == 0:
            print(f"{game}: {done} of {len(SEEDS)} tried", file=sys.stderr)
    print(
        f"| `{game}` | {len(lengths)} of {len(SEEDS)} | {median(seconds) * 1000:.0f} ms "
        f"| {max(seconds) * 1000:.0f} ms | {median(lengths or [0]):.0f} |",
        flush=True,
    )
    return len(lengths) >= LEAST_SHARE * len(SEEDS) and median(seconds) < MOST_MEDIAN_SECONDS


def main() -> None:
    print("| game | solved | median time | longest time | median moves |\n" + "| --- " * 5 + "|", flush=True)
    if missed := [game for game in GAMES if not measure(game)]:
        sys.exit(f"below the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
