"""Passwords, keys, locks, a new host, notices and a full server."""

import logging

import pytest

from demonrace.protocol import Limits, Notice
from demonrace.sdk import Disconnected, Online, Refused
from demonrace.server.admin import administer
from tests.sdk.steps import through, until


async def refusal(request):
    with pytest.raises(Refused) as refused:
        await request
    return refused.value.code


async def test_a_key_and_a_password_let_us_in_and_show_in_no_log_or_repr(nodes, player, caplog):
    caplog.set_level(logging.DEBUG, "demonrace.sdk")
    server = await nodes.start(create_key="skeleton")
    ada, bob = await player(server, "Ada"), await player(server, "Bob")
    assert ada.needs_key
    assert await refusal(ada.create(key="bent")) == "wrong_key"
    host = await ada.create(key="skeleton", password="sesame")
    assert await refusal(bob.join(host.code)) == "wrong_password"
    guest = await bob.join(host.code, password="sesame")
    assert guest.room.has_password
    shown = caplog.text + repr([ada, bob, host, guest, vars(bob), vars(guest), guest.room])
    assert "sesame" not in shown
    assert "skeleton" not in shown


async def test_a_spectator_resumes_in_a_room_with_a_password(server, player, relay):
    host = await (await player(server, "Ada")).create(password="sesame")
    proxy = await relay(server)
    guest = await (await player(proxy, "Bob")).join(host.code, watch=True, password="sesame")
    events = guest.events()
    proxy.cut()
    await through(events, Online)
    await guest.chat("Still here")


async def test_a_promoted_player_can_lock_the_room(server, player):
    ada, bob, cy = [await player(server, name) for name in ("Ada", "Bob", "Cy")]
    host = await ada.create()
    guest = await bob.join(host.code)
    await host.promote(bob.player)
    await until(guest, lambda: guest.room.host == bob.player)
    await guest.configure(locked=True)
    assert await refusal(host.configure(locked=False)) == "not_host"
    assert await refusal(cy.join(host.code)) == "room_locked"


async def test_a_notice_is_an_event(server, player):
    events = (await (await player(server, "Ada")).create()).events()
    async with administer(server.config) as operator:
        await operator.notice("Back at nine")
    assert (await through(events, Notice))[-1].text == "Back at nine"


@pytest.mark.parametrize("limit", ["connections_per_node", "connections_per_address"])
async def test_a_full_server_names_its_limit(nodes, player, limit):
    server = await nodes.start(limits=Limits(**{limit: 1}))
    await player(server, "Ada")
    with pytest.raises(Disconnected, match=limit) as turned_away:
        await player(server, "Bob")
    assert turned_away.value.code == 1013
