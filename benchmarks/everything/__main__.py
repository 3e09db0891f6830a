"""Times every request, route and command at two sizes. Exits 1 if one grows faster than its job."""

import argparse
import asyncio
import os
import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median
from string import Template
from time import perf_counter
from typing import Any, NamedTuple

from demonrace.cli.process import allow_many_sockets, run
from demonrace.load.websocket import LoadError
from demonrace.protocol.requests import REQUESTS
from harness.relay import Relay

from .. import targets
from ..report import table as markdown
from . import table
from .drivers import DRIVERS, Driver, Fields
from .table import Ask
from .world import World, open_world
from .world import run as run_command

_QUIET_S, _QUIET_MS = 0.02, 0.5
# What a row may cost beyond its job's growth, since a machine's speed varies and a node is never quite idle.
_SLACK, _SLACK_MS = 1.5, 2


class Cost(NamedTuple):
    """CPU is in ms. The node's has that of its workers, and of all that goes on after the answer."""

    ms: float
    client: float
    node: float
    redis: float
    commands: float
    sent: float


class CountingLink(Relay):  # type: ignore[misc]
    sent = 0

    def _due(self, direction: str, data: bytes) -> float:
        self.sent += len(data) * (direction == "down")
        return 0


def cpu_ms(*pids: int) -> float:
    """Linux has it here to the nanosecond, and elsewhere only in steps of 10 ms."""
    return sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in pids) / 1e6


class Session:
    """The measurements in one world, by interface and row."""

    def __init__(self, world: World, link: CountingLink) -> None:
        self.costs: defaultdict[tuple[str, str], list[Cost]] = defaultdict(list)
        self._world = world
        self._link = link
        world.names["http"] = link.http

    async def requests(self, interface: str, rounds: int) -> None:
        async with DRIVERS[interface](self._link.ws) as driver:
            for step in table.REQUESTS * rounds:
                if not isinstance(step, Ask):
                    await step(self._world)
                elif step.timed:
                    ask = partial(self._ask, driver, step)
                    await self._measure(interface, step.type, ask, partial(cpu_ms, driver.pid))
                else:
                    await self._ask(driver, step)

    async def routes(self, rounds: int) -> None:
        async def get(path: str) -> None:
            if (status := (await self._link.get(self._filled(path))).status) != 200:
                raise LoadError(f"{path} gave {status}.")

        for path, _ in table.ROUTES * rounds:
            await self._measure("HTTP", path, partial(get, path), lambda: 0)

    async def commands(self) -> None:
        await self._world.prepare_commands()
        for line, _ in table.COMMANDS:
            first, *rest = self._filled(line).split()
            command = (
                self._world.target.admin(*rest) if first == "admin" else [str(targets.PROGRAM), first, *rest]
            )
            await self._measure(
                "command", line, partial(run_command, command), lambda: 1000 * sum(os.times()[2:4])
            )

    async def _ask(self, driver: Driver, step: Ask) -> None:
        request: Fields = {"type": step.type, **self._filled(dict(step.fields))}
        answer = await driver.ask(dict(request))
        while step.until and not answer.get(step.until):
            await asyncio.sleep(answer["retry_ms"] / 1000)
            answer = await driver.ask(dict(request))
        self._world.names |= {name: answer[field] for name, field in step.keep.items()}

    async def _measure(
        self, interface: str, row: str, work: Callable[[], Awaitable[object]], client_ms: Callable[[], float]
    ) -> None:
        before = await self._counters_once_quiet()
        client_began, began = client_ms(), perf_counter()
        await work()
        ms, client = 1000 * (perf_counter() - began), client_ms() - client_began
        spent = (now - then for then, now in zip(before, await self._counters_once_quiet(), strict=True))
        self.costs[interface, row].append(Cost(ms, client, *spent))

    async def _counters_once_quiet(self) -> tuple[float, float, float, float]:
        target = self._world.target
        pids = [target.server.pid, *(child.pid for child in target.server.children(recursive=True))]
        before, node = -1e9, cpu_ms(*pids)
        while node - before > _QUIET_MS:
            await asyncio.sleep(_QUIET_S)
            before, node = node, cpu_ms(*pids)
        stats: Any = self._world.redis.info("stats")
        return node, cpu_ms(target.store.pid), stats["total_commands_processed"], self._link.sent

    def _filled(self, value: Any) -> Any:
        names = self._world.names
        if isinstance(value, dict):
            return {key: self._filled(each) for key, each in value.items()}
        if not isinstance(value, str):
            return value
        return (
            names[value[1:]] if value[:1] == "$" and value[1:] in names else Template(value).substitute(names)
        )


async def measure(scale: float, rounds: int) -> dict[tuple[str, str], Cost]:
    async with open_world(scale) as world, CountingLink(world.target.port) as link:
        session = Session(world, link)
        for interface in DRIVERS:
            await session.requests(interface, rounds)
        await session.routes(rounds)
        await session.commands()
    return {key: Cost(*map(median, zip(*costs, strict=True))) for key, costs in session.costs.items()}


async def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark everything", description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=3, choices=range(1, 6), help="each figure is their median"
    )
    parser.add_argument("--shrink", type=int, default=1, metavar="N", help="divide every size by this")
    options = parser.parse_args()
    asks = {step.type: step.grows for step in table.REQUESTS if isinstance(step, Ask) and step.timed}
    if missing := {str(request.__struct_config__.tag) for request in REQUESTS} - asks.keys():
        raise LoadError(f"These requests have no row: {', '.join(sorted(missing))}.")
    allow_many_sockets()
    usual, large = [await measure(scale / options.shrink, options.rounds) for scale in (1, 10)]

    def both(interface: str, row: str, field: str, digits: int = 1) -> str:
        return " / ".join(f"{getattr(costs[interface, row], field):,.{digits}f}" for costs in (usual, large))

    too_steep = []
    for interface, rows in ("socket", asks), ("HTTP", dict(table.ROUTES)), ("command", dict(table.COMMANDS)):
        clients = {"socket": ["Python", "JavaScript"], "HTTP": [], "command": ["command"]}[interface]
        heads = [interface, "ms", "node's CPU", "Redis's CPU", "Redis commands", "bytes"]
        lines = []
        for row, grows in rows.items():
            cells = [both(interface, row, field) for field in ("ms", "node", "redis")]
            cells += [both(interface, row, field, 0) for field in ("commands", "sent")]
            lines.append([f"`{row}`", *cells, *(both(client, row, "client") for client in clients)])
            # The least of the interfaces, which all ask the same of the node.
            few, many = (
                min(cost.node + cost.redis for (_, name), cost in costs.items() if name == row)
                for costs in (usual, large)
            )
            if interface != "command" and many > _SLACK * grows * few + _SLACK_MS:
                too_steep.append(row)
        print(markdown([*heads, *(f"{client}'s CPU" for client in clients)], lines), end="\n\n")
    if too_steep:
        sys.exit(f"These grow faster than their jobs: {', '.join(too_steep)}.")


if __name__ == "__main__":
    run(main(), LoadError)
