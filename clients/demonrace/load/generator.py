"""The load generator: many rooms at once, at a set pace or flat out."""

import asyncio
import itertools
import math
import random
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from time import perf_counter

from demonrace.engine import solve

from .meter import Meter
from .room_load import Line, Racer, RoomLoad
from .websocket import LoadError, LoadSocket

_AT_ONCE = 50
_PATIENCE_S = 60
_DRAIN_S = 10
_FLAT_OUT_PER_S = 100_000
OnProgress = Callable[[str, int, int], None]
"""Is told the step in hand, and how much of it is done out of how much."""


@dataclass(frozen=True)
class Plan:
    """`pace_s` is each racer's time between moves. At 0 each waits only for the answer."""

    racers: int
    room_size: int = 4
    spectators: int = 0
    game: str = "demon-fan"
    pace_s: float = 1.0
    key: str | None = None

    @property
    def room_sizes(self) -> list[int]:
        return [min(self.room_size, self.racers - seated) for seated in range(0, self.racers, self.room_size)]


async def check_limits(url: str, plan: Plan) -> None:
    """Raise LoadError, before any room is made, if the server's limits would cut the plan short."""
    room = RoomLoad(url, Line(plan.game, "", []), Meter)
    await room.connect(racer := Racer(room))
    await racer.socket.close()
    rooms = len(plan.room_sizes)
    needs = {
        "connections_per_address": plan.racers + rooms * plan.spectators,
        "rooms_per_minute": rooms,
        "rooms_in_all": rooms,
        "spectators_per_room": plan.spectators,
        "requests_per_s": math.ceil(1 / plan.pace_s) if plan.pace_s else _FLAT_OUT_PER_S,
    }
    short = [
        f"--{name.replace('_', '-')} {need}"
        for name, need in needs.items()
        if getattr(room.limits, name) < need
    ]
    if short:
        raise LoadError(
            f"This load is past the server's limits. Run `serve` with at least {' '.join(short)}."
        )


def lines(game: str) -> Iterator[Line]:
    """Give a different deal each time, and the same ones in every run."""
    for seed in (f"load {number}" for number in itertools.count()):
        if moves := solve(game, seed):
            yield Line(game, seed, moves)


