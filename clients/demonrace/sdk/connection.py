"""One websocket: requests out, and each answer back to whoever asked."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from msgspec import DecodeError
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode as SocketCode

from demonrace.outbound import by_way_of, proxy_for
from demonrace.protocol import AnyRequest, CloseCode, ErrorCode, Message, Queued, decode_message, encode

from .errors import Disconnected, Refused

_OPEN_S = 5
_KEEPALIVE_S = 5
_ANSWER_S = 6  # The server promises 5, and the rest is for the way there and back.
_LAST_CALL_S = 0.05
_CLOSE_S = 1
LARGEST_ANSWER = 64 * 2**20
_REASONS: dict[int, str] = {
    CloseCode.NO_HELLO: "The server gave up waiting for this client's hello.",
    CloseCode.TOO_LARGE: "The server closed the connection because a request was too large.",
    CloseCode.RECONNECT: "The server is restarting.",
    CloseCode.OVERLOADED: "The server is overloaded, or this client read too slowly.",
    CloseCode.REPLACED: "This player has joined the room on a newer connection.",
    CloseCode.KICKED: "The host has put you out of the room.",
    CloseCode.TOKEN_REVOKED: "This identity link has been replaced, or its player has been erased.",
}
# The reason in a close frame starts with the name of the limit that was reached.
_LIMITS = {
    "connections_per_node": "The server is full (connections_per_node). Try again later.",
    "connections_per_address": (
        "The server takes no more connections from your address (connections_per_address). "
        "Close some, or try again later."
    ),
}

# At DEBUG websockets logs frames, and some of them hold the token, a password or a key.
_socket_log = logging.getLogger("demonrace.sdk.socket")
_socket_log.setLevel(logging.INFO)


@dataclass(frozen=True, repr=False)
class Asked:
    """A request on its way. Its answer is None if the connection closes first."""

    request: AnyRequest
    at: float
    answer: asyncio.Future[Message | None]


Receiver = Callable[[Message, Asked | None], None]


class ConnectionToServer:
    """Hands every message to `receive` in order of arrival, before the asker wakes."""

    def __init__(self, socket: ClientConnection, receive: Receiver) -> None:
        self.frame_bytes: int | None = None
        self.lost: Disconnected | None = None
        self._socket = socket
        self._receive = receive
        self._asked: deque[Asked] = deque()
        self._overdue: asyncio.TimerHandle | None = None
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, url: str, receive: Receiver) -> "ConnectionToServer":
        try:
            socket = await connect(
                url,
                proxy=proxy_for(url),
                compression=None,
                open_timeout=_OPEN_S,
                ping_interval=_KEEPALIVE_S,
                ping_timeout=_KEEPALIVE_S,
                close_timeout=_CLOSE_S,
                max_size=LARGEST_ANSWER,
                logger=_socket_log,
            )
        except (OSError, EOFError, ValueError, WebSocketException) as fault:
            way = by_way_of(url)
            why = str(fault) or "no answer"
            if isinstance(fault, ConnectionRefusedError):
                why = f"no {'proxy' if way else 'server'} is listening there"
            raise Disconnected(None, f"Cannot connect to {url}{way}: {why}.") from fault
        return cls(socket, receive)

    async def ask(self, request: AnyRequest) -> Message:
        """Give the answer, which may be an error, or raise Disconnected."""
        frame = self._encode(request)
        if self.lost is None:
            loop = asyncio.get_running_loop()
            asked = Asked(request, time.monotonic(), loop.create_future())
            self._asked.append(asked)
            if len(self._asked) == 1:
                self._time_next_answer()
            with suppress(ConnectionClosed):
                await self._socket.send(frame, text=True)
            if (answer := await asked.answer) is not None:
                return answer
        raise await self.closed()

    async def closed(self) -> Disconnected:
        """Wait for the end, and give its reason."""
        await asyncio.shield(self._reader)
        assert self.lost is not None
        return Disconnected(self.lost.code, self.lost.message)

    def abort(self) -> None:
        self._socket.transport.abort()

    async def close(self) -> None:
        await self._socket.close()
        await self.closed()

    def _time_next_answer(self) -> None:
        """Answers come in turn, so a request's time starts when the one before it is answered."""
        if self._overdue is not None:
            self._overdue.cancel()
        if self._asked and self.lost is None:
            # By way of a second timer, so that an answer which came while the loop was blocked is read first.
            self._overdue = asyncio.get_running_loop().call_later(_ANSWER_S, self._last_call)

    def _last_call(self) -> None:
        self._overdue = asyncio.get_running_loop().call_later(_LAST_CALL_S, self.abort)

    def _encode(self, request: AnyRequest) -> bytes:
        try:
            frame = encode(request)
        except (TypeError, UnicodeError) as fault:
            raise Refused(ErrorCode.BAD_MESSAGE, f"This cannot be sent as JSON: {fault}.") from None
        if self.frame_bytes is not None and len(frame) > self.frame_bytes:
            raise Refused(ErrorCode.BAD_MESSAGE, f"A request may be {self.frame_bytes} bytes at most.")
        return frame

    async def _read(self) -> None:
        code: int = SocketCode.ABNORMAL_CLOSURE
        reason = "The connection to the server was lost."
        try:
            while True:
                if (message := decode_message(await self._socket.recv(decode=False))) is not None:
                    self._deliver(message)
        except ConnectionClosed as closed:
            if closed.sent and closed.sent.code == SocketCode.MESSAGE_TOO_BIG and not closed.rcvd_then_sent:
                # Final, since asking again would bring the same answer.
                code, reason = SocketCode.PROTOCOL_ERROR, f"The server sent over {LARGEST_ANSWER >> 20} MiB."
            elif closed.rcvd:
                code = closed.rcvd.code
                reason = _LIMITS.get(closed.rcvd.reason.partition(":")[0]) or _REASONS.get(code, reason)
        except DecodeError as fault:
            code, reason = SocketCode.PROTOCOL_ERROR, f"The server does not speak this protocol: {fault}."
        finally:
            self.lost = Disconnected(code, reason)
            self._time_next_answer()
            self.abort()
            for asked in self._asked:
                if not asked.answer.done():
                    asked.answer.set_result(None)

    def _deliver(self, message: Message) -> None:
        asked = self._asked.popleft() if message.re and self._asked else None
        if asked is not None or isinstance(message, Queued):
            self._time_next_answer()
        self._receive(message, asked)
        if asked is not None and not asked.answer.done():
            asked.answer.set_result(message)
