"""Who gets in: locks, passwords, the key for creating rooms, and what else a host decides."""

import json
import logging

import pytest

from harness.races import gather, record_of, resume, start


async def test_a_lock_keeps_out_newcomers_on_every_node_but_not_members(lobby, nodes, connect):
    ada, bo = await lobby("Ada", "Bo")
    assert await bo.refusal("configure", settings={"locked": True}) == "not_host"
    await ada.do("configure", settings={"locked": True})
    other, code = await nodes.start(), ada.room["code"]
    cy = await connect(other, "Cy")
    assert [await cy.refusal("join", code=code, watch=w) for w in (False, True)] == ["room_locked"] * 2
    await bo.drop()
    bo = await resume(connect, other, bo)
    await bo.do("leave")
    assert await bo.refusal("join", code=code) == "room_locked"
    await ada.do("configure", settings={"locked": False})
    await cy.do("join", code=code)


@pytest.mark.parametrize("closing", [{"locked": True}, {"password": "sesame"}])
async def test_a_dropped_spectator_comes_back_to_a_closed_room(lobby, enter, server, connect, closing):
    [ada] = await lobby("Ada")
    bo = await enter(ada, "Bo", watch=True)
    await ada.do("configure", settings=closing)
    await bo.drop()
    await ada.room_where(lambda room: room["spectators"] == 0)
    bo = await connect(server, "Bo", token=bo.token)
    assert (await bo.do("join", code=ada.room["code"], watch=True))["spectators"] == 1


async def test_a_password_is_asked_of_newcomers_however_they_type_it(lobby, enter, server, connect):
    [ada] = await lobby("Ada", password="caf\u00e9")
    assert ada.room["has_password"]
    eve = await connect(server, "Eve")
    for guess in (None, "", "CAF\u00c9"):
        assert await eve.refusal("join", code=ada.room["code"], password=guess) == "wrong_password"
    bo = await enter(ada, "Bo", password=" cafe\u0301\n")
    await ada.do("configure", settings={"password": "new"})
    assert await eve.refusal("join", code=ada.room["code"], password="caf\u00e9") == "wrong_password"
    await resume(connect, server, bo)


@pytest.mark.parametrize("nothing", [None, "", "  "])
async def test_a_password_stays_until_it_is_cleared(lobby, enter, nothing):
    [ada] = await lobby("Ada", password="sesame")
    assert await ada.refusal("configure", settings={"password": "x" * 129}) == "bad_settings"
    assert (await ada.do("configure", settings={"undo": "free"}))["has_password"]
    assert not (await ada.do("configure", settings={"password": nothing}))["has_password"]
    await enter(ada, "Bo")


async def test_only_the_door_and_chat_can_change_during_a_race(race):
    ada, bo = await race("Ada", "Bo")
    assert await ada.refusal("configure", settings={"locked": True, "undo": "free"}) == "wrong_phase"
    await ada.do("configure", settings={"locked": True, "password": "sesame", "chat": False})
    assert [await client.refusal("chat", text="Hi") for client in (ada, bo)] == ["not_allowed"] * 2
    await ada.do("configure", settings={"chat": True})
    await bo.do("chat", text="Back")
    assert (await ada.expect("chat"))["text"] == "Back"


async def test_the_host_hands_the_role_to_someone_who_is_online(lobby):
    ada, bo, cy = await lobby("Ada", "Bo", "Cy")
    assert await bo.refusal("promote", player=bo.player) == "not_host"
    await cy.drop()
    await ada.room_where(lambda room: [p["online"] for p in room["players"]] == [True, True, False])
    assert [await ada.refusal("promote", player=p) for p in (cy.player, "nobody")] == ["bad_message"] * 2
    assert (await ada.do("promote", player=bo.player))["host"] == bo.player
    assert await ada.refusal("start") == "not_host"
    await bo.do("start")


async def test_the_operators_key_is_needed_to_create_but_not_to_join(server, nodes, connect):
    node = await nodes.start(create_key="sesame")
    ada, bo, cy = await connect(node, "Ada"), await connect(node, "Bo"), await connect(server, "Cy")
    assert [client.frames[0]["needs_key"] for client in (ada, cy)] == [True, False]
    assert [await ada.refusal("create", key=key) for key in (None, "", "sesam")] == ["wrong_key"] * 3
    await bo.do("join", code=(await ada.do("create", key="sesame\n"))["code"])


async def test_no_secret_reaches_redis_a_message_a_record_a_log_or_a_metric(
    private_redis, nodes, connect, caplog
):
    caplog.set_level(logging.INFO, "demonrace")
    node = await nodes.start(redis=private_redis.url, create_key="hush-key")
    ada, bo = await connect(node, "Ada"), await connect(node, "Bo")
    await ada.refusal("create", key="hush-wrong")
    room = await ada.do("create", key="hush-key", settings={"password": "hush-1", "countdown_s": 0})
    await bo.refusal("join", code=room["code"], password="hush-wrong")
    await bo.do("join", code=room["code"], password="hush-1")
    await ada.refusal("configure", settings={"password": "hush" * 50})
    await ada.do("configure", settings={"password": "hush-2"})
    await start(ada, bo)
    await ada.do("end")
    record = json.dumps(await record_of(node, await ada.expect("results")))

    private_redis.command("SET", "marker", "the last write")
    private_redis.command("CONFIG", "SET", "appendfsync", "always")
    private_redis.command("DEL", "marker")
    written = "".join(file.read_text("latin-1") for file in private_redis.folder.rglob("*.aof"))
    assert "scrypt$" in written
    assert "the last write" in written
    shown = record + caplog.text + (await node.get("/metrics")).body.decode()
    for secret in ("hush", ada.token, bo.token):
        assert secret not in written + shown
    for secret in ("hush", "scrypt"):
        assert secret not in shown + "".join(ada.texts + bo.texts)


async def test_the_same_password_is_stored_differently_each_time(server, connect, redis):
    for name in ("Ada", "Bo"):
        await gather(connect, [server], name, password="sesame")
    states = [json.loads(redis.command("HGET", key, "state")) for key in redis.command("KEYS", "*:room:*")]
    assert len({state["password"] for state in states}) == 2
