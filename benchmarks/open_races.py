"""What an open race with 50,000 entrants costs beside one with 50, and what closing it costs."""

import asyncio
import contextlib
import sys
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time, thread_time
from typing import TypeVar, cast

import uvloop
from msgspec.structs import replace
from redis import Redis

from demonrace.cli.process import collect_rarely
from demonrace.protocol import Limits, Status
from demonrace.sdk import Client, connect
from demonrace.server.config import Config
from demonrace.server.node import serve
from demonrace.server.open_races import store as open_races
from demonrace.server.open_races.rules.open_race import FinishedRun
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.store.keys import new_race_id
from demonrace.server.wiring import Services
from harness.redis_process import RedisProcess
from harness.waiting import eventually

SMALL, LARGE, RUNNING_AT_CLOSE = 50, 50_000, 500
ROUNDS, SAMPLES_PER_ROUND, MOVES = 10, 10, 20
MOST_RATIO = 2
_LIMITS = Limits(open_races_per_minute=10**6, entries_per_minute=10**6, lookups_per_minute=10**6)
_T = TypeVar("_T")


class Server:
    """A node with a Redis of its own, and the milliseconds that each kind of request has taken there."""

    def __init__(self, redis: RedisProcess, services: Services, address: str, opener: Client) -> None:
        self.redis, self.address, self.opener = redis, address, opener
        self.store, self.races = services.store, services.open_races.store
        self.race = ""
        self.times: defaultdict[str, list[float]] = defaultdict(list)
        self.cpu: defaultdict[str, list[float]] = defaultdict(list)
        self._monitor = Redis("127.0.0.1", redis.port)
        self._random = Random(1)

    async def open(self, entrants: int) -> None:
        """One run is played. The rest are copies of it with other times, written by the store's commands."""
        self.race = (await self.opener.open_race(3600, countdown_s=0)).id
        async with connect(self.address, name="First") as client:
            run = await client.enter(self.race)
            for move in await self._line():
                await run.play(move)
            await run.results()
        _, race = await self.races.read(self.race, count=1)
        assert race is not None
        [(_, won)], [curve] = race.rows, (await self.races.line_and_curves(self.race))[1]
        assert won.row.status == Status.WON
        partition = partition_of(self.race)
        packed = self.redis.command("GET", partition.key("record", won.record))
        # A curve of a run at a person's pace, which is still moving while the samples are taken.
        curve = replace(curve, scores=[(5000 * score, score) for _, score in curve.scores])
        for first in range(1, entrants, 100):
            commands = []
            for number in range(first, min(first + 100, entrants)):
                player, record = f"{number:016x}", new_race_id(self.race)
                time_ms = self._random.randrange(60_000, 1_800_000)
                row = replace(won.row, player=player, name=f"Entrant {number}", time_ms=time_ms)
                result = replace(won, row=row, reached_ms=time_ms, record=record)
                commands += [
                    ("begin_run", *open_races.keys(self.race), player, self.race, 1),
                    ("SET", partition.key("record", record), packed),
                    ("enter_record", partition.key("record", record), self.store.now(), ""),
                    open_races.end_run_command(
                        self.race, self.race, FinishedRun(result, replace(curve, player=player), True)
                    ),
                ]
            await asyncio.to_thread(
                self.redis.command, *atomic_batch.script_call(self.store.router, partition, *commands)
            )
        assert (await self.opener.open_standings(self.race)).finished == entrants

    async def sample(self) -> None:
        line = await self._line()
        async with connect(self.address, name="Newcomer") as client:
            run = await self._timed("an entry", client.enter(self.race))
            await asyncio.gather(*map(run.send, line[:MOVES]))
            await self._timed("a result", asyncio.gather(run.resign(), run.results()))
            page = await self._timed("the first page", client.open_standings(self.race))
            await self._timed("the last page", client.open_standings(self.race, page.finished - 50))
            await run.leave()

    async def close(self) -> None:
        async def is_retired() -> bool:
            state = open_races.keys(self.race).state
            return bool(await self.store.router.call(partition_of(self.race), ("HEXISTS", state, "retired")))

        for _ in range(RUNNING_AT_CLOSE):
            async with connect(self.address, name="Latecomer") as client:
                await client.enter(self.race)
        async with self._measured("closing, until its last run is in"):
            page = await self.opener.close_race(self.race)
            while page.running:
                page = await self.opener.open_standings(self.race)
        async with self._measured("unpinning its records"):
            await eventually(is_retired, 600)
        async with self._measured("evicting its standings"):
            assert await self.races.evict(self.race)

    async def _line(self) -> list[str]:
        line, _ = await self.races.line_and_curves(self.race)
        assert line is not None
        return line

    async def _timed(self, what: str, work: Awaitable[_T]) -> _T:
        """The CPU is that of the client, the node and Redis together."""
        cpu_began, began = self._redis_cpu() + process_time(), perf_counter()
        result = await work
        self.times[what].append(1000 * (perf_counter() - began))
        self.cpu[what].append(1000 * (process_time() + self._redis_cpu() - cpu_began))
        return result

    def _redis_cpu(self) -> float:
        used = cast(dict[str, float], self._monitor.info("cpu"))
        return used["used_cpu_user"] + used["used_cpu_sys"]

    @contextlib.asynccontextmanager
    async def _measured(self, what: str) -> AsyncIterator[None]:
        holds = [0.0]

        async def watch_loop() -> None:
            while True:
                began = thread_time()
                await asyncio.sleep(0.001)
                holds.append(1000 * (thread_time() - began))

        self.redis.command("CONFIG", "RESETSTAT")
        began, node_began, redis_began = perf_counter(), process_time(), self._redis_cpu()
        watching = asyncio.create_task(watch_loop())
        yield
        watching.cancel()
        scripts = self.redis.command("INFO", "latencystats")["latency_percentiles_usec_evalsha"]
        print(
            f"| {what} | {perf_counter() - began:.1f} s | {process_time() - node_began:.1f} s "
            f"| {self._redis_cpu() - redis_began:.2f} s | {max(holds):.0f} ms "
            f"| {scripts['p99'] / 1000:.1f}, {scripts['p100'] / 1000:.1f} ms |",
            flush=True,
        )


