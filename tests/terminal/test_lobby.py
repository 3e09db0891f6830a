"""A lobby for people who drop out, come back, change their minds and misbehave."""

import pytest

from demonrace.sdk import connect
from demonrace.terminal.identity import Identity
from tests.sdk.steps import until

pytestmark = pytest.mark.slow


async def test_a_new_room_can_be_relaxed_and_refusals_are_plain(terminal, server):
    async with terminal(server=server.ws, name="Ada") as ada, connect(server.ws, name="Bob") as client:
        await ada.clicks("Create a room")
        await ada.clicks("Relaxed")
        await ada.sees("yes: no freezes")
        bob = await client.join(ada.app.session.race.code)
        assert bob.room.settings.relaxed
        await ada.clicks("Seats")
        await ada.answers("Seats:", "1")
        await ada.sees("There must be a seat for everyone who is here")
        await ada.clicks("Countdown")
        await ada.answers("Countdown, in seconds", "61")
        await ada.sees("A countdown takes a minute at most.")


async def test_chat_from_before_and_from_an_outage_shows_once_and_in_order(terminal, room, relay, server):
    bob, proxy = await room(), await relay(server)
    await bob.chat("one")
    async with terminal(room=bob.code, server=proxy.ws, name="Ada") as ada:
        await ada.sees("Bob: one")
        await bob.chat("two")
        await ada.sees("Bob: two")
        proxy.refusing = True
        proxy.cut()
        await ada.sees("Reconnecting")
        await bob.chat("three")
        proxy.refusing = False
        await ada.sees("Bob: three")
        assert [line.split()[-1] for line in ada.lines if "Bob: " in line] == ["one", "two", "three"]


async def test_the_lobby_says_who_is_waited_for(terminal, room, server):
    bob = await room()
    async with terminal(room=bob.link, name="Ada") as ada:
        async with connect(server.ws, name="Cy") as cy:
            await cy.join(bob.code)
            await bob.ready()
            await ada.clicks("r Ready")
            await ada.sees("Players: 3, ready: 2")
        await ada.sees("for Cy to come back.")


async def test_the_others_can_start_without_a_host_who_is_away(terminal, nodes):
    server = await nodes.start(host_wait_s=1)
    async with connect(server.ws, name="Bob") as client:
        bob = await client.create(countdown_s=0)
        async with terminal(room=bob.link, name="Ada") as ada:
            await ada.clicks("r Ready")
            await ada.sees("You can start without them now.")
            await ada.clicks("s Start")
            await ada.dealt()


async def test_each_change_of_host_is_told(terminal, room):
    bob = await room()
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        await bob.promote(ada.app.session.client.player)
        await ada.sees("You are now the host.")
        await ada.app.session.race.promote(bob.me.player)
        await ada.sees("Bob is now the host.")


async def test_a_host_sees_mutes_removes_and_readmits_a_spectator(terminal, server):
    async with terminal(server=server.ws, name="Ada") as ada, connect(server.ws, name="Eve") as eve:
        await ada.clicks("Create a room")
        await ada.sees("Players: 1")
        race = ada.app.session.race
        await eve.join(race.code, watch=True)
        await ada.sees("watching: 1")
        ada.types("p")
        await ada.clicks("spectator Eve")
        await ada.clicks("Mute")
        await ada.until(lambda: race.room.muted == [eve.player])
        ada.types("p")
        await ada.clicks("muted spectator Eve")
        await ada.clicks("Remove from the room")
        await ada.sees("until you let them back")
        ada.types("y")
        await ada.stops_seeing("watching: 1")
        await ada.until(lambda: race.room.spectators == 0)
        ada.types("p")
        await ada.clicks("removed   Eve")
        await ada.sees("Let Eve join again?")
        ada.types("y")

        async def nobody_is_out():
            return not (await race.people()).removed

        await ada.until(nobody_is_out)


async def test_someone_who_is_muted_is_told(terminal, room):
    bob = await room()
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        await bob.mute(ada.app.session.client.player)
        await ada.clicks("/ Muted")
        await ada.sees("The host has muted you.")


async def test_a_name_can_be_changed_in_the_room_and_is_remembered(terminal, room, identity_file):
    bob = await room()
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.clicks("n Name")
        await ada.answers("Your name:", "Grace")
        await until(bob, lambda: bob.room.players[-1].name == "Grace")
        await ada.until(lambda: Identity(identity_file).name == "Grace")


@pytest.mark.parametrize(
    ("change", "warning"),
    [({"locked": True}, "you cannot come back"), ({"password": "x"}, "room's password")],
)
async def test_a_leave_that_may_be_one_way_asks_first(terminal, room, change, warning):
    bob = await room()
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        await bob.configure(**change)
        await ada.until(lambda: ada.app.session.race.room.version >= bob.room.version)
        ada.types("ctrl+l")
        await ada.sees(warning)
        ada.types("y")
        await until(bob, lambda: len(bob.room.players) == 1)


async def test_a_leave_with_no_connection_does_not_look_done(terminal, room, relay, server, identity_file):
    bob, proxy = await room(), await relay(server)
    async with terminal(room=bob.code, server=proxy.ws, name="Ada") as ada:
        await ada.sees("Players: 2")
        proxy.refusing = True
        proxy.cut()
        ada.types("ctrl+l")
        await ada.sees("The server did not answer")
        assert Identity(identity_file).room == bob.code
        proxy.refusing = False
        ada.types("enter")
        await ada.sees("Players: 2")


@pytest.mark.parametrize("racing", [False, True])
async def test_going_to_another_room_gives_up_a_lobbys_seat_and_keeps_a_races(terminal, room, racing):
    bob, cy = await room(), await room("Cy")
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        if racing:
            await bob.start()
            await ada.dealt()
    await until(bob, lambda: not bob.room.players[1].online)
    async with terminal(room=cy.link) as ada:
        await ada.sees(f"Your race in room {bob.code} is still running" if racing else "Players: 2")
        await bob.sync()
        assert len(bob.room.players) == 1 + racing


async def test_playing_alone_needs_no_name_even_on_coming_back(terminal, server, identity_file):
    async with terminal(server=server.ws) as ada:
        await ada.clicks("Race a pacer")
        await ada.sees("Steady pacer")
    async with terminal() as ada:
        await ada.sees("Steady pacer")
    assert Identity(identity_file).name == ""


async def test_a_room_that_does_not_exist_is_refused_before_a_name_is_given(terminal, server):
    async with terminal(room=f"{server.http}/r/K7M4QX") as ada:
        await ada.sees("No room has that code.")


async def test_an_identity_link_is_not_sent_as_chat(terminal, room):
    bob = await room()
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Bob")
        for line, answer in ("http://x/identity#0a", "so it was not sent"), ("oops", "Ada: oops"):
            ada.types("slash")
            await ada.sees("Say something")
            ada.types(*line, "enter")
            await ada.sees(answer)
        assert [line.text for line in await bob.chat_history()] == ["oops"]


async def test_a_stand_in_host_cannot_choose_to_mute_or_remove_the_maker(terminal, nodes):
    server = await nodes.start(host_absence_s=0.1)
    async with terminal(server=server.ws, name="Ada") as ada:
        async with connect(server.ws, name="Bob") as bob:
            room = await bob.create()
            await ada.clicks("A link or a code")
            ada.types(*room.code, "enter")
            await ada.sees("Players: 2")
        await ada.until(lambda: ada.app.session.race.room.host == ada.app.session.client.player)
        ada.types("p")
        await ada.clicks("player    Bob")
        await ada.sees("Make host")
        await ada.stops_seeing("Remove from the room")
