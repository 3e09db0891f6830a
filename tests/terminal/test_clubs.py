"""A club's organisers and seasons, and any room's past races."""

import pytest

from harness.waiting import eventually
from tests.sdk.conftest import player as player
from tests.sdk.steps import until, win_by_a_card

pytestmark = pytest.mark.slow


@pytest.fixture
async def club(server, player):
    """The handle of Bob, who organises a new club."""
    return await (await player(server, "Bob")).found_club("friday-club", countdown_s=0, winnable=False)


async def test_a_member_reads_this_season_the_last_and_the_past_races(terminal, club, server, player):
    cy = await (await player(server, "Cy")).join(club.code)
    await win_by_a_card(cy, club)
    await club.organiser.new_season("[b]Spring")
    await club.organiser.strike((await win_by_a_card(club, cy)).id)
    async with terminal(room=f"{server.http}/club/friday-club", name="Ada") as ada:
        await ada.clicks("Scores")
        await ada.sees("Bob won.")
        ada.types("right")
        await ada.sees("[b]Spring")
        await ada.sees("e shows earlier ones.")
        ada.types("e")
        await ada.sees("Season 1")
        await ada.sees("A rating with ? is provisional.")
        _, y = await ada.sees("Place Points Races  Wins  Rating  Player")
        _, place, points, _, wins, rating, name, _ = ada.lines[y + 1].split()
        assert (place, points, wins, rating[-1], name) == ("1", "1", "1", "?", "Cy")
        await ada.clicks("Past races")
        await ada.sees("struck from the tables")


async def test_an_open_table_follows_a_strike(terminal, club, server, player):
    results = await win_by_a_card(await (await player(server, "Cyril")).join(club.code), club)
    async with terminal(room=club.link, name="Ada") as ada:
        await ada.clicks("Scores")
        await ada.clicks("Leaderboard")
        await ada.sees("1  Cyril")
        await club.organiser.strike(results.id)
        await eventually(lambda: sum("None yet." in line for line in ada.lines) == 4)


async def test_every_organiser_has_the_hosts_keys_and_nobody_else(terminal, club):
    async with terminal(room=club.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        ada.types("m")
        await ada.sees("Only an organiser changes the settings.")
        me = ada.app.session.client.player
        await club.organiser.appoint(me)
        await ada.sees("s Start")
        assert club.room.host != me
        await ada.clicks("Relaxed")
        await ada.sees("yes: no freezes")
        await ada.clicks("Bob")
        await ada.clicks("Unmake organiser")
        await until(club, lambda: club.room.club.organisers == [me])


async def test_any_room_lists_its_past_races_twenty_at_a_time(terminal, room):
    bob = await room(winnable=False)
    for _ in range(21):
        await bob.start()
        await until(bob, lambda: bob.room.phase != "lobby")
        await bob.end()
        await bob.results()
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        ada.types("ctrl+t")
        await ada.clicks("Past races")
        _, y = await ada.sees("Race 21  Demon Fan")
        assert "does not count" in ada.lines[y]
        assert not any("Season" in line for line in ada.lines)
        ada.types("e")
        await ada.sees("Race 1  Demon Fan")
        await ada.stops_seeing("earlier ones")
