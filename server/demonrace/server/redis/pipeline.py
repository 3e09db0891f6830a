"""One connection to Redis, on which all the commands that are waiting go out together."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from typing import Any, Protocol

from demonrace.server.errors import NoReplica, StoreDown, StoreFull, WrongKeyType

from .connection import (
    Command,
    NoScriptError,
    OutOfMemoryError,
    ReadOnlyError,
    RedisConnection,
    RedisError,
    ResponseError,
    pack,
)
from .replicas import Replicas, Unreplicated

log = logging.getLogger("demonrace")

TIMEOUT_S = 3.0
# A call may have waited behind a slow batch, and the protocol promises an answer within 5 s.
_LONGEST_S = 4.5
_KINDS: dict[type[Exception], type[StoreDown]] = {OutOfMemoryError: StoreFull, Unreplicated: NoReplica}


class Call(Protocol):
    """A command and whoever waits for it. If its reply is lost, only a repeatable one is sent again."""

    repeatable: bool

    def packed(self) -> bytes: ...
    def done(self) -> bool: ...
    def set_result(self, reply: Any, /) -> None: ...
    def set_exception(self, fault: BaseException, /) -> None: ...


class _Reply(asyncio.Future[Any]):
    def __init__(self, command: Command, repeatable: bool) -> None:
        super().__init__()
        self.repeatable = repeatable
        self._packed = pack(command)

    def packed(self) -> bytes:
        return self._packed


class Pipeline:
    """Replies come in the order of the calls, and only once the replicas have all that they rest on.

    One batch is out at a time, and the next gathers meanwhile. So batches grow with the load, and cost less.
    """

    def __init__(
        self,
        make_connection: Callable[[], RedisConnection],
        scripts: Collection[str],
        replicas: Replicas,
        observe: Callable[[float], object],
    ) -> None:
        self.replicas = replicas
        self.connections = 0
        self._observe = observe
        self._scripts = scripts
        self._make_connection = make_connection
        self._connection: RedisConnection | None = None
        self._waiting: list[Call] = []
        self._sent: list[Call] = []
        self._barrier: _Reply | None = None
        self._waiting_since = 0.0
        self._task: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()

    def call(self, command: Command, *, repeatable: bool = True) -> asyncio.Future[Any]:
        """Give the reply, or StoreDown."""
        reply = _Reply(command, repeatable)
        self.submit(reply)
        return reply

    def submit(self, call: Call) -> None:
        if not self._waiting:
            self._waiting_since = time.monotonic()
        self._waiting.append(call)
        if self._task is None:
            self._task = self._loop.create_task(self._work())

    def barrier(self) -> asyncio.Future[Any]:
        """Give a future that is done once the replicas have all that the primary has now."""
        if self._barrier is None or not self._waiting or self._waiting[-1] is not self._barrier:
            self._barrier = _Reply(["PING"], repeatable=True)
            self.submit(self._barrier)
        return self._barrier

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        _fail(self._sent + self._waiting, RedisError("the connection was given up"))
        await self._disconnect()

    async def _work(self) -> None:
        try:
            while self._waiting:
                began = time.monotonic()
                self._sent, self._waiting = self._waiting, []
                await self._settle(self._sent, min(TIMEOUT_S, self._waiting_since + _LONGEST_S - began))
                self._sent = []
                self._observe(time.monotonic() - began)
        finally:
            self._task = None

    async def _settle(self, batch: list[Call], timeout_s: float) -> None:
        try:
            async with asyncio.timeout(timeout_s):
                try:
                    await self._exchange(batch)
                except Unreplicated:
                    raise
                except (RedisError, OSError):
                    await self._disconnect()
                    await self._exchange(batch)
        except Exception as fault:
            if not isinstance(fault, RedisError | OSError):
                log.exception("A batch of commands failed")
            # Those behind this batch have waited as long, and would only wait for the same fault again.
            batch, self._waiting = batch + self._waiting, []
            _fail(batch, fault)
            await self._disconnect()

    async def _exchange(self, batch: list[Call]) -> None:
        connection = await self._connected()
        await self.replicas.check(connection)
        calls = [call for call in batch if not call.done()]
        try:
            await connection.send([*(call.packed() for call in calls), *self.replicas.question()])
            replies = await connection.read_many(len(calls))
            if fatal := next(filter(_condemns, replies), None):
                raise fatal
            await self.replicas.confirm(connection)
        except (RedisError, OSError) as fault:
            _fail([call for call in calls if not call.repeatable], fault)
            raise
        unknown_script = None
        for call, reply in zip(calls, replies, strict=True):
            if isinstance(reply, NoScriptError):
                unknown_script = reply
            elif isinstance(reply, ResponseError):
                _fail([call], reply)
            elif not call.done():
                call.set_result(reply)
        if unknown_script:
            raise unknown_script

    async def _connected(self) -> RedisConnection:
        # Seeing now that it has been closed saves a doubtful write.
        if self._connection is not None and self._connection.idle:
            return self._connection
        await self._disconnect()
        connection = self._connection = self._make_connection()
        self.connections += 1
        await connection.send(pack(("SCRIPT", "LOAD", script)) for script in self._scripts)
        for _ in self._scripts:
            await connection.read()
        return connection

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.close()


def _condemns(reply: object) -> bool:
    """Say whether a refusal is of the whole connection. READONLY is: the primary is elsewhere now."""
    return isinstance(reply, RedisError) and (
        isinstance(reply, ReadOnlyError) or not isinstance(reply, ResponseError)
    )


def _fail(calls: list[Call], fault: Exception) -> None:
    kind = WrongKeyType if "WRONGTYPE" in str(fault) else _KINDS.get(type(fault), StoreDown)
    for call in calls:
        if not call.done():
            call.set_exception(kind(str(fault) or f"no answer in {TIMEOUT_S:g} s"))
