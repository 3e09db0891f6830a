"""The websocket listener and its sockets. No other module of the server uses that library's private parts."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from socket import SO_RCVBUF, SOL_SOCKET
from time import monotonic
from typing import Any, cast

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.frames import DATA_OPCODES, Frame, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request, Response
from websockets.protocol import OPEN, Event
from websockets.typing import DataLike, Subprotocol

from demonrace.protocol.codec import CODECS
from demonrace.server.config import Config

from .limits.read_budget import ReadBudget

CLOSE_TIMEOUT_S = 10
LINGER_S, STALL_S = 1, 10
_MASKED, _HEADER = 0x80, 6
_LONGEST_SHORT = 125
_PIECE = 512
# All of a restarted node's clients come back at once. The system lowers this to its own limit.
_MOST_UNACCEPTED = 65_535
_LARGE_BODY = 2**16
# A read takes all that the system holds for a socket, so this bounds the memory that a flood can take.
_RECEIVE_BUFFER = 2**13
# Pings and fragments pass no rate limit, and the library buffers their pongs and pieces without bound.
_MOST_FRAMES_WITHOUT_A_REQUEST = 1000

# The library reports each connection, and a traceback for each client that breaks off its handshake.
_log = logging.getLogger("demonrace.sockets")
_log.setLevel(logging.ERROR)
_log.addFilter(lambda record: record.msg != "opening handshake failed")


class _Body(Response):
    """What is left of a response once its head has been queued."""

    def serialize(self) -> bytes:
        return bytes(self.body)


class Socket(ServerConnection):
    """A read that is one whole, short frame is first offered to `fast_path`, unless an earlier one is unread.

    If that declines, the library gets the same bytes, so it still handles all that is unusual or wrong.
    It gets them a piece at a time, as `budget` allows, and the socket is not read while much is waiting.
    """

    heard_at = 0.0
    fast_path: Callable[[bytes], bool] | None = None
    first_byte = 0
    """That of an unfragmented frame in this connection's encoding."""
    unread = 0
    """The messages that the library holds. Whoever takes one counts it off."""
    _unparsed = _frames_without_a_request = 0

    def __init__(self, linger: "Step", budget: ReadBudget, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.budget = budget
        self._linger = linger
        self._backlog = bytearray()
        self._submitted = False

    @property
    def peer(self) -> str:
        return self.remote_address[0] if self.remote_address else ""

    @property
    def reading(self) -> bool:
        """Reading stops while requests come faster than they are answered."""
        return self.transport.is_reading()

    @property
    def unsent_bytes(self) -> int:
        return self.transport.get_write_buffer_size()

    def write(self, frames: bytes) -> None:
        """Send whole frames without waiting, if the socket is still open."""
        if self.protocol.state is OPEN and not self.transport.is_closing():
            self.transport.write(frames)

    def abort(self) -> None:
        self.transport.abort()

    async def handshake(self, *args: Any, **kwargs: Any) -> None:
        """For plain HTTP this is the whole exchange, down to the last byte of the response."""
        watch = asyncio.create_task(self._watch_handshake())
        try:
            await super().handshake(*args, **kwargs)
        finally:
            watch.cancel()

    def send_head(self, response: Response) -> Response:
        """Give the rest for the library to send, which would otherwise copy a download to join the two."""
        self.protocol.writes.append(replace(response, body=b"").serialize())
        return _Body(response.status_code, response.reason_phrase, response.headers, response.body)

    async def until_stalled(self) -> None:
        """Wait for a whole period in which no part of a response goes out."""
        before = None
        while before != self.unsent_bytes:
            before = self.unsent_bytes
            await asyncio.sleep(STALL_S)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.recv_messages.pause = self.recv_messages.resume = self._submit_backlog

    def connection_lost(self, exc: Exception | None) -> None:
        """Break the reference cycles, so that the socket is freed without a pause to collect garbage."""
        super().connection_lost(exc)
        protocol = self.protocol
        self.recv_messages.pause = self.recv_messages.resume = lambda: None
        del protocol.select_subprotocol
        protocol.parser.close()
        protocol.parser_exc = protocol.handshake_exc = self.connection_exc = None

    def eof_received(self) -> None:
        super().data_received(self._take(len(self._backlog)))
        super().eof_received()

    def data_received(self, data: bytes) -> None:
        self.heard_at = monotonic()
        size, protocol = len(data) - _HEADER, self.protocol
        if (
            self.fast_path
            and 0 < size <= _LONGEST_SHORT
            and data[0] == self.first_byte
            and data[1] == _MASKED + size
            and not (self.unread or self._unparsed)
            and protocol.state is OPEN
            and protocol.current_size is None
            and self.fast_path(apply_mask(data[_HEADER:], data[2:_HEADER]))
        ):
            if self._frames_without_a_request:
                self._start_counting_again()
            return
        if self.response is not None:
            self._unparsed += len(data)
        self._backlog += data
        self._submit_backlog()

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame):
            size = len(event.data)
            self._unparsed -= _HEADER + size + (0 if size <= _LONGEST_SHORT else 2 if size < 2**16 else 8)
            if event.fin and event.opcode in DATA_OPCODES:
                self.unread += 1
                self._start_counting_again()
            else:
                self._frames_without_a_request += 1
                if self._frames_without_a_request > _MOST_FRAMES_WITHOUT_A_REQUEST:
                    self.abort()
        super().process_event(event)

    async def ping(self, data: DataLike | None = None) -> Awaitable[float]:
        """Spare a client that has just been heard from its keepalive."""
        self._start_counting_again()
        if self.ping_interval and monotonic() - self.heard_at < self.ping_interval / 4:
            answered: asyncio.Future[float] = self.loop.create_future()
            answered.set_result(0)
            return answered
        return await super().ping(data)

    async def delivered(self) -> None:
        """Wait for a pong, which shows that all that was sent before has arrived."""
        await (await super().ping())

    def _submit_backlog(self) -> None:
        if self._backlog and not (self._submitted or self.recv_messages.paused):
            self._submitted = True
            self.budget.submit(min(len(self._backlog), _PIECE), self._parse)
        if self.transport.is_closing():
            self._backlog = bytearray()
        elif len(self._backlog) > _PIECE:
            self.transport.pause_reading()
        else:
            self.transport.resume_reading()

    def _parse(self, size: int) -> None:
        if not self.transport.is_closing():
            super().data_received(self._take(size))
            self._submitted = False
        self._submit_backlog()

    def _take(self, size: int) -> bytes:
        piece = bytes(self._backlog[:size])
        del self._backlog[:size]
        return piece

    async def _watch_handshake(self) -> None:
        await asyncio.sleep(LINGER_S)
        await self._linger(self)
        self.abort()

    def _start_counting_again(self) -> None:
        """Only for a client that reads what it is sent."""
        if not self.paused:
            self._frames_without_a_request = 0


