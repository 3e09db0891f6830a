"""Names, further screens, and what a host can do about players and spectators."""

import pytest

from demonrace.protocol import Limits
from demonrace.server.admin import administer
from demonrace.server.config import Config
from harness.races import ending, gather, play, resume, seat, start

FAN, WIN = ending("fan-won")


@pytest.fixture
def screen(connect, server):
    """`await screen(ada)` gives an onlooker of Ada's, in no room yet."""
    return lambda client: connect(server, client.name, token=client.token, onlooker=True)


async def test_a_room_can_be_locked_from_the_start(lobby):
    [ada] = await lobby("Ada", locked=True, password="den")
    assert ada.room["host"] == ada.player


async def test_a_name_can_be_changed_between_races(lobby):
    ada, bo = await lobby("Ada", "Bo")
    assert seat(await bo.do("rename", name=" ada "), bo)["name"] == "ada (2)"
    assert await bo.refusal("rename", name="\u200b") == "bad_name"
    await bo.do("rename", name="Bob")
    assert seat(await bo.do("join", code=ada.room["code"]), bo)["name"] == "Bob"
    await start(ada, bo)
    assert await bo.refusal("rename", name="Rob") == "wrong_phase"


async def test_wins_outlast_leaving_even_before_the_race_is_over(lobby):
    ada, bo = await lobby("Ada", "Bo")
    for _ in range(2):
        await ada.do("configure", settings=FAN)
        await start(ada, bo)
        await play(bo, WIN)
        await bo.do("leave")
        await ada.do("resign")
        room = await bo.do("join", code=ada.room["code"])
    assert [player["wins"] for player in room["players"]] == [0, 2]


async def test_an_onlooker_takes_neither_the_seat_nor_the_name(lobby, screen, connect, server):
    ada, bo = await lobby("Ada", "Bo")
    await bo.do("leave")
    big = await screen(bo)
    assert big.received("welcome")[0]["person"] == bo.player != big.player
    assert (await big.do("join", code=ada.room["code"]))["spectators"] == 1
    assert seat(await bo.do("join", code=ada.room["code"]), bo)["name"] == "Bo"
    await start(ada, bo)
    line = await big.do("chat", text="hi")
    assert (line["player"], line["name"], big.received("board")) == (bo.player, "Bo", [])
    assert await big.refusal("move", seq=1, move="t1-f") == "wrong_phase"
    assert await big.refusal("create") == "not_allowed"
    await big.do("rename", name="Big screen")
    assert await ada.refusal("promote", player=big.player) == "bad_message"


@pytest.mark.parametrize("closing", [{"locked": True}, {"password": "den"}], ids=str)
async def test_an_onlooker_passes_a_lock_only_if_its_person_belongs(lobby, screen, connect, server, closing):
    [ada] = await lobby("Ada")
    sam, stranger = await connect(server, "Sam"), await connect(server, "Cy")
    watching = await screen(sam)
    code = (await watching.do("join", code=ada.room["code"]))["code"]
    await ada.do("configure", settings=closing)
    await watching.drop()
    await ada.room_where(lambda room: not room["spectators"])
    for person in (ada, sam):
        await (await screen(person)).do("join", code=code)
    assert await (await screen(stranger)).refusal("join", code=code) in ("room_locked", "wrong_password")


async def test_someone_is_put_out_with_all_their_screens_and_can_be_readmitted(
    lobby, screen, connect, server
):
    ada, bo = await lobby("Ada", "Bo")
    big = await screen(bo)
    code = (await big.do("join", code=ada.room["code"]))["code"]
    await ada.do("kick", player=bo.player)
    assert [await bo.closed(), await big.closed()] == [4002, 4002]
    big = await screen(bo)
    assert [await big.refusal(request, code=code) for request in ("join", "preview")] == ["banned"] * 2
    assert (await ada.do("people"))["removed"] == [{"player": bo.player, "name": "Bo"}]
    await ada.do("configure", settings={"locked": True})
    await ada.do("readmit", player=bo.player)
    assert await ada.refusal("readmit", player=bo.player) == "bad_message"
    await resume(connect, server, bo)
    assert (await ada.do("people"))["removed"] == []


async def test_the_operators_ban_covers_onlookers(redis, lobby, screen, connect, server):
    [ada], sam = await lobby("Ada"), await connect(server, "Sam")
    watching = await screen(sam)
    await watching.do("join", code=ada.room["code"])
    async with administer(Config(redis=redis.url)) as admin:
        await admin.people.ban(sam.player)
    assert await watching.closed() == 4002
    assert await ada.refusal("readmit", player=sam.player) == "bad_message"
    assert await (await screen(sam)).refusal("join", code=ada.room["code"]) == "banned"


async def test_only_the_host_sees_spectators_and_acts_on_them(lobby, enter, screen):
    ada, bo = await lobby("Ada", "Bo")
    sam = await enter(ada, "Sam", watch=True)
    for person in (bo, sam):
        await (await screen(person)).do("join", code=ada.room["code"])
    assert (await ada.do("people"))["spectators"] == [{"player": sam.player, "name": "Sam"}]
    for request in ("people", "mute", "readmit"):
        assert await bo.refusal(request, player=sam.player) == "not_host"
    assert (await ada.do("kick", player=sam.player))["spectators"] == 1


async def test_someone_muted_stays_so_on_any_screen_until_the_host_relents(lobby, screen, connect, server):
    ada, bo = await lobby("Ada", "Bo")
    assert (await ada.do("mute", player=bo.player))["muted"] == [bo.player]
    big, again = await screen(bo), await connect(server, "Listen to me", token=bo.token)
    for client in (big, again):
        assert seat(await client.do("join", code=ada.room["code"]), bo)["name"] == "Bo"
        assert await client.refusal("chat", text="hi") == "not_allowed"
    assert await again.refusal("rename", name="Listen to me") == "not_allowed"
    assert await ada.refusal("mute", player="nobody") == "bad_message"
    await ada.do("mute", player=bo.player, muted=False)
    await again.do("chat", text="sorry")


async def test_a_preview_tells_a_stranger_what_it_takes_to_come_in(lobby, connect, server):
    ada, _ = await lobby("Ada", "Bo")
    await ada.do("configure", settings={"password": "den"})
    stranger = await connect(server, "Cy")
    preview = await stranger.do("preview", code=f"https://club.test/r/{ada.room['code'].lower()}.")
    assert preview | {"re": None} == {
        "type": "preview",
        "re": None,
        "code": ada.room["code"],
        "title": None,
        "game": "demon-fan",
        "phase": "lobby",
        "online": 2,
        "locked": False,
        "has_password": True,
        "member": False,
        "racing": False,
    }
    assert len((await ada.do("sync"))["players"]) == 2


@pytest.mark.parametrize("request_type", ["preview", "vacate"])
async def test_a_preview_is_no_way_round_the_limit_on_guesses(nodes, connect, request_type):
    node = await nodes.start(limits=Limits(guesses_per_minute=1))
    [ada], stranger = await gather(connect, [node], "Ada"), await connect(node, "Cy")
    assert await stranger.refusal(request_type, code="XXXXXX") == "no_such_room"
    for code in ("XXXXXX", ada.room["code"]):
        assert await stranger.refusal(request_type, code=code) == "rate_limited"
    assert (await ada.do(request_type, code=ada.room["code"]))["member"]
