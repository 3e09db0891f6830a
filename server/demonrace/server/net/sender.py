"""What goes out to a client, in the order and within the bounds that the protocol promises."""

import asyncio
import struct

from websockets.protocol import State

from demonrace.protocol import SUBPROTOCOL_JSON, Board, CloseCode, Message, Moved, Progress, Room
from demonrace.protocol.codec import CODECS, Codec

from .websocket import CLOSE_TIMEOUT_S, Socket

MAX_UNREAD_BYTES = 1024 * 1024


def first_byte(codec: Codec) -> int:
    """Give the first byte of an unfragmented binary or text frame."""
    return 0x82 if codec.binary else 0x81


def encode_frame(message: Message, codec: Codec) -> bytes:
    """A server's frames are neither masked nor compressed, so every client can be sent the same bytes."""
    body = codec.encode(message)
    first, size = first_byte(codec), len(body)
    if size < 126:
        return bytes((first, size)) + body
    return (
        struct.pack("!BBH", first, 126, size) if size < 2**16 else struct.pack("!BBQ", first, 127, size)
    ) + body


class Push:
    """A message that is encoded once for each encoding, however many clients get it."""

    __slots__ = ("_frames", "message")

    def __init__(self, message: Message) -> None:
        self.message = message
        self._frames: dict[Codec, bytes] = {}

    def frame(self, codec: Codec) -> bytes:
        if codec not in self._frames:
            self._frames[codec] = encode_frame(self.message, codec)
        return self._frames[codec]


class Sender:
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

    @property
    def unsent_bytes(self) -> int:
        return self._socket.unsent_bytes

    def push(self, push: Push) -> None:
        if self.busy:
            self._held.append(push)
        else:
            self._write(push.frame(self.codec))

    def interject(self, push: Push) -> None:
        """Send a push even ahead of the answer."""
        self._write(push.frame(self.codec))

    def answer(self, message: Message) -> None:
        codec = self.codec
        frames = encode_frame(message, codec)
        if self._held:
            before, after = _around(message, self._held)
            frames = b"".join([*[p.frame(codec) for p in before], frames, *[p.frame(codec) for p in after]])
            self._held.clear()
        self._write(frames)
        self.busy = False
        if self._closing:
            self.close(*self._closing)

    def release(self) -> None:
        """Send what is held."""
        self._write(b"".join(push.frame(self.codec) for push in self._held))
        self._held.clear()

    def discard(self) -> None:
        """Forget what is held."""
        self._held.clear()

    def close(self, code: CloseCode, reason: str) -> None:
        """Close, once the request in hand has its answer."""
        self._closing = self._closing or (code, reason)
        if not self.busy and self._closer is None:
            self._closer = asyncio.create_task(self._close(*self._closing))

    def abandon(self) -> None:
        """Close without an answer to the request in hand."""
        self.busy = False
        self.close(CloseCode.RECONNECT, "The server failed. Reconnect and join again.")

    def abort(self) -> None:
        self._socket.abort()

    def _write(self, frames: bytes) -> None:
        if self._socket.unsent_bytes > MAX_UNREAD_BYTES:
            self.close(CloseCode.OVERLOADED, "You read too slowly. Reconnect and join again.")
        elif self._closer is None:
            self._socket.write(frames)

    async def _close(self, code: CloseCode, reason: str) -> None:
        # The library's own time-out starts only once the close frame is out, which a stalled reader prevents.
        try:
            async with asyncio.timeout(CLOSE_TIMEOUT_S):
                await self._socket.close(code, reason)
        except TimeoutError:
            self.abort()


def _around(answer: Message, held: list[Push]) -> tuple[list[Push], list[Push]]:
    """Sort held pushes into those that go before an answer and after it, less those that it outdates."""
    if isinstance(answer, Room):
        scores = [push for push in held if isinstance(push.message, Progress)]
        return scores, [push for push in held if not isinstance(push.message, Room | Progress)]
    if isinstance(answer, Board):
        return [], [push for push in held if not isinstance(push.message, Moved)]
    return [], held
