"""Three node processes behind a balancer, on a Redis that syncs every write."""

import contextlib

from demonrace.server.records import codec
from harness.nodes import NodeProcess
from harness.redis_process import RedisProcess
from harness.relay import Relay
from harness.replicated import KINDS
from tests.faults.balancer import Balancer

MAX_MEMORY = 128 * 2**20
_NODES = 3
_REDIS_OPTIONS = {"appendfsync": "always", "maxmemory": str(MAX_MEMORY)}
# Every bot comes from one address.
_OPTIONS = ("--rooms-per-minute", "10000", "--connections-per-address", "20000")


class Deployment:
    """An async context manager. The nodes' logs and Redis's files go in `folder`.

    With `redis` of `single` there is one server, to which each node has a breakable link. Any other kind is
    `replicated`. The nodes are run by `command`, if there is one.
    """

    def __init__(self, folder, redis="single", options=(), command=None):
        self.nodes, self.redis_links = [], []
        self.redis = self.replicated = None
        self._folder = folder
        self._kind = redis
        self._options = (*_OPTIONS, *options)
        self._command = command
        self._stack = contextlib.AsyncExitStack()

    async def __aenter__(self):
        try:
            await self._start_redis()
            await self._start_nodes()
            self.balancer = await self._stack.enter_async_context(Balancer(node.port for node in self.nodes))
        except BaseException:
            await self._stack.aclose()
            raise
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    def primaries(self):
        return self.replicated.primaries() if self.replicated else [self.redis]

    def records(self):
        return [
            codec.unpack(primary.command("GET", key))
            for primary in self.primaries()
            for key in primary.command("KEYS", "demonrace:*:record:*")
        ]

    async def _start_redis(self):
        enter = self._stack.enter_async_context
        if self._kind == "single":
            redis = RedisProcess(self._folder / "redis", durable=True, options=_REDIS_OPTIONS)
            self.redis = self._stack.enter_context(redis)
            self.redis_links = [await enter(Relay(redis.port)) for _ in range(_NODES)]
        else:
            self.replicated = await enter(KINDS[self._kind](self._folder, options=_REDIS_OPTIONS))

    async def _start_nodes(self):
        urls = [f"redis://127.0.0.1:{link.port}" for link in self.redis_links]
        for number, url in enumerate(urls or [self.replicated.url] * _NODES):
            node = NodeProcess(url, self._folder / f"node-{number}.log", self._options)
            node.command = self._command or node.command
            self.nodes.append(node)
            self._stack.callback(node.kill)
            await node.start()
