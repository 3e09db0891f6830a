"""Founding a club, and running it as an organiser."""

import pytest

from demonrace.protocol import Limits
from demonrace.server.admin import administer
from demonrace.server.config import Config
from demonrace.server.errors import Refusal
from harness.races import gather, start
from harness.waiting import eventually
from tests.server.steps import CLUB, club_race, define_club, found_club, join_club


async def test_the_founder_is_the_host_only_while_online_and_settings_last(server, connect):
    ada = await connect(server, "Ada")
    room = await ada.do("create", club={"name": " Friday_Club ", "public": True})
    assert (room["code"], room["title"], room["host"]) == (CLUB, "Friday Club", ada.player)
    assert room["club"] == {"name": CLUB, "organisers": [ada.player], "auto_start": False, "corrections": 0}
    bo = await join_club(connect, server, "Bo")
    assert (await bo.do("club", name=CLUB))["asks_listing"]
    await ada.do("configure", settings={"grace_s": 7, "locked": True})
    await ada.do("leave")
    room = await bo.do("ready")
    assert (room["host"], room["phase"], room["next_race_at"]) == (None, "lobby", None)
    await bo.do("ready", ready=False)
    room = await ada.do("join", code=f"{server.http}/club/{CLUB}")
    assert (room["host"], room["settings"]["grace_s"]) == (ada.player, 7)
    room = await ada.do("edit_club", title="Fridays", auto_start=True, public=False)
    assert (room["title"], room["next_race_at"]) == ("Fridays", None)
    await ada.do("leave")
    assert (await bo.do("sync"))["next_race_at"]
    assert not (await bo.do("club", name=CLUB))["public"]


async def test_a_bad_or_taken_name_changes_nothing(redis, server, connect):
    await define_club(redis)
    [ada] = await gather(connect, [server], "Ada")
    keys = set(redis.command("KEYS", "*:room:*"))
    for name in ("", "ab", "a/b:c", "{p1}", "x" * 33, "-ab", "клуб"):
        assert await ada.refusal("create", club={"name": name}) == "bad_name"
    for name in ("FRIDAYCLUB", "friday club", "k7m-4qx", ada.room["code"]):
        assert await ada.refusal("create", club={"name": name}) == "name_taken"
    assert await ada.refusal("create", club={"name": "attic", "title": "\x1b[2J"}) == "bad_name"
    assert await ada.refusal("create", club={"name": "attic"}, settings={"game": "x"}) == "bad_settings"
    assert set(redis.command("KEYS", "*:room:*")) == keys
    assert (await ada.do("sync"))["club"] is None


async def test_the_operator_chooses_who_founds_and_how_many(nodes, connect):
    ada = await connect(await nodes.start(club_key="sesame", limits=Limits(guesses_per_minute=2)), "Ada")
    await ada.do("create")
    assert await ada.refusal("create", club={"name": CLUB}) == "wrong_key"
    assert await ada.refusal("create", club={"name": "k7m4qx"}, key="sesame") == "name_taken"
    assert await ada.refusal("create", club={"name": CLUB}, key="sesame") == "rate_limited"
    bo = await connect(await nodes.start(create_key="sesame", limits=Limits(club_limit=1)), "Bo")
    assert await bo.refusal("create", club={"name": CLUB}) == "wrong_key"
    await bo.do("create", club={"name": CLUB}, key="sesame")
    assert await bo.refusal("create", club={"name": "attic"}, key="sesame") == "rate_limited"
    cy = await connect(await nodes.start(limits=Limits(club_limit=0)))
    assert not (await cy.do("hello", name="Cy"))["may_found"]
    assert await cy.refusal("create", club={"name": "attic"}) == "not_allowed"


