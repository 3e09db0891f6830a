"""The measurements. Each starts its own servers, and gives plain figures."""

import asyncio
import functools
import gc
import itertools
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from dataclasses import dataclass
from time import perf_counter

from demonrace.load.generator import LoadGenerator, OnProgress, Plan, lines, open_load
from demonrace.load.meter import Meter, percentile_ms
from demonrace.load.room_load import Line, RoomLoad
from demonrace.load.websocket import LoadError

from . import targets
from .targets import Target

Server = AbstractAsyncContextManager[Target]
CAPACITY_P99_MS = 25
_FASTEST_PER_S = 50
"""No racer is asked for more moves a second. Only a shrunken load gets so far."""


@dataclass
class Run:
    """One load on one server. CPU is in microseconds for each move."""

    meter: Meter
    server_us: float
    redis_us: float
    generator_us: float

    @property
    def rate(self) -> float:
        return self.meter.moves / self.meter.seconds

    def answer_ms(self, share: float) -> float:
        return percentile_ms(self.meter.answers, share)


@dataclass
class Cost:
    racers: int
    run: Run
    kib_per_racer: float
    redis_kib_per_race: float


@dataclass
class Capacity:
    """The fastest load that was answered in time, and the slowest above it that was not."""

    passed: Run | None
    failed: Run | None

    @property
    def rate(self) -> float:
        return self.passed.rate if self.passed else 0


@dataclass
class Soak:
    """`samples` holds the MiB of the node and of Redis, about once a second."""

    rooms: int
    seconds: float
    samples: list[tuple[float, float]]


@functools.cache
def _solved(game: str) -> tuple[list[Line], Iterator[Line]]:
    return [], lines(game)


def deals(game: str) -> Iterator[Line]:
    """Give each trial the same deals, and solve each once."""
    known, more = _solved(game)
    for index in itertools.count():
        if index == len(known):
            known.append(next(more))
        yield known[index]


async def capacity(server: Server, racers: int, seconds: float, progress: OnProgress) -> Capacity:
    """Raise the rate by half until it fails, and then halve the gap three times.

    A rate fails only if it does so twice, since one stall of the machine is enough to spoil a run.
    """
    found, low, high, rate, halvings = Capacity(None, None), 0.0, math.inf, racers / 2, 3
    async with server as target, _racing(target, Plan(racers), progress) as racing:
        while halvings >= 0 and rate <= racers * _FASTEST_PER_S:
            racing.plan = Plan(racers, pace_s=racers / rate)
            run = await _run(target, racing, seconds)
            if not run.answer_ms(0.99) < CAPACITY_P99_MS:
                run = await _run(target, racing, seconds)
            if run.answer_ms(0.99) < CAPACITY_P99_MS:
                found.passed, low = run, rate
            else:
                found.failed, high = run, rate
            halvings -= found.failed is not None
            rate = (low + high) / 2 if found.failed else rate * 1.5
    return found


async def cost(server: Server, plan: Plan, seconds: float, progress: OnProgress, idle_rooms: int = 0) -> Cost:
    async with server as target:
        await _leave_rooms(target, idle_rooms, progress)
        rss, stored = target.rss(), target.redis_bytes()
        async with _racing(target, plan, progress) as racing:
            stored = target.redis_bytes() - stored
            await _run(target, racing, seconds / 5)
            run = await _run(target, racing, seconds)
            kib_per_racer = (target.rss() - rss) / plan.racers / 1024
            return Cost(plan.racers, run, kib_per_racer, stored / len(racing.rooms) / 1024)


@asynccontextmanager
async def _racing(target: Target, plan: Plan, progress: OnProgress) -> AsyncIterator[LoadGenerator]:
    async with open_load(target.url, plan, progress, target.kind, deals(plan.game)) as racing:
        await racing.spread()
        yield racing


@contextmanager
def without_collections() -> Iterator[None]:
    """The generator's own pauses to collect garbage would show as the server's delay."""
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def _run(target: Target, racing: LoadGenerator, seconds: float) -> Run:
    with without_collections():
        before = target.cpu_s()
        meter = await racing.measure(seconds)
    if meter.errors or meter.unanswered:
        raise LoadError(f"{meter.unanswered} moves went unanswered, and these were refused: {meter.errors}")
    spent = (now - then for then, now in zip(before, target.cpu_s(), strict=True))
    return Run(meter, *(cpu_s * 1e6 / max(meter.moves, 1) for cpu_s in spent))


async def soak(seconds: float, progress: OnProgress) -> Soak:
    """Make rooms and leave them: unused, in mid-race and finished."""
    expiries = [f"--{kind}-expiry-s=5" for kind in ("room", "unused-room", "record", "history")]
    async with targets.demonrace(*expiries) as target:
        samples: list[tuple[float, float]] = []
        rooms, began, elapsed = 0, perf_counter(), 0.0
        while elapsed < seconds:
            await asyncio.gather(
                _leave_rooms(target, 10, lambda *_: None),
                _abandon_races(target, 20),
                _abandon_races(target, 1000),
                asyncio.sleep(1),
            )
            rooms += 30
            samples.append((target.rss() / 2**20, target.redis_bytes() / 2**20))
            elapsed = perf_counter() - began
            progress("soaking", int(min(elapsed, seconds)), int(seconds))
    return Soak(rooms, seconds, samples)


async def _abandon_races(target: Target, moves: int) -> None:
    """Start ten races, play up to `moves` of each, and leave any that is running to its time limit."""
    async with open_load(target.url, Plan(40), lambda *_: None, _BriefRoomLoad, deals("demon-fan")) as racing:
        await racing.play_to(lambda _: moves)


class _BriefRoomLoad(RoomLoad):
    time_limit_s = 5


async def _leave_rooms(target: Target, count: int, progress: OnProgress) -> None:
    for first in range(0, count, 50):
        rooms = [RoomLoad(target.url, next(deals("demon-fan")), Meter) for _ in range(min(50, count - first))]
        await asyncio.gather(*(room.fill(1, 0) for room in rooms))
        for room in rooms:
            room.racers[0].socket.abort()
        progress("making idle rooms", first, count)
