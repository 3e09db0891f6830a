"""A node's way to Redis, on which each feature's store is built, and Redis's clock."""

import secrets
import time
from collections.abc import Callable

from demonrace.server.config import Config
from demonrace.server.errors import StartupError, StoreDown

from .address import Address
from .health import read_info, risks
from .keys import PARTITIONS
from .memory import Memory
from .router import Router
from .scripts import Scripts


class Store:
    """Each method here and in the features' stores gives what Redis holds, or raises StoreDown."""

    def __init__(self, config: Config, scripts: Scripts, observe: Callable[[float], object]) -> None:
        self.node = secrets.token_hex(6)
        self.config = config
        self._address = Address(config.redis)
        self._clock_offset = 0.0
        self.router = Router(self._address, scripts, self.node, observe, wait=config.wait_for_replicas)
        self.memory = Memory(self.router)

    async def open(self) -> list[str]:
        """Check that Redis can be used, and give the ways in which it could lose races."""
        await self.router.connect()
        infos = [await read_info(pipeline) for pipeline in self.router.pipelines.values()]
        if self._address.mode != "cluster" and infos[0].get("cluster_enabled") == "1":
            raise StoreDown("it is part of a cluster, so start the URL with redis+cluster://")
        self.note_time(await self.time())
        return sorted({risk for info in infos for risk in risks(info)})

    def startup_error(self, fault: StoreDown) -> StartupError:
        return StartupError(self._address.complaint(fault))

    def now(self) -> int:
        """Tell the time on the store's clock, from its last reading."""
        return round(time.monotonic() * 1000 + self._clock_offset)

    def note_time(self, now: int) -> None:
        self._clock_offset = now - time.monotonic() * 1000

    async def time(self) -> int:
        """Read the store's clock."""
        return int(await self.router.run(PARTITIONS[0], "time", [PARTITIONS[0].key("barrier")], ()))