Step = Callable[[Socket], Awaitable[None]]


async def listen(
    config: Config, accept: Step, route: Callable[[Socket, Request], Awaitable[Response | None]], linger: Step
) -> Server:
    """Each HTTP request goes to `route`. If that has no response, it becomes a socket for `accept`.

    A connection that is neither closed nor a socket after a moment may stay until `linger` returns.
    Its address is not known before its request is parsed, so all new connections share one `ReadBudget`.
    """

    async def respond(connection: ServerConnection, request: Request) -> Response | None:
        socket = cast(Socket, connection)
        response = await route(socket, request)
        return socket.send_head(response) if response and len(response.body) > _LARGE_BODY else response

    server = await serve(
        lambda socket: accept(cast(Socket, socket)),
        config.host,
        config.port,
        create_connection=cast(type[Socket], partial(Socket, linger, ReadBudget())),
        process_request=respond,
        open_timeout=None,
        ping_interval=config.keepalive_s,
        select_subprotocol=_select_subprotocol,
        compression=None,
        max_size=config.limits.frame_bytes,
        close_timeout=CLOSE_TIMEOUT_S,
        # After a long download the library cuts the connection as soon as its buffer is at the lower mark.
        write_limit=(2**15, 0),
        server_header=None,
        logger=_log,
        backlog=_MOST_UNACCEPTED,
        reuse_port=config.worker is not None,
    )
    for listener in server.sockets:
        listener.setsockopt(SOL_SOCKET, SO_RCVBUF, _RECEIVE_BUFFER)
    return server


def _select_subprotocol(_: ServerConnection, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    return next((name for name in offered if name in CODECS), None)
