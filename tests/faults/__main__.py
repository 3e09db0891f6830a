"""`python -m tests.faults`: the long fault run, with its progress and figures."""

import argparse
import math
import os
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import uvloop

from demonrace.cli.process import collect_rarely
from tests.faults.faults import ROUNDS, schedule
from tests.faults.run import run

_TARGET_S = 2
_SHOWN = 20


def main():
    parser = argparse.ArgumentParser(prog="scripts/faults", description="Race bots over nodes that fail.")
    parser.add_argument("--seed", type=int, default=1, help="decides the faults (default: 1)")
    parser.add_argument("--faults", type=_count, default=100, help="how many faults (default: 100)")
    parser.add_argument("--bots", type=_count, default=200, help="how many bots (default: 200)")
    parser.add_argument("--redis", choices=ROUNDS, default="single", help="its set-up (default: single)")
    parser.add_argument("--no-wait-for-replicas", action="store_true", help="pass that to the nodes")
    options = parser.parse_args()
    names = schedule(options.seed, options.faults, options.redis)
    began = time.monotonic()
    folder = Path(tempfile.mkdtemp(prefix="demonrace-faults-"))
    loads = []
    # As Ctrl-C, so that the nodes and Redis are stopped too.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))

    def progress(number, name):
        loads.append(os.getloadavg()[0])
        print(f"{time.monotonic() - began:5.0f} s  {number}/{len(names)}  {name}", flush=True)

    collect_rarely()  # A pause of this process, which holds every bot, would count as the nodes' delay.
    outcome = uvloop.run(
        run(
            folder,
            names,
            seed=options.seed,
            bots=options.bots,
            redis=options.redis,
            wait_for_replicas=not options.no_wait_for_replicas,
            progress=progress,
        )
    )
    print(f"\nSeed {options.seed}: {len(names)} faults in {time.monotonic() - began:.0f} s")
    print(", ".join(f"{count} {name}" for name, count in Counter(names).most_common()))
    print(f"Load average {min(loads):.1f} to {max(loads):.1f} on {os.cpu_count()} cores")
    print(
        f"{len(outcome.journals)} bots, {len(outcome.records)} races, {outcome.acknowledged} moves "
        f"acknowledged, {sum(len(journal.outages) for journal in outcome.journals)} connections lost"
    )
    print(f"{len(outcome.clubs)} clubs, {sum(len(club.struck) for club in outcome.clubs)} races struck")
    print(_open_races(outcome))
    streaks = dict(outcome.regular.streaks)
    print(f"{len(streaks)} daily deals played, and a longest streak of {max(streaks.values())}")
    print(f"{outcome.dropped_replies} links to Redis cut in place of a reply")
    back, moved = outcome.recoveries()
    if moved:
        print(f"From a kill until back in the room: {_spread(back)}")
        print(f"From a kill until a move is acknowledged: {_spread(moved)}")
        print(
            f"The target, a p95 under {_TARGET_S} s, is {'met' if _at(moved, 95) < _TARGET_S else 'missed'}."
        )
    print(f"{len(outcome.violations)} violations")
    for kind, detail in outcome.violations[:_SHOWN]:
        print(f"  {kind}: {detail}")
    if outcome.violations:
        sys.exit(f"The nodes' logs and Redis's files are in {folder}")
    shutil.rmtree(folder)


def _open_races(outcome):
    races, ends = outcome.open_races, Counter(run.end_reason for run in outcome.runs)
    won = sum(run.standings[0].status == "won" for run in outcome.runs)
    resumed = sum(len(attempt.rooms) > 1 for race in races for attempt in race.attempts)
    return (
        f"{len(races)} open races, {sum(race.early for race in races)} closed by their opener; "
        f"{len(outcome.runs)} runs, {resumed} resumed, {ends['closed']} going at closing time, "
        f"{ends['time_limit']} out of time, {won} won"
    )


def _count(text):
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _at(values, percentile):
    return sorted(values)[math.ceil(len(values) * percentile / 100) - 1]


def _spread(seconds):
    return ", ".join(f"p{mark} {_at(seconds, mark):.2f} s" for mark in (50, 95, 100)) + f" (n={len(seconds)})"


if __name__ == "__main__":
    main()
