"""Where the trials are held: a real node, the proxy before it, and a room with its host."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from demonrace.sdk import connect
from demonrace.server.config import Config
from demonrace.server.node import serve

from .partner import Partner
from .proxy import HOST, Proxy

_DOWN_S = 1.0


class Ring:
    """Get one from `open_ring`."""

    proxy: Proxy
    partner: Partner

    def __init__(self, redis: str) -> None:
        self.node_port = 0
        self._redis = redis
        self._node = AsyncExitStack()

    @property
    def code(self) -> str:
        return self.partner.race.code

    @property
    def link(self) -> str:
        return f"http://{HOST}:{self.proxy.port}/r/{self.code}"

    @property
    def socket(self) -> str:
        return f"ws://{HOST}:{self.proxy.port}/ws"

    @property
    def node_address(self) -> str:
        """The way to the node that does not lead through the proxy."""
        return f"ws://{HOST}:{self.node_port}"

    async def start_node(self) -> None:
        config = Config(redis=self._redis, host=HOST, port=self.node_port, stock=0)
        self.node_port = (await self._node.enter_async_context(serve(config))).port

    async def stop_node(self) -> None:
        await self._node.aclose()

    async def restart_node(self) -> None:
        """Stay down for long enough that a prompt client's first attempt is refused."""
        self.proxy.node_is_up = False
        await self.stop_node()
        await asyncio.sleep(_DOWN_S)
        await self.start_node()
        self.proxy.node_is_up = True


@asynccontextmanager
async def open_ring(redis: str, port: int) -> AsyncIterator[Ring]:
    """Run a ring for the length of the block, or raise StartupError."""
    ring = Ring(redis)
    async with AsyncExitStack() as stack:
        await ring.start_node()
        stack.push_async_callback(ring.stop_node)
        host = await stack.enter_async_context(connect(ring.node_address, name="Partner", kind="bot"))
        room = await host.create(watch=True, countdown_s=0, time_limit_s=86400, undo="free", winnable=False)
        ring.partner = Partner(room)
        ring.proxy = Proxy(ring.node_port)
        await stack.enter_async_context(ring.proxy.listening(port))
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        stack.callback(tasks.create_task(ring.partner.host()).cancel)
        yield ring
