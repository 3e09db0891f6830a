"""A pipeline and a subscription for each Redis primary, kept in step with failovers and resharding."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from demonrace.server.errors import NoReplica, StoreDown

from .address import Address
from .connection import Command
from .keys import NOTICES, PARTITIONS, Partition
from .pipeline import Pipeline
from .replicas import SETTLE_S, Replicas
from .scripts import Scripts
from .subscription import Listener, Subscription
from .url import Endpoint

_LOCATE_INTERVAL_S = 0.5


class Router:
    """While `refusal` is set, only the reading of the data's format gets through."""

    def __init__(
        self, address: Address, scripts: Scripts, node: str, observe: Callable[[float], object], *, wait: bool
    ) -> None:
        self.pipelines: dict[Endpoint, Pipeline] = {}
        self.refusal: str | None = None
        self.scripts = scripts
        self._address = address
        self._node = node
        self._observe = observe
        self._wait = wait
        self._histories: set[str] = set()
        self._places: dict[Partition, Endpoint] = {}
        self._subscriptions: list[Subscription] = []

    @property
    def subscribed(self) -> bool:
        return bool(self._subscriptions) and all(each.open for each in self._subscriptions)

    @property
    def why_not_subscribed(self) -> str:
        return next((each.fault for each in self._subscriptions if each.fault), "no answer")

    @property
    def replicas(self) -> int:
        """The number of replicas that are waited for, at the primary with the fewest."""
        return min((pipeline.replicas.needed for pipeline in self.pipelines.values()), default=0)

    def pipeline(self, partition: Partition) -> Pipeline:
        return self.pipelines[self._places[partition]]

    def call(self, partition: Partition, command: Command, *, repeatable: bool = True) -> asyncio.Future[Any]:
        return self.pipeline_for_work(partition).call(command, repeatable=repeatable)

    def run(
        self,
        partition: Partition,
        script: str,
        keys: list[str],
        arguments: Command,
        *,
        repeatable: bool = True,
    ) -> asyncio.Future[Any]:
        command = ("EVALSHA", self.scripts.shas[script], len(keys), *keys, *arguments)
        return self.call(partition, command, repeatable=repeatable)

    def pipeline_for_work(self, partition: Partition) -> Pipeline:
        if self.refusal:
            raise StoreDown(self.refusal)
        return self.pipelines[self._places[partition]]

    async def connect(self) -> None:
        """Reach every primary. One that has lately lost a replica takes a while to make sure of."""
        deadline = time.monotonic() + 4 * SETTLE_S
        while True:
            await self.locate()
            try:
                for pipeline in self.pipelines.values():
                    await pipeline.call(["PING"])
                return
            except NoReplica:
                if time.monotonic() > deadline:
                    raise
            await asyncio.sleep(_LOCATE_INTERVAL_S)

    async def locate(self) -> bool:
        """Find out where the partitions are, and say whether one has moved."""
        places = await self._address.locate()
        if places == self._places:
            return False
        old, self._places = self.pipelines, places
        self.pipelines = {place: old.pop(place) for place in set(places.values()) & old.keys()}
        for place in set(places.values()) - self.pipelines.keys():
            replicas = Replicas(self._address, place, self._histories, wait=self._wait)
            self.pipelines[place] = Pipeline(
                partial(self._address.connection, place),
                self.scripts.sources.values(),
                replicas,
                self._observe,
            )
        for place, pipeline in self.pipelines.items():
            keys = [partition.key("barrier") for partition in self._at(place)[:4]]
            pipeline.replicas.barrier = "EVALSHA", self.scripts.shas["barrier"], 0, *keys
        await asyncio.gather(*(pipeline.close() for pipeline in old.values()))
        return True

    async def listen(self, listener: Listener) -> None:
        """Stay subscribed wherever the partitions are, for ever."""
        while True:
            self._subscriptions = [
                Subscription(
                    partial(self._address.connection, place), pipeline, self._channels(place), listener
                )
                for place, pipeline in self.pipelines.items()
            ]
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(each.run()) for each in self._subscriptions]
                await self._until_moved()
                for task in tasks:
                    task.cancel()

    async def close(self) -> None:
        await asyncio.gather(
            self._address.close(), *(pipeline.close() for pipeline in self.pipelines.values())
        )

    async def _until_moved(self) -> None:
        while True:
            await asyncio.sleep(_LOCATE_INTERVAL_S)
            # With no Sentinel to ask, the primary that we know may well be fine.
            with contextlib.suppress(StoreDown):
                if await self.locate():
                    return

    def _at(self, place: Endpoint) -> list[Partition]:
        return [partition for partition in PARTITIONS if self._places[partition] == place]

    def _channels(self, place: Endpoint) -> list[str]:
        here = self._at(place)
        return [partition.channels + self._node for partition in here] + [NOTICES] * (PARTITIONS[0] in here)
