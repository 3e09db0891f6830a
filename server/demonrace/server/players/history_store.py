"""Each player's latest races, best times and totals, which expire and are evicted together."""

import asyncio
import hashlib
from collections.abc import Sequence

import msgspec

from demonrace.engine import GAMES
from demonrace.protocol import PastRace
from demonrace.server.config import Config
from demonrace.server.records.codec import Worth
from demonrace.server.records.ledger import rank
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router

from .totals import PlayerTotals

RECENT_RACES = 20


class Histories:
    def __init__(self, router: Router, config: Config) -> None:
        self._router = router
        self._call = router.call
        self._expiry_ms = round(config.history_expiry_s * 1000)

    async def read(self, player: str, games: Sequence[str]) -> tuple[list[PastRace], list[PastRace]]:
        """Give a player's latest races, and their best in each game."""
        partition = partition_of(player)
        recent, *bests = await asyncio.gather(
            self._call(partition, ("ZRANGE", partition.history(player), 0, -1, "REV")),
            *(self._call(partition, ("ZRANGE", partition.best(player, game), 0, 0)) for game in games),
        )
        read = msgspec.json.Decoder(PastRace).decode
        return list(map(read, recent)), [read(best[0]) for best in bests if best]

    async def totals(self, player: str) -> tuple[PlayerTotals | None, str]:
        """Give a player's totals if any are stored, and the digest that `swap_totals` takes."""
        partition = partition_of(player)
        stored = await self._call(partition, ("GET", partition.totals(player))) or b""
        digest = hashlib.sha1(stored, usedforsecurity=False).hexdigest()
        return msgspec.msgpack.decode(stored, type=PlayerTotals) if stored else None, digest

    async def swap_totals(self, player: str, digest: str, totals: PlayerTotals) -> bool:
        """Replace the totals, unless they have changed. The next `add` enters their size in the ledger."""
        partition = partition_of(player)
        swap = ("swap", partition.totals(player), digest, msgspec.msgpack.encode(totals), self._expiry_ms)
        return bool(await atomic_batch.run(self._router, partition, swap))

    async def add(self, player: str, race: PastRace, *, may_be_best: bool) -> None:
        """Twice is the same as once."""
        partition, line = partition_of(player), msgspec.json.encode(race)
        recent, best = partition.history(player), partition.best(player, race.game)
        commands: list[Command] = [
            ("ZADD", recent, race.ended_at, line),
            ("ZREMRANGEBYRANK", recent, 0, -RECENT_RACES - 1),
        ]
        if may_be_best:
            commands += [("ZADD", best, race.time_ms or 0, line), ("ZREMRANGEBYRANK", best, 1, -1)]
        worth = Worth.NOBODY if race.time_ms is None else Worth.PEOPLE
        commands += [
            *(("PEXPIRE", key, self._expiry_ms) for key in (recent, *_further_keys(player))),
            ("enter_history", recent, rank(worth, race.ended_at), *_further_keys(player)),
        ]
        await atomic_batch.run(self._router, partition, *commands)

    async def evict(self, player: str) -> bool:
        partition = partition_of(player)
        eviction = ("evict", partition.history(player), *_further_keys(player))
        return bool(await atomic_batch.run(self._router, partition, eviction))


def _further_keys(player: str) -> list[str]:
    partition = partition_of(player)
    return [partition.totals(player), *(partition.best(player, game) for game in GAMES)]