@contextlib.asynccontextmanager
async def server() -> AsyncIterator[Server]:
    options = {"latency-tracking-info-percentiles": "99 100"}
    with tempfile.TemporaryDirectory() as folder, RedisProcess(Path(folder), options=options) as redis:
        config = Config(redis=redis.url, port=0, stock=0, floor=False, archive_mb=1024, limits=_LIMITS)
        async with serve(config) as node, contextlib.aclosing(Services(config)) as services:
            await services.open()
            address = f"127.0.0.1:{node.port}"
            async with connect(address, name="Opener") as opener:
                yield Server(redis, services, address, opener)


async def main() -> bool:
    """Say whether the target is met."""
    async with server() as large:
        await large.open(LARGE)
        async with server() as small:
            for _ in range(ROUNDS):
                await small.open(SMALL)  # Each sample adds an entrant.
                for each in (small, large, large, small) * (SAMPLES_PER_ROUND // 2):
                    await each.sample()
        sizes = f"with {SMALL} | with {LARGE:,} | ratio"
        print(f"| | time {sizes} | CPU {sizes} |\n" + "| --- " * 7 + "|")
        ratios = []
        for what in small.times:
            pairs = [
                (median(a[what]), median(b[what]))
                for a, b in [(small.times, large.times), (small.cpu, large.cpu)]
            ]
            ratios += [many / few for few, many in pairs]
            cells = [f"{few:.1f} ms | {many:.1f} ms | {many / few:.2f}" for few, many in pairs]
            print(f"| {what} | {' | '.join(cells)} |", flush=True)
        print("\n| step | time | node's CPU | Redis's CPU | event loop held | a script: p99, longest |")
        print("| --- " * 6 + "|")
        await large.close()
    return max(ratios) <= MOST_RATIO


if __name__ == "__main__":
    collect_rarely()
    if not uvloop.run(main()):
        sys.exit(f"The large race costs more than {MOST_RATIO} times as much as the small one.")
