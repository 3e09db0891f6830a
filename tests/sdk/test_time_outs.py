"""How long a client waits for an answer, and for a server to return."""

import pytest

from demonrace.sdk import Disconnected, Offline, Online, TimedOut, connection
from tests.sdk.steps import racing, through, winnable


async def test_requests_time_out_and_the_client_stays_usable(server, relay, player):
    proxy = await relay(server)
    ada = await player(proxy, "Ada", timeout=30)
    (race,) = await racing(ada)
    events, move = ada.events(), winnable()[1][0]
    proxy.refusing = True
    proxy.cut()
    await through(events, Offline)
    ada._session._timeout = 0.02  # Short only while no answer can come.
    for request in (ada.history, ada.create, race.end, lambda: race.chat("Hi"), lambda: race.play(move)):
        with pytest.raises(TimedOut, match=r"within 0\.02 s"):
            await request()
    ada._session._timeout = 30
    proxy.refusing = False
    await through(events, Online)
    assert (await race.play(move)).seq == 1


@pytest.mark.parametrize("seconds", [0, 0.1])
async def test_a_client_gives_up_reconnecting_when_told_to(server, relay, player, seconds):
    proxy = await relay(server)
    (race,) = await racing(await player(proxy, "Ada", reconnect_for=seconds))
    proxy.refusing = True
    proxy.cut()
    with pytest.raises(Disconnected, match="stopped reconnecting"):
        await race.results()


async def test_an_overdue_answer_replaces_the_link_without_waiting_for_a_keepalive(
    server, relay, player, monkeypatch
):
    monkeypatch.setattr(connection, "_KEEPALIVE_S", 3600)
    proxy = await relay(server)
    (race,) = await racing(await player(proxy, "Ada", timeout=30))
    monkeypatch.setattr(connection, "_ANSWER_S", 0.3)
    proxy.hold()
    assert (await race.play(winnable()[1][0])).seq == 1
    assert proxy.links > 1


@pytest.mark.parametrize("option", [{"timeout": 0}, {"timeout": float("nan")}, {"reconnect_for": -1}])
async def test_a_senseless_time_is_refused(server, player, option):
    with pytest.raises(ValueError, match=next(iter(option))):
        await player(server, "Ada", **option)
