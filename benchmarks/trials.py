"""The measurements. Each starts its own servers, and gives plain figures."""

import asyncio
import functools
import gc
import itertools
import random
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from time import perf_counter

from demonrace.load.crowd import Crowd, Plan, Progress, crowd, lines, until
from demonrace.load.meter import Meter
from demonrace.load.party import Line, Party, Racer
from demonrace.load.wire import LoadError, Unavailable

from . import rigs
from .rigs import Rig

_JOINS = 5


@dataclass
class Cost:
    """One load on one server. CPU is in microseconds for each move."""

    racers: int
    meter: Meter
    server_us: float
    redis_us: float
    kib_per_racer: float
    redis_kib_per_race: float


@dataclass
class Resumes:
    tried: int
    moves: int
    succeeded: int
    repeated_joins: int
    seconds: float
    node_ms: float


@dataclass
class Soak:
    """`samples` holds the MiB of the node and of Redis, about once a second."""

    rooms: int
    seconds: float
    samples: list[tuple[float, float]]


@functools.cache
def _solved(game: str) -> tuple[list[Line], Iterator[Line]]:
    return [], lines(game)


def _deals(game: str) -> Iterator[Line]:
    """Give each trial the same deals, and solve each once."""
    known, more = _solved(game)
    for index in itertools.count():
        if index == len(known):
            known.append(next(more))
        yield known[index]


async def cost(
    server: AbstractAsyncContextManager[Rig],
    plan: Plan,
    seconds: float,
    progress: Progress,
    idle_rooms: int = 0,
) -> Cost:
    async with server as rig:
        await _leave_rooms(rig, idle_rooms, progress)
        rss, stored = rig.rss(), rig.redis_bytes() if rig.store else 0
        async with crowd(rig.url, plan, progress, rig.kind, _deals(plan.game)) as racing:
            await racing.spread()
            stored = rig.redis_bytes() - stored if rig.store else 0
            # The generator's own collections would show as the server's delay.
            gc.collect()
            gc.disable()
            try:
                await racing.measure(seconds / 5)
                before = rig.cpu_s()
                meter = await racing.measure(seconds)
            finally:
                gc.enable()
            server_us, redis_us = (
                (now - then) * 1e6 / max(meter.moves, 1)
                for then, now in zip(before, rig.cpu_s(), strict=True)
            )
            if meter.errors or meter.unanswered:
                raise LoadError(
                    f"{meter.unanswered} moves went unanswered, and these were refused: {meter.errors}"
                )
            return Cost(
                plan.racers,
                meter,
                server_us,
                redis_us,
                (rig.rss() - rss) / plan.racers / 1024,
                stored / len(racing.parties) / 1024,
            )


async def resumes(racers: int, moves: int, progress: Progress) -> Resumes:
    """Play every racer `moves` into a game, cut every link, and bring all back at once."""
    plan = Plan(racers, game="demons-and-thieves")
    long_lines = list(itertools.islice((line for line in _deals(plan.game) if len(line.moves) > moves), 5))
    async with (
        rigs.demonrace() as rig,
        crowd(rig.url, plan, progress, deals=itertools.cycle(long_lines)) as racing,
    ):
        await racing.play_to(lambda _: moves)
        return await _resume_all(rig, racing, moves, progress)


async def room_resumes(racers: int, others: int, progress: Progress) -> Resumes:
    """Bring one room's racers back at once, while `others` keep the node busy."""
    async with (
        rigs.demonrace() as rig,
        crowd(rig.url, Plan(racers, racers), progress, deals=_deals("demon-fan")) as racing,
        crowd(rig.url, Plan(others), progress, deals=_deals("demon-fan")) as busy,
    ):
        await racing.play_to(lambda _: 20)
        playing = asyncio.create_task(busy.measure(60))
        try:
            return await _resume_all(rig, racing, 20, progress)
        finally:
            playing.cancel()


async def _resume_all(rig: Rig, racing: Crowd, moves: int, progress: Progress) -> Resumes:
    """As the protocol says, a `join` that is answered `unavailable` is sent again. Those are counted."""
    repeats: list[Racer] = []

    async def resume(racer: Racer) -> None:
        racer.done = 0
        await racer.party.connect(racer)
        for _ in range(_JOINS):
            try:
                await racer.party.join(racer)
                return await until(lambda: racer.done == moves, "a board")
            except Unavailable:
                repeats.append(racer)
                await asyncio.sleep(random.random())
        raise LoadError("The server stayed unavailable.")

    progress("resuming", 0, 1)
    racers, cpu_s, began = racing.racers, rig.cpu_s()[0], perf_counter()
    racing.hang_up()
    outcomes = await asyncio.gather(*map(resume, racers), return_exceptions=True)
    node_ms = (rig.cpu_s()[0] - cpu_s) * 1000 / len(racers)
    return Resumes(len(racers), moves, outcomes.count(None), len(repeats), perf_counter() - began, node_ms)


async def soak(seconds: float, progress: Progress) -> Soak:
    """Make rooms and leave them: unused, in mid-race and finished."""
    expiries = [f"--{kind}-expiry-s=5" for kind in ("room", "unused-room", "record", "history")]
    rooms, samples, began = 0, [], perf_counter()
    async with rigs.demonrace(*expiries) as rig:
        while (elapsed := perf_counter() - began) < seconds:
            await asyncio.gather(
                _leave_rooms(rig, 10, lambda *_: None),
                _walk_out(rig, 20),
                _walk_out(rig, 1000),
                asyncio.sleep(1),
            )
            rooms += 30
            samples.append((rig.rss() / 2**20, rig.redis_bytes() / 2**20))
            progress("soaking", int(elapsed), int(seconds))
    return Soak(rooms, seconds, samples)


async def _walk_out(rig: Rig, moves: int) -> None:
    """Start ten races, play up to `moves` of each, and leave any that is running to its time limit."""
    async with crowd(rig.url, Plan(40), lambda *_: None, _BriefParty, _deals("demon-fan")) as racing:
        await racing.play_to(lambda _: moves)


class _BriefParty(Party):
    time_limit_s = 5


async def _leave_rooms(rig: Rig, count: int, progress: Progress) -> None:
    for first in range(0, count, 50):
        parties = [Party(rig.url, next(_deals("demon-fan")), Meter) for _ in range(min(50, count - first))]
        await asyncio.gather(*(party.gather(1, 0) for party in parties))
        for party in parties:
            party.racers[0].wire.transport.abort()
        progress("making idle rooms", first, count)
