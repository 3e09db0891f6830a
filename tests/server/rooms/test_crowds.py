"""What a room sends and stores does not grow with its people's comings and goings."""

import asyncio

from demonrace.server.net.sender import Sender
from demonrace.server.rooms.push import room_pace
from demonrace.server.rooms.store.rooms import Rooms
from harness.races import ending, gather, play, seat, start, up_to_score


async def crowd(connect, server):
    settings, moves = ending("fan-won")
    racers = await gather(connect, [server], *(f"Racer {n}" for n in range(20)), max_players=32, **settings)
    await start(*racers)
    return racers, up_to_score(settings, moves, 1)


async def test_comings_and_goings_wait_while_scores_and_finishes_do_not(server, connect, monkeypatch):
    monkeypatch.setattr(room_pace, "PAUSE_S", 100)
    monkeypatch.setattr(room_pace, "NEWS_PAUSE_S", 100)
    (ada, ben, cy, *_), moves = await crowd(connect, server)
    before = len(ada.received("room"))
    await (await connect(server, "Watcher")).do("join", code=ada.room["code"], watch=True)
    await cy.drop()
    await play(ben, moves)
    await ada.expect("progress")
    assert len(ada.received("room")) == before

    await ben.do("resign")
    await ada.expect("finished")
    assert len(ada.received("room")) == before

    await ada.do("end")
    assert (await ben.room_where(lambda room: room["phase"] == "lobby"))["spectators"] == 1


async def test_they_are_told_after_a_pause(server, connect):
    (ada, *_), _ = await crowd(connect, server)
    await (await connect(server, "Watcher")).do("join", code=ada.room["code"], watch=True)
    assert await ada.room_where(lambda room: room["spectators"] == 1)


async def test_news_waits_for_less_long_than_comings_and_goings(server, connect, monkeypatch):
    monkeypatch.setattr(room_pace, "PAUSE_S", 100)
    (ada, ben, *_), _ = await crowd(connect, server)
    await ada.do("configure", settings={"locked": True})
    assert await ben.room_where(lambda room: room["settings"]["locked"])


async def test_a_reader_who_is_behind_gets_only_the_latest_room(server, connect, monkeypatch):
    ada, ben, cy = await gather(connect, [server], "Ada", "Ben", "Cy")
    await cy.room_where(lambda room: len(room["players"]) == 3)
    behind = {client.sender for client in server.services.clients if client.player == cy.player}
    monkeypatch.setattr(Sender, "unsent_bytes", property(lambda sender: int(sender in behind)))
    before = len(cy.received("room"))
    for name in "Ann", "Amy", "Ava":
        await ada.do("rename", name=name)
        await ben.room_where(lambda room, name=name: seat(room, ada)["name"] == name)
    await cy.do("ping")
    assert len(cy.received("room")) == before

    behind.clear()
    await cy.room_where(lambda room: seat(room, ada)["name"] == "Ava")
    assert len(cy.received("room")) == before + 1


async def test_a_crowd_shares_commits_and_each_gets_their_own_board_or_refusal(server, connect, monkeypatch):
    racers, moves = await crowd(connect, server)
    code, (ada, outcast, *_) = racers[0].room["code"], racers
    for count, racer in enumerate(racers):
        await play(racer, moves[: count % 2])
    await ada.do("kick", player=outcast.player)
    again = [await connect(server, racer.name, token=racer.token) for racer in reversed(racers)][::-1]
    watchers = [await connect(server, "Watcher") for _ in range(20)]
    commit, commits = Rooms.commit, []
    monkeypatch.setattr(Rooms, "commit", lambda *arguments: commits.append(1) or commit(*arguments))

    joins = [client.ask("join", code=code) for client in again]
    joins += [client.ask("join", code=code, watch=True) for client in watchers]
    answers = await asyncio.gather(*joins)
    assert [answer.get("reason") for answer in answers] == [None, "put_out", *[None] * 38]
    assert len(commits) <= 20
    for count, racer in enumerate(again):
        if racer.player != outcast.player:
            board = await racer.expect("board")
            assert (board["player"], board["seq"]) == (racer.player, count % 2)
    room = await again[0].do("sync")
    assert (room["spectators"], sum(player["online"] for player in room["players"])) == (20, 19)
