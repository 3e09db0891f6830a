"""Where Redis is: which server holds each partition at the moment."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from demonrace.server.errors import StoreDown

from .connection import RedisConnection, RedisError, key_slot, pack
from .error_advice import explained
from .keys import PARTITIONS, Partition
from .url import Endpoint, RedisUrl

Answer = TypeVar("Answer")

_ASK_TIMEOUT_S = 1.0
_HEARD_MS = 2500


class Address:
    """A URL of one server, of Sentinels or of a cluster. As text it has no password."""

    def __init__(self, url: str) -> None:
        # Kept open between questions, because setting up TLS holds up the event loop.
        self._asking: RedisConnection | None = None
        self._turn = asyncio.Lock()
        self._url = RedisUrl(url)
        self.mode, self._options, self._seeds = self._url.mode, self._url.options, self._url.seeds

    def __str__(self) -> str:
        return str(self._url)

    def connection(self, endpoint: Endpoint, **overrides: Any) -> RedisConnection:
        """Make a connection that is not open yet."""
        place = {} if "path" in self._options else {"host": endpoint[0], "port": endpoint[1]}
        return RedisConnection({**self._options, **place, **overrides})

    def complaint(self, fault: Exception) -> str:
        """Say in one line why Redis cannot be used, and what to do if that is known."""
        return f"Cannot use Redis at {self}: {explained(str(fault), self._url)}"

    async def locate(self) -> dict[Partition, Endpoint]:
        """Ask the first Sentinel or cluster node that answers."""
        if self.mode is None:
            return dict.fromkeys(PARTITIONS, self._seeds[0])
        return await self._ask_any(self._ask_sentinel if self.mode == "sentinel" else self._ask_cluster)

    async def vouches_for(self, primary: Endpoint, replicas: int) -> bool:
        """Say whether most Sentinels, or most of the cluster, stand by a primary with that many replicas."""
        ask = self._sentinel_vouches if self.mode == "sentinel" else self._cluster_vouches
        try:
            return await self._ask_any(partial(ask, primary, replicas))
        except StoreDown:
            return False

    async def close(self) -> None:
        asking, self._asking = self._asking, None
        if asking:
            await asking.close()

    async def _ask_sentinel(self, seed: Endpoint) -> dict[Partition, Endpoint]:
        primary = await self._ask(seed, "SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._url.service)
        if not primary:
            raise RedisError(f"Sentinel knows no primary named {self._url.service}")
        return dict.fromkeys(PARTITIONS, (primary[0].decode(), int(primary[1])))

    async def _ask_cluster(self, seed: Endpoint) -> dict[Partition, Endpoint]:
        ranges = await self._ask(seed, "CLUSTER", "SLOTS")
        found = {
            partition: _endpoint(primary, seed)
            for first, last, primary, *_ in ranges
            for partition in PARTITIONS
            if first <= key_slot(partition.prefix.encode()) <= last
        }
        if len(found) < len(PARTITIONS):
            raise RedisError("not all of the cluster's slots are assigned")
        members = {_endpoint(member, seed) for _, _, *servers in ranges for member in servers}
        self._seeds += sorted(members - set(self._seeds))
        return found

    async def _sentinel_vouches(self, primary: Endpoint, replicas: int, seed: Endpoint) -> bool:
        """A Sentinel that is cut off with the old primary knows of no failover, so it must hear others."""
        master = _fields(await self._ask(seed, "SENTINEL", "MASTER", self._url.service))
        others = [
            _fields(other) for other in await self._ask(seed, "SENTINEL", "SENTINELS", self._url.service)
        ]
        heard = sum(int(other["last-ok-ping-reply"]) < _HEARD_MS for other in others)
        settled = (master["ip"], int(master["port"])) == primary and master["flags"] == "master"
        return settled and 2 * (heard + 1) > len(others) + 1

    async def _cluster_vouches(self, primary: Endpoint, replicas: int, seed: Endpoint) -> bool:
        """A replica is listed until most primaries agree that it has failed, and it cannot take over then."""
        return any(
            _endpoint(owner, seed) == primary and len(listed) <= replicas
            for _, _, owner, *listed in await self._ask(seed, "CLUSTER", "SLOTS")
        )

    async def _ask_any(self, question: Callable[[Endpoint], Awaitable[Answer]]) -> Answer:
        fault = ""
        async with self._turn:
            for seed in list(self._seeds):
                try:
                    return await question(seed)
                except (RedisError, OSError) as error:
                    fault = str(error) or "no answer"
                    self._seeds.sort(key=seed.__eq__)
                    await self.close()
        raise StoreDown(fault)

    async def _ask(self, seed: Endpoint, *words: str) -> Any:
        overrides = {"db": 0, **self._url.sentinel_login} if self.mode == "sentinel" else {}
        asking = self._asking = self._asking or self.connection(seed, **overrides)
        try:
            async with asyncio.timeout(_ASK_TIMEOUT_S):
                await asking.send([pack(words)])
                return await asking.read()
        except asyncio.CancelledError:
            await self.close()  # Its reply would be taken for that of the next question.
            raise


def _endpoint(member: list[Any], asked: Endpoint) -> Endpoint:
    return member[0].decode() if member[0] else asked[0], member[1]


def _fields(words: list[bytes]) -> dict[str, str]:
    texts = [word.decode() for word in words]
    return dict(zip(texts[::2], texts[1::2], strict=True))
