"""One socket's requests: each is read, handed on and answered in turn, within the time that is promised."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import TypeVar

from msgspec import UnsetType
from websockets.exceptions import ConnectionClosed

from demonrace import protocol as p
from demonrace.protocol.codec import MalformedRequest, type_name
from demonrace.server.errors import Refusal, StoreDown, WorkerDown
from demonrace.server.metrics import Metrics

from .limits.gate import Gate
from .sender import Push, Sender, first_byte
from .websocket import Socket

log = logging.getLogger("demonrace")

ANSWER_TIMEOUT_S = 4.0
QUEUED_S = 0.75
_QUEUED = Push(p.Queued())
Work = Callable[[], Awaitable[p.Message]]
Handler = Callable[[p.AnyRequest | MalformedRequest], Awaitable[p.Message]]
Re = str | UnsetType | None
Result = TypeVar("Result")
Ref = str | int | UnsetType | None


class Connection:
    """A request is in hand from `begin` to `reply`, and the next one waits for that."""

    def __init__(self, socket: Socket, metrics: Metrics) -> None:
        self.sender = Sender(socket)
        self._socket = socket
        self._metrics = metrics
        self._free: asyncio.Future[None] | None = None
        self._reminder: asyncio.TimerHandle | None = None
        self._stalled_at = self._admitted = 0.0
        self.began = 0.0
        """When the request in hand was read, on the monotonic clock."""
        self.once_read: Callable[[], Awaitable[None]] | None = None
        """A handler may leave work here, to be done when its answer has reached the client."""

    async def run(self, handle: Handler, fast_path: Callable[[bytes], bool]) -> None:
        """Answer requests until the socket closes. A frame that `fast_path` takes never reaches `handle`."""
        socket, sender = self._socket, self.sender
        socket.fast_path, socket.first_byte = fast_path, first_byte(sender.codec)
        try:
            with contextlib.suppress(ConnectionClosed):
                async for frame in socket:
                    await self._until_free()
                    if not sender.closing:
                        self.begin()
                        await self._take(frame, handle)
                    if self.once_read:
                        await self._follow_up(self.once_read)
                    socket.unread -= 1
            await self._until_free()
        finally:
            socket.fast_path = None

    def begin(self) -> None:
        self.sender.busy = True
        self.began = self._admitted = time.monotonic()

    @contextlib.asynccontextmanager
    async def queued(self, first: Gate, second: Gate) -> AsyncIterator[None]:
        """Take a turn at both gates. The request's time starts only then, so the client hears of a wait."""
        self._remind_later()
        try:
            async with first.turn(), second.turn():
                self._stop_reminding()
                self._admitted = time.monotonic()
                if self._admitted - self.began > QUEUED_S and self.sender.hung_up:
                    # The client has given up, and will ask again.
                    raise Refusal(p.Reason.BUSY)
                yield
        finally:
            self._stop_reminding()

    async def answer(self, work: Work, re: Re, ref: Ref) -> None:
        """Reply with what `work` gives, or with the error that stands for what it raises."""
        try:
            answer = await work()
        except Refusal as refusal:
            answer = refusal.answer
        except WorkerDown:
            answer = p.Reason.WORKER_FAILED.error()
        except StoreDown:
            answer = p.Reason.IN_DOUBT.error()
        if isinstance(answer, p.Error):
            # A refusal may not have waited for anything, and a flood of them must not hold up other clients.
            await asyncio.sleep(0)
        self.reply(answer, re, ref)

    def reply(self, answer: p.Message, re: Re, ref: Ref) -> None:
        answer.re = re
        if ref is not None:
            answer.ref = ref
        self.sender.answer(answer)
        self._metrics.count(answer, time.monotonic() - self.began)
        if self._free:
            self._set_free()

    async def in_time(self, work: Callable[[], Awaitable[Result]]) -> Result:
        """Do work that needs the store, or raise StoreDown when the request in hand is out of time."""
        if self._socket.heard_at < self._stalled_at:
            # This request has already waited out one stall behind another.
            raise StoreDown
        try:
            async with asyncio.timeout(self._admitted + ANSWER_TIMEOUT_S - time.monotonic()):
                return await work()
        except (StoreDown, TimeoutError):
            if time.monotonic() - self._admitted > 0.5:
                # With its queue full the socket is not read, so what comes next may be just as old.
                self._stalled_at = time.monotonic() + (0 if self._socket.reading else 0.25)
            raise StoreDown from None

    def fail(self) -> None:
        """Log the exception in hand and close. Outside `run`, a bug would leave its request unanswered."""
        log.exception("A request could not be answered")
        self.sender.abandon()
        self._set_free()

    async def _take(self, frame: str | bytes, handle: Handler) -> None:
        try:
            request = self.sender.codec.decode_request(frame)
        except MalformedRequest as fault:
            await self.answer(partial(handle, fault), fault.answer.re, fault.answer.ref)
        else:
            await self.answer(partial(handle, request), type_name(request), request.ref)

    async def _follow_up(self, work: Callable[[], Awaitable[None]]) -> None:
        """A client that is not known to have its answer has to start afresh."""
        self.once_read = None
        try:
            async with asyncio.timeout(ANSWER_TIMEOUT_S):
                await self._socket.delivered()
                await work()
        except (TimeoutError, Refusal, StoreDown):
            self.sender.abandon()

    def _remind_later(self) -> None:
        self._reminder = asyncio.get_running_loop().call_later(QUEUED_S, self._remind)

    def _remind(self) -> None:
        self.sender.interject(_QUEUED)
        self._remind_later()

    def _stop_reminding(self) -> None:
        if self._reminder:
            self._reminder.cancel()
            self._reminder = None

    async def _until_free(self) -> None:
        if self.sender.busy:
            self._free = asyncio.get_running_loop().create_future()
            await self._free

    def _set_free(self) -> None:
        free, self._free = self._free, None
        if free and not free.done():
            free.set_result(None)
