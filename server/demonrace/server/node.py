"""A node: one process's listener and background tasks, from start-up to a clean stop."""

import asyncio
import contextlib
import errno
import logging
import os
from collections.abc import AsyncIterator
from functools import partial

from websockets.asyncio.server import Server

from demonrace.protocol import CloseCode

from .config import Config
from .errors import StartupError, StoreDown
from .net import websocket
from .net.connection import ANSWER_TIMEOUT_S, Connection
from .net.http.connections import Connections
from .net.http.routes import Routes
from .net.limits.quotas import Quota
from .net.websocket import Socket
from .redis.pipeline import TIMEOUT_S
from .rooms.handlers.client import Client
from .rooms.handlers.fast_moves import FastMoves
from .tasks import Supervisor
from .wiring import Services

log = logging.getLogger("demonrace")

_CLOSING_S = 2.0


class Node:
    """The clients of one process, and the listener that takes them."""

    def __init__(self, config: Config) -> None:
        self.port = config.port
        self._config = config
        self._draining = False
        self.services = services = Services(config)
        self._clients = services.clients
        self._core = core = services.core
        self._dispatcher = services.dispatcher()
        metrics = services.metrics
        self._connections = Connections(config, metrics)
        self._routes = Routes(config, metrics, self._connections, self._is_ready, lambda: self._draining)
        services.add_routes(self._routes)
        metrics.ready.set_function(self._is_ready)
        metrics.connections.set_function(self._clients.__len__)
        metrics.replicas.set_function(lambda: core.store.router.replicas)
        metrics.local_rooms.set_function(core.registry.__len__)
        metrics.rooms.set_function(lambda: core.sweep.rooms_in_all)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(self.services.aclose)
            risks = await self.services.open(convert=True)
            stack.push_async_callback(self.services.reviewer.stop)
            await self._start_tasks(await stack.enter_async_context(Supervisor()))
            await stack.enter_async_context(self._routes.scrape.sharing())
            stack.push_async_callback(self._drain, await self._listen())
            for risk in risks:
                log.warning("%s", risk)
            yield

    def _is_ready(self) -> bool:
        return self._core.sweep.working and self._core.store.router.subscribed and not self._draining

    async def _start_tasks(self, supervisor: Supervisor) -> None:
        core = self._core
        await core.sweep.run_once()
        self.services.start_tasks(supervisor)
        try:
            await asyncio.wait_for(core.registry.subscribed.wait(), TIMEOUT_S)
        except TimeoutError:
            fault = StoreDown(f"it does not let a node subscribe: {core.store.router.why_not_subscribed}")
            raise core.store.startup_error(fault) from None

    async def _listen(self) -> Server:
        try:
            server = await websocket.listen(self._config, self._accept, self._routes, self._linger)
        except (OSError, OverflowError, UnicodeError) as fault:
            raise StartupError(why_not_listening(self._config, fault)) from None
        self.port = server.sockets[0].getsockname()[1]
        return server

    async def _accept(self, socket: Socket) -> None:
        with self._connections.counted(socket) as verdict:
            if isinstance(verdict, Quota):
                await self._serve(socket, verdict)
            else:
                # A close code, not an HTTP status, because a browser's script can read only the first.
                await socket.close(CloseCode.OVERLOADED, verdict)

    async def _linger(self, socket: Socket) -> None:
        with self._connections.counted(socket) as verdict:
            if isinstance(verdict, Quota):
                await socket.until_stalled()

    async def _serve(self, socket: Socket, quota: Quota) -> None:
        socket.budget = quota.reads
        client = Client(Connection(socket, self.services.metrics), quota, self._core)
        self._clients.add(client)
        try:
            await client.connection.run(partial(self._dispatcher.answer, client), FastMoves(client).take)
        finally:
            self._clients.discard(client)
            client.disconnected()

    async def _drain(self, server: Server) -> None:
        """Turn unready, answer the requests in hand, send the clients elsewhere and store that they went."""
        self._draining = True
        log.info("Stopping, with %d connections to send elsewhere", len(self._clients))
        await asyncio.sleep(self._config.drain_s)
        server.close(close_connections=False)
        for client in self._clients:
            client.sender.close(CloseCode.RECONNECT, "This server is restarting. Reconnect.")
        busy = any(client.sender.busy for client in self._clients)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _CLOSING_S + (ANSWER_TIMEOUT_S if busy else 0))
        for client in self._clients:
            client.sender.abort()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._core.registry.empty.wait(), _CLOSING_S)


@contextlib.asynccontextmanager
async def serve(config: Config) -> AsyncIterator[Node]:
    """Run a node for the length of the block. Raises StartupError, or TaskFailure if it cannot go on."""
    node = Node(config)
    async with node.running():
        yield node


def why_not_listening(config: Config, fault: Exception) -> str:
    number = getattr(fault, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return f"Port {config.port} is in use. Stop what is using it, or choose another with --port."
    reason = os.strerror(number) if number > 0 else getattr(fault, "strerror", None) or str(fault)
    return f"Cannot listen on {config.host}, port {config.port}: {reason}."
