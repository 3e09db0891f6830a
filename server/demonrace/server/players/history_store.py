"""Each player's latest races, best times and totals, which expire and are evicted together."""

import asyncio
import hashlib
from collections.abc import Sequence

import msgspec

from demonrace.engine import GAMES
from demonrace.protocol import PastRace
from demonrace.server.config import Config
from demonrace.server.records.codec import Priority
from demonrace.server.records.ledger import ledger_keys, rank
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router
from demonrace.server.redis.scripts import LuaFolder

from .totals import PlayerTotals

RECENT_RACES = 20
LUA = LuaFolder(__package__, keys=ledger_keys("history"))


class HistoryStore:
    def __init__(self, router: Router, config: Config) -> None:
        self._router = router
        self._call = router.call
        self._expiry_ms = round(config.history_expiry_s * 1000)

    async def read(self, player: str, games: Sequence[str]) -> tuple[list[PastRace], list[PastRace]]:
        """Give a player's latest races, and their best in each game."""
        partition = partition_of(player)
        recent, *bests = await asyncio.gather(
            self._call(partition, ("ZRANGE", partition.key("history", player), 0, -1, "REV")),
            *(self._call(partition, ("ZRANGE", partition.key("best", player, game), 0, 0)) for game in games),
        )
        read = msgspec.json.Decoder(PastRace).decode
        return list(map(read, recent)), [read(best[0]) for best in bests if best]

    async def totals(self, player: str) -> tuple[PlayerTotals, str]:
        """Give a player's totals and the digest that `swap_totals` takes."""
        partition = partition_of(player)
        stored = await self._call(partition, ("GET", partition.key("totals", player))) or b""
        digest = hashlib.sha1(stored, usedforsecurity=False).hexdigest()
        return msgspec.msgpack.decode(stored, type=PlayerTotals) if stored else PlayerTotals(), digest

    async def swap_totals(self, player: str, digest: str, totals: PlayerTotals) -> bool:
        """Replace the totals, unless they have changed. The next `add` enters their size in the ledger."""
        partition = partition_of(player)
        swap = (
            "swap",
            partition.key("totals", player),
            digest,
            msgspec.msgpack.encode(totals),
            self._expiry_ms,
        )
        return bool(await atomic_batch.run(self._router, partition, swap))

    async def add(self, player: str, race: PastRace, *, may_be_best: bool) -> None:
        """It is idempotent."""
        partition, line = partition_of(player), msgspec.json.encode(race)
        recent, best = partition.key("history", player), partition.key("best", player, race.game)
        commands: list[Command] = [
            ("ZADD", recent, race.ended_at, line),
            ("ZREMRANGEBYRANK", recent, 0, -RECENT_RACES - 1),
        ]
        if may_be_best:
            commands += [("ZADD", best, race.time_ms or 0, line), ("ZREMRANGEBYRANK", best, 1, -1)]
        priority = Priority.NOBODY if race.time_ms is None else Priority.PEOPLE
        commands += [
            *(("PEXPIRE", key, self._expiry_ms) for key in (recent, *_further_keys(player))),
            ("enter_history", recent, rank(priority, race.ended_at), *_further_keys(player)),
        ]
        await atomic_batch.run(self._router, partition, *commands)

    async def evict(self, player: str) -> bool:
        partition = partition_of(player)
        eviction = ("evict", partition.key("history", player), *_further_keys(player))
        return bool(await atomic_batch.run(self._router, partition, eviction))


def _further_keys(player: str) -> list[str]:
    partition = partition_of(player)
    return [partition.key("totals", player), *(partition.key("best", player, game) for game in GAMES)]
