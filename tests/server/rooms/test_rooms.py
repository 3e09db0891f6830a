"""Getting into rooms and out of them: codes, seats, spectators, the host and kicks."""

import asyncio
import re

import pytest

from harness.races import gather, resume, seat, standing, start


async def test_whoever_makes_a_room_is_its_host(server, connect):
    ada = await connect(server, "Ada")
    room = await ada.do("create")
    assert (room["phase"], room["race"], room["host"], room["spectators"]) == ("lobby", 0, ada.player, 0)
    assert [room.get(key) for key in ("commitment", "starts_at", "ends_at")] == [None] * 3
    assert [
        {key: value for key, value in entry.items() if value is not None} for entry in room["players"]
    ] == [
        {
            "player": ada.player,
            "name": "Ada",
            "kind": "human",
            "online": True,
            "ready": False,
            "status": "waiting",
            "score": 0,
            "moves": 0,
            "wins": 0,
            "handicap_s": 0,
        }
    ]


async def test_the_room_learns_of_a_newcomer_and_their_kind(server, connect, lobby):
    [ada] = await lobby("Ada")
    bot = await connect(server, "Bot", kind="bot")
    await bot.do("join", code=ada.room["code"])
    room = await ada.room_where(lambda room: seat(room, bot))
    assert (seat(room, bot)["kind"], room["host"]) == ("bot", ada.player)


async def test_codes_have_no_look_alikes_and_no_vowels_to_spell_with(server, connect):
    ada = await connect(server, "Ada")
    codes = {(await ada.do("create"))["code"] for _ in range(100)}
    assert len(codes) == 100
    assert [code for code in codes if not re.fullmatch("(?!.*[AEIOUL])[A-Z2-9]{6}", code)] == []


async def test_a_code_may_be_spoken_typed_or_pasted_as_a_link(server, connect, lobby):
    [ada] = await lobby("Ada")
    code = ada.room["code"]
    bo = await connect(server, "Bo")
    for typed in [
        code.lower(),
        " ".join(code),
        f" {code[:3]}-{code[3:].lower()}\n",
        f"{code[:3]}\u00a0{code[3:]}",
        f"{server.http}/r/{code}",
        f" https://my-site.example/games/race/r/{code.lower()}/?from=chat#top ",
        f"my-site.example:8765/r/{code}",
    ]:
        assert (await bo.do("join", code=typed))["code"] == code
        await bo.do("leave")


async def test_a_wrong_code_creates_nothing_and_leaves_you_where_you_were(redis, lobby):
    [ada] = await lobby("Ada")
    before = await ada.do("sync")
    for _ in range(2):
        assert await ada.refusal("join", code="BCDFGH") == "no_such_room"
    assert redis.command("KEYS", "*BCDFGH*") == []
    assert redis.command("PUBSUB CHANNELS", "*BCDFGH*") == []
    assert await ada.do("sync") == before


async def test_a_full_room_takes_only_spectators_and_its_own_players(server, connect, lobby):
    ada, bo = await lobby("Ada", "Bo", max_players=2)
    [cy] = await lobby("Cy")
    code, own = ada.room["code"], cy.room["code"]
    assert await cy.refusal("join", code=code) == "room_full"
    assert (await cy.do("sync"))["code"] == own
    assert (await cy.do("join", code=code, watch=True))["spectators"] == 1
    assert await cy.refusal("join", code=code) == "room_full"
    await (await resume(connect, server, bo)).do("leave")
    room = await cy.do("join", code=code)
    assert ([entry["name"] for entry in room["players"]], room["spectators"]) == (["Ada", "Cy"], 0)


async def test_a_crowd_on_two_nodes_never_overfills_a_room(server, nodes, connect, lobby):
    [ada] = await lobby("Ada", max_players=10)
    crowd = [await connect(node, "Guest") for node in [server, await nodes.start()] * 10]
    answers = await asyncio.gather(*(guest.ask("join", code=ada.room["code"]) for guest in crowd))
    assert [answer["code"] for answer in answers if answer["type"] == "error"] == ["room_full"] * 11
    assert len({entry["name"] for entry in (await ada.do("sync"))["players"]}) == 10


