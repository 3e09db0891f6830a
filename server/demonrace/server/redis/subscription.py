"""A node's subscription, on which other nodes tell it what happened in the rooms that they share."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import Protocol

from .connection import RedisConnection, RedisError, pack
from .pipeline import TIMEOUT_S, Pipeline

log = logging.getLogger("demonrace")

_RETRY_S = 0.25


class Listener(Protocol):
    def receive(self, update: str) -> None: ...

    def resubscribed(self) -> None:
        """Updates sent while a subscription was down are lost."""


class Subscription:
    """The subscription to one Redis server, made again whenever it or that server's pipeline breaks.

    Behind one address the two could otherwise stay on different servers.
    """

    def __init__(
        self,
        make_connection: Callable[[], RedisConnection],
        pipeline: Pipeline,
        channels: list[str],
        listener: Listener,
    ) -> None:
        self._make_connection = make_connection
        self._pipeline = pipeline
        self._channels = channels
        self._listener = listener
        self.open = False
        self.fault = ""

    async def run(self) -> None:
        while True:
            connection = self._make_connection()
            try:
                await self._subscribe(connection)
                self.open = True
                self._listener.resubscribed()
                await self._listen(connection)
            except (RedisError, OSError) as fault:
                self.fault = str(fault)
            finally:
                self.open = False
                await connection.close()
            await asyncio.sleep(_RETRY_S)

    async def _subscribe(self, connection: RedisConnection) -> None:
        async with asyncio.timeout(TIMEOUT_S):
            await connection.send(pack(("SSUBSCRIBE", channel)) for channel in self._channels)
            pending = len(self._channels)
            while pending:
                pending -= (await connection.read())[0] == b"ssubscribe"

    async def _listen(self, connection: RedisConnection) -> None:
        """Return when the connection stays silent even after a ping, or a cluster moves a channel away."""
        pinged, connections = False, self._pipeline.connections
        while True:
            reply = await connection.read(TIMEOUT_S / 2)
            if connections != self._pipeline.connections:
                return
            if reply is None:
                if pinged:
                    return
                await connection.send([pack(["PING"])])
            elif reply[0] == b"smessage":
                self._take(reply[2])
            elif reply[0] == b"sunsubscribe":
                return
            pinged = reply is None

    def _take(self, update: bytes) -> None:
        """An update is published before the replicas have what it tells of, so it waits for them too."""
        if self._pipeline.replicas.needed:
            self._pipeline.barrier().add_done_callback(partial(self._pass_on_after, update))
        else:
            self._pass_on(update)

    def _pass_on_after(self, update: bytes, barrier: asyncio.Future[object]) -> None:
        # A pipeline that fails connects again, and the rooms are then read afresh.
        if not barrier.exception():
            self._pass_on(update)

    def _pass_on(self, update: bytes) -> None:
        try:
            self._listener.receive(update.decode())
        except Exception as fault:
            # Its text is not logged, since it may hold a racer's move. An audit makes up for a lost update.
            log.error(
                "An update from another node could not be used, and was dropped (%s)", type(fault).__name__
            )
