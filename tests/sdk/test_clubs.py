"""Founding a club, reading its seasons and races, and organising it."""

import csv

import pytest

from demonrace.sdk import Disconnected, Refused, connect
from tests.sdk.steps import racing, until, win_by_a_card, winnable

QUICK = {"countdown_s": 0, "winnable": False}


def table(club):
    return [(row.name, row.wins, row.points) for row in club.season.table]


@pytest.mark.slow
async def test_an_organiser_runs_a_season_that_anyone_can_read(server, player):
    ada, bob, new_bob, eve = [await player(server, name) for name in ("Ada", "Bob", "Bob again", "Eve")]
    race = await ada.found_club("Friday Club", title="Fridays", public=True, **QUICK)
    bobs = await bob.join(race.link)
    first = await win_by_a_card(bobs, race)
    await bobs.leave()
    await win_by_a_card(await new_bob.join(race.code), race)
    await race.organiser.merge(bob.player, into=new_bob.player)
    assert table(await eve.club("friday-club")) == [("Bob again", 2, 2), ("Ada", 0, 0)]

    await race.organiser.strike(ada.replay_link(first.id))
    await race.organiser.new_season("Spring")
    await race.organiser.edit(auto_start=True)
    club = await eve.club(race.link)
    assert (club.title, club.asks_listing, club.auto_start) == ("Fridays", True, True)
    assert (club.season.title, table(club)) == ("Spring", [])
    assert table(await eve.club(race.code, 1)) == [("Bob again", 1, 1), ("Ada", 0, 0)]
    assert [past.id async for past in eve.past_races(race.code) if past.struck] == [first.id]


@pytest.mark.slow
async def test_what_comes_in_pages_is_given_whole(server, player, monkeypatch):
    monkeypatch.setattr("demonrace.server.clubs.handlers._ROWS_PER_PAGE", 1)
    monkeypatch.setattr("demonrace.server.clubs.organiser_handlers._MEMBERS_PER_PAGE", 1)
    ada = await player(server, "Ada")
    race = await ada.found_club("friday-club", **QUICK)
    await win_by_a_card(race, await (await player(server, "Bob")).join(race.code))
    while race.room.race < 22:
        await race.start()
        await until(race, lambda: race.room.phase != "lobby")
        await race.end()
        await race.results()

    assert table(await ada.club(race.code)) == [("Ada", 1, 1), ("Bob", 0, 0)]
    assert sorted(member.name for member in await race.organiser.members()) == ["Ada", "Bob"]
    assert [past.number async for past in race.past_races()] == list(range(22, 0, -1))
    assert [past.number async for past in ada.past_races(race.code, before=3)] == [2, 1]
    assert len(list(csv.DictReader((await race.organiser.export()).splitlines()))) == 2 * 22


async def test_only_an_organiser_may_organise(server, player):
    ada, bob = await player(server, "Ada"), await player(server, "Bob")
    race = await ada.found_club("friday-club")
    bobs = await bob.join(race.code)
    with pytest.raises(Refused) as refused:
        await bobs.organiser.appoint(bob.player)
    assert refused.value.code == "not_host"
    await race.organiser.appoint(bob.player)
    await bobs.organiser.appoint(ada.player, False)
    assert (ada.may_found, bobs.room.club.organisers) == (True, [bob.player])


async def test_a_room_that_is_not_found_leaves_us_in_our_own(server, player):
    ada = await player(server, "Ada")
    (race,) = await racing(ada)
    for look_up in (ada.preview, ada.vacate, ada.club, lambda name: anext(ada.past_races(name))):
        with pytest.raises(Refused) as refused:
            await look_up("no-such-club")
        assert refused.value.code == "no_such_room"
    assert (await race.play(winnable()[1][0])).seq == 1


async def test_a_new_season_whose_answer_is_lost_is_begun_once(server, relay):
    proxy = await relay(server)
    async with connect(proxy.ws, name="Ada") as ada:
        race = await ada.found_club("friday-club")
        proxy.cut_before_answer(b"new_season")
        with pytest.raises(Disconnected):
            await race.organiser.new_season()
        assert [season.number for season in (await ada.club(race.code)).seasons] == [1, 2]
