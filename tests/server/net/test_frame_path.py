"""The hand-written frame path agrees with the websockets library, on generated frames split anywhere.

The bytes go in by hand, since a real socket would join reads as it pleased.
"""

import asyncio
import itertools
import random
from types import SimpleNamespace

import pytest
from websockets.frames import Frame, Opcode, apply_mask
from websockets.protocol import State
from websockets.server import ServerProtocol

from demonrace.protocol import Pong
from demonrace.protocol.codec import JSON, MSGPACK
from demonrace.server.net import sender, websocket
from demonrace.server.net.limits.read_budget import ReadBudget

CASES = 400
MAX_SIZE = 70_000
SIZES = [0, 1, 2, 20, 40, 40, 40, 40, 124, 125, 126, 127, 600]
UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: node\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class Wire(asyncio.Transport):
    def __init__(self):
        super().__init__()
        self.written = bytearray()
        self.write = self.written.extend

    def _ignore(self, *_):
        return False

    set_write_buffer_limits = pause_reading = resume_reading = is_closing = _ignore
    can_write_eof = close = _ignore


def frame(chance, opcode, payload, fin=True):
    """A masked frame. Now and then its length takes more bytes than it needs."""
    size, mask = len(payload), chance.randbytes(4)
    if size >= 2**16 or chance.random() < 0.02:
        length = b"\xff" + size.to_bytes(8)
    else:
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
    return bytes([fin << 7 | opcode]) + length + mask + apply_mask(payload, mask)


def parts(chance, opcode):
    """Give the next few frames, cut where a read would most likely mislead."""
    payload = chance.randbytes(
        chance.choice(SIZES) if chance.random() < 0.99 else 2**16 + chance.randint(-1, 1)
    )
    short = frame(chance, opcode, chance.randbytes(40))
    kinds = {
        "ordinary": (20, lambda: [frame(chance, opcode, payload)]),
        "other encoding": (2, lambda: [frame(chance, Opcode(3 - opcode), payload)]),
        "control": (4, lambda: [frame(chance, chance.choice([Opcode.PING, Opcode.PONG]), payload[:125])]),
        "inside a frame": (3, lambda: [bytes([0x80 | opcode, 0x80 | len(short), 0, 0, 0, 0]), short]),
        "fragments": (
            3,
            lambda: [
                frame(chance, opcode, payload, fin=False),
                *chance.choice([[], [], [frame(chance, Opcode.PING, b"p")], [short]]),
                frame(chance, Opcode.CONT, payload),
            ],
        ),
        "begun": (1, lambda: [(whole := frame(chance, opcode, bytes(200)))[:132], whole[132:]]),
        "close": (0.5, lambda: [frame(chance, Opcode.CLOSE, b"\x03\xe8")]),
        "not masked": (0.3, lambda: [Frame(opcode, payload).serialize(mask=False)]),
        "reserved bit": (0.3, lambda: [bytes([short[0] | 0x40]) + short[1:]]),
        "too long": (0.1, lambda: [frame(chance, opcode, bytes(MAX_SIZE + 1))]),
        "noise": (0.3, lambda: [chance.randbytes(10)]),
    }
    weights, makers = zip(*kinds.values(), strict=True)
    return chance.choices(makers, weights)[0]()


def reads(chance, opcode):
    pieces = [piece for _ in range(chance.randint(1, 25)) for piece in parts(chance, opcode)]
    stream = b"".join(pieces)
    cuts = {end for end in itertools.accumulate(map(len, pieces)) if chance.random() < 0.85}
    cuts |= {chance.randrange(len(stream)) for _ in range(chance.choice([0, 1, 5, 20]))}
    return [stream[a:b] for a, b in itertools.pairwise(sorted({0, len(stream), *cuts}))]


def by_the_library(stream):
    """Give the messages as (opcode, payload), what is written back, and the state at the end."""
    protocol = ServerProtocol(max_size=MAX_SIZE)
    protocol.receive_data(UPGRADE)
    protocol.send_response(protocol.accept(*protocol.events_received()))
    protocol.data_to_send()
    protocol.receive_data(stream)
    messages, pieces = [], []
    for each in protocol.events_received():
        if each.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            pieces.append(each)
            if each.fin:
                messages.append((pieces[0].opcode, b"".join(piece.data for piece in pieces)))
                pieces = []
    return messages, b"".join(protocol.data_to_send()), protocol.state


