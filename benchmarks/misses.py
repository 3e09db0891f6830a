"""What misses cost blind players and a careful one, on simulated time. Exits 1 if a target is missed."""

import sys
from statistics import median

from demonrace.engine import GAMES
from harness.misses import BLIND, CANNY, blind_ms, careful_loss, pacer_ms

DEALS = 200
MOST_LOSS = 0.02
GIVE_UP = 3  # A blind player is followed for this many times the pacer's time.
# A rare deal falls to Bank all and a handful of moves. No fair price for a few misses makes that slow.
WALKOVERS = 0.01


def measure(game: str) -> bool:
    """Print a game's rows, and say whether they meet the targets."""
    seeds = [str(number) for number in range(DEALS)]
    pacers = {seed: time for seed in seeds if (time := pacer_ms(game, seed))}
    print(f"\n`{game}`: {len(pacers)} deals, steady pacer {median(pacers.values()) / 1000:.0f} s\n")
    print("| player | deals won before the pacer | best time, in pacers | median |\n" + "| --- " * 4 + "|")
    met = True
    for name, player in (BLIND | CANNY).items():
        ratios = [blind_ms(player, game, seed, GIVE_UP * time) / time for seed, time in pacers.items()]
        ahead = sum(ratio <= 1 for ratio in ratios)
        shown = (f"{r:.2f}" if r < GIVE_UP else f"over {GIVE_UP}" for r in (min(ratios), median(ratios)))
        print(f"| {name} | {ahead} | {' | '.join(shown)} |", flush=True)
        met &= ahead <= (WALKOVERS * len(ratios) if name in CANNY else 0)
    loss = careful_loss(game, seeds)
    print(f"\nA careful player loses {loss:.2%}.", flush=True)
    return met and loss < MOST_LOSS


def main() -> None:
    if missed := [game for game in GAMES if not measure(game)]:
        sys.exit(f"below the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
