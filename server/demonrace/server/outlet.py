"""A client's websocket, with the order and the bounds that the protocol promises for what goes out."""

import asyncio
import time

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.protocol import State

from demonrace.protocol import SUBPROTOCOL_JSON, Board, CloseCode, Message, Moved, Progress, Room
from demonrace.protocol.codec import CODECS, Codec

MAX_UNREAD_BYTES = 1024 * 1024
CLOSE_TIMEOUT_S = 10


class Socket(ServerConnection):
    """A websocket that knows when it last heard from its client."""

    heard_at = 0.0

    def data_received(self, data: bytes) -> None:
        self.heard_at = time.monotonic()
        super().data_received(data)


class Push:
    """A message that is encoded once for each encoding, however many clients get it."""

    __slots__ = ("_frames", "message")

    def __init__(self, message: Message) -> None:
        self.message = message
        self._frames: dict[Codec, bytes] = {}

    def frame(self, codec: Codec) -> bytes:
        if codec not in self._frames:
            self._frames[codec] = codec.encode(self.message)
        return self._frames[codec]


class Outlet:
    """Sending never waits. While a request is being handled, pushes are held back to follow its answer."""

    __slots__ = ("_closer", "_closing", "_held", "_socket", "busy", "codec")

    def __init__(self, socket: Socket) -> None:
        self._socket = socket
        self._held: list[Push] = []
        self._closing: tuple[CloseCode, str] | None = None
        self._closer: asyncio.Task[None] | None = None
        self.busy = False
        self.codec = CODECS[socket.subprotocol or SUBPROTOCOL_JSON]

    @property
    def closing(self) -> bool:
        return self._closing is not None

    @property
    def sent_to_resume(self) -> bool:
        return self._closing is not None and self._closing[0] == CloseCode.RECONNECT

    @property
    def hung_up(self) -> bool:
        return self._socket.state is not State.OPEN

    def push(self, push: Push) -> None:
        if self.busy:
            self._held.append(push)
        else:
            self._write(push.frame(self.codec))

    def answer(self, message: Message) -> None:
        if isinstance(message, Room):
            # It is newer than any room or scores that are held, so neither may follow it.
            for push in self._held:
                if isinstance(push.message, Progress):
                    self._write(push.frame(self.codec))
            self._held = [push for push in self._held if not isinstance(push.message, Room | Progress)]
        elif isinstance(message, Board):
            self._held = [push for push in self._held if not isinstance(push.message, Moved)]
        self._write(self.codec.encode(message))
        self.release()
        self.busy = False
        if self._closing:
            self.close(*self._closing)

    def release(self) -> None:
        """Send what is held."""
        for push in self._held:
            self._write(push.frame(self.codec))
        self._held.clear()

    def discard(self) -> None:
        """Forget what is held."""
        self._held.clear()

    def close(self, code: CloseCode, reason: str) -> None:
        """Close, once the request in hand has its answer."""
        self._closing = self._closing or (code, reason)
        if not self.busy and self._closer is None:
            self._closer = asyncio.create_task(self._close(*self._closing))

    def abort(self) -> None:
        self._socket.transport.abort()

    def _write(self, frame: bytes) -> None:
        transport = self._socket.transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            self.close(CloseCode.OVERLOADED, "You read too slowly. Reconnect and join again.")
        elif self._closer is None:
            broadcast((self._socket,), frame, text=not self.codec.binary)

    async def _close(self, code: CloseCode, reason: str) -> None:
        # The library's own time-out starts only once the close frame is out, which a stalled reader prevents.
        try:
            async with asyncio.timeout(CLOSE_TIMEOUT_S):
                await self._socket.close(code, reason)
        except TimeoutError:
            self.abort()