class LoadGenerator:
    """At a set pace the load is open-loop: a move goes out when it is due, answered or not."""

    def __init__(self, plan: Plan, progress: OnProgress) -> None:
        self.plan = plan
        self.rooms: list[RoomLoad] = []
        self.meter = Meter()
        self._progress = progress
        self._rng = random.Random(0)

    @property
    def racers(self) -> list[Racer]:
        return [racer for room in self.rooms for racer in room.racers]

    async def fill(self, url: str, kind: type[RoomLoad], deals: Iterator[Line]) -> None:
        sizes, semaphore, seated = self.plan.room_sizes, asyncio.Semaphore(_AT_ONCE), itertools.count(1)
        for count in range(len(sizes)):
            self.rooms.append(kind(url, next(deals), lambda: self.meter, self.plan.key))
            self._progress("solving deals", count + 1, len(sizes))
            await asyncio.sleep(0)  # Lets Ctrl-C through.

        async def seat(room: RoomLoad, size: int) -> None:
            async with semaphore:
                await room.fill(size, self.plan.spectators)
                room.start()
                await until(lambda: all(racer.race for racer in room.racers), "the start of a race")
            self._progress("filling rooms", next(seated), len(sizes))

        async with asyncio.TaskGroup() as group:
            for room, size in zip(self.rooms, sizes, strict=True):
                group.create_task(seat(room, size))

    async def play_to(self, share: Callable[[RoomLoad], int]) -> None:
        """Bring each room some way into its race, a few hundred racers at a time."""
        sent: list[Racer] = []

        def is_answered() -> bool:
            return bool(self.meter.errors) or all(racer.done == len(racer.due_times) for racer in sent)

        for count, room in enumerate(self.rooms, 1):
            moves = share(room)
            for racer in room.racers:
                for _ in range(moves):
                    racer.move(perf_counter())
            sent += room.racers
            if len(sent) >= 200 or count == len(self.rooms):
                await until(is_answered, "answers")
                sent.clear()
                self._progress("playing ahead", count, len(self.rooms))

    async def spread(self) -> None:
        """Put each room at a random point of its race, so that races end and start all through a run."""
        await self.play_to(lambda room: self._rng.randrange(len(room.line.moves) - 1))

    async def measure(self, seconds: float) -> Meter:
        """Play for a while, and wait for the last answers."""
        meter = self.meter = Meter(listeners=len(self.rooms), errors=self.meter.errors)
        began = meter.began
        pacer = asyncio.create_task(
            self._pace(began + seconds) if self.plan.pace_s else self._run_flat_out(seconds)
        )
        try:
            while not (await asyncio.wait([pacer], timeout=0.5))[0]:
                self._progress("racing", int(perf_counter() - began), int(seconds))
        finally:
            pacer.cancel()
        pacer.result()
        with suppress(LoadError):
            await until(lambda: self._unanswered() <= meter.errors.total(), "answers", _DRAIN_S)
        meter.seconds = max(seconds, perf_counter() - began)
        meter.unanswered = max(0, self._unanswered() - meter.errors.total())
        self.meter = Meter()
        return meter

    def closed(self) -> Counter[str]:
        """Count the connections that the server has closed, by code and reason."""
        return Counter(
            f"{socket.close_code} {socket.close_reason}".strip()
            for socket in self._sockets()
            if socket.close_code
        )

    async def end(self) -> None:
        """End the races, which would otherwise run on to their time limit."""
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*(room.end() for room in self.rooms)), _DRAIN_S)

    def disconnect(self) -> None:
        for socket in self._sockets():
            socket.abort()

    def _sockets(self) -> list[LoadSocket]:
        everyone = (racer for room in self.rooms for racer in room.racers + room.spectators)
        return [racer.socket for racer in everyone if hasattr(racer, "socket")]

    def _unanswered(self) -> int:
        return sum(len(racer.due_times) - racer.done for racer in self.racers)

    async def _pace(self, end: float) -> None:
        start, pace_s = perf_counter(), self.plan.pace_s
        turns = sorted(
            ((self._rng.uniform(0, pace_s), racer) for racer in self.racers), key=lambda turn: turn[0]
        )
        for lap in itertools.count():
            for offset, racer in turns:
                due = start + lap * pace_s + offset
                if due >= end:
                    await asyncio.sleep(end - perf_counter())
                    return
                if due > perf_counter():
                    await asyncio.sleep(max(due - perf_counter(), 0.001))
                racer.move(min(due, perf_counter()))

    async def _run_flat_out(self, seconds: float) -> None:
        for room in self.rooms:
            room.flat_out = True
        for racer in self.racers:
            racer.move(perf_counter())
        await asyncio.sleep(seconds)
        for room in self.rooms:
            room.flat_out = False


@asynccontextmanager
async def open_load(
    url: str,
    plan: Plan,
    progress: OnProgress,
    kind: type[RoomLoad] = RoomLoad,
    deals: Iterator[Line] | None = None,
) -> AsyncIterator[LoadGenerator]:
    """Fill the rooms and start their races, or raise LoadError, perhaps in a group."""
    generator = LoadGenerator(plan, progress)
    try:
        await generator.fill(url, kind, deals or lines(plan.game))
        yield generator
    finally:
        generator.disconnect()


async def until(
    condition: Callable[[], object], what: str, patience_s: float = _PATIENCE_S, interval_s: float = 0.01
) -> None:
    deadline = perf_counter() + patience_s
    while not condition():
        if perf_counter() > deadline:
            raise LoadError(f"Waited {patience_s:g} s for {what}.")
        await asyncio.sleep(interval_s)
