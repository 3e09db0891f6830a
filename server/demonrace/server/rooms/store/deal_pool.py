"""The winnable deals that are waiting to be dealt."""

import logging

import msgspec

from demonrace.server.redis.health import read_info
from demonrace.server.redis.keys import PARTITIONS
from demonrace.server.redis.router import Router

from ..rules.state import Deal

log = logging.getLogger("demonrace")

DEAL_POOLS = PARTITIONS[0].key("pool", "")


class _Pooled(msgspec.Struct):
    """A deal, good only in the run of Redis that took it: a backup or replica may hold one already played."""

    deal: Deal | None = None
    run: str = ""


class DealPool:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def size(self, profile: str) -> int:
        return int(await self._router.call(PARTITIONS[0], ("LLEN", DEAL_POOLS + profile)))

    async def put(self, profile: str, deal: Deal) -> None:
        pooled = msgspec.json.encode(_Pooled(deal, await self._redis_run()))
        # Sent twice, it would be dealt twice.
        await self._router.call(PARTITIONS[0], ("RPUSH", DEAL_POOLS + profile, pooled), repeatable=False)

    async def take(self, profile: str) -> Deal | None:
        while stored := await self._router.call(PARTITIONS[0], ("LPOP", DEAL_POOLS + profile)):
            try:
                pooled = msgspec.json.decode(stored, type=_Pooled)
            except ValueError:
                log.error("A deal in the pool of %s could not be read, and was dropped", profile)
                continue
            if pooled.deal and pooled.run == await self._redis_run():
                return pooled.deal
        return None

    async def _redis_run(self) -> str:
        return (await read_info(self._router.pipeline(PARTITIONS[0]), "server")).get("run_id", "")
