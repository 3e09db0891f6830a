"""The check that every test's frames go through finds what it should."""

import pytest
from websockets.asyncio.client import connect

from demonrace import protocol
from demonrace.protocol.schema import asyncapi
from harness.frames import FRAMES, FrameCheck

DOCUMENT = asyncapi()


@pytest.mark.parametrize(
    ("kind", "spoil", "complaint"),
    [
        ("room", lambda frame: frame.update(colour="red"), "'colour' was unexpected"),
        ("room", lambda frame: frame["players"][1].update(token="t"), "'token' was unexpected"),
        ("room", lambda frame: frame["settings"].pop("undo"), "'undo' is a required property"),
        ("room", lambda frame: frame.update(phase="paused"), "'paused' is not one of"),
        ("board", lambda frame: frame.update(seq=True), "$.seq: True is not of type"),
        ("board", lambda frame: frame["piles"]["t1"].append(None), "$.piles.t1[3]"),
        ("recap", lambda frame: frame["runs"][0]["banked"][0].append(0), "is too long"),
        ("pong", lambda frame: frame.update(type="bang"), "no such message"),
        ("pong", lambda frame: frame.update(re="move"), "no such answer"),
        ("pong", lambda frame: frame.pop("re"), "no such push"),
    ],
)
def test_a_fault_is_found_even_after_a_sound_frame_like_it(kind, spoil, complaint):
    check = FrameCheck(DOCUMENT)
    frame = asyncapi()["components"]["messages"][f"message-{kind}"]["examples"][0]["payload"]
    check.see(frame)
    assert check.take_faults() == []
    spoil(frame)
    check.see(frame)
    [fault] = check.take_faults()
    assert complaint in fault


@pytest.mark.parametrize("subprotocol", [protocol.SUBPROTOCOL_JSON, protocol.SUBPROTOCOL_MSGPACK])
async def test_a_node_that_strays_is_caught_whatever_its_client(server, monkeypatch, subprotocol):
    welcome = protocol.Welcome
    monkeypatch.setattr(protocol, "Welcome", lambda **fields: welcome(**fields | {"protocol": "one"}))
    async with connect(server.ws, subprotocols=[subprotocol], proxy=None) as socket:
        hello = protocol.encode(protocol.Hello(name="Ada"), subprotocol)
        await socket.send(hello, text=subprotocol == protocol.SUBPROTOCOL_JSON)
        await socket.recv()
    [fault] = FRAMES.take_faults()
    assert "$.protocol: 'one' is not of type 'integer'" in fault
