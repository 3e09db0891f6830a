"""The ground rules: hello, answers and their order, the order of checks, and limits."""

import asyncio
import time

import pytest

from demonrace.protocol import Limits
from harness.client import Client
from harness.races import ending, gather, play, seat, start
from harness.waiting import eventually

IN_A_ROOM = {
    "ready": {},
    "start": {},
    "move": {"seq": 1, "move": "draw"},
    "resign": {},
    "sync": {},
    "configure": {"settings": {}},
    "kick": {"player": "nobody"},
    "end": {},
    "chat": {"text": "hi"},
    "leave": {},
}


async def test_welcome_says_who_you_are_and_what_the_server_offers(server, connect):
    welcome = await (await connect(server)).do("hello", name="Ada")
    assert (welcome["type"], welcome["name"], welcome["protocol"]) == ("welcome", "Ada", 1)
    assert welcome["games"] == ["demon-fan", "demon-fan-hard", "demons-and-thieves"]
    assert welcome["token"] not in welcome["player"]
    assert type(welcome["server_time"]) is int
    assert welcome["server_time"] == pytest.approx(time.time() * 1000, abs=10_000)
    stated = {
        "frame_bytes": 16384,
        "name_length": 24,
        "chat_length": 500,
        "requests_per_s": 100,
        "request_burst": 1000,
        "moves_per_race": 5000,
    }
    assert stated.items() <= welcome["limits"].items()


async def test_a_token_is_the_same_player_on_any_node_and_a_name_is_not(server, nodes, connect):
    ada = await connect(server, "Ada")
    again = await connect(await nodes.start(), "Adeline", token=ada.token)
    namesake = await connect(server, "Ada", token=None)
    assert (again.player, again.token, again.name) == (ada.player, ada.token, "Adeline")
    assert namesake.player != ada.player
    assert namesake.token != ada.token


async def test_a_token_of_a_form_never_issued_is_refused(server, connect):
    real = (await connect(server, "Ada")).token
    client = await connect(server)
    for token in ["", "x", real + "a", real[:-1], real + "\n", "é" * len(real), " " * len(real), 7]:
        assert await client.refusal("hello", name="Bo", token=token) == "bad_message", token
    await client.do("hello", name="Bo")


async def test_hello_comes_first_and_once(server, connect):
    client = await connect(server)
    for kind, fields in {"create": {}, "join": {"code": "ABCDEF"}, "ping": {}, **IN_A_ROOM}.items():
        assert await client.refusal(kind, **fields) == "hello_first", kind
    await client.do("hello", name="Ada")
    assert await client.refusal("hello", name="Bo") == "bad_message"
    assert [entry["name"] for entry in (await client.do("create"))["players"]] == ["Ada"]


async def test_the_json_subprotocol_is_agreed(server):
    client = await Client.open(server.ws, subprotocols=["chess", "demonrace.v1.json"])
    assert client.socket.subprotocol == "demonrace.v1.json"
    await client.do("hello", name="Ada")
    await client.drop()


async def test_requests_about_a_room_need_one(server, connect):
    ada = await connect(server, "Ada")
    for kind, fields in IN_A_ROOM.items():
        assert await ada.refusal(kind, **fields) == "not_in_room", kind


async def test_checks_run_in_the_order_shape_hello_host_phase_seq_rules(server, connect, lobby):
    stranger = await connect(server)
    assert await stranger.refusal("move", seq="one", move="draw") == "bad_message"
    assert await stranger.refusal("create", settings={"colour": "red"}) == "bad_settings"
    ada, bo = await lobby("Ada", "Bo")
    assert await bo.refusal("end") == "not_host"
    assert await ada.refusal("end") == "wrong_phase"
    assert await ada.refusal("move", seq=9, move="t1-t1") == "wrong_phase"
    await start(ada, bo)
    for kind, fields in {"start": {}, "configure": {"settings": {}}}.items():
        assert await bo.refusal(kind, **fields) == "not_host"
        assert await ada.refusal(kind, **fields) == "wrong_phase"
    assert await ada.refusal("move", seq=9, move="t1-t1", race=2) == "wrong_phase"
    assert await ada.refusal("move", seq=9, move="t1-t1") == "bad_seq"
    assert await ada.refusal("move", seq=1, move="t1-t1") == "illegal_move"


@pytest.mark.parametrize("ref", ["a", "", "🂡", 0, -1, 2**53 + 1])
async def test_an_answer_repeats_the_ref_whatever_became_of_the_request(server, connect, ref):
    ada = await connect(server, "Ada")
    for kind, fields in [("ping", {}), ("sync", {}), ("move", {"seq": []}), ("dance", {}), ("create", {})]:
        answer = await ada.ask(kind, ref=ref, **fields)
        assert (answer["re"], answer["ref"]) == (kind, ref)
    assert (await ada.do("sync")).get("ref") is None


async def test_requests_sent_without_waiting_are_answered_once_each_and_in_order(server, connect):
    settings, moves = ending("fan-won")
    requests = [
        ("hello", {"name": "Ada"}, "welcome"),
        ("create", {"settings": {**settings, "countdown_s": 0}}, "room"),
        ("ping", {}, "pong"),
        ("start", {}, "room"),
        ("move", {"seq": 1, "move": moves[0]}, "moved"),
        ("dance", {}, "error"),
        ("move", {"seq": 2, "move": moves[1]}, "moved"),
        ("move", {"seq": 2, "move": moves[1]}, "error"),
        ("ping", {}, "pong"),
        ("chat", {"text": "hi"}, "chat"),
        ("move", {"seq": 3, "move": moves[2]}, "moved"),
        ("sync", {}, "room"),
        ("leave", {}, "left"),
        ("ping", {}, "pong"),
    ]
    ada = await connect(server)
    for ref, (kind, fields, _) in enumerate(requests):
        await ada.send(kind, ref=ref, **fields)
    for ref, (kind, _, expected) in enumerate(requests):
        answer = await ada.answer()
        assert (answer["ref"], answer["re"], answer["type"]) == (ref, kind, expected), answer


