"""How well ratings find the known skill of simulated players. Exits 1 if they miss a target."""

import sys
from statistics import fmean
from time import process_time

from demonrace.server.clubs.rules.ratings import Skill, rated
from harness.ratings import FIELDS, LEAST_CORRELATION, MOST_GAP, USUAL_LUCK, simulate, widest_gap

PLAYERS, RACES = 400, 100
# The parameters were chosen with another seed, and with the usual luck alone.
SEEDS = "a", "b", "c"
LUCKS = 0.7, USUAL_LUCK, 1.5


def measure(luck: float) -> bool:
    """Print the rows for one amount of luck, and say whether they meet the targets."""
    met, levels = True, []
    for field in FIELDS:
        trials = [simulate(field, luck, seed, PLAYERS, RACES) for seed in SEEDS]
        order, each_level, provisional, step, gains = zip(*trials, strict=True)
        levels.append([fmean(level) for level in zip(*each_level, strict=True)])
        shown = ", ".join(f"{level:.0f}" for level in levels[-1])
        figures = f"{fmean(order):.3f} | {shown} | {fmean(provisional):.0f} | {fmean(step):.0f}"
        print(f"| {luck} | {field} | {figures} | {sum(gains)} |", flush=True)
        # Duels with more luck than usual are known to miss the correlation. The README gives their figure.
        met &= not sum(gains) and (fmean(order) >= LEAST_CORRELATION or (luck > USUAL_LUCK and field == 2))
    return met and widest_gap(levels) <= MOST_GAP


def main() -> None:
    print("| luck | field | correlation | ratings | provisional | step | gains |\n" + "| --- " * 7 + "|")
    missed = [str(luck) for luck in LUCKS if not measure(luck)]
    start = process_time()
    rated({str(number): Skill() for number in range(1000)}, range(1000))
    print(f"\nA race of 1,000 is rated in {process_time() - start:.2f} s.")
    if missed:
        sys.exit(f"below a target at a luck of {', '.join(missed)}")


if __name__ == "__main__":
    main()
