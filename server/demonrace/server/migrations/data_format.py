"""The number of the stored data's format. A node serves only its own, and converts an earlier one first."""

import asyncio
import contextlib
import logging
import secrets

from demonrace.server.errors import StoreDown
from demonrace.server.redis.keys import PARTITIONS, Partition
from demonrace.server.redis.router import Router

from .migration import Migration, swap

log = logging.getLogger("demonrace")

FORMAT = 3
# The one key that every format shares, by which a node sees that the data has moved on without it.
FORMAT_KEY = "demonrace:{p0}:format"
_CURRENT = b"%d" % FORMAT
_EARLIER = b"1", b"2"
# With a migration's id, this is the format while that runs. Older nodes refuse what is not a number.
_CONVERTING = b"%d, upgrading " % FORMAT


def needs_converting(stored: bytes) -> bool:
    return stored in _EARLIER or stored.startswith(_CONVERTING)


def why_not_served(stored: bytes) -> str | None:
    """`stored` is the value of `FORMAT_KEY`."""
    shown = stored[:20].decode(errors="replace")
    if stored in _EARLIER:
        return f"its data is in format {shown}, until a node of this version converts it to {FORMAT}"
    if stored.startswith(_CONVERTING):
        return f"its data is part way to format {FORMAT}, until a node of this version finishes converting it"
    if stored != _CURRENT:
        return f"its data is in format {shown}, newer than this Demonrace's {FORMAT}: upgrade"
    return None


class DataFormat:
    def __init__(self, router: Router) -> None:
        self._router = router
        self._found_earlier = asyncio.Event()

    async def sweep(self, partition: Partition) -> None:
        if partition is PARTITIONS[0]:
            await self.check()

    async def check(self) -> None:
        """Refuse all work while the data is in another format."""
        stored = await self._read()
        self._router.refusal = why_not_served(stored)
        if needs_converting(stored):
            self._found_earlier.set()
        if self._router.refusal:
            raise StoreDown(self._router.refusal)

    async def convert(self) -> None:
        """Bring earlier data to this format, or take up a conversion that has begun."""
        while needs_converting(stored := await self._read()):
            if stored in _EARLIER:
                await self._replace(stored, _CONVERTING + secrets.token_hex(3).encode())
            else:
                log.info("Converting the stored data to format %d", FORMAT)
                await Migration(self._router, stored.removeprefix(_CONVERTING)).run()
                await self._replace(stored, _CURRENT)
                log.info("The conversion is complete")

    async def keep_converted(self) -> None:
        """Convert whenever `check` finds earlier data, as it does when an old backup is restored."""
        while True:
            await self._found_earlier.wait()
            self._found_earlier.clear()
            # The sweep reports an outage, and its next check brings us back here.
            with contextlib.suppress(StoreDown):
                await self.convert()

    async def _read(self) -> bytes:
        """An empty Redis is given this format."""
        while not (stored := await self._router.pipeline(PARTITIONS[0]).call(("GET", FORMAT_KEY))):
            await self._replace(b"", _CURRENT)
        return bytes(stored)

    async def _replace(self, old: bytes, new: bytes) -> None:
        await swap(self._router, PARTITIONS[0], FORMAT_KEY, old, new)
