"""What a large club costs beside a small one: its page, counting one more race, and a recount."""

import asyncio
import contextlib
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median
from time import perf_counter

from demonrace.protocol import SettingsChange
from demonrace.server.admin import Admin
from demonrace.server.clubs import season_tables
from demonrace.server.config import Config
from demonrace.server.net.limits.rate_limit import RateLimit
from demonrace.server.rooms.rules.codes import require_key
from demonrace.server.wiring import Services
from harness.redis_process import RedisProcess
from harness.seasons import drawn_lines, enter

CLUBS = {"new": (8, 1), "small": (110, 60), "large": (500, 5000)}
"""The members and the races of each."""
RACERS, SAMPLES = 8, 50


async def milliseconds(work: Callable[[], Awaitable[object]]) -> float:
    began = perf_counter()
    await work()
    return 1000 * (perf_counter() - began)


async def measure(services: Services, name: str, members: int, races: int) -> None:
    key, pages, store = require_key(name), services.clubs.pages, services.clubs.store
    lines = list(drawn_lines(races + SAMPLES, members, RACERS))

    async def count() -> None:
        while await season_tables.step(store, key):
            pass

    async def open_page() -> None:
        club = await pages.find(name, None, RateLimit(1, 1))
        await pages.club(club, None, None, 0, 100)
        await services.clubs.races.page(key, club.room, None, None)

    await Admin(services).stand(name, SettingsChange(), None)
    await enter(store, name, lines[:races])
    await count()
    page = median([await milliseconds(open_page) for _ in range(SAMPLES)])
    await season_tables.strike(store, key, lines[0].id, True)
    recount = await milliseconds(count)
    counts = []
    for line in lines[races:]:
        await enter(store, name, [line])
        counts.append(await milliseconds(count))
    print(
        f"| {members} | {races:,} | {page:.1f} ms | {median(counts):.1f} ms | {recount:,.0f} ms |", flush=True
    )


async def main() -> None:
    print("| members | races | its page | counting a race | a recount |\n" + "| --- " * 5 + "|", flush=True)
    with tempfile.TemporaryDirectory() as folder, RedisProcess(Path(folder)) as redis:
        async with contextlib.aclosing(Services(Config(redis=redis.url))) as services:
            await services.open()
            for name, size in CLUBS.items():
                await measure(services, name, *size)


if __name__ == "__main__":
    asyncio.run(main())
