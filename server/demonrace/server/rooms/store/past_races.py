"""Each room's list of finished races, by their number. A race is entered in the commit that ends it."""

from typing import NamedTuple

import msgspec

from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router

from ..rules.race_line import RaceLine
from . import keys

_LINES_PER_READ = 20
_read = msgspec.json.Decoder(RaceLine).decode


class Batch(NamedTuple):
    """Some races in a row, and the bytes that they take."""

    lines: list[RaceLine]
    size: int


class PastRaces:
    def __init__(self, router: Router) -> None:
        self._call = router.call

    async def latest(self, code: str, count: int, before: int | None = None) -> list[RaceLine]:
        """Give the newest first."""
        highest = "+inf" if before is None else before - 1
        return list(map(_read, await self._range(code, highest, 0, "REV", "LIMIT", 0, count)))

    async def following(self, code: str, count: int, after: int, before: int | None = None) -> list[RaceLine]:
        """Give the oldest first."""
        highest = "+inf" if before is None else before - 1
        return list(map(_read, await self._range(code, after + 1, highest, "LIMIT", 0, count)))

    async def batch(self, code: str, after: int, up_to: int | None, most_bytes: float) -> Batch:
        """Give the next races, the oldest first. The last is the one that reaches `most_bytes`."""
        lines: list[RaceLine] = []
        size, highest = 0, "+inf" if up_to is None else up_to
        while True:
            stored = await self._range(code, after + 1, highest, "LIMIT", 0, _LINES_PER_READ)
            for line in stored:
                lines.append(_read(line))
                size += len(line)
                if size >= most_bytes:
                    return Batch(lines, size)
            if len(stored) < _LINES_PER_READ:
                return Batch(lines, size)
            after = lines[-1].number

    async def any_after(self, code: str, number: int) -> bool:
        partition = partition_of(code)
        return bool(await self._call(partition, ("ZCOUNT", keys.past_races(code), number + 1, "+inf")))

    async def _range(self, code: str, start: int | str, stop: int | str, *options: int | str) -> list[bytes]:
        partition = partition_of(code)
        return list(
            await self._call(partition, ("ZRANGE", keys.past_races(code), start, stop, "BYSCORE", *options))
        )


def line_commands(code: str, line: RaceLine, kept: int | None = None) -> list[Command]:
    """Give the commands that enter a race or replace its line, and keep only so many of the latest."""
    # Where a feature keeps the list, its tables are taken to be as large again.
    return [
        (
            "put_line",
            keys.past_races(code),
            line.number,
            msgspec.json.encode(line),
            kept or 0,
            1 if kept else 2,
        )
    ]


def drop_command(code: str, up_to: int) -> Command:
    return "drop_lines", keys.past_races(code), 0, up_to, 2
