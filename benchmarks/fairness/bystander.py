"""The other address, in a process of its own so that the greedy one's work is not taken for the node's."""

import asyncio
import sys
from time import perf_counter

import msgspec

from demonrace.cli.process import run
from demonrace.load.generator import Plan, open_load
from demonrace.load.meter import percentile_ms
from demonrace.load.websocket import LoadError

from .client import Client, granted

# A racer's moves are answered in turn, so at a faster pace they would queue behind one another.
_ROOM = Plan(20, room_size=20, pace_s=0.2)
_HOST_PACE_S = 2


class Seen(msgspec.Struct):
    """Times are in ms. `failures` counts all that was refused or not answered."""

    p50: float
    p99: float
    longest: float
    start: float
    recap: float
    failures: int


async def main(url: str, seconds: float) -> None:
    """A room races, while a host starts races of the game that is slowest to deal, and reads recaps."""
    host, longest, failures = await Client.open(url, {}), {"start": 0.0, "recap": 0.0}, []
    await host.do("create", settings={"game": "demons-and-thieves", "countdown_s": 0})

    async def timed(kind: str, **fields: object) -> bool:
        began, answer = perf_counter(), await host.ask(kind, **fields)
        longest[kind] = max(longest[kind], 1000 * (perf_counter() - began))
        failures.append(not granted(answer))
        return granted(answer)

    records: list[str] = []

    async def hosting() -> None:
        while True:
            await asyncio.sleep(_HOST_PACE_S)
            if await timed("start"):
                records.append((await host.do("end"))["last_record"])
                await timed("recap", id=records[-1])
                # Nobody banked a card in it, so no record is quicker to be evicted.
                await timed("recap", id=records[0])

    async with (
        open_load(url, _ROOM, lambda *_: None) as racing,
        asyncio.TaskGroup() as group,
    ):
        print(flush=True)
        task = group.create_task(hosting())
        meter = await racing.measure(seconds)
        task.cancel()
    p50, p99, most = (percentile_ms(meter.answers, share) for share in (0.5, 0.99, 1))
    failed = sum(failures) + meter.unanswered + meter.errors.total()
    print(msgspec.json.encode(Seen(p50, p99, most, longest["start"], longest["recap"], failed)).decode())


if __name__ == "__main__":
    run(main(sys.argv[1], float(sys.argv[2])), LoadError)
