"""Three node processes behind a balancer, on a Redis that syncs every write."""

import contextlib
import shutil
import sys

from demonrace.server.records import codec
from harness.clock import Clock
from harness.nodes import NodeProcess
from harness.redis_process import RedisProcess
from harness.relay import Relay
from harness.replicated import KINDS
from tests.faults.balancer import Balancer
from tests.faults.journal import REDIS_CLOCK

MAX_MEMORY = 128 * 2**20
CAN_JUMP = sys.platform == "linux"
_NODES = 3
_REDIS_OPTIONS = {"appendfsync": "always", "maxmemory": str(MAX_MEMORY)}
# A node that starts soon after a replica has gone waits for news of a failover.
_LONE_REDIS_OPTIONS = _REDIS_OPTIONS | {"repl-backlog-ttl": "1", "repl-diskless-sync-delay": "0"}
# Every bot comes from one address.
_OPTIONS = ("--rooms-per-minute", "10000", "--connections-per-address", "20000")


class Deployment:
    """An async context manager. The nodes' logs and Redis's files go in `folder`.

    With `redis` of `single` there is one server, to which each node has a breakable link. Any other kind is
    `replicated`. The nodes are run by `command`, if there is one.
    """

    def __init__(self, folder, redis="single", options=(), command=None):
        self.nodes, self.redis_links = [], []
        self.redis = self.replicated = self._clock = None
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
        REDIS_CLOCK.ahead_ms = 0
        await self._stack.aclose()

    def primaries(self):
        return self.replicated.primaries() if self.replicated else [self.redis]

    def jump_clock(self, ms):
        self._clock.jump(ms)
        REDIS_CLOCK.ahead_ms += ms

    def slow_replica(self, load_s):
        """Give a server that takes about so long to load a copy. It is not started, nor yet a replica."""
        shutil.rmtree(folder := self._folder / "slow-replica", ignore_errors=True)
        delay_us = round(load_s * 1e6 / self.redis.command("DBSIZE"))
        return RedisProcess(folder, options={"key-load-delay": str(delay_us)}, clock=self._clock)

    def has_delivered(self):
        """Say whether every finished race has reached its players' stats."""
        return not any(primary.command("KEYS", "*:outbox") for primary in self.primaries())

    def records(self):
        names = {
            player.decode(): name.decode()
            for primary in self.primaries()
            for key in primary.command("KEYS", "demonrace:*}:names")
            for player, name in primary.command("HGETALL", key).items()
        }
        return [
            codec.unpack(codec.named(primary.command("GET", key), names))
            for primary in self.primaries()
            for key in primary.command("KEYS", "demonrace:*:record:*")
        ]

    async def _start_redis(self):
        enter = self._stack.enter_async_context
        if self._kind == "single":
            self._clock = Clock(self._folder / "clock") if CAN_JUMP else None
            redis = RedisProcess(
                self._folder / "redis", durable=True, options=_LONE_REDIS_OPTIONS, clock=self._clock
            )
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