async def test_only_an_organiser_is_obeyed(server, connect):
    ada = await found_club(connect, server, "Ada")
    bo = await join_club(connect, server, "Bo")
    screen = await join_club(connect, server, "Ada", token=ada.token, onlooker=True)
    requests = {
        "start": {},
        "configure": {"settings": {"chat": False}},
        "kick": {"player": ada.player},
        "readmit": {"player": ada.player},
        "edit_club": {"title": "Mine"},
        "appoint": {"player": bo.player},
        "members": {},
        "new_season": {},
        "strike": {"id": "0" * 32},
        "merge": {"player": ada.player, "into": bo.player},
        "export_club": {},
    }
    for client in (bo, screen):
        assert {await client.refusal(request, **fields) for request, fields in requests.items()} == {
            "not_host"
        }
    assert await ada.refusal("appoint", player=ada.player, organiser=False) == "not_allowed"
    assert await ada.refusal("appoint", player="0" * 20) == "bad_message"
    await ada.do("appoint", player=bo.player)
    assert (await bo.do("configure", settings={"chat": False}))["host"] == ada.player
    assert await bo.refusal("kick", player=ada.player) == "not_allowed"
    assert (await bo.do("appoint", player=ada.player, organiser=False))["host"] == bo.player
    assert await ada.refusal("new_season") == "not_host"


async def test_a_member_needs_the_password_once_and_can_be_removed_while_away(server, connect):
    ada = await found_club(connect, server, "Ada", password="sesame")
    bo = await connect(server, "Bo")
    assert await bo.refusal("club", name=CLUB) == await bo.refusal("past_races", club=CLUB) == "not_allowed"
    for path in ("", ".csv", "/races", "/races.csv"):
        assert (await server.get(f"/api/clubs/{CLUB}{path}")).status == 403
    for password in ("sesame", None):
        await bo.do("join", code=CLUB, password=password)
        await bo.do("leave")
    assert not (await bo.do("club", name=CLUB))["organiser"]
    members = (await ada.do("members"))["members"]
    assert {(m["name"], m["online"], m["organiser"]) for m in members} == {
        ("Ada", True, True),
        ("Bo", False, False),
    }
    await ada.do("kick", player=bo.player)
    assert (await ada.do("people"))["removed"] == [{"player": bo.player, "name": "Bo"}]
    assert (await ada.do("members"))["total"] == 1
    assert await bo.refusal("join", code=CLUB) == await bo.refusal("club", name=CLUB) == "banned"
    await ada.do("readmit", player=bo.player)
    assert (await ada.do("members"))["total"] == 2
    await bo.do("join", code=CLUB)


async def test_the_operator_makes_and_unmakes_organisers(redis, server, connect):
    await define_club(redis)
    ada = await join_club(connect, server, "Ada")
    async with administer(Config(redis=redis.url)) as admin:
        with pytest.raises(Refusal):
            await admin.clubs.appoint(CLUB, ["0" * 20], True)
        await admin.clubs.appoint(CLUB, [ada.player], True)
        assert [(entry.name, runs) for entry, runs in await admin.clubs.members(CLUB)] == [("Ada", True)]
        await ada.room_where(lambda room: room["host"] == ada.player and not room["next_race_at"])
        await admin.clubs.appoint(CLUB, [ada.player], False)
        await ada.room_where(lambda room: room["host"] is None and room["next_race_at"])


async def test_a_match_is_played_in_a_club(redis, server, connect):
    ada = await found_club(connect, server, "Ada", match={"format": "points", "races": 1})
    bo = await join_club(connect, server, "Bo")
    await club_race(redis, ada, bo)
    match = (await ada.do("sync"))["match"]
    assert (match["over"], [row["points"] for row in match["table"]]) == (True, [1, 0])


async def test_a_founded_club_expires_and_leaves_nothing(redis, nodes, connect):
    node = await nodes.start(club_expiry_s=0.05)
    ada = await found_club(connect, node, "Ada")
    await ada.do("edit_club", public=True)
    await start(ada)
    await ada.do("resign")
    await ada.do("strike", id=(await ada.expect("results"))["id"])
    async with administer(Config(redis=redis.url)) as admin:
        [report] = await admin.memory()
    assert {"clubs' members and tables", "lists of past races"} <= report.shares.keys()
    await ada.do("leave")
    await eventually(lambda: not redis.command("KEYS", "*FRIDAYCLUB*"))
    assert redis.command("KEYS", "*founded") == redis.command("KEYS", "*public") == []
