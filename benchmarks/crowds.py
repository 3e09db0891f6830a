"""Many people doing one thing at once: coming and going, resuming, and entering the daily deal."""

import argparse
import asyncio
import itertools
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from time import perf_counter

import msgspec

from demonrace import protocol as p
from demonrace.cli.process import allow_many_sockets, run
from demonrace.load.generator import LoadGenerator, Plan, open_load, until
from demonrace.load.meter import Meter, percentile_ms
from demonrace.load.room_load import Line, Racer, RoomLoad
from demonrace.load.websocket import LoadError, Unavailable
from harness.relay import Relay

from . import targets
from .targets import Target
from .trials import deals, without_collections

_SLOW_BYTES_A_SECOND = 1_000_000 / 8
_TRIES = 20


class SlowLink(Relay):  # type: ignore[misc]
    _free_at = 0.0

    def _due(self, direction: str, data: bytes) -> float:
        if direction == "up":
            return time.monotonic()
        self._free_at = max(self._free_at, time.monotonic()) + len(data) / _SLOW_BYTES_A_SECOND
        return self._free_at


class CountingLoad(RoomLoad):
    """People, with a count of the bytes that each is sent and of the `results` among them."""

    kind = "human"

    def __init__(self, url: str, line: Line, meter: Callable[[], Meter], key: str | None = None) -> None:
        super().__init__(url, line, meter, key)
        self.received: Counter[Racer] = Counter()
        self.results = 0

    def receive(self, racer: Racer, frame: bytes) -> None:
        self.received[racer] += len(frame)
        if frame.startswith(b'{"type":"results"'):
            self.results += 1
        else:
            super().receive(racer, frame)


class Rush:
    """Work that is all begun at once. As the protocol says, what is `unavailable` is asked again."""

    def __init__(self, target: Target) -> None:
        self.refused = 0
        self._target = target

    async def persist(self, ask: Callable[[], Awaitable[object]]) -> None:
        for _ in range(_TRIES):
            try:
                await ask()
                return
            except Unavailable:
                self.refused += 1
                await asyncio.sleep(0.5)
        raise LoadError("The server stayed unavailable.")

    async def measure(self, count: int, work: Iterable[Awaitable[object]]) -> str:
        with without_collections():
            before, began = self._target.cpu_s(), perf_counter()
            await asyncio.gather(*work)
            seconds, after = perf_counter() - began, self._target.cpu_s()
        node_ms, redis_ms, _ = ((now - then) * 1000 / count for then, now in zip(before, after, strict=True))
        return (
            f"{seconds:.1f} s, {self.refused:,} refused, "
            f"{node_ms:.2f} ms of the node's CPU and {redis_ms:.2f} ms of Redis's for each"
        )

    async def resume(self, racer: Racer, moves: int) -> None:
        racer.done = 0
        await self.persist(lambda: racer.room.connect(racer))
        await self.persist(lambda: racer.room.join(racer))
        await until(lambda: racer.done == moves, "a board")


def _quietly(*_: object) -> None:
    pass


def _only_room(load: LoadGenerator) -> CountingLoad:
    [room] = load.rooms
    assert isinstance(room, CountingLoad)
    return room


async def spectator(racers: int, seconds: float) -> str:
    """Each racer moves once a second. One of them is on a slow link, and also pings ten times a second."""
    async with (
        targets.demonrace() as target,
        SlowLink(target.port) as link,
        open_load(target.url, Plan(racers, racers), _quietly, CountingLoad, deals("demon-fan")) as load,
    ):
        room, waits = _only_room(load), []
        slow, room.url = room.racers[1], link.ws
        await room.connect(slow)
        await room.join(slow)
        room.url = target.url

        async def visit() -> None:
            room.spectators.append(visitor := Racer(room))
            await room.connect(visitor)
            await room.join(visitor)
            await asyncio.sleep(1 / 6)
            await visitor.socket.close()

        async def ping() -> None:
            began = perf_counter()
            await room.ask(slow, p.Ping())
            waits.append(perf_counter() - began)

        async def repeat(action: Callable[[], Awaitable[None]], per_s: int) -> None:
            async def later(number: int) -> None:
                await asyncio.sleep(number / per_s)
                await action()

            await asyncio.gather(*map(later, range(int(seconds * per_s))))

        await asyncio.sleep(1)
        room.received.clear()
        await asyncio.gather(load.measure(seconds), repeat(visit, 3), repeat(ping, 10))
        sent = room.received[room.racers[2]] / seconds / 1000
    return f"{sent:.1f} KB a second for a racer, and a p99 of {percentile_ms(waits, 0.99):.0f} ms on 1 Mbit/s"