async def test_someone_who_left_is_gone_and_hears_no_more(lobby):
    ada, bo = await lobby("Ada", "Bo")
    left = await bo.do("leave")
    assert left["type"] == "left"
    assert seat(await ada.do("sync"), bo) is None
    await ada.do("chat", text="hi")
    await start(ada)
    assert await bo.refusal("sync") == "not_in_room"
    assert bo.frames[-2] is left


@pytest.mark.parametrize("way", ["create", "join"])
async def test_entering_another_room_leaves_the_first_and_resigns(lobby, race, way):
    ada, bo = await race("Ada", "Bo")
    [cy] = await lobby("Cy")
    room = await (bo.do("create") if way == "create" else bo.do("join", code=cy.room["code"]))
    assert (await ada.expect("finished"))["status"] == "resigned"
    await ada.do("end")
    await ada.expect("results")
    assert (await bo.do("sync"))["code"] == room["code"] != ada.room["code"]
    since = bo.frames[bo.frames.index(room) :]
    assert {(frame["type"], frame.get("code")) for frame in since} == {("room", room["code"])}


async def test_a_drop_shows_only_in_its_own_room(server, connect, lobby):
    ada, bo = await lobby("Ada", "Bo")
    [cy] = await lobby("Cy")
    other_tab = await connect(server, "Bo", token=bo.token)
    await other_tab.do("join", code=cy.room["code"])
    await bo.drop()
    await ada.room_where(lambda room: seat(room, bo) and not seat(room, bo)["online"])
    assert seat(await cy.do("sync"), bo)["online"]
    await other_tab.do("ready")


async def test_spectators_are_counted_and_not_listed(lobby, enter):
    [ada] = await lobby("Ada")
    sam, sue = await enter(ada, "Sam", watch=True), await enter(ada, "Sue", watch=True)
    assert len((await ada.room_where(lambda room: room["spectators"] == 2))["players"]) == 1
    assert await sam.refusal("ready") == "wrong_phase"
    await sam.do("leave")
    await sue.drop()
    await ada.room_where(lambda room: room["spectators"] == 0)


async def test_a_host_who_only_watches_runs_the_race(server, connect, enter):
    host = await connect(server, "Host")
    room = await host.do("create", watch=True, settings={"countdown_s": 0})
    assert (room["host"], room["players"], room["spectators"]) == (host.player, [], 1)
    assert await host.refusal("start") == "wrong_phase"
    ada = await enter(host, "Ada")
    await host.do("start")
    await ada.expect("board")
    await host.do("end")
    assert [entry["name"] for entry in (await host.expect("results"))["standings"]] == ["Ada"]
    assert host.received("board") == []


async def test_a_stand_in_who_leaves_and_returns_finds_a_successor_in_charge(lobby):
    maker, ada, bo, cy, di = await lobby("Maker", "Ada", "Bo", "Cy", "Di")
    await maker.do("leave")
    await bo.drop()
    await cy.room_where(lambda room: not seat(room, bo)["online"])
    await ada.do("leave")
    assert (await ada.do("join", code=cy.room["code"]))["host"] == cy.player
    for kind, fields in {"configure": {"settings": {}}, "kick": {"player": di.player}, "start": {}}.items():
        assert await ada.refusal(kind, **fields) == "not_host"
        await cy.do(kind, **fields)


async def test_whoever_took_over_from_the_maker_has_a_stand_in_while_offline(nodes, connect):
    node = await nodes.start(host_absence_s=0.3)
    maker, ada, bo, cy = await gather(connect, [node], "Maker", "Ada", "Bo", "Cy")
    await maker.do("leave")
    await cy.room_where(lambda room: room["host"] == ada.player)
    await ada.drop()
    assert not seat(await cy.room_where(lambda room: room["host"] == bo.player), ada)["online"]
    await bo.do("configure", settings={"relaxed": True})
    ada = await resume(connect, node, ada)
    assert ada.room["host"] == ada.room["maker"] == ada.player
    assert await bo.refusal("start") == "not_host"
    await start(ada, bo, cy)


