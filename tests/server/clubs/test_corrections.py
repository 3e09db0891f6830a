"""A strike, a merge, a ban and a new season reach every table, and everyone who is in the club."""

import random

import pytest

from demonrace.server.admin import administer
from demonrace.server.clubs.rules.seasons import Seasons, Tables, add_races
from harness.seasons import line
from tests.server.open_races.steps import fetch, open_race, run
from tests.server.steps import CLUB, club_race, found_club, join_club


async def tables(client):
    """Give the names with their points in the season, and with their wins on the leaderboard."""
    season = (await client.do("club", name=CLUB))["season"]["table"]
    board = await client.do("leaderboard", club=CLUB)
    assert board["this_week"] == board["all_time"]
    return {row["name"]: row["points"] for row in season}, {
        row["name"]: row["wins"] for row in board["all_time"]["wins"]
    }


async def told(client, corrections):
    await client.room_where(lambda room: room["club"]["corrections"] == corrections)


async def test_each_correction_changes_every_table_and_is_pushed_to_another_node(redis, nodes, connect):
    one, other = await nodes.start(), await nodes.start()
    ada, bo = await found_club(connect, one, "Ada"), await join_club(connect, other, "Bo")
    first = await club_race(redis, ada, bo)
    lost = await join_club(connect, one, "Lost")
    await club_race(redis, lost, ada, bo, host=ada)
    await lost.do("leave")
    assert await tables(bo) == ({"Ada": 1, "Lost": 2, "Bo": 0}, {"Ada": 1, "Lost": 1})

    await ada.do("strike", id=first)
    await told(bo, 1)
    assert await tables(bo) == ({"Ada": 0, "Lost": 2, "Bo": 0}, {"Lost": 1})
    await ada.do("merge", player=lost.player, into=bo.player)
    await told(bo, 2)
    assert await tables(bo) == ({"Ada": 0, "Bo": 1}, {"Bo": 1})
    await ada.do("new_season")
    await told(bo, 3)
    assert await tables(bo) == ({}, {"Bo": 1})
    async with administer(one.config) as admin:
        await admin.people.ban(bo.player)
        await told(ada, 4)
        assert await tables(ada) == ({}, {})
        await admin.people.unban(bo.player)
        await told(ada, 5)
    assert await tables(ada) == ({}, {"Bo": 1})


async def test_a_merge_passes_on_the_role_and_the_name(redis, server, connect):
    ada = await found_club(connect, server, "Ada")
    lost, new = await join_club(connect, server, "Lu"), await join_club(connect, server, "Lu")
    await ada.do("appoint", player=lost.player)
    await lost.drop()
    await ada.do("merge", player=lost.player, into=new.player)
    await told(new, 1)
    assert new.room["club"]["organisers"] == [ada.player, new.player]
    assert [player["name"] for player in new.room["players"]] == ["Ada", "Lu"]
    members = (await new.do("members"))["members"]
    assert {(row["player"], row["name"]) for row in members} == {(ada.player, "Ada"), (new.player, "Lu")}


@pytest.mark.parametrize("seed", range(20))
def test_every_table_is_as_if_the_banned_had_not_raced(seed):
    draw, with_him, without = random.Random(seed), [], []
    for number in range(1, 16):
        racers = draw.sample(["cheat", "a", "b", "c", "bot"], draw.randint(2, 5))
        scores = dict(
            zip(racers, sorted((draw.choice([0, 7, 52]) for _ in racers), reverse=True), strict=True)
        )
        honest = {racer: score for racer, score in scores.items() if racer != "cheat"}
        with_him.append(line(number, {"counts": any(scores.values())}, **scores))
        without.append(line(number, {"counts": any(honest.values())}, **honest))
    assert add_races(Tables(), with_him, Seasons(), {"cheat"}) == add_races(Tables(), without, Seasons())


@pytest.mark.slow
async def test_a_ban_moves_everyone_up_in_an_open_race_and_in_its_club(redis, server, connect):
    ada = await found_club(connect, server, "Ada")
    cheat, bo = await join_club(connect, server, "Cheat"), await join_club(connect, server, "Bo")
    race_id = await open_race(ada, club=CLUB)
    for client, cards in (cheat, None), (ada, 2), (bo, 1):
        await run(redis, client, race_id, cards)

    async def standings(query=""):
        page = await fetch(server, race_id, query)
        cleared = sum(band["runs"] for band in page["spread"])
        return (
            [(row["place"], row["name"]) for row in page["standings"]],
            page["entrants"],
            page["finished"],
            cleared,
        )

    async with administer(server.config) as admin:
        await admin.people.ban(cheat.player)
        assert await standings() == ([(1, "Ada"), (2, "Bo")], 2, 2, 0)
        assert (await standings("?offset=1"))[0] == [(2, "Bo")]
        assert (await ada.do("close_race", id=race_id))["you"]["standing"]["place"] == 1
        assert (await tables(ada))[0] == {"Ada": 1, "Bo": 0}
        await admin.people.unban(cheat.player)
    assert await standings() == ([(1, "Cheat"), (2, "Ada"), (3, "Bo")], 3, 3, 1)
    assert (await tables(ada))[0] == {"Cheat": 3, "Ada": 1, "Bo": 0}
    [race] = (await bo.do("past_races", club=CLUB, after=0))["races"]
    assert race["link"] == f"/open/{race_id}"