async def restart(racers: int, spectators: int, seconds: float) -> str:
    """Bytes are counted until `seconds` after the last is back, so that no postponed push is left out."""
    plan = Plan(racers, racers, spectators)
    async with (
        targets.demonrace() as first,
        open_load(first.url, plan, _quietly, CountingLoad, deals("demon-fan")) as load,
    ):
        await load.play_to(lambda _: 20)
        first.server.terminate()
        await until(lambda: not first.server.is_running(), "the node to stop")
        async with targets.node(first.store, first.redis_port) as second:
            room, rush = _only_room(load), Rush(second)
            room.url = second.url
            room.received.clear()
            everyone = [(each, 20) for each in room.racers] + [(each, 0) for each in room.spectators]
            cost = await rush.measure(len(everyone), itertools.starmap(rush.resume, everyone))
            await asyncio.sleep(seconds)
            return f"{cost}, and {room.received.total() / 1e6:,.0f} MB in all"


async def resumes(racers: int, moves: int = 50) -> str:
    """In rooms of four, each racer is `moves` into a game when every link is cut."""
    plan = Plan(racers, game="demons-and-thieves")
    long_lines = list(itertools.islice((line for line in deals(plan.game) if len(line.moves) > moves), 5))
    async with (
        targets.demonrace() as target,
        open_load(target.url, plan, _quietly, deals=itertools.cycle(long_lines)) as load,
    ):
        await load.play_to(lambda _: moves)
        rush = Rush(target)
        load.disconnect()
        return await rush.measure(racers, (rush.resume(racer, moves) for racer in load.racers))


async def daily(entrants: int) -> str:
    """Each asks for the daily deal and enters it. The operator then closes it, with every run going."""
    async with targets.demonrace() as target:
        load = CountingLoad(target.url, Line("", "", []), Meter)
        people = load.racers = [Racer(load) for _ in range(entrants)]
        for person in people:
            await load.connect(person)
        today = msgspec.json.decode(await load.ask(people[0], p.GetDaily()), type=p.Daily).today.id
        rush = Rush(target)

        async def enter(person: Racer) -> None:
            await rush.persist(lambda: load.ask(person, p.GetDaily()))
            await rush.persist(lambda: load.ask(person, p.Enter(id=today)))
            await until(lambda: person.race, "a board", interval_s=0.5)

        async def close() -> None:
            command = target.admin("close", today)
            await (await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.DEVNULL)).wait()
            await until(lambda: load.results == entrants, "results")

        entering = await rush.measure(entrants, map(enter, people))
        closing = await Rush(target).measure(entrants, [close()])
        for person in people:
            person.socket.abort()
    return f"entering took {entering}; closing took {closing}"


async def main() -> None:
    trials: dict[str, Callable[[], Awaitable[str]]] = {
        "spectator": lambda: spectator(few(200), options.seconds),
        "restart": lambda: restart(few(200), few(1000), options.seconds),
        "resumes": lambda: resumes(few(8000)),
        "daily-300": lambda: daily(few(300)),
        "daily-3000": lambda: daily(few(3000)),
    }
    parser = argparse.ArgumentParser(prog="scripts/benchmark crowds", description=__doc__)
    parser.add_argument("--only", choices=trials, action="append", help="run just this trial")
    parser.add_argument("--seconds", type=float, default=30, help="for which bytes are counted")
    parser.add_argument("--shrink", type=int, default=1, metavar="N", help="divide every crowd by this")
    options = parser.parse_args()

    def few(count: int) -> int:
        return max(4, count // int(options.shrink))

    allow_many_sockets()
    for name in options.only or trials:
        print(f"{name}: {await trials[name]()}.", flush=True)


if __name__ == "__main__":
    run(main(), LoadError)
