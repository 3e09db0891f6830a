"""A request's time starts when its turn comes, and until then its client hears that it is queued."""

import asyncio

import pytest

from demonrace import sdk
from demonrace.sdk import connection as sdk_connection
from demonrace.server.net import connection, dispatch
from demonrace.server.net.limits import gate
from harness.races import gather
from harness.waiting import eventually


@pytest.fixture
async def rush(nodes, monkeypatch):
    """A node whose one turn for those outside rooms is taken, from `begin` until `end`."""
    monkeypatch.setattr(dispatch, "_REQUESTS_AT_ONCE", 1)
    monkeypatch.setattr(gate, "PERIOD_S", 3600)
    monkeypatch.setattr(connection, "QUEUED_S", 0.05)
    gates = []
    monkeypatch.setattr(dispatch, "Gate", lambda width: gates.append(gate.Gate(width)) or gates[-1])
    node = await nodes.start()

    def begin():
        assert gates[0].open
        period = gates[0].enter()
        node.end = lambda: gates[0].leave(period)

    node.begin = begin
    return node


async def test_a_request_that_waits_past_its_time_is_still_done(rush, connect, monkeypatch):
    monkeypatch.setattr(connection, "ANSWER_TIMEOUT_S", 2)
    ada = await connect(rush, "Ada")
    rush.begin()
    await ada.send("create")
    await eventually(lambda: len(ada.received("queued")) > 40)
    rush.end()
    assert (await ada.answer())["type"] == "room"


async def test_those_in_rooms_do_not_wait_behind_a_rush(rush, connect):
    ada, _ = await gather(connect, [rush], "Ada", "Ben")
    await ada.do("ping")
    rush.begin()
    assert (await ada.do("chat", text="Still here."))["text"] == "Still here."


async def test_the_request_of_a_client_that_gave_up_is_not_begun(rush, connect):
    ada, ben = await connect(rush, "Ada"), await connect(rush, "Ben")
    rush.begin()
    await ada.send("open_race", closes_in_s=3600)
    await ada.expect("queued")
    await ada.drop()
    await ben.send("directory")
    await ben.expect("queued")
    rush.end()
    await ben.answer()
    assert (await (await connect(rush, "Ada", token=ada.token)).do("open_races"))["races"] == []


async def test_the_sdk_keeps_its_place(rush, relay, monkeypatch):
    link, told = await relay(rush), []
    remind = connection.Connection._remind
    monkeypatch.setattr(connection.Connection, "_remind", lambda self: told.append(remind(self)))
    async with sdk.connect(link.ws, name="Ada") as client:
        monkeypatch.setattr(sdk_connection, "_ANSWER_S", 2)
        rush.begin()
        creating = asyncio.create_task(client.create())
        await eventually(lambda: len(told) > 50)
        rush.end()
        assert (await creating).room.host == client.player
    assert link.links == 1
