"""Measures a node and its peers under the same loads, and writes tables and a chart."""

import argparse
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from demonrace.cli.process import allow_many_sockets, run
from demonrace.load.display import Display
from demonrace.load.generator import Plan
from demonrace.load.websocket import LoadError

from . import report, targets, trials
from .chart import chart
from .report import Comparison, Details
from .trials import Capacity, Cost, Server

Figure = TypeVar("Figure")
Servers = dict[str, Callable[[], Server]]
PEERS: Servers = {
    "boardgame.io": targets.boardgame,
    "Colyseus": targets.colyseus,
    "Demonrace": targets.demonrace,
}
VARIANTS: Servers = {"Demonrace with a replica": partial(targets.demonrace, replica=True)}
_RACERS = 2000
_LOADS = {
    "2,000 moves a second": Plan(_RACERS),
    "5,000 moves a second": Plan(_RACERS, pace_s=0.4),
    "flat out": Plan(200, pace_s=0),
}


@dataclass
class Bench:
    """`shrink` divides every load, for a run that only shows that the benchmark works."""

    seconds: float
    rounds: int
    shrink: int
    display: Display

    def few(self, count: int) -> int:
        return max(2, count // self.shrink)

    async def compare(self, servers: Servers, loads: dict[str, Plan]) -> Comparison:
        capacities = await self._median("capacity", servers, self._capacity, lambda found: found.rate)
        costs = {
            name: await self._median(name, servers, partial(self._cost, plan), _slowness)
            for name, plan in loads.items()
        }
        return Comparison(capacities, costs)

    async def details(self, soak_s: float) -> Details:
        async def one(name: str, plan: Plan, idle_rooms: int = 0) -> tuple[str, Cost]:
            self.display.heading = f"{name}: "
            return name, await self._cost(plan, targets.demonrace(), idle_rooms)

        costs = [
            await one("4 racers", Plan(4)),
            await one("2,000 racers in rooms of 100", Plan(2000, 100)),
            await one("10,000 racers, a move every 4 s", Plan(10_000, pace_s=4)),
            await one("1,000 racers and 9,000 idle rooms", Plan(1000), idle_rooms=9000),
            await one("one room of 200 racers and 500 spectators", Plan(200, 200, 500)),
            await one("flat out in rooms of 100", Plan(200, 100, pace_s=0)),
            await one("flat out in `demons-and-thieves`", Plan(200, game="demons-and-thieves", pace_s=0)),
        ]
        self.display.heading = ""
        return Details(dict(costs), await trials.soak(soak_s, self.display))

    async def _median(
        self,
        load: str,
        servers: Servers,
        trial: Callable[[Server], Awaitable[Figure]],
        key: Callable[[Figure], float],
    ) -> dict[str, Figure]:
        """Give each server's median round. They take turns, so that a slow spell hits all alike."""
        figures: dict[str, list[Figure]] = {name: [] for name in servers}
        for _ in range(self.rounds):
            for name, server in servers.items():
                self.display.heading = f"{load}, {name}: "
                figures[name].append(await trial(server()))
        return {name: sorted(rounds, key=key)[self.rounds // 2] for name, rounds in figures.items()}

    async def _capacity(self, server: Server) -> Capacity:
        return await trials.capacity(server, self.few(_RACERS), self.seconds / 2, self.display)

    async def _cost(self, plan: Plan, server: Server, idle_rooms: int = 0) -> Cost:
        plan = replace(plan, racers=self.few(plan.racers), spectators=plan.spectators // self.shrink)
        plan = replace(plan, pace_s=min(plan.pace_s, self.seconds))
        return await trials.cost(server, plan, self.seconds, self.display, idle_rooms // self.shrink)


def _slowness(cost: Cost) -> float:
    return cost.run.answer_ms(0.5)


async def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only capacity and flat out, in one short round")
    parser.add_argument("--out", type=Path, default=targets.HERE / "results", help="where to write")
    parser.add_argument("--seconds", type=float, default=6, help="each load; half for a step to capacity")
    parser.add_argument(
        "--rounds", type=int, default=3, help="runs of each load that servers are compared on"
    )
    parser.add_argument("--soak", type=float, default=600, metavar="SECONDS", help="the length of the soak")
    parser.add_argument("--shrink", type=int, default=1, metavar="N", help="divide every load by this")
    options = parser.parse_args()
    if min(options.seconds, options.rounds, options.soak, options.shrink) <= 0:
        parser.error("every number must be above 0")
    allow_many_sockets()
    targets.install_peers()
    bench = Bench(options.seconds, 1 if options.quick else options.rounds, options.shrink, Display())
    if options.quick:
        comparison = await bench.compare(PEERS, {"flat out": _LOADS["flat out"]})
    else:
        comparison = await bench.compare(PEERS | VARIANTS, _LOADS)
    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "capacity.svg").write_text(chart(comparison.capacities))
    results = options.out / "results.md"
    results.write_text(report.of_comparison(comparison))
    if not options.quick:
        results.write_text(results.read_text() + report.of_details(await bench.details(options.soak)))
    bench.display.clear()
    print(f"{results.read_text()}This and a chart are in {options.out}")


run(main(), LoadError)
