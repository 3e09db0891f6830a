"""Requests that a slow node gets round to late must not put a player out of the room."""

import asyncio

import pytest

from demonrace.server.players.bans import Bans
from demonrace.server.rooms.store.moves import MoveWriter
from harness.races import gather, play, resume, seat, start


@pytest.fixture
def hold_up(monkeypatch):
    """`hold_up(MoveWriter, "append")` delays the next such call. It gives two events: reached and go on."""

    def hold_up(owner, name):
        original, reached, go_on = getattr(owner, name), asyncio.Event(), asyncio.Event()

        async def late(*arguments):
            monkeypatch.setattr(owner, name, original)
            reached.set()
            await go_on.wait()
            return await original(*arguments)

        monkeypatch.setattr(owner, name, lambda *arguments: asyncio.create_task(late(*arguments)))
        return reached, go_on

    return hold_up


async def test_a_join_that_was_overtaken_leaves_the_seat_to_the_later_one(
    server, nodes, connect, race, hold_up
):
    [ada] = await race("Ada", game="demons-and-thieves")
    abandoned = await connect(await nodes.start(), "Ada", token=ada.token)
    reached, go_on = hold_up(Bans, "has")
    await abandoned.send("join", code=ada.room["code"])
    await reached.wait()
    await asyncio.sleep(0.2)  # Joins that come almost together count as a tie.
    current = await resume(connect, server, ada)
    go_on.set()
    assert (await abandoned.answer()).get("code") == "unavailable"
    await play(current, ["draw"])
    await abandoned.do("join", code=ada.room["code"])
    assert await current.closed() == 4001


async def test_a_move_on_a_link_that_was_taken_for_dead_is_to_be_sent_again(
    redis, nodes, connect, relay, hold_up
):
    link = await relay(redis)
    silent = await nodes.start(redis=f"redis://127.0.0.1:{link.port}")
    healthy = await nodes.start(node_timeout_s=0.5)
    ada, bo = await gather(connect, [silent, healthy], "Ada", "Bo", game="demons-and-thieves")
    await start(ada, bo)
    reached, go_on = hold_up(MoveWriter, "append")
    link.refusing = True
    link.cut()
    await ada.send("move", seq=1, move="draw")
    await reached.wait()
    await bo.room_where(lambda room: not seat(room, ada)["online"])
    link.refusing = False
    go_on.set()
    assert (await ada.answer())["code"] == "unavailable"
    assert await ada.closed() == 1012
    await play(await resume(connect, healthy, ada), ["draw"])
