"""An open race that an organiser holds for a club."""

import asyncio

import pytest

from demonrace.server.admin import administer
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.codes import room_key
from harness.races import start
from tests.server.open_races.steps import bank, begin, fetch, open_race, retired, run
from tests.server.steps import CLUB, club_race, found_club, join_club

pytestmark = pytest.mark.slow


async def table(client):
    season = (await client.do("club", name=CLUB))["season"]
    return season["races"], [
        (row["name"], row["races"], row["wins"], row["points"]) for row in season["table"]
    ]


async def test_it_counts_once_as_one_race_beside_the_clubs_own(redis, nodes, connect):
    one, two = await nodes.start(), await nodes.start()
    ada = await found_club(connect, one, "Ada")
    bo, cy = await join_club(connect, two, "Bo"), await join_club(connect, one, "Cy")
    bot = await join_club(connect, one, "Bot", kind="bot")
    assert await bo.refusal("open_race", closes_in_s=60, club=CLUB) == "not_host"
    race = await open_race(ada, club=CLUB)
    await run(redis, bot, race)
    await run(redis, bo, race, 1)
    await begin(cy, race)
    await bank(redis, cy, race, 2)
    assert await table(ada) == (0, [])

    # The club's first race is running as the open race closes, and is listed after it.
    await start(ada)
    await ada.do("close_race", id=race)
    await asyncio.gather(*(fetch(node, race) for node in (one, two) * 3))
    await retired(redis, race)
    await ada.do("end")
    assert await table(ada) == (1, [("Cy", 1, 1, 1), ("Bo", 1, 0, 0)])
    await bo.do("join", code=CLUB)
    races = (await ada.do("past_races"))["races"]
    assert [(each["number"], each["open_race"]) for each in races] == [(2, False), (1, True)]
    assert (races[1]["id"], races[1]["winner"], len(races[1]["standings"])) == (race, bot.player, 3)
    await club_race(redis, ada, bo)
    assert (ada.room["race"], (await table(ada))[0]) == (2, 2)
    await ada.do("strike", id=race)
    assert await table(ada) == (1, [("Ada", 1, 1, 1), ("Bo", 1, 0, 0)])


async def test_anyone_reads_it_and_only_members_enter(server, connect):
    ada = await found_club(connect, server, "Ada", undo="free")
    race = await open_race(ada, club=CLUB)
    eve = await connect(server, "Eve")
    [listed] = (await eve.do("open_races", club=CLUB))["races"]
    assert (listed["id"], listed["club"], listed["undo"], listed["you"]["may_enter"]) == (
        race,
        None,
        "free",
        False,
    )
    assert await eve.refusal("enter", id=race) == "not_allowed"
    await eve.do("join", code=CLUB)
    await begin(eve, race)


async def test_a_password_closes_it_to_all_but_members(redis, server, connect):
    ada = await found_club(connect, server, "Ada", password="sesame")
    race = await open_race(ada, club=CLUB, title="Private matter")
    bo, eve = await connect(server, "Bo"), await connect(server, "Eve")
    await bo.do("join", code=CLUB, password="sesame")
    results = await run(redis, bo, race, 1)
    await ada.do("close_race", id=race)
    assert (await bo.do("open_standings", id=race))["finished"] == 1
    assert (await server.get(f"/api/open/{race}")).status == 403
    assert b"Private matter" not in (await server.get(f"/open/{race}")).body
    assert (await server.get(f"/api/races/{results['id']}")).status == 200
    for request in "open_standings", "enter", "close_race":
        assert await eve.refusal(request, id=race) == "not_allowed"
    assert await eve.refusal("open_races", club=CLUB) == "not_allowed"
    await ada.do("kick", player=bo.player)
    assert await bo.refusal("open_standings", id=race) == "banned"
    assert (await bo.do("open_races"))["races"] == []


async def test_a_club_that_holds_only_open_races_is_in_use(clock, redis, nodes, connect):
    day_ms, key = 86_400_000, room_key(CLUB)
    ada = await found_club(connect, await nodes.start(), "Ada")
    await ada.do("leave")

    def days_left():
        return (
            float(redis.command("ZSCORE", partition_of(key).key("deadlines"), key)) - clock.now()
        ) / day_ms

    clock.set(clock.now() + 29 * day_ms)
    race = await open_race(ada, club=CLUB)
    assert round(days_left()) == 30
    await run(redis, ada, race, 1)
    await ada.do("close_race", id=race)
    await retired(redis, race)
    assert days_left() == float("inf")


async def test_a_later_club_of_the_same_name_can_neither_read_nor_count_it(redis, server, connect):
    ada = await found_club(connect, server, "Ada", password="sesame")
    race = await open_race(ada, club=CLUB)
    await run(redis, ada, race, 1)
    async with administer(server.config) as admin:
        await admin.close(CLUB)
        eve = await found_club(connect, server, "Eve")
        assert await eve.refusal("open_standings", id=race) == "no_such_room"
        assert (await server.get(f"/api/open/{race}")).status == 404
        await admin.close(race)
    await retired(redis, race)
    assert (await eve.do("past_races"))["races"] == []


async def test_it_is_for_the_present_organisers_to_close(server, connect):
    ada = await found_club(connect, server, "Ada")
    bo, cy = await join_club(connect, server, "Bo"), await join_club(connect, server, "Cy")
    await ada.do("appoint", player=bo.player)
    race = await open_race(bo, club=CLUB)
    await ada.do("appoint", player=bo.player, organiser=False)
    await ada.do("kick", player=bo.player)
    bo = await connect(server, "Bo", token=bo.token)
    rights = [(await each.do("open_standings", id=race))["you"]["may_close"] for each in (ada, bo, cy)]
    assert rights == [True, False, False]
    assert [await each.refusal("close_race", id=race) for each in (bo, cy)] == ["not_allowed"] * 2
    assert (await ada.do("close_race", id=race))["closed"]
