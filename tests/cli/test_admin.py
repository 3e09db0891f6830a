"""`demonrace admin`, against a Redis that is given and against a server's own."""

import re

import pytest

from demonrace.protocol.identity_links import IdentityLink
from harness.nodes import Address
from harness.races import gather, record_of, seat, start
from harness.redis_process import free_port
from tests.server.steps import CLUB, define_club, delivered, finish_race, join_club


@pytest.fixture(params=["given", pytest.param("embedded", marks=pytest.mark.slow)])
async def deployment(request, demonrace, nodes, redis):
    """A node, and the way to run `admin` on its Redis."""
    if request.param == "given":
        return await nodes.start(), lambda *words: demonrace("admin", *words, "--redis", redis.url)
    node = Address()
    node.port = int((await demonrace("serve", "--port", 0).prints(r"http://\S+:(\d+)\n"))[1])
    return node, lambda *words: demonrace("admin", *words)


async def test_rooms_and_their_members_are_listed(deployment, connect):
    node, admin = deployment
    ada, bo = await gather(connect, [node], "Ada", "Bo")
    code = ada.room["code"]
    await bo.do("join", code=code, watch=True)
    rooms, players = admin("rooms"), admin("players", f"{node.http}/r/{code.lower()}")
    assert [line.split() for line in (await rooms.output()).splitlines()[1:]] == [
        [code, "lobby", "0", "1/1", "1", "demon-fan", "Ada"]
    ]
    assert [line.split() for line in (await players.output()).splitlines()[1:]] == [
        [ada.player, "player", "yes", "Ada"],
        [bo.player, "spectator", "yes", "Bo"],
    ]


async def test_a_club_is_defined_and_listed_without_its_pacers(deployment, connect):
    node, admin = deployment
    settings = ["countdown_s=0", "Pacers=Slow, fast", "open-boards=yes", "password=Open Sesame"]
    options = ["--public", "--pause-s", 0, "--title", "Fridays", *(f"--set={each}" for each in settings)]
    assert "/r/friday-club" in await admin("stand", "Friday Club", *options).output()
    ada = await connect(node, "Ada")
    assert [room["title"] for room in (await ada.do("directory"))["rooms"]] == ["Fridays"]
    room = await ada.do("join", code="friday-club", password="Open Sesame")
    assert (room["settings"]["pacers"], room["settings"]["open_boards"]) == (["slow", "fast"], True)
    [line] = (await admin("rooms").output()).splitlines()[1:]
    assert line.split() == ["friday-club", "racing", "1", "1/1", "0", "demon-fan", "-"]


@pytest.mark.slow
async def test_a_member_is_listed_appointed_and_dismissed(demonrace, redis, server, connect):
    await define_club(redis)
    ada = await join_club(connect, server, "Ada")
    for command, role in ("appoint", "organiser"), ("dismiss", "member"):
        await demonrace("admin", command, CLUB, ada.player, "--redis", redis.url).output()
        listed = await demonrace("admin", "members", CLUB, "--redis", redis.url).output()
        assert listed.splitlines()[1].split() == [ada.player, role, "Ada"]


@pytest.mark.slow
async def test_a_mistake_in_a_club_is_named_and_makes_no_room(demonrace, redis):
    for words, cause in [
        (["a/b"], "letters a to z"),
        (["club", "--game", "chess"], "`game`"),
        (["club", "--set", "seed=1"], "secret deals"),
        (["club", "--set", "colour=red"], "colour"),
        (["club", "--set", "chat"], "KEY=VALUE"),
    ]:
        command = demonrace("admin", "stand", *words, "--redis", redis.url)
        assert await command.status() != 0
        assert cause in command.err
    assert redis.command("KEYS", "*:room:*") == []


@pytest.mark.slow
async def test_a_notice_reaches_one_room_or_everyone(deployment, connect):
    node, admin = deployment
    [ada], outside = await gather(connect, [node], "Ada"), await connect(node, "Bo")
    await admin("notice", "Just you", "--room", ada.room["code"]).output()
    await admin("notice", "Back\nsoon").output()
    assert [(await ada.expect("notice"))["text"] for _ in range(2)] == ["Just you", "Back soon"]
    assert (await outside.expect("notice"))["text"] == "Back soon"


async def test_a_closed_room_gives_its_results_and_is_gone(deployment, connect):
    node, admin = deployment
    [ada] = await gather(connect, [node], "Ada")
    await start(ada)
    await admin("close", ada.room["code"]).output()
    assert "closed this room" in (await ada.expect("notice"))["text"]
    assert (await record_of(node, await ada.expect("results")))["end_reason"] == "operator"
    assert await ada.closed() == 1012
    again = await connect(node, "Ada", token=ada.token)
    assert await again.refusal("join", code=ada.room["code"]) == "no_such_room"


