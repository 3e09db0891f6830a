"""How many people are in rooms, on all nodes. Each node tells the others, so nothing is stored."""

import asyncio
import contextlib
import time
from collections.abc import Collection

from demonrace.protocol import Kind
from demonrace.server.errors import StoreDown
from demonrace.server.rooms.core import Core
from demonrace.server.rooms.handlers.client import Client

HEADCOUNT = "headcount"
_INTERVAL_S, _BELIEVED_S = 2, 5


class Headcount:
    def __init__(self) -> None:
        self._counts: dict[str, tuple[int, float]] = {}

    def total(self) -> int:
        return sum(count for count, until in self._counts.values() if time.monotonic() < until)

    def hear(self, update: str) -> None:
        node, count = update.rsplit(" ", 1)
        now = time.monotonic()
        self._counts = {other: told for other, told in self._counts.items() if now < told[1]}
        self._counts[node] = int(count), now + _BELIEVED_S

    async def run(self, core: Core, clients: Collection[Client]) -> None:
        while True:
            await asyncio.sleep(_INTERVAL_S)
            people = {c.person for c in clients if c.session and c.identity.kind == Kind.HUMAN}
            if people:
                with contextlib.suppress(StoreDown):
                    await core.rooms.tell_nodes(HEADCOUNT, f"{core.store.node} {len(people)}")
