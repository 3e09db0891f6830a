"""All the hubs of a node, kept current by news from other nodes and by a sweep of the store."""

import asyncio
import itertools
import logging
import time

import msgspec

from demonrace.protocol import Chat

from .config import Config
from .errors import StoreDown
from .hub import Hub
from .outlet import Push
from .store.keys import PARTITIONS, Partition, partition_of
from .store.layout import read_tally
from .store.store import Store

log = logging.getLogger("demonrace")

SWEEP_INTERVAL_S = 1.0
_SWEEPS_PER_AUDIT = 5


class Hubs:
    """A hub is made when it is first asked for, and takes itself out when it falls idle."""

    def __init__(self, store: Store, config: Config) -> None:
        self._store = store
        self._config = config
        self._hubs: dict[str, Hub] = {}
        self._reachable_since: float | None = time.monotonic()
        self.inbox = store.inbox(self._hear, self._distrust)
        self.empty = asyncio.Event()
        self.empty.set()

    @property
    def healthy(self) -> bool:
        return self._reachable_since is not None and self.inbox.open.is_set()

    def __getitem__(self, code: str) -> Hub:
        if code not in self._hubs:
            self._hubs[code] = Hub(code, self._store, self._config, self._retire)
            self.empty.clear()
        return self._hubs[code]

    def stop(self) -> None:
        for hub in self._hubs.values():
            hub.stop()

    async def sweep_for_ever(self) -> None:
        for count in itertools.count(1):
            audit = count % _SWEEPS_PER_AUDIT == 0
            faults = await asyncio.gather(*(self._sweep(partition, audit) for partition in PARTITIONS))
            fault = next(filter(None, faults), None)
            if fault and self._reachable_since is not None:
                log.warning("Redis cannot be reached: %s", fault)
                self._reachable_since = None
            elif not fault and self._reachable_since is None:
                log.info("Redis is back")
                self._reachable_since = time.monotonic()
            await asyncio.sleep(SWEEP_INTERVAL_S)

    async def _sweep(self, partition: Partition, audit: bool) -> StoreDown | None:
        try:
            chores = await self._store.sweep(partition)
            if audit:
                self._audit(partition, await self._store.revisions(partition))
        except StoreDown as fault:
            return fault
        for code in chores.due:
            self[code].refresh()
        # After an outage every node looks dead, so give the others time to show a pulse.
        since = self._reachable_since
        if since is not None and time.monotonic() - since >= self._config.node_timeout_s:
            for node, codes in chores.abandoned.items():
                for code in codes:
                    self[code].refresh(dead_node=node)
        return None

    def _audit(self, partition: Partition, stored: dict[str, str]) -> None:
        """Refresh each room on which this node and the store differ, whatever news was missed."""
        for code in stored.keys() | {code for code in self._hubs if partition_of(code) is partition}:
            if self[code].revision != stored.get(code):
                self[code].refresh()

    def _hear(self, news: str) -> None:
        kind, code, *rest = news.split(" ", 2)
        hub = self._hubs.get(code)
        if hub is None:
            return
        if kind == "room":
            hub.refresh()
        elif kind == "move":
            race, player, tally = rest[0].split(" ", 2)
            hub.moved(int(race), player, *read_tally(tally))
        elif kind == "chat":
            at, body = rest[0].split(" ", 1)
            chat = msgspec.json.decode(body, type=Chat)
            chat.at = int(at)
            hub.audience.broadcast(Push(chat))

    def _distrust(self) -> None:
        for hub in self._hubs.values():
            hub.audience.forget_moves()
            hub.refresh()

    def _retire(self, hub: Hub) -> None:
        if self._hubs.get(hub.code) is hub:
            del self._hubs[hub.code]
        if not self._hubs:
            self.empty.set()
