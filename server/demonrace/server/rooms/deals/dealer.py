"""Gets the deal for a room's next race, and keeps the pool of winnable ones full."""

import asyncio

from demonrace.engine import GAMES, profile_of
from demonrace.server import worker
from demonrace.server.errors import Unavailable
from demonrace.server.net.limits.quotas import CALLER

from ..rules import deal_sources
from ..rules.state import Deal, RoomState
from ..store.deal_pool import DealPool
from . import winnable

_REST_S = 1.0


class Dealer:
    """A deal leaves the pool before it is used, so one may be wasted but none is dealt twice."""

    def __init__(self, pool: DealPool) -> None:
        self._pool = pool

    async def deal(self, room: RoomState) -> Deal:
        settings, profile = room.settings, profile_of(room.settings.game)
        seed = deal_sources.for_next_race(room).seed
        if seed is None and settings.winnable:
            return await self.winnable(profile)
        seed = seed or winnable.secret_seed()
        return await worker.SMALL.run(winnable.solved, profile, seed) if settings.pacers else Deal(seed)

    async def winnable(self, profile: str) -> Deal:
        return await self._from_pool(profile) or await worker.SMALL.run(winnable.winnable, profile)

    async def keep_pool_full(self, size: int) -> None:
        while size:
            try:
                short = [p for p in map(profile_of, GAMES) if await self._pool.size(p) < size]
                for profile in short:
                    # Nobody is waiting for these, so they stay out of the way of small jobs.
                    await self._pool.put(profile, await worker.MEDIUM.run(winnable.winnable, profile))
            except Unavailable:
                short = []
            await asyncio.sleep(0 if short else _REST_S)

    async def _from_pool(self, profile: str) -> Deal | None:
        if caller := CALLER.get():
            if not caller.deals.has_turn():
                return None
            caller.deals.spend()
        return await self._pool.take(profile)
