"""What a racer in a large room is sent does not grow with others' comings and goings."""

from demonrace.server.rooms.push import room_pace
from harness.races import ending, gather, play, start, up_to_score


async def crowd(connect, server):
    settings, moves = ending("fan-won")
    racers = await gather(connect, [server], *(f"Racer {n}" for n in range(20)), max_players=32, **settings)
    await start(*racers)
    return racers, up_to_score(settings, moves, 1)


async def test_comings_and_goings_wait_while_scores_and_finishes_do_not(server, connect, monkeypatch):
    monkeypatch.setattr(room_pace, "PAUSE_S_PER_PLAYER", 100)
    (ada, ben, cy, *_), moves = await crowd(connect, server)
    before = len(ada.received("room"))
    await (await connect(server, "Watcher")).do("join", code=ada.room["code"], watch=True)
    await cy.drop()
    await play(ben, moves)
    await ada.expect("progress")
    assert len(ada.received("room")) == before

    await ben.do("resign")
    await ada.expect("finished")
    assert ada.room["spectators"] == 1


async def test_they_are_told_after_a_pause(server, connect):
    (ada, *_), _ = await crowd(connect, server)
    await (await connect(server, "Watcher")).do("join", code=ada.room["code"], watch=True)
    assert await ada.room_where(lambda room: room["spectators"] == 1)
