"""MessagePack clients, with an encoder that is not the server's."""

import json
import sys

import msgpack
import pytest
from websockets.asyncio.client import connect as open_socket

from harness.client import Client
from harness.races import ending, play, start

MSGPACK, JSON = "demonrace.v1.msgpack", "demonrace.v1.json"


class PackedClient(Client):
    async def send(self, type, /, **fields):
        await self.socket.send(msgpack.packb({"type": type, **fields}))

    def _note(self, frame):
        assert isinstance(frame, bytes), "MessagePack comes in binary frames"
        super()._note(json.dumps(msgpack.unpackb(frame)))


@pytest.fixture
async def packed(server):
    client = await PackedClient.open(server.ws, subprotocols=[MSGPACK])
    yield client
    await client.drop()


@pytest.mark.parametrize(
    ("offered", "chosen"), [([MSGPACK, JSON], MSGPACK), (["other", JSON, MSGPACK], JSON), (["other"], None)]
)
async def test_the_first_known_subprotocol_is_chosen(server, offered, chosen):
    async with open_socket(server.ws, subprotocols=offered, proxy=None) as socket:
        assert socket.subprotocol == chosen


async def test_both_encodings_share_a_room_and_hear_the_same(packed, lobby):
    settings, moves = ending("fan-won")
    [ada] = await lobby("Ada", **settings)
    await packed.do("hello", name="👩\u200d🚀")
    await packed.do("join", code=ada.room["code"])
    mine, theirs = await start(ada, packed)
    assert mine | {"player": packed.player} == theirs
    await packed.do("chat", text="مرحبا")
    assert (await ada.expect("chat"))["text"] == "مرحبا"
    await play(packed, moves)
    await ada.do("resign")
    assert await packed.expect("results") == await ada.expect("results")
    assert packed.received("finished") == ada.received("finished")


def with_field(name, raw):
    """A hello with ref 7 and one more field, given as bytes."""
    return b"\x83" + msgpack.packb({"type": "hello", "ref": 7})[1:] + msgpack.packb(name) + raw


# Later Pythons can read such a nest, and so can say which field it spoils.
TOO_DEEP = ("hello", 7, "bad_name") if sys.version_info >= (3, 13) else ("?", None, "bad_message")


@pytest.mark.parametrize(
    ("frame", "expected"),
    [
        ('{"type": "ping"}', ("?", None, "bad_message")),
        (b"", ("?", None, "bad_message")),
        (b"\xc1", ("?", None, "bad_message")),
        (msgpack.packb(["hello"]), ("?", None, "bad_message")),
        (msgpack.packb({1: 2}), ("?", None, "bad_message")),
        (b"\x81\xa2\xf0\x9f\x01", ("?", None, "bad_message")),
        (with_field("name", b"\x91" * 9000 + b"\x00"), TOO_DEEP),
        (with_field("name", b"\xdd\xff\xff\xff\xff"), ("?", None, "bad_message")),
        (with_field("name", b"\xa2\xf0\x9f"), ("hello", 7, "bad_name")),
        (with_field("name", msgpack.packb(b"Ada")), ("hello", 7, "bad_name")),
        (with_field("name", b"\x81\x80\x00"), ("hello", 7, "bad_name")),
        (with_field("name", b"\xc7\x0c\xff" + b"\x00" * 4 + b"\x7f" * 8), ("hello", 7, "bad_name")),
    ],
    ids=range(12),
)
async def test_a_bad_frame_is_refused_and_the_connection_goes_on(packed, frame, expected):
    answer = await packed.ask_raw(frame)
    assert (answer["re"], answer.get("ref"), answer["code"]) == expected
    await packed.do("hello", name="Ada")
