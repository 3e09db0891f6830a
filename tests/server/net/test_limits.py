"""Each limit refuses, says which it is, and costs nobody their seat."""

import asyncio

import pytest

from demonrace.protocol import Limits
from demonrace.server.rooms import passwords
from harness.races import gather, resume, seat, start
from harness.waiting import eventually
from tests.server.steps import left_behind


@pytest.fixture
def limited(nodes):
    return lambda **limits: nodes.start(limits=Limits(**limits))


async def limit_reached(client, type, **fields):
    answer = await client.ask(type, **fields)
    return answer["code"], answer["limit"], answer.get("retry_ms", 0) > 0


async def test_a_frame_past_the_limit_closes_the_connection(limited, connect):
    ada = await connect(await limited(frame_bytes=1024), "Ada")
    await ada.do("ping", padding="x" * 900)
    await ada.send("ping", padding="x" * 1024)
    assert await ada.closed() == 1009
    assert "1024" in ada.socket.close_reason


async def test_names_and_chat_lines_have_the_chosen_lengths(limited, connect):
    ada = await connect(await limited(name_length=3, chat_length=5))
    assert "at most 3" in (await ada.ask("hello", name="Adam"))["message"]
    await ada.do("hello", name="Ada")
    await ada.do("create")
    assert "at most 5" in (await ada.ask("chat", text="Hello!"))["message"]
    await ada.do("chat", text="Hello")


async def test_the_chat_rate_holds_back_only_the_talker_and_only_their_chat(limited, connect):
    ada, bo = await gather(connect, [await limited(chats_per_minute=1)], "Ada", "Bo")
    await ada.do("chat", text="One")
    assert await limit_reached(ada, "chat", text="Two") == ("rate_limited", "chats_per_minute", True)
    await ada.do("ready")
    await bo.do("chat", text="Three")
    assert [line["text"] for line in bo.received("chat")] == ["One", "Three"]


async def test_only_a_connection_without_hello_is_closed_at_the_deadline(limited, connect):
    node = await limited(hello_timeout_s=1)
    ada, silent = await connect(node, "Ada"), await connect(node)
    assert await silent.refusal("hello", name="") == "bad_name"
    assert await silent.closed() == 1008
    assert "hello_timeout_s" in silent.socket.close_reason
    await ada.do("ping")


@pytest.mark.parametrize("limit", ["connections_per_address", "connections_per_node"])
async def test_a_connection_too_many_is_closed_until_another_goes(limited, connect, limit):
    node = await limited(**{limit: 2})
    ada, bo = await connect(node, "Ada"), await connect(node, "Bo")
    extra = await connect(node)
    assert await extra.closed() == 1013
    assert limit in extra.socket.close_reason
    await ada.do("ping")
    await bo.socket.close()
    await connect(node, "Cy")


async def test_reconnecting_does_not_renew_the_rate_of_new_rooms(limited, connect):
    node = await limited(rooms_per_minute=1)
    ada = await connect(node, "Ada")
    await ada.do("create")
    await ada.socket.close()
    bo = await connect(node, "Bo")
    assert await limit_reached(bo, "create") == ("rate_limited", "rooms_per_minute", True)
    await bo.do("join", code=ada.room["code"])


async def test_rooms_in_all_counts_those_of_every_node(limited, connect):
    # So many connections from one address give it every share of the rooms.
    limits = {"rooms_in_all": 2, "connections_per_address": 100_000}
    await gather(connect, [await limited(**limits)], "Ada")
    bo = await connect(await limited(**limits), "Bo")
    await bo.do("create")
    assert await limit_reached(bo, "create") == ("rate_limited", "rooms_in_all", False)
    await bo.do("ready")


async def test_a_full_gallery_still_takes_players_and_its_own_spectators(limited, connect):
    node = await limited(spectators_per_room=1)
    [ada] = await gather(connect, [node], "Ada")
    bo, cy, code = await connect(node, "Bo"), await connect(node, "Cy"), ada.room["code"]
    await bo.do("join", code=code, watch=True)
    assert await limit_reached(cy, "join", code=code, watch=True) == (
        "room_full",
        "spectators_per_room",
        False,
    )
    await cy.do("join", code=code)
    await (await connect(node, "Bo", token=bo.token)).do("join", code=code, watch=True)


async def test_past_the_guess_limit_right_and_wrong_look_alike_but_members_resume(nodes, connect):
    node = await nodes.start(limits=Limits(guesses_per_minute=3), create_key="key")
    ada, eve = await connect(node, "Ada"), await connect(node, "Eve")
    code = (await ada.do("create", key="key", settings={"password": "right"}))["code"]
    guesses = [
        ("join", {"code": "AAAAAA"}),
        ("join", {"code": code, "password": "wrong"}),
        ("create", {"key": "wrong"}),
    ]
    codes = [await eve.refusal(type, **fields) for type, fields in guesses]
    assert codes == ["no_such_room", "wrong_password", "wrong_key"]
    for type, fields in [*guesses, ("join", {"code": code, "password": "right"}), ("create", {"key": "key"})]:
        assert await limit_reached(eve, type, **fields) == ("rate_limited", "guesses_per_minute", True)
    await ada.drop()
    await resume(connect, node, ada)


async def test_guesses_sent_together_cost_no_more_hashing_than_the_limit(limited, connect, monkeypatch):
    hashed, matches = [], passwords.matches
    monkeypatch.setattr(passwords, "matches", lambda *both: hashed.append(both) or matches(*both))
    node = await limited(guesses_per_minute=2)
    [ada] = await gather(connect, [node], "Ada", password="right")
    crowd = [await connect(node, "Eve") for _ in range(8)]
    codes = await asyncio.gather(
        *(eve.refusal("join", code=ada.room["code"], password="no") for eve in crowd)
    )
    assert sorted(codes) == ["rate_limited"] * 6 + ["wrong_password"] * 2
    assert len(hashed) == 2


@pytest.mark.slow
async def test_idle_rooms_expire_sooner_if_unused_and_never_with_someone_online(nodes, connect, redis):
    def rooms():
        return {key.decode().rpartition(":")[2] for key in redis.command("KEYS", "*:room:*")}

    node = await nodes.start(
        unused_room_expiry_s=0.1, room_expiry_s=1.5, record_expiry_s=1, history_expiry_s=1
    )
    [stays], [used], [unused] = [await gather(connect, [node], name) for name in ("Ada", "Bo", "Cy")]
    await start(used)
    await used.do("end")
    await used.drop()
    await unused.drop()
    await eventually(lambda: rooms() == {stays.room["code"], used.room["code"]})
    await eventually(lambda: rooms() == {stays.room["code"]})
    assert await stays.refusal("join", code=used.room["code"]) == "no_such_room"
    await stays.do("leave")
    await eventually(lambda: not left_behind(redis))


async def test_a_join_that_a_paused_node_reads_late_does_not_take_the_seat_back(server, nodes, connect):
    paused = await nodes.spawn()
    [ada] = await gather(connect, [server], "Ada")
    [board] = await start(ada)
    late = await connect(paused, "Ada", token=ada.token)
    paused.pause()
    await late.send("join", code=ada.room["code"])
    await late.drop()
    ada = await resume(connect, server, ada)
    paused.resume()

    async def gone():
        return b"\ndemonrace_connections 0.0" in (await paused.get("/metrics")).body

    await eventually(gone)
    assert seat(await ada.do("sync"), ada)["online"]
    await ada.do("move", seq=1, move=board["legal"][0])
