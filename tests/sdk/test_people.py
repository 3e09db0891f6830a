"""Chat history, names, previews, and what a host can do about people."""

import pytest

from demonrace.sdk import Online, Refused
from tests.sdk.steps import through, until


async def test_a_newcomer_can_fetch_what_was_said(server, player):
    race = await (await player(server, "Ada")).create()
    await race.chat("one")
    await race.chat("two")
    late = await (await player(server, "Bob")).join(race.code)
    assert [(line.name, line.text) for line in await late.chat_history()] == [("Ada", "one"), ("Ada", "two")]


async def test_a_new_name_outlasts_the_connection_and_the_room(server, relay, player):
    proxy = await relay(server)
    ada = await player(proxy, "Ada")
    race = await ada.create()
    await race.rename(" Ada  L ")
    assert (ada.name, race.me.name) == ("Ada L", "Ada L")
    events = race.events()
    proxy.cut()
    await through(events, Online)
    assert (race.me.name, (await ada.create()).me.name) == ("Ada L", "Ada L")


async def test_a_room_can_be_seen_from_outside_and_a_place_in_it_given_up(server, relay, player):
    race = await (await player(server, "Ada")).create(relaxed=True)
    assert race.room.settings.relaxed
    proxy = await relay(server)
    gone = await player(proxy, "Bob", reconnect_for=0)
    await gone.join(race.code)
    proxy.cut()
    await until(race, lambda: not race.room.players[1].online)
    bob = await player(server, "Bob", token=gone.token)
    preview = await bob.preview(race.link)
    assert (preview.code, preview.online, preview.member) == (race.code, 1, True)
    assert not (await bob.vacate(race.code)).member
    with pytest.raises(Refused) as refusal:
        await bob.preview("nowhere")
    assert refusal.value.code == "no_such_room"


async def test_a_host_mutes_removes_and_readmits_a_spectator(server, player):
    race, eve = await (await player(server, "Ada")).create(), await player(server, "Eve")
    watching = await eve.join(race.code, watch=True)
    assert [person.name for person in (await race.people()).spectators] == ["Eve"]
    await race.mute(eve.player)
    with pytest.raises(Refused):
        await watching.chat("hello")
    await race.mute(eve.player, False)
    await watching.chat("hello")
    await race.kick(eve.player)
    assert [person.name for person in (await race.people()).removed] == ["Eve"]
    await race.readmit(eve.player)
    assert (await (await player(server, "Eve", token=eve.token)).join(race.code)).me.name == "Eve"


@pytest.mark.parametrize("cut", ["cut_before_request", "cut_before_answer"])
async def test_removing_and_readmitting_a_spectator_survive_a_cut(server, relay, player, cut):
    proxy = await relay(server)
    race, eve = await (await player(proxy, "Ada")).create(), await player(server, "Eve")
    await eve.join(race.code, watch=True)
    for request, removed in ((race.kick, 1), (race.readmit, 0)):
        cut_done = getattr(proxy, cut)()
        await request(eve.player)
        assert (cut_done.done(), len((await race.people()).removed)) == (True, removed)
