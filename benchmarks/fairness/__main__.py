"""Runs each way against a fresh node on loopback, and prints a table. Exits 1 if a target is missed."""

import argparse
import asyncio
import os
import sys
from contextlib import closing, suppress

import msgspec
import psutil

from demonrace.cli.process import allow_many_sockets, run
from demonrace.load.websocket import LoadError

from .. import targets
from .bystander import Seen
from .client import Client
from .ways import FILLING, WAYS, Greedy

MOST_P99_MS = 50
MOST_GROWTH_MIB = 16
"""From the peak of a run's first half to the peak of its second."""
MOST_REDIS_GROWTH_MIB = 0.5
"""The same for Redis, in the ways that fill it."""
_SMALL_BUDGET = "--archive-mb=2"
_MIB = 2**20
_COLUMNS = (
    "one address repeats | granted / refused | move p50 / p99 / longest | `start` | `recap` | failures | "
    "node MiB | workers MiB | Redis MiB"
)


async def measure(name: str, seconds: float, shrink: int) -> bool:
    """Print one way's row, and say whether it meets the targets."""
    async with targets.demonrace(*[_SMALL_BUDGET] * (name in FILLING), defaults=True) as target:
        with closing(Greedy(target, shrink)) as greedy:
            loops = await WAYS[name](greedy)
            command = ["-m", f"{__package__}.bystander", target.url, str(seconds)]
            other = await asyncio.create_subprocess_exec(
                sys.executable, *command, stdout=asyncio.subprocess.PIPE
            )
            try:
                assert other.stdout is not None
                await other.stdout.readline()
                Client.answers.clear()
                node, workers, store = [target.rss()], 0, [target.redis_bytes()]
                async with asyncio.TaskGroup() as group:
                    tasks = [group.create_task(loop()) for loop in loops]
                    report = group.create_task(other.stdout.read())
                    while not (await asyncio.wait([report], timeout=0.25))[0]:
                        node.append(target.rss())
                        store.append(target.redis_bytes())
                        workers = max(workers, _children_rss(target.server))
                    for task in tasks:
                        task.cancel()
            finally:
                with suppress(ProcessLookupError):
                    other.kill()
                await other.wait()
    if not report.result():
        raise LoadError("The other address could not finish its run.")
    seen, half = msgspec.json.decode(report.result(), type=Seen), len(node) // 2
    before, first, second = node[0] / _MIB, max(node[:half]) / _MIB, max(node[half:]) / _MIB
    stored = store[0] / _MIB, max(store[:half]) / _MIB, max(store[half:]) / _MIB
    print(
        f"| {name} | {Client.answers[True]:,} / {Client.answers[False]:,} "
        f"| {seen.p50:.0f} / {seen.p99:.0f} / {seen.longest:.0f} | {seen.start:.0f} | {seen.recap:.0f} "
        f"| {seen.failures} | {before:.0f}, {first:.0f}, {second:.0f} | {workers / _MIB:.0f} "
        f"| {', '.join(f'{size:.1f}' for size in stored)} |",
        flush=True,
    )
    if name in FILLING and stored[2] - stored[1] >= MOST_REDIS_GROWTH_MIB:
        return False
    return seen.p99 < MOST_P99_MS and not seen.failures and second - first < MOST_GROWTH_MIB


def _children_rss(node: psutil.Process) -> int:
    with suppress(psutil.NoSuchProcess):
        return sum(child.memory_info().rss for child in node.children())
    return 0


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fairness", description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the ways whose name has one of these")
    parser.add_argument("--seconds", type=float, default=30, help="the length of each run")
    parser.add_argument("--shrink", type=int, default=1, metavar="N", help="divide the connections by this")
    options = parser.parse_args()
    names = [name for name in WAYS if any(word in name for word in options.words or [""])]
    if options.seconds < 1 or options.shrink < 1 or not names:
        parser.error("every number must be 1 or more, and the words must name a way")
    allow_many_sockets()
    print(f"The load average is {os.getloadavg()[0]:.1f}.\n\n| {_COLUMNS} |\n" + "| --- " * 9 + "|")
    if missed := [name for name in names if not await measure(name, options.seconds, options.shrink)]:
        raise LoadError(f"below the target: {'; '.join(missed)}")


run(main(), LoadError)
