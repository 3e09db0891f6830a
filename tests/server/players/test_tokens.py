"""A player can replace their token, and the operator can reissue it."""

import pytest

from demonrace.server.admin import administer
from demonrace.server.errors import AdminError
from demonrace.server.players.tokens import new_token
from harness.races import gather, seat, start
from harness.waiting import eventually
from tests.server.steps import club_race, delivered, found_club, join_club


async def reason_for(connect, node, token):
    answer = await (await connect(node)).ask("hello", name="Ada", token=token)
    return answer.get("reason")


async def test_the_old_token_stops_everywhere_and_everything_else_stays(redis, nodes, connect):
    one, two = await nodes.start(), await nodes.start()
    ada, bo = await found_club(connect, one, "Ada"), await join_club(connect, one, "Bo")
    await club_race(redis, ada, bo)
    await delivered(redis)
    history = await ada.do("history")
    await start(ada, bo)
    thief, screen = [await connect(two, "Ada", token=ada.token, onlooker=each) for each in (False, True)]
    assert (await screen.ask("replace_token"))["reason"] == "onlooker"

    answer = await ada.do("replace_token")
    assert answer["player"] == ada.player
    assert await reason_for(connect, two, ada.token) == "token_replaced"
    assert [await thief.closed(), await screen.closed()] == [4003, 4003]
    assert seat(await ada.do("sync"), ada)["status"] == "racing"
    again = await join_club(connect, two, "Ada", token=answer["token"])
    assert (again.player, again.room["host"]) == (ada.player, ada.player)
    assert await again.do("history") == history

    newest = (await again.do("replace_token"))["token"]
    reasons = [await reason_for(connect, one, token) for token in (ada.token, answer["token"], newest)]
    assert reasons == ["token_replaced", "token_replaced", None]
    stored = b"".join(redis.command("DUMP", key) for key in redis.command("KEYS", "*"))
    assert not any(token[20:].encode() in stored for token in (ada.token, answer["token"], newest))


async def test_a_lost_answer_leaves_the_old_token_working(redis, server, connect, relay):
    link = await relay(server)
    ada = await connect(link, "Ada")
    link.lose_answers()
    await ada.send("replace_token")
    await eventually(lambda: redis.command("KEYS", "*:tokens"))
    link.cut()
    again = await connect(server, "Ada", token=ada.token)
    assert again.player == ada.player
    token = (await again.do("replace_token"))["token"]
    assert (await connect(server, "Ada", token=token)).player == ada.player


async def test_a_replacement_whose_node_died_takes_over_when_it_is_first_used(server, connect):
    ada = await connect(server, "Ada")
    token = await server.services.players.tokens.offer_replacement(ada.player, ada.token)
    assert (await connect(server, "Ada", token=token)).player == ada.player
    assert await ada.closed() == 4003


async def test_a_node_that_missed_the_news_closes_the_connection_once_it_listens_again(
    redis, server, connect
):
    ada = await connect(server, "Ada")
    tokens = server.services.players.tokens
    tokens.replaced.clear()
    await tokens.reissue(ada.player)
    redis.command("CLIENT", "KILL", "TYPE", "pubsub")
    assert await ada.closed() == 4003


async def test_the_operator_takes_an_identity_back_from_a_thief_who_was_first(server, connect):
    [ada] = await gather(connect, [server], "Ada")
    thief = await connect(server, "Ada", token=ada.token)
    stolen = (await thief.do("replace_token"))["token"]
    async with administer(server.config) as admin:
        with pytest.raises(AdminError, match="No player has the id"):
            await admin.people.reissue(ada.player, "0" * 20)
        await thief.do("ping")
        [(token, _)] = await admin.people.reissue(ada.player)
    assert await thief.closed() == 4003
    assert await reason_for(connect, server, stolen) == "token_replaced"
    owner = await connect(server, "Ada", token=token)
    assert (await owner.do("join", code=ada.room["code"]))["host"] == ada.player


async def test_a_token_that_begins_with_someones_id_is_not_theirs(server, connect):
    ada = await connect(server, "Ada")
    forged = ada.player + new_token()[20:]
    assert (await connect(server, "Eve", token=forged)).player != ada.player
    await ada.do("replace_token")
    assert await reason_for(connect, server, forged) == "token_replaced"
