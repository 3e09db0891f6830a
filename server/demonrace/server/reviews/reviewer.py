"""Has each review worked out once, by whichever node is asked for it first."""

import asyncio
import contextlib
import logging

from msgspec.structs import replace

from demonrace import protocol as p
from demonrace.server import worker
from demonrace.server.errors import ServerFull, StoreDown, StoreFull, Unavailable
from demonrace.server.net.limits.quotas import Quota
from demonrace.server.records.replay_cache import ReplayCache
from demonrace.server.storage.budget import Budget

from . import findings
from .store import ReviewStore

log = logging.getLogger("demonrace")

# A hint waits for a step of each review in hand.
MOST_AT_ONCE = 4
_RETRY_MS, _RETRY_WAITING_MS = 250, 1000


class Reviewer:
    """There is no queue: an address has one review in hand at most, and its others wait by asking again."""

    def __init__(self, budget: Budget, replays: ReplayCache) -> None:
        self.reviews = ReviewStore(budget)
        self.replays = replays
        self._store = budget.store
        self._in_hand: dict[Quota, asyncio.Task[None]] = {}

    async def review(self, race_id: str, player: str, run: bytes, quota: Quota) -> p.Review:
        """Give the review or its progress, and begin it if nobody has."""
        name = f"{race_id}:{player}"
        stored, percent = await self.reviews.read(name)
        if stored:
            return p.Review(
                id=race_id, player=player, percent=100, findings=await self._named(race_id, stored)
            )
        if percent is None and self._has_place(quota):
            claim = asyncio.create_task(self.reviews.claim(name))
            self._in_hand[quota] = task = asyncio.create_task(self._work_out(name, run, claim))
            task.add_done_callback(lambda _: self._in_hand.pop(quota))
            try:
                # The work goes on if this request runs out of time.
                await asyncio.shield(claim)
            except StoreFull:
                raise ServerFull from None
            percent = 1
        retry_ms = _RETRY_MS if percent else _RETRY_WAITING_MS
        return p.Review(id=race_id, player=player, percent=percent or 0, retry_ms=retry_ms)

    async def stop(self) -> None:
        for task in self._in_hand.values():
            task.cancel()
        await asyncio.gather(*self._in_hand.values(), return_exceptions=True)

    async def _named(self, race_id: str, stored: bytes) -> p.Findings:
        found, names = findings.unpack(stored), await self.replays.names(race_id)
        return replace(
            found, splits=[replace(run, name=names.get(run.player, run.name)) for run in found.splits]
        )

    def _has_place(self, quota: Quota) -> bool:
        return quota not in self._in_hand and len(self._in_hand) < MOST_AT_ONCE

    async def _work_out(self, name: str, run: bytes, claim: asyncio.Task[bool]) -> None:
        """After a fault the claim expires, and whoever is still asking begins again."""
        try:
            if await claim:
                await self._take_steps(name, run)
        except Unavailable:
            pass
        except Exception:
            log.exception("A review could not be worked out")

    async def _take_steps(self, name: str, run: bytes) -> None:
        reviews, progress = self.reviews, findings.Searches()
        try:
            while True:
                step = await worker.REVIEW.run(findings.step, run, progress)
                if isinstance(step, bytes):
                    return await reviews.save(name, step, self._store.now())
                progress = step
                await reviews.renew(name, progress.percent)
        except asyncio.CancelledError:
            with contextlib.suppress(StoreDown):
                await reviews.release(name)
            raise