async def by_our_path(kind, chance, opcode, chunks):
    """Give the same, with no opcode where the library took the frame. The fast path declines at random."""
    messages, wire = [], Wire()
    server = SimpleNamespace(handler=lambda _: asyncio.sleep(0), handler_tasks=set(), is_serving=lambda: True)
    socket = kind(None, ReadBudget(), ServerProtocol(max_size=MAX_SIZE), server)
    socket.connection_made(wire)
    socket.data_received(UPGRADE)
    await socket.handshake()
    assert socket.state is State.OPEN
    wire.written.clear()

    def fast_path(payload):
        if taken := chance.random() < 0.8:
            messages.append((opcode, bytes(payload)))
        return taken

    async def take_messages():
        await asyncio.sleep(0)
        while socket.unread:
            messages.append((None, await socket.recv(decode=False)))
            socket.unread -= 1

    socket.fast_path, socket.first_byte = fast_path, 0x80 | opcode
    for chunk in chunks:
        socket.data_received(chunk)
        if chance.random() < 0.8:
            await take_messages()
    for _ in range(sum(map(len, chunks)) // 512 + 3):
        await take_messages()
    return messages, bytes(wire.written), socket.state


async def compare(kind):
    """Give how many messages took the fast path and how many did not, or fail at the first disagreement."""
    fast = slow = 0
    for seed in range(CASES):
        chance = random.Random(seed)
        opcode = chance.choice([Opcode.TEXT, Opcode.BINARY])
        chunks = reads(chance, opcode)
        expected, *expected_rest = by_the_library(b"".join(chunks))
        messages, *rest = await by_our_path(kind, chance, opcode, chunks)
        agree = rest == expected_rest and len(messages) == len(expected)
        agree &= all(
            ours in (theirs, (None, theirs[1])) for ours, theirs in zip(messages, expected, strict=False)
        )
        assert agree, f"They disagree on seed {seed}."
        taken = sum(code is not None for code, _ in messages)
        fast, slow = fast + taken, slow + len(messages) - taken
    return fast, slow


async def test_reading_agrees_with_the_library():
    assert min(await compare(websocket.Socket)) > CASES


CONDITIONS = {
    "short": lambda socket, data: len(data) - 6 <= 125,
    "first byte": lambda socket, data: data[0] == socket.first_byte,
    "whole and masked": lambda socket, data: data[1] == 0x80 + len(data) - 6,
    "nothing unread": lambda socket, data: not socket.unread,
    "nothing unparsed": lambda socket, data: not socket._unparsed,
    "open": lambda socket, data: socket.protocol.state is State.OPEN,
    "no fragments": lambda socket, data: socket.protocol.current_size is None,
}


def fast_path_without(forgotten):
    """A socket that takes the fast path when all the other conditions hold."""

    class Hasty(websocket.Socket):
        def data_received(self, data):
            others = (holds(self, data) for name, holds in CONDITIONS.items() if name != forgotten)
            offered = self.fast_path and len(data) > 6 and all(others)
            if not (offered and self.fast_path(apply_mask(data[6:], data[2:6]))):
                super().data_received(data)

    return Hasty


class LosingItsBacklog(websocket.Socket):
    def _take(self, size):
        piece = super()._take(size)
        self._backlog.clear()
        return piece


async def test_the_comparison_passes_a_path_with_every_condition():
    await compare(fast_path_without(None))


@pytest.mark.parametrize(
    "faulty", [*map(fast_path_without, CONDITIONS), LosingItsBacklog], ids=[*CONDITIONS, "backlog"]
)
async def test_the_comparison_fails_on_a_path_with_one_fault(faulty):
    with pytest.raises(AssertionError, match="They disagree"):
        await compare(faulty)


@pytest.mark.parametrize(("codec", "opcode"), [(JSON, Opcode.TEXT), (MSGPACK, Opcode.BINARY)])
def test_writing_agrees_with_the_library_at_every_size_near_a_longer_header(codec, opcode):
    for size in [*range(200), *range(2**16 - 100, 2**16 + 10)]:
        message = Pong(server_time=0, ref="x" * size)
        assert sender.encode_frame(message, codec) == Frame(opcode, codec.encode(message)).serialize(
            mask=False
        )
