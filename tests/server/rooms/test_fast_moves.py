"""However a client's bytes are cut up, the fast path for moves gives what the library's way does."""

import json

import pytest
from websockets.frames import Frame, Opcode

from demonrace.server.rooms.handlers import moves
from harness.races import ending, seat

SETTINGS, MOVES = ending("fan-won")


def frame(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def move(seq, **more):
    return json.dumps({"type": "move", "seq": seq, "move": MOVES[seq - 1], **more}).encode()


@pytest.fixture
async def pair(race):
    """Ada, and a way to send her bytes that returns once the node has read them on their own."""
    ada, bo = await race("Ada", "Bo", **SETTINGS)

    async def write(data):
        ada.socket.transport.write(data)
        await bo.do("ping")
        await bo.do("ping")

    return ada, write


async def test_whole_split_fragmented_and_joined_frames_are_played_in_order(pair):
    ada, write = pair
    split, pieces = frame(move(2)), move(4)
    await write(frame(move(1, ref="a")))
    await write(split[:9])
    await write(split[9:])
    await write(frame(move(3, padding="x" * 200)))
    await write(frame(pieces[:9], fin=False))
    await write(frame(pieces[9:], Opcode.CONT))
    await write(frame(move(5)) + frame(move(6)))
    await write(frame(move(7)))
    answers = [await ada.answer() for _ in range(7)]
    assert [answer.get("seq") for answer in answers] == list(range(1, 8))
    assert answers[0]["ref"] == "a"


async def test_bytes_inside_another_frame_are_never_taken_for_a_move(pair):
    ada, write = pair
    inner = frame(move(1))
    await write(bytes([0x82, 0x80 + len(inner), 0, 0, 0, 0]))
    await write(inner)
    assert (await ada.answer())["code"] == "bad_message"
    assert (await ada.do("move", seq=1, move=MOVES[0]))["seq"] == 1


@pytest.mark.parametrize(
    ("writes", "code"),
    [
        ([frame(b"{", fin=False), frame(move(1))], 1002),
        ([frame(move(1, x="?").replace(b"?", b"\xff"))], 1007),
    ],
    ids=["inside a fragmented message", "not UTF-8"],
)
async def test_a_move_that_breaks_the_websocket_protocol_is_not_played(pair, writes, code):
    ada, write = pair
    for data in writes:
        await write(data)
    assert await ada.closed() == code
    assert ada.received("moved") == []


async def test_a_request_sent_while_a_move_is_being_stored_is_answered_after_it(
    private_redis, nodes, connect
):
    node = await nodes.start(redis=private_redis.url)
    ada, bo = await connect(node, "Ada"), await connect(node, "Bo")
    await ada.do("create", settings={**SETTINGS, "countdown_s": 0})
    await ada.do("start")
    private_redis.pause()
    await ada.send("move", seq=1, move=MOVES[0])
    await bo.do("ping")
    await ada.send("ping")
    await bo.do("ping")
    private_redis.resume()
    assert [(await ada.answer())["type"] for _ in range(2)] == ["moved", "pong"]


@pytest.mark.parametrize("lands", [None, False], ids=["at once", "on the way round"])
async def test_a_bug_in_answering_a_move_closes_the_connection(race, monkeypatch, caplog, lands):
    async def broken(*_):
        raise ZeroDivisionError

    ada, bo = await race("Ada", "Bo", **SETTINGS)
    monkeypatch.setattr(moves, "accept", lambda *_: 1 / 0 if lands is None else lands)
    monkeypatch.setattr(moves, "finish", broken)
    await ada.send("move", seq=1, move=MOVES[0])
    assert await ada.closed() == 1012
    await bo.room_where(lambda room: not seat(room, ada)["online"])
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    ("opening", "filler"),
    [(b"", frame(b"", Opcode.PING)), (frame(b"{", fin=False), frame(b"", Opcode.CONT, fin=False))],
    ids=["pings", "empty fragments"],
)
async def test_a_flood_of_frames_that_are_no_request_is_cut_off(pair, opening, filler):
    ada, write = pair
    await write(opening + filler * 1001)
    assert await ada.closed() == 1006


async def test_pings_between_requests_never_add_up(pair):
    ada, write = pair
    for _ in range(3):
        await write(frame(b"", Opcode.PING) * 900)
        await ada.do("ping")
    assert (await ada.do("move", seq=1, move=MOVES[0]))["seq"] == 1


async def test_pings_between_moves_on_the_fast_path_never_add_up(pair):
    ada, write = pair
    for seq in range(1, 4):
        await write(frame(b"", Opcode.PING) * 900)
        await (await ada.socket.ping())
        await ada.do("move", seq=seq, move=MOVES[seq - 1])
