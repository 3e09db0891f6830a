"""`demonrace loadtest`: real races against a server of your own, to size it."""

import time
from typing import Annotated

import typer

from demonrace.cli.options import Game, Pace
from demonrace.engine import GAMES


def loadtest(
    url: Annotated[
        str, typer.Argument(help="Your server, such as localhost:8765 or https://race.example.org.")
    ],
    racers: Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="How many connect.")] = 200,
    room_size: Annotated[int, typer.Option(min=1, max=200, metavar="N", help="Racers in each room.")] = 4,
    spectators: Annotated[
        int, typer.Option(min=0, max=10_000, metavar="N", help="Spectators in each room.")
    ] = 0,
    game: Game = GAMES[0],
    pace: Pace = 1.0,
    seconds: Annotated[int, typer.Option(min=1, max=3600, metavar="N", help="How long to measure.")] = 20,
    key: Annotated[
        str | None, typer.Option(envvar="DEMONRACE_KEY", help="The server's key for creating rooms.")
    ] = None,
) -> None:
    """Race many bots on your own server, and report how fast it answers. A refusal exits with 1.

    Its rooms and records stay on the server until they expire, like any others.
    """
    from demonrace.cli.process import allow_many_sockets, fail, run
    from demonrace.load.display import Display
    from demonrace.load.generator import Plan, check_limits, open_load
    from demonrace.load.meter import percentile_ms
    from demonrace.load.websocket import LoadError
    from demonrace.protocol.text import plain
    from demonrace.sdk import DemonraceError
    from demonrace.sdk.address import Address

    faults: list[str] = []

    async def main() -> None:
        display, plan = Display(), Plan(racers, room_size, spectators, game, pace, key)
        socket = Address.parse(url).socket
        await check_limits(socket, plan)
        try:
            async with open_load(socket, plan, display) as racing:
                try:
                    await racing.spread()
                    cpu = time.process_time()
                    meter = await racing.measure(seconds)
                    busy, closed = (time.process_time() - cpu) / meter.seconds, racing.closed()
                finally:
                    await racing.end()
        finally:
            display.clear()
        print(f"{racers} racers made {meter.moves} moves, {meter.moves / meter.seconds:.0f} a second.")
        print(f"Races finished: {meter.races}")
        for name, delays in (("Answers", meter.answers), ("Progress", meter.broadcasts)):
            p50, p99 = percentile_ms(delays, 0.5), percentile_ms(delays, 0.99)
            print(f"{name:<9} p50 {p50:6.1f} ms   p99 {p99:6.1f} ms")
        if busy > 0.8:
            print(f"This generator used {busy:.0%} of a core, so it may be what was slow. Run several.")
        faults.extend(f"{count} refused ({plain(cause)})" for cause, count in meter.errors.most_common())
        faults.extend(f"{count} connections closed ({plain(cause)})" for cause, count in closed.most_common())
        faults.extend([f"{meter.unanswered} unanswered"] if meter.unanswered else [])

    allow_many_sockets()
    run(main(), LoadError, DemonraceError)
    if faults:
        fail(f"Not every request was granted: {', '.join(faults)}.")
