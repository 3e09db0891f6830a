"""Whatever a client sends, it gets its error, nothing changes and nobody else notices."""

import asyncio
import json
import random

import pytest

from harness.races import ending, play, resume, seat

# Each frame with the `re` and the code of its answer.
FRAMES = [
    ("", "?", "bad_message"),
    ("hello", "?", "bad_message"),
    ('{"type":"ping"', "?", "bad_message"),
    ('{"type":"ping"}{"type":"ping"}', "?", "bad_message"),
    ("\x00", "?", "bad_message"),
    ("null", "?", "bad_message"),
    ('[{"type":"ping"}]', "?", "bad_message"),
    ("{}", "?", "bad_message"),
    ('{"type":7}', "?", "bad_message"),
    ('{"type":["ping"]}', "?", "bad_message"),
    (r'{"type":"\ud83d"}', "?", "bad_message"),
    (b'{"type":"ping"}', "?", "bad_message"),
    (b"\xff\xfe", "?", "bad_message"),
    ("[" * 8000 + "]" * 8000, "?", "bad_message"),
    ('{"a":' * 2500 + "1" + "}" * 2500, "?", "bad_message"),
    ('{"type":"dance"}', "dance", "bad_message"),
    ('{"type":"welcome"}', "welcome", "bad_message"),
    ('{"type":"ping","ref":[]}', "ping", "bad_message"),
    ('{"type":"ping","ref":true}', "ping", "bad_message"),
    (r'{"type":"ping","ref":"\ud83d"}', "ping", "bad_message"),
    ('{"type":"ping","client_time":NaN}', "ping", "bad_message"),
    ('{"type":"ping","client_time":1e999}', "ping", "bad_message"),
    ('{"type":"ready","ready":"yes"}', "ready", "bad_message"),
    ('{"type":"join"}', "join", "bad_message"),
    ('{"type":"join","code":123456}', "join", "bad_message"),
    ('{"type":"kick","player":null}', "kick", "bad_message"),
    ('{"type":"chat","text":{}}', "chat", "bad_message"),
    (r'{"type":"chat","text":"\ud83d"}', "chat", "bad_message"),
    ('{"type":"move","move":"draw"}', "move", "bad_message"),
    ('{"type":"move","seq":"1","move":"draw"}', "move", "bad_message"),
    ('{"type":"move","seq":1.5,"move":"draw"}', "move", "bad_message"),
    ('{"type":"move","seq":true,"move":"draw"}', "move", "bad_message"),
    ('{"type":"move","seq":1,"move":["draw"]}', "move", "bad_message"),
    (r'{"type":"move","seq":1,"move":"\udc00"}', "move", "bad_message"),
    ('{"type":"move","seq":-1,"move":"draw"}', "move", "bad_seq"),
    ('{"type":"move","seq":18446744073709551617,"move":"draw"}', "move", "bad_seq"),
    ('{"type":"move","seq":1,"move":"draw","race":-18446744073709551617}', "move", "wrong_phase"),
    ('{"type":"create","settings":[]}', "create", "bad_settings"),
    ('{"type":"create","settings":{"game":"chess"}}', "create", "bad_settings"),
    (r'{"type":"create","settings":{"seed":"\ud83d"}}', "create", "bad_settings"),
    *[
        (json.dumps({"type": "move", "seq": 1, "move": move}), "move", "illegal_move")
        for move in ["t1-t2x0", "t1-t2x1", "t0-t1", "t99-f", "t1-t1", "f1-t1", "", "t١-t٢", "t1" * 4000]  # noqa: RUF001
    ],
    *[
        (json.dumps({"type": "join", "code": code}), "join", "no_such_room")
        for code in ["", " - ", "*", "{a}:b", "\x00", "🂡", "A" * 9000, "http://[/r/", "/r/"]
    ],
]


