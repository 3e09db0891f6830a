"""A bare connection to one Redis server. No other module uses redis-py, whose parts here are private."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Any

import hiredis
from redis._parsers import BaseParser
from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.crc import key_slot
from redis.exceptions import ConnectionError as ConnectionLost
from redis.exceptions import (
    InvalidResponse,
    NoScriptError,
    OutOfMemoryError,
    ReadOnlyError,
    RedisError,
    ResponseError,
)

__all__ = [
    "Command",
    "NoScriptError",
    "OutOfMemoryError",
    "ReadOnlyError",
    "RedisConnection",
    "RedisError",
    "ResponseError",
    "key_slot",
    "pack",
    "parse_info",
    "parse_url",
]

Command = Sequence[str | bytes | int]
# Whatever the URL says. RESP2 keeps replies plain, and time-outs and retries are ours: redis-py would run
# a script twice.
_FIXED = {"protocol": 2, "socket_timeout": None, "decode_responses": False, "health_check_interval": 0}


def pack(command: Command) -> bytes:
    packed: bytes = hiredis.pack_command(tuple(command))  # type: ignore[arg-type]
    return packed


def parse_info(reply: bytes) -> dict[str, str]:
    return dict(line.split(":", 1) for line in reply.decode(errors="replace").splitlines() if ":" in line)


class _Replies(asyncio.Protocol):
    """Parses all that a read holds at once. `fault` is set when no more will come."""

    def __init__(self) -> None:
        self.parsed: list[Any] = []
        self.fault: Exception | None = None
        self._reader = hiredis.Reader(InvalidResponse, BaseParser.parse_error)
        self._waiter: asyncio.Future[None] | None = None

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        try:
            while (reply := self._reader.gets()) is not False:
                self.parsed.append(reply)
        except InvalidResponse as fault:
            self.fault = fault
        self._wake()

    def connection_lost(self, fault: Exception | None) -> None:
        self.fault = fault or ConnectionLost("Connection closed by server.")
        self._wake()

    async def take(self, count: int) -> list[Any]:
        while len(self.parsed) < count:
            if self.fault:
                raise self.fault
            self._waiter = asyncio.Future()
            await self._waiter
        taken, self.parsed = self.parsed[:count], self.parsed[count:]
        return taken

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)


class RedisConnection:
    """redis-py opens it on first use, and logs in. Its methods raise RedisError or OSError."""

    def __init__(self, options: dict[str, Any]) -> None:
        """`options` are as `parse_url` gives them."""
        options = {**options, **_FIXED}
        self.raw: AbstractConnection = options.pop("connection_class", Connection)(**options)
        self._transport: asyncio.WriteTransport | None = None
        self._replies = _Replies()

    @property
    def idle(self) -> bool:
        """Whether it has neither been closed nor sent anything that is unread."""
        return not (self._replies.parsed or self._replies.fault)

    async def send(self, packed: Iterable[bytes]) -> None:
        if self._transport is None:
            await self.raw.connect_check_health(check_health=False)
            assert self.raw._writer is not None
            self._transport = self.raw._writer.transport
            self._transport.set_protocol(self._replies)
        if self._transport.is_closing():
            raise ConnectionLost("Connection closed by server.")
        self._transport.write(b"".join(packed))

    async def read(self, timeout_s: float | None = None) -> Any:
        """Give the next reply, or None if there is none in time. Raise it if it is a refusal."""
        try:
            async with asyncio.timeout(timeout_s) as limit:
                [reply] = await self._replies.take(1)
        except TimeoutError:
            if limit.expired():
                return None
            raise
        if isinstance(reply, RedisError):
            raise reply
        return reply

    async def read_many(self, count: int) -> list[Any]:
        """Give the next replies, with a RedisError in the place of each refusal."""
        return await self._replies.take(count)

    async def close(self) -> None:
        self._transport, self._replies = None, _Replies()
        await self.raw.disconnect(nowait=True)
