"""A node: one process's listener, from start-up to a clean stop."""

import asyncio
import contextlib
import errno
import logging
import os
from collections.abc import AsyncIterator, Sequence

from websockets.asyncio import server as websockets
from websockets.typing import Subprotocol

from demonrace.protocol import SUBPROTOCOL_JSON, CloseCode

from .config import Config
from .connection import ANSWER_TIMEOUT_S, Connection
from .errors import StartupError
from .hubs import Hubs
from .outlet import CLOSE_TIMEOUT_S, Socket
from .store.pipe import TIMEOUT_S
from .store.store import Store
from .web.routes import Routes

# The library reports each connection, and a traceback for each client that breaks off its handshake.
_socket_log = logging.getLogger("demonrace.sockets")
_socket_log.setLevel(logging.ERROR)
_socket_log.addFilter(lambda record: record.msg != "opening handshake failed")

_FAREWELL_S = 2.0


class Node:
    """The connections of one process, and the listener that takes them."""

    def __init__(self, config: Config, store: Store, hubs: Hubs) -> None:
        self.port = config.port
        self._config = config
        self._store = store
        self._hubs = hubs
        self._connections: set[Connection] = set()
        self._draining = False

    @contextlib.asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        config = self._config
        try:
            server = await websockets.serve(
                self._converse,
                config.host,
                config.port,
                create_connection=Socket,
                process_request=Routes(self._store, lambda: self._hubs.healthy and not self._draining),
                select_subprotocol=_select_subprotocol,
                compression=None,
                max_size=config.limits.frame_bytes,
                close_timeout=CLOSE_TIMEOUT_S,
                server_header=None,
                logger=_socket_log,
                backlog=2048,
            )
        except (OSError, OverflowError, UnicodeError) as fault:
            raise StartupError(_why_not_listening(config, fault)) from None
        self.port = server.sockets[0].getsockname()[1]
        try:
            yield
        finally:
            await self._drain(server)

    async def _converse(self, socket: websockets.ServerConnection) -> None:
        assert isinstance(socket, Socket)
        connection = Connection(socket, self._hubs, self._store, self._config)
        self._connections.add(connection)
        try:
            await connection.run()
        finally:
            self._connections.discard(connection)

    async def _drain(self, server: websockets.Server) -> None:
        """Answer the requests in hand, send every client elsewhere, and store that they went."""
        self._draining = True
        server.close(close_connections=False)
        for connection in self._connections:
            connection.outlet.close(CloseCode.RECONNECT, "This server is restarting. Reconnect.")
        busy = any(connection.outlet.busy for connection in self._connections)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), _FAREWELL_S + (ANSWER_TIMEOUT_S if busy else 0))
        for connection in self._connections:
            connection.outlet.abort()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._hubs.empty.wait(), _FAREWELL_S)


@contextlib.asynccontextmanager
async def serve(config: Config) -> AsyncIterator[Node]:
    """Run a node for the length of the block, or raise StartupError."""
    store = Store(config)
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(store.close)
        await store.open()
        hubs = Hubs(store, config)
        stack.callback(hubs.stop)
        for chore in (hubs.inbox.run(), hubs.sweep_for_ever()):
            stack.push_async_callback(_cancel, asyncio.create_task(chore))
        try:
            await asyncio.wait_for(hubs.inbox.open.wait(), TIMEOUT_S)
        except TimeoutError:
            raise StartupError(
                "Redis does not let this user subscribe to channels named demonrace:*."
            ) from None
        node = Node(config, store, hubs)
        await stack.enter_async_context(node.listening())
        yield node


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


def _select_subprotocol(_: websockets.ServerConnection, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    return Subprotocol(SUBPROTOCOL_JSON) if SUBPROTOCOL_JSON in offered else None


def _why_not_listening(config: Config, fault: Exception) -> str:
    number = getattr(fault, "errno", None) or 0
    if number == errno.EADDRINUSE:
        return f"Port {config.port} is in use. Stop what is using it, or choose another with --port."
    reason = os.strerror(number) if number > 0 else getattr(fault, "strerror", None) or str(fault)
    return f"Cannot listen on {config.host}, port {config.port}: {reason}."
