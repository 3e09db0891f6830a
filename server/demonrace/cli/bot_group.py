"""A group of bots, each on a connection of its own: naming them, seating them and seeing them through."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Any

from rich.console import Console

from demonrace.bots import LookAhead
from demonrace.cli.process import say
from demonrace.cli.standings import standings_table, verdict_text
from demonrace.protocol import ErrorCode, Notice, Phase, Results
from demonrace.protocol.text import plain
from demonrace.sdk import Client, DemonraceError, Event, Offline, Online, Race, Refused, connect, run_bot

NAMES = ("Imp", "Goblin", "Gremlin", "Sprite", "Banshee", "Boggart", "Kelpie", "Wraith")
LEAVE_TIMEOUT_S = 1
_OPTIONS: dict[str, str] = {ErrorCode.WRONG_PASSWORD: "--password", ErrorCode.WRONG_KEY: "--key"}


@dataclass(frozen=True, repr=False)
class Secrets:
    """A room's password, and the operator's key for creating one."""

    password: str | None = None
    key: str | None = None


_NO_SECRETS = Secrets()


def bot_names(count: int, name: str | None = None) -> list[str]:
    if name is None and count <= len(NAMES):
        return list(NAMES[:count])
    stem = NAMES[0] if name is None else name
    return [stem] if count == 1 else [f"{stem} {number}" for number in range(1, count + 1)]


async def seat_bots(
    stack: AsyncExitStack,
    server: str,
    room: str | None,
    names: Sequence[str],
    secrets: Secrets = _NO_SECRETS,
    **settings: Any,
) -> list[Race]:
    """Seat all before any is ready, or two would start without the rest. With no room, they open one."""
    seats = []
    for name in names:
        client = await stack.enter_async_context(connect(server, name=name, kind="bot"))
        try:
            if room is None:
                seat = await client.create(key=secrets.key, password=secrets.password, **settings)
            else:
                seat = await client.join(room, password=secrets.password)
        except Refused as refusal:
            if option := _OPTIONS.get(refusal.code):
                raise Refused(
                    refusal.code, f"{refusal} Give it with {option}.", reason=refusal.reason
                ) from None
            raise
        stack.push_async_callback(_leave, client, seat)
        seats.append(seat)
        room = seat.code
    return seats


async def race_bots(
    server: str,
    room: str | None,
    names: list[str],
    settings: Mapping[str, str],
    pace: float,
    races: int,
    secrets: Secrets,
    *,
    look_ahead: bool,
) -> None:
    """Play `races` races, or for ever with 0, and print the standings of each."""
    console = Console()
    shown = ""
    faults: list[DemonraceError] = []

    def show(results: Results) -> None:
        nonlocal shown
        if results.id != shown:
            shown = results.id
            print(f"Race {results.race}, on the seed {results.seed!r}")
            console.print(verdict_text(results.standings, results.outcome))
            console.print(standings_table(results.standings, results.ghosts))

    async def play(name: str, seat: Race) -> None:
        try:
            for _ in range(races) if races else itertools.count():
                for results in await run_bot(seat, pace=pace, strategy=LookAhead() if look_ahead else None):
                    show(results)
        except DemonraceError as fault:
            # The host may kick one bot and want the others.
            faults.append(fault)
            if len(faults) == len(names):
                raise
            say(plain(f"{name} is out. {fault}"))

    async with AsyncExitStack() as stack:
        seats = await seat_bots(stack, server, room, names, secrets, **settings)
        print(plain(f"{'Opened' if room is None else 'Joined'} room {seats[0].code}: {seats[0].link}"))
        joined = seats[-1].room
        if seats[0].sitting_out:
            print("A knockout is under way. The bots race once it is over.")
        elif len(joined.players) == 1 and joined.phase == Phase.LOBBY and joined.next_race_at is None:
            print("The race starts when another player joins and is ready.")
        stack.callback(asyncio.create_task(_report(seats[0].events())).cancel)
        async with asyncio.TaskGroup() as tasks:
            for name, seat in zip(names, seats, strict=True):
                tasks.create_task(play(name, seat))


async def _report(events: AsyncIterator[Event]) -> None:
    with suppress(DemonraceError):
        async for event in events:
            if isinstance(event, Offline):
                say("The connection is lost. Trying again until it is back, or Ctrl-C.")
            elif isinstance(event, Online):
                say("Connected again.")
            elif isinstance(event, Notice):
                say(plain(f"Notice from the operator: {event.text}"))


async def _leave(client: Client, seat: Race) -> None:
    """A bot that only disconnected would keep its seat, and hold up the race until the time limit."""
    with suppress(TimeoutError, DemonraceError):
        async with asyncio.timeout(LEAVE_TIMEOUT_S):
            if client.online:
                await seat.leave()
