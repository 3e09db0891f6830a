"""One connection to Redis, on which all the commands that are waiting go out together."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, RedisError, ResponseError

from ..errors import StoreDown
from . import scripts

TIMEOUT_S = 3.0
Command = Sequence[str | bytes | int]


class _Call(NamedTuple):
    command: Command
    repeatable: bool
    reply: asyncio.Future[Any]


class Pipe:
    """Replies come in the order of the calls, and there is never a wait to fill a batch."""

    def __init__(
        self, make_connection: Callable[[], AbstractConnection], observe: Callable[[float], object]
    ) -> None:
        self._observe = observe
        self._make_connection = make_connection
        self._connection: AbstractConnection | None = None
        self._waiting: list[_Call] = []
        self._sent: list[_Call] = []
        self._task: asyncio.Task[None] | None = None

    def call(self, command: Command, *, repeatable: bool = True) -> asyncio.Future[Any]:
        """Give the reply, or StoreDown. If the reply is lost, only a repeatable command is sent again."""
        loop = asyncio.get_running_loop()
        reply: asyncio.Future[Any] = loop.create_future()
        self._waiting.append(_Call(command, repeatable, reply))
        if self._task is None:
            self._task = loop.create_task(self._work())
        return reply

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        _fail(self._sent + self._waiting, RedisError("the connection was given up"))
        await self._disconnect()

    async def _work(self) -> None:
        try:
            while self._waiting:
                self._sent, self._waiting = self._waiting, []
                began = time.monotonic()
                await self._settle(self._sent)
                self._sent = []
                self._observe(time.monotonic() - began)
        finally:
            self._task = None

    async def _settle(self, batch: list[_Call]) -> None:
        try:
            async with asyncio.timeout(TIMEOUT_S):
                try:
                    await self._exchange(batch)
                except (RedisError, OSError):
                    await self._disconnect()
                    await self._exchange(batch)
        except (RedisError, OSError) as fault:
            # Those behind this batch have waited as long, and would only wait for the same fault again.
            batch, self._waiting = batch + self._waiting, []
            _fail(batch, fault)
            await self._disconnect()

    async def _exchange(self, batch: list[_Call]) -> None:
        connection = await self._connected()
        calls = [call for call in batch if not call.reply.done()]
        unknown_script = None
        answered = 0
        try:
            await connection.send_packed_command(connection.pack_commands(call.command for call in calls))
            for call in calls:
                try:
                    value = await connection.read_response()
                except NoScriptError as fault:
                    unknown_script = fault
                except ResponseError as fault:
                    _fail([call], fault)
                else:
                    if not call.reply.done():
                        call.reply.set_result(value)
                answered += 1
        except (RedisError, OSError) as fault:
            _fail([call for call in calls[answered:] if not call.repeatable], fault)
            raise
        if unknown_script:
            raise unknown_script

    async def _connected(self) -> AbstractConnection:
        # Anything to read between batches is the end of the stream. Seeing it now saves a doubtful write.
        if self._connection is not None and not await self._connection.can_read():
            return self._connection
        await self._disconnect()
        connection = self._connection = self._make_connection()
        await connection.connect()
        await connection.send_packed_command(
            connection.pack_commands(("SCRIPT", "LOAD", script.source) for script in scripts.ALL)
        )
        for _ in scripts.ALL:
            await connection.read_response()
        return connection

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.disconnect(nowait=True)


def _fail(calls: list[_Call], fault: Exception) -> None:
    for call in calls:
        if not call.reply.done():
            call.reply.set_exception(StoreDown(str(fault) or f"no answer in {TIMEOUT_S:g} s"))