async def test_a_ban_puts_a_player_out_of_every_room_until_it_is_lifted(deployment, connect):
    node, admin = deployment
    ada, eve = await gather(connect, [node], "Ada", "Eve")
    [cy] = await gather(connect, [node], "Cy")
    await start(ada, eve)
    assert f"Banned: {eve.player}" in await admin("ban", eve.player).output()
    assert await eve.closed() == 4002
    await ada.room_where(lambda room: seat(room, eve)["status"] == "resigned")
    eve = await connect(node, "Eve", token=eve.token)
    assert [await eve.refusal("create"), await eve.refusal("join", code=cy.room["code"])] == ["banned"] * 2
    assert "lifted" in await admin("unban", eve.player).output()
    await eve.do("join", code=cy.room["code"])


async def test_what_is_typed_outranks_the_environment(demonrace, server, redis, connect):
    [ada] = await gather(connect, [server], "Ada")
    await start(ada)
    await server.stop()  # or it might write the record first
    variables = {"DEMONRACE_REDIS": f"redis://127.0.0.1:{free_port()}"}
    await demonrace("admin", "close", ada.room["code"], "--redis", redis.url, **variables).output()
    assert len(redis.command("KEYS", "*:record:*")) == 1


@pytest.mark.slow
async def test_a_mistake_gets_one_line(demonrace, redis):
    wrong_url = demonrace("admin", "--redis", f"redis://nobody:hunter2@127.0.0.1:{redis.port}", "rooms")
    wrong_code = demonrace("admin", "close", "AAAAAA", DEMONRACE_REDIS=redis.url)
    no_server, name = demonrace("admin", "rooms"), demonrace("admin", "ban", "Eve")
    assert "Cannot use Redis" in await wrong_url.failure()
    assert "hunter2" not in wrong_url.err
    assert "No room has that code" in await wrong_code.failure()
    assert "No server is running" in await no_server.failure()
    assert await name.status() == 2
    assert "not the name" in name.err


@pytest.mark.slow
async def test_memory_is_shown_and_old_records_are_purged(demonrace, server, redis, connect):
    for moves in (0, 0, 3):
        await finish_race(connect, server, moves=moves)
    await delivered(redis)
    shown = await demonrace("admin", "memory", "--redis", redis.url).output()
    assert re.match(r"Redis uses [\d.]+ MB and has no maxmemory", shown)
    assert re.search(r"MB +2  records in which no person banked\n", shown)
    assert re.search(r"MB +1  records of people's races\n", shown)
    for age, deleted in [("1 Day", 0), ("0s", 3)]:
        purge = demonrace("admin", "purge", "--older-than", age, "--redis", redis.url)
        assert f"Records deleted: {deleted}." in await purge.output()


@pytest.mark.slow
async def test_an_open_race_is_closed_by_its_link(demonrace, redis, server, connect):
    ada = await connect(server, "Ada")
    race = (await ada.do("open_race", closes_in_s=3600))["id"]
    await ada.do("enter", id=race)
    closing = demonrace("admin", "close", f"{server.http}/open/{race}", "--redis", redis.url)
    assert "open race is closed" in await closing.output()
    assert (await ada.expect("results"))["seed"] == (await ada.do("open_standings", id=race))["seed"]


@pytest.mark.slow
async def test_people_clubs_and_open_races_are_listed_and_acted_on_several_at_a_time(deployment, connect):
    node, admin = deployment
    ada, eve, mal = await gather(connect, [node], "Ada", "Eve Joker", "JOKER two")
    code = ada.room["code"]
    await eve.do("create", club={"name": "rude-club", "title": "Rude", "public": True})
    race = (await eve.do("open_race", closes_in_s=600, title="Rude cup"))["id"]
    assert re.search(rf"{ada.player} +online +Ada: {code}\n", await admin("who").output())
    found = re.findall("^[0-9a-f]{20}", await admin("who", "joker").output(), re.M)
    assert set(found) == {eve.player, mal.player}
    assert re.search(rf"rude-club +asks +{eve.player} +Eve Joker: Rude\n", await admin("clubs").output())
    assert re.search(rf"{race} .* {eve.player} +Eve Joker: Rude cup\n", await admin("open-races").output())
    await admin("allow", "Rude Club").output()
    assert len((await ada.do("directory"))["rooms"]) == 1

    assert "No player has the id" in await admin("ban", eve.player, "0" * 20).failure()
    assert "Nobody is banned" in await admin("bans").output()
    await admin("ban", f"{eve.player.upper()},", mal.player).output()
    assert "Eve Joker" in await admin("bans").output()
    assert "rude-club has no other member" in await admin("erase", eve.player).output()
    assert "erased already" in await admin("erase", eve.player).failure()

    link = IdentityLink.parse(await admin("reissue", ada.player, "--site", "https://race.example/").output())
    assert (link.site, await ada.closed()) == ("https://race.example", 4003)
    assert (await connect(node, "Ada", token=link.token)).player == ada.player
    assert "No room has that code" in await admin("close", code, "AAAAAA").failure()
    assert (await admin("close", code, race).output()).count("is closed") == 2
