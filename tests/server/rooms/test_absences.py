"""A room allows for phones that lock, reload and go elsewhere."""

import pytest

from harness.races import gather, resume, seat, start


@pytest.fixture
def room_with(nodes, connect):
    """`await room_with({"drop_wait_s": 1}, "Ada")` gives a node with those options, and its players."""

    async def room_with(config, *names, **settings):
        node = await nodes.start(**config)
        return node, *await gather(connect, [node], *names, **settings)

    return room_with


async def drop(client, witness):
    await client.drop()
    return await witness.room_where(lambda room: seat(room, client) and not seat(room, client)["online"])


def racers(room):
    return [player["name"] for player in room["players"] if player["status"] == "racing"]


async def test_someone_who_reloads_is_waited_for(room_with, connect):
    node, ada, bo, cy = await room_with({}, "Ada", "Bo", "Cy")
    await ada.do("ready")
    await bo.do("ready")
    room = await drop(cy, ada)
    assert (room["phase"], room["waits_for"]) == ("lobby", [cy.player])
    assert 15_000 < room["waits_until"] - (await ada.do("ping"))["server_time"] <= 20_100
    cy = await resume(connect, node, cy)
    assert (cy.room["waits_for"], cy.room["waits_until"]) == ([], None)
    assert racers(await cy.do("ready")) == ["Ada", "Bo", "Cy"]


async def test_the_race_starts_without_someone_who_stays_away(room_with):
    _, ada, bo, cy = await room_with({"drop_wait_s": 0.2}, "Ada", "Bo", "Cy")
    await ada.do("ready")
    await bo.do("ready")
    await cy.drop()
    room = await ada.room_where(lambda room: room["race"])
    assert (racers(room), room["waits_for"]) == (["Ada", "Bo"], [])


async def test_the_others_cannot_start_before_the_wait_for_the_host_is_over(room_with):
    _, ada, bo, cy = await room_with({}, "Ada", "Bo", "Cy")
    assert (await bo.do("ready"))["others_start_at"] is None
    at = (await cy.do("ready"))["others_start_at"]
    assert 25_000 < at - (await ada.do("ping"))["server_time"] <= 30_100
    assert await bo.refusal("start") == "not_host"
    assert (await cy.do("ready", ready=False))["others_start_at"] is None


@pytest.mark.parametrize(("starter", "dealt"), [(1, ["Bo", "Cy"]), (0, ["Ada", "Bo", "Cy"])])
async def test_after_the_wait_the_others_can_start_without_the_host(room_with, connect, starter, dealt):
    node, *players = await room_with({"host_wait_s": 0}, "Ada", "Bo", "Cy")
    sam = await connect(node, "Sam")
    await sam.do("join", code=players[0].room["code"], watch=True)
    for player in players[1:]:
        await player.do("ready")
    assert await sam.refusal("start") == "not_host"
    room = await players[starter].do("start")
    assert (racers(room), room["others_start_at"], room["host"]) == (dealt, None, players[0].player)


async def test_a_newcomer_gets_the_place_of_whoever_has_been_gone_the_longest(room_with, connect):
    node, ada, bo, cy, di = await room_with({"place_kept_s": 0}, "Ada", "Bo", "Cy", "Di", max_players=4)
    for gone in (ada, cy, bo):
        await drop(gone, di)
    eve = await connect(node, "Eve")
    assert len((await eve.do("join", code=di.room["code"], watch=True))["players"]) == 4
    room = await eve.do("join", code=di.room["code"])
    assert [player["name"] for player in room["players"]] == ["Ada", "Bo", "Di", "Eve"]


@pytest.mark.parametrize("reason", ["lately gone", "racing"])
async def test_a_place_is_kept(room_with, connect, reason):
    config = {} if reason == "lately gone" else {"place_kept_s": 0}
    node, ada, bo = await room_with(config, "Ada", "Bo", max_players=2)
    if reason == "racing":
        await start(ada, bo)
    await drop(bo, ada)
    assert await (await connect(node, "Cy")).refusal("join", code=ada.room["code"]) == "room_full"


@pytest.mark.parametrize(
    ("change", "stays"),
    [
        ({"locked": True}, True),
        ({"chat": False}, True),
        ({"password": "den"}, True),
        ({"max_players": 5}, True),
        ({"undo": "safe"}, True),
        ({"undo": "free"}, False),
        ({"seed": "7"}, False),
        ({"relaxed": True}, False),
        ({"open_boards": True}, False),
    ],
    ids=str,
)
async def test_only_a_change_to_the_race_clears_ready(lobby, change, stays):
    ada, bo = await lobby("Ada", "Bo")
    await bo.do("ready")
    assert seat(await ada.do("configure", settings=change), bo)["ready"] is stays


async def test_the_maker_gets_the_room_back(room_with, connect):
    node, ada, bo = await room_with({"host_absence_s": 0}, "Ada", "Bo")
    await ada.drop()
    await bo.room_where(lambda room: room["host"] == bo.player)
    assert (await resume(connect, node, ada)).room["host"] == ada.player


async def test_a_stand_in_cannot_shut_the_maker_out(room_with, connect):
    node, ada, bo = await room_with({"host_absence_s": 0}, "Ada", "Bo")
    await ada.drop()
    await bo.room_where(lambda room: room["host"] == bo.player)
    await bo.do("configure", settings={"locked": True})
    assert [await bo.refusal(deed, player=ada.player) for deed in ("kick", "mute")] == ["not_allowed"] * 2
    assert (await resume(connect, node, ada)).room["host"] == ada.player


async def test_a_maker_who_chose_to_leave_has_handed_over_for_good(lobby):
    ada, bo = await lobby("Ada", "Bo")
    await ada.do("leave")
    room = await ada.do("join", code=bo.room["code"])
    assert (room["host"], room["maker"]) == (bo.player, bo.player)


async def test_a_room_that_was_handed_over_stays_so(lobby, connect, server):
    ada, bo = await lobby("Ada", "Bo")
    await ada.do("promote", player=bo.player)
    assert (await resume(connect, server, ada)).room["host"] == bo.player


async def test_a_lobbys_place_can_be_given_up_from_elsewhere_and_taken_again(lobby, connect, server):
    ada, bo = await lobby("Ada", "Bo")
    code = (await ada.do("configure", settings={"locked": True}))["code"]
    elsewhere = await connect(server, "Bo", token=bo.token)
    assert (await elsewhere.do("vacate", code=code))["member"], "another tab is still there"
    await drop(bo, ada)
    preview = await elsewhere.do("vacate", code=code)
    assert (preview["member"], preview["locked"]) == (False, False)
    await ada.room_where(lambda room: seat(room, bo) is None)
    await elsewhere.do("join", code=code)


async def test_a_racers_seat_is_kept(lobby, connect, server):
    ada, bo = await lobby("Ada", "Bo")
    await start(ada, bo)
    await drop(bo, ada)
    preview = await (await connect(server, "Bo", token=bo.token)).do("vacate", code=ada.room["code"])
    assert (preview["member"], preview["racing"]) == (True, True)