async def test_each_bad_frame_gets_its_error_and_changes_nothing(race):
    ada, bo = await race("Ada", "Bo", game="demons-and-thieves")
    room, board = await ada.do("sync"), await ada.expect("board")
    await bo.do("sync")
    await bo.expect("board")
    seen = len(bo.frames)

    answers = [await ada.ask_raw(frame) for frame, *_ in FRAMES]

    got = [(frame[:70], a["re"], a.get("code")) for (frame, *_), a in zip(FRAMES, answers, strict=True)]
    assert got == [(frame[:70], *rest) for frame, *rest in FRAMES]
    assert all(0 < len(answer["message"]) < 400 for answer in answers)
    assert await ada.do("sync") == room
    assert await ada.expect("board") == board
    await bo.do("ping")
    assert [frame for frame in bo.frames[seen:-1] if frame.get("version") != room["version"]] == []


@pytest.mark.parametrize(
    "value", ["[" * 7000 + "]" * 7000, "9" * 4000, "9" * 9000], ids=["deep", "long", "longer"]
)
async def test_an_extreme_value_in_any_field_is_answered(race, value):
    [ada] = await race("Ada")
    for field in ["ref", "client_time", "seq", "race", "unknown"]:
        kind = "ping" if field == "client_time" else "move"
        answer = await ada.ask_raw(f'{{"type":"{kind}","seq":1,"move":"t1-t1","{field}":{value}}}')
        assert answer["re"] in (kind, "?")
    assert seat(await ada.do("sync"), ada)["moves"] == 0


async def test_random_requests_are_each_answered(race):
    ada, bo = await race("Ada", "Bo")
    code, rng = ada.room["code"], random.Random(1)
    kinds = ["hello", "create", "join", "ready", "start", "move", "resign", "sync", "configure", "kick"]
    kinds += ["end", "chat", "leave", "ping"]
    odd = [None, True, -1, 2**70, 0.5, "", "\x1b[2J", "\ud83d", [], {}]
    fitting = {"name": "Cy", "code": code, "watch": True, "ready": False, "seq": 1, "move": "t1-f"}
    fitting |= {"settings": {"countdown_s": 0}, "player": bo.player, "text": "hi"}
    for ref in range(400):
        kind = rng.choice(kinds)
        fields = {key: value if rng.random() < 0.7 else rng.choice(odd) for key, value in fitting.items()}
        answer = await ada.ask(kind, ref=ref, **fields)
        assert (answer["re"], answer["ref"]) == (kind, ref)
        assert answer.get("code") != "unavailable"


async def test_a_frame_past_16_kib_closes_with_1009_and_keeps_the_seat(server, connect, race):
    ada, bo = await race("Ada", "Bo")
    assert (await bo.ask_raw('{"type":"ping"}'.ljust(16384)))["type"] == "pong"
    await bo.socket.send('{"type":"resign"}'.ljust(16385))
    assert await bo.closed() == 1009
    await ada.room_where(lambda room: not seat(room, bo)["online"])
    again = await resume(connect, server, bo)
    assert (await again.expect("board"))["status"] == "racing"


async def test_a_text_frame_that_is_not_utf8_closes_with_1007(server, connect):
    ada = await connect(server, "Ada")
    await ada.socket.send(b'{"type":"chat","text":"\xf0\x9f"}', text=True)
    assert await ada.closed() == 1007


@pytest.mark.parametrize(
    "opening",
    [
        b"",
        b"\x16\x03\x01\x02\x00\x01\r\n\r\n",
        b"GET /ws HTTP/1.1\r\nHost: x\r\n\r\n",
        b"GET //[ HTTP/1.1\r\nHost: x\r\n\r\n",
        b"GET /api/races/\xff HTTP/1.1\r\nHost: x\r\n\r\n",
        b"POST /healthz HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{}",
        b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n",
    ],
    ids=["nothing", "tls", "no-upgrade", "bad-url", "not-ascii", "post", "long"],
)
async def test_what_is_no_handshake_is_turned_away_without_a_traceback(server, connect, opening):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(opening)
    if not opening:
        writer.write_eof()
    async with asyncio.timeout(10):
        reply = await reader.read()
    writer.close()
    assert not reply.startswith((b"HTTP/1.1 101", b"HTTP/1.1 500"))
    await connect(server, "Ada")


async def test_a_move_may_be_typed_in_capitals_with_spaces_around(race):
    settings, moves = ending("fan-won")
    [ada] = await race("Ada", **settings)
    answers = await play(ada, [f" {move.upper()}\t\n" for move in moves[:5]])
    assert [answer["move"] for answer in answers] == moves[:5]