async def test_an_answer_comes_before_the_pushes_that_it_causes(lobby):
    settings, moves = ending("fan-won")
    [ada] = await lobby("Ada", **settings)
    await start(ada)
    await play(ada, moves)
    await ada.expect("results")
    order = [frame.get("re") or frame["type"] for frame in ada.frames]
    last_move = max(index for index, kind in enumerate(order) if kind == "move")
    assert order.index("start") < order.index("board")
    assert last_move < order.index("finished") < order.index("results")
    score = 0
    for frame in ada.frames:
        if frame["type"] == "moved":
            score = frame["score"]
        elif frame["type"] == "progress":
            assert frame["players"][0]["score"] <= score


async def test_an_answer_shows_all_that_the_request_set_off(lobby):
    ada, bo = await lobby("Ada", "Bo")
    await ada.do("ready")
    assert (await bo.do("ready"))["phase"] == "racing"
    await ada.do("resign")
    room = await bo.do("resign")
    assert (room["phase"], seat(room, bo)["status"]) == ("lobby", "resigned")
    await bo.expect("results")
    assert bo.frames.index(room) < bo.frames.index(bo.received("results")[0])


async def test_pushes_carry_neither_re_nor_ref(lobby):
    ada, bo = await lobby("Ada", "Bo")
    await bo.do("chat", text="hi", ref="bo")
    await bo.do("ready", ref="bo")
    await ada.expect("chat")
    await ada.room_where(lambda room: seat(room, bo) and seat(room, bo)["ready"])
    assert [frame["re"] for frame in ada.frames if "re" in frame] == ["hello", "create"]
    assert not any("ref" in frame for frame in ada.frames)


async def test_the_version_never_goes_down_in_a_busy_room(server, nodes, connect):
    clients = await gather(connect, [server, await nodes.start()], "Idle", "A", "B", "C", "D")

    async def dither(client):
        for turn in range(15):
            await client.do("ready", ready=turn % 2 == 0)
            await client.do("sync")

    await asyncio.gather(*map(dither, clients[1:]))
    last = await clients[0].do("sync")
    assert [entry["ready"] for entry in last["players"]] == [False, True, True, True, True]
    for client in clients:
        await client.room_where(lambda room: room["version"] == last["version"])
        versions = [room["version"] for room in client.received("room")]
        assert versions == sorted(versions)


async def test_unknown_fields_are_ignored_and_null_is_no_value(server, connect):
    ada = await connect(server, "Ada", token=None, hat={"colour": ["red"]})
    await ada.do("create", settings=None, watch=None, ref=None, hat=1)
    assert seat(await ada.do("ready", ready=None), ada)["ready"]


async def test_pong_returns_the_clients_time_with_the_servers(server, connect):
    ada = await connect(server, "Ada")
    for sent in [0, 1234.5, 1_800_000_000_000, None]:
        pong = await ada.do("ping", client_time=sent)
        assert (pong["type"], pong.get("client_time")) == ("pong", sent)
        assert pong["server_time"] == pytest.approx(time.time() * 1000, abs=10_000)


async def test_a_flood_is_limited_for_its_sender_alone_and_for_a_while(nodes, connect):
    node = await nodes.start(limits=Limits(requests_per_s=5, request_burst=20))
    ada, bo = await gather(connect, [node], "Ada", "Bo")
    for ref in range(100):
        await ada.send("ping", ref=ref)
    answers = [await ada.answer() for _ in range(100)]
    assert [(answer["re"], answer["ref"]) for answer in answers] == [("ping", ref) for ref in range(100)]
    assert {answer["type"] for answer in answers[:18]} == {"pong"}
    refused = [answer for answer in answers if answer["type"] == "error"]
    assert len(refused) > 50
    assert {answer["code"] for answer in refused} == {"rate_limited"}
    assert all(answer["limit"] and answer["retry_ms"] > 0 for answer in refused)
    await bo.do("sync")

    async def granted():
        return (await ada.ask("ping"))["type"] == "pong"

    await eventually(granted)


async def test_malformed_frames_count_towards_the_rate(nodes, connect):
    ada = await connect(await nodes.start(limits=Limits(requests_per_s=1, request_burst=5)), "Ada")
    for _ in range(20):
        await ada.ask_raw("{")
    assert await ada.refusal("ping") == "rate_limited"


async def test_moves_past_the_limit_are_refused_until_the_next_race(nodes, connect):
    node = await nodes.start(limits=Limits(moves_per_race=4))
    [ada] = await gather(connect, [node], "Ada", game="demons-and-thieves", undo="free")
    await start(ada)
    await play(ada, ["draw", "undo", "draw", "restart"])
    answer = await ada.ask("move", seq=5, move="draw")
    assert (answer["code"], answer["limit"]) == ("rate_limited", "moves_per_race")
    assert seat(await ada.do("resign"), ada)["moves"] == 4
    await start(ada)
    await play(ada, ["draw"])
