"""Each room's list of finished races, by their number. A race is entered in the commit that ends it."""

from typing import NamedTuple

import msgspec

from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router

from ..rules.race_line import RaceLine

KEPT_IN_A_ROOM = 100
"""A club keeps as many as `club_mb` allows."""
_LINES_PER_READ = 20
_BATCH_BYTES = 64 * 1024
_read = msgspec.json.Decoder(RaceLine).decode


class Batch(NamedTuple):
    """Some races in a row, and the bytes that each takes."""

    lines: list[RaceLine]
    sizes: list[int]


class PastRaces:
    def __init__(self, router: Router) -> None:
        self._call = router.call

    async def latest(self, code: str, count: int, before: int | None = None) -> list[RaceLine]:
        """Give the newest first."""
        highest = "+inf" if before is None else before - 1
        return list(map(_read, await self._range(code, highest, 0, "REV", "LIMIT", 0, count)))

    async def batch(self, code: str, after: int, up_to: int | None = None) -> Batch:
        """Give the next races, the oldest first, but never more than is quick to work through."""
        batch, highest = Batch([], []), "+inf" if up_to is None else up_to
        while sum(batch.sizes) < _BATCH_BYTES:
            stored = await self._range(code, after + 1, highest, "LIMIT", 0, _LINES_PER_READ)
            batch.lines.extend(map(_read, stored))
            batch.sizes.extend(map(len, stored))
            if len(stored) < _LINES_PER_READ:
                break
            after = batch.lines[-1].number
        return batch

    async def any_after(self, code: str, number: int) -> bool:
        partition = partition_of(code)
        return bool(await self._call(partition, ("ZCOUNT", partition.races(code), number + 1, "+inf")))

    async def find(self, club: str, race_id: str) -> RaceLine | None:
        number = await self._call(partition_of(club), ("HGET", _numbers(club), race_id))
        stored = await self._range(club, number, number) if number else []
        return _read(stored[0]) if stored else None

    async def _range(self, code: str, start: int | str, stop: int | str, *options: int | str) -> list[bytes]:
        partition = partition_of(code)
        return list(
            await self._call(partition, ("ZRANGE", partition.races(code), start, stop, "BYSCORE", *options))
        )


def writes(code: str, line: RaceLine, *, club: bool) -> list[Command]:
    """Give the commands that enter a race, or replace its line."""
    key = partition_of(code).races(code)
    return [
        ("ZREMRANGEBYSCORE", key, line.number, line.number),
        ("ZADD", key, line.number, msgspec.json.encode(line)),
        ("HSET", _numbers(code), line.id, line.number)
        if club
        else ("ZREMRANGEBYRANK", key, 0, -KEPT_IN_A_ROOM - 1),
    ]


def dropping(club: str, oldest: list[RaceLine]) -> list[Command]:
    return [
        ("ZREMRANGEBYSCORE", partition_of(club).races(club), 0, oldest[-1].number),
        ("HDEL", _numbers(club), *(line.id for line in oldest)),
    ]


def keys(code: str) -> list[str]:
    return [partition_of(code).races(code), _numbers(code)]


def _numbers(club: str) -> str:
    """The key of each race's number by its id."""
    return partition_of(club).club(club, "numbers")
