"""Each player's history, which is one key: their totals, their best times and their latest races."""

import hashlib
import zlib
from collections.abc import Callable

from msgspec import msgpack

from demonrace.server.records.kept_results import KeptRow
from demonrace.server.records.store import RecordStore
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.scripts import LuaFolder
from demonrace.server.redis.store import Store
from demonrace.server.storage.ledger import Item, Tier

from . import stats
from .totals import PlayerHistory

LUA = LuaFolder(__package__, keys=["tokens"])


class HistoryStore:
    """In the ledger, `player:ID` is what a player has earned, and `recent:ID` is the rest of their key."""

    def __init__(self, store: Store, records: RecordStore) -> None:
        self.now = store.now
        self._router = store.router
        self._records = records

    async def read(self, player: str) -> PlayerHistory:
        return unpack(await self._stored(player))

    async def change(self, player: str, owner: str, action: Callable[[PlayerHistory], None]) -> None:
        """Apply an idempotent action by compare-and-set, and have the records of best times go last."""
        while True:
            history = unpack(stored := await self._stored(player))
            before = _best_ids(history)
            action(history)
            for race_id in _best_ids(history) - before:
                await self._records.prize(race_id, player, True)
            if await self._swap(player, stored, *write_commands(player, history, self.now(), owner)):
                break
        for race_id in before - _best_ids(history):
            await self._records.prize(race_id, player, False)

    async def kept_rows(self, race_id: str) -> list[KeptRow]:
        """Give the rows of those whose best time a race has."""
        rows = []
        for player in await self._records.prized_by(race_id):
            bests = [best for best in (await self.read(player)).bests.values() if best.id == race_id]
            rows += [KeptRow(player, best.place, best.status, best.score, best.time_ms) for best in bests]
        return rows

    async def evict(self, item: Item) -> bool:
        """Delete all of a history, unless the player has raced since `item` was read."""
        history, recent = await self.read(item.id), item.partition.key("recent", item.id)
        eviction = "evict_player", item.key, recent, int(item.tier), item.time
        if evicted := bool(await atomic_batch.run(self._router, item.partition, eviction)):
            for race_id in _best_ids(history):
                await self._records.prize(race_id, item.id, False)
        return evicted

    async def erase(self, player: str) -> None:
        partition = partition_of(player)
        for race_id in _best_ids(await self.read(player)):
            await self._records.prize(race_id, player, False)
        items = key(player), partition.key("recent", player)
        await atomic_batch.run(
            self._router, partition, ("DEL", key(player)), *(("forget", item) for item in items)
        )

    async def evict_recent(self, item: Item) -> bool:
        """Leave only what the player has earned."""
        stored = await self._stored(item.id)
        rest = [("SET", key(item.id), pack(stats.earned(unpack(stored))))] if stored else []
        return await self._swap(item.id, stored, *rest, ("forget", item.key))

    async def _stored(self, player: str) -> bytes:
        return await self._router.call(partition_of(player), ("GET", key(player))) or b""

    async def _swap(self, player: str, stored: bytes, *commands: Command) -> bool:
        check = "require_digest", key(player), hashlib.sha1(stored, usedforsecurity=False).hexdigest()
        return bool(await atomic_batch.run(self._router, partition_of(player), check, *commands, ("PING",)))


def key(player: str) -> str:
    return partition_of(player).key("player", player)


def pack(history: PlayerHistory) -> bytes:
    return zlib.compress(msgpack.encode(history))


def unpack(stored: bytes) -> PlayerHistory:
    return msgpack.decode(zlib.decompress(stored), type=PlayerHistory) if stored else PlayerHistory()


def write_commands(player: str, history: PlayerHistory, time: int, owner: str) -> list[Command]:
    packed, races = pack(history), sum(game.counts.races for game in history.totals.games.values())
    tier = Tier.KEPT if races > 1 else Tier.NEWCOMER if races else Tier.EXPENDABLE
    recent_bytes = max(0, len(packed) - len(pack(stats.earned(history)))) if tier == Tier.KEPT else 0
    recent = partition_of(player).key("recent", player)
    return [
        ("SET", key(player), packed),
        ("enter_player", key(player), recent, recent_bytes, int(tier), time, owner),
    ]


def _best_ids(history: PlayerHistory) -> set[str]:
    return {race.id for race in history.bests.values()}