async def test_a_host_who_is_back_in_time_stays_host(nodes, connect):
    node = await nodes.start(host_absence_s=1)
    ada, bo = await gather(connect, [node], "Ada", "Bo", time_limit_s=1)
    await ada.drop()
    assert (await bo.room_where(lambda room: not seat(room, ada)["online"]))["host"] == ada.player
    ada = await resume(connect, node, ada)
    await start(ada, bo)
    await bo.expect("results")  # The race has outlasted the hand-over that was due.
    assert (await bo.do("sync"))["host"] == ada.player


async def test_the_first_into_an_emptied_room_becomes_its_host(lobby, enter):
    [ada] = await lobby("Ada")
    await ada.do("leave")
    bo = await enter(ada, "Bo")
    assert bo.room["host"] == bo.player


async def test_the_first_back_after_the_hosts_long_absence_becomes_host(nodes, connect):
    node = await nodes.start(host_absence_s=0.1)
    [ada] = await gather(connect, [node], "Ada", time_limit_s=1)
    sam = await connect(node, "Sam")
    await sam.do("join", code=ada.room["code"], watch=True)
    await start(ada)
    await ada.drop()
    await sam.expect("results")
    await sam.do("leave")
    bo = await connect(node, "Bo")
    assert (await bo.do("join", code=ada.room["code"]))["host"] == bo.player


async def test_a_kicked_player_is_closed_with_4002_and_cannot_return(server, connect, lobby):
    ada, bo = await lobby("Ada", "Bo")
    assert seat(await ada.do("kick", player=bo.player), bo) is None
    assert await bo.closed() == 4002
    again = await connect(server, "Not Bo", token=bo.token)
    for watch in (False, True):
        assert await again.refusal("join", code=ada.room["code"], watch=watch) == "banned"
    await again.do("create")


async def test_a_spectator_or_an_offline_player_can_be_kicked(server, connect, lobby, enter):
    ada, bo = await lobby("Ada", "Bo")
    sam = await enter(ada, "Sam", watch=True)
    await bo.drop()
    await ada.do("kick", player=bo.player)
    room = await ada.do("kick", player=sam.player)
    assert (len(room["players"]), room["spectators"], await sam.closed()) == (1, 0, 4002)
    assert await (await connect(server, "Bo", token=bo.token)).refusal("join", code=room["code"]) == "banned"


async def test_the_host_cannot_kick_themselves_or_a_stranger(lobby):
    [ada], [oz] = await lobby("Ada"), await lobby("Oz")
    for player in (ada.player, oz.player, ""):
        assert await ada.refusal("kick", player=player) == "bad_message"
    await oz.do("join", code=ada.room["code"])


@pytest.mark.parametrize("way", ["leave", "kick"])
async def test_going_mid_race_resigns_and_stays_listed_until_it_ends(race, way):
    ada, bo = await race("Ada", "Bo")
    await (bo.do("leave") if way == "leave" else ada.do("kick", player=bo.player))
    finished = await ada.expect("finished")
    assert (finished["player"], finished["status"]) == (bo.player, "resigned")
    entry = seat(await ada.do("sync"), bo)
    assert (entry["status"], entry["online"]) == ("resigned", False)
    assert seat(await ada.do("resign"), bo) is None
    assert standing(await ada.expect("results"), bo)["status"] == "resigned"


async def test_leaving_and_joining_again_does_not_undo_the_resignation(race):
    _, bo = await race("Ada", "Bo", game="demons-and-thieves")
    await bo.do("leave")
    assert seat(await bo.do("join", code=bo.room["code"]), bo)["status"] == "resigned"
    assert await bo.refusal("move", seq=1, move="draw") == "wrong_phase"
