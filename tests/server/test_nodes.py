"""Nodes own no rooms: several host one race, and any of them may die."""

import asyncio

from harness.races import boards_along, ending, gather, play, record_of, resume, seat, standing, start


async def test_two_nodes_host_one_race(nodes, connect):
    settings, moves = ending("fan-won")
    both = [await nodes.start(), await nodes.start()]
    clients = ada, bo, cy, di = await gather(connect, both, "Ada", "Bo", "Cy", "Di", **settings)
    await start(*clients)
    await ada.do("chat", text="go")
    assert (await bo.expect("chat"))["text"] == "go"
    await ada.do("kick", player=di.player)
    assert await di.closed() == 4002
    await asyncio.gather(*(play(client, moves[:-1]) for client in (ada, bo, cy)))
    nearly = {"player": bo.player, "score": 51, "moves": len(moves) - 1}
    await ada.expect("progress", lambda push: nearly in push["players"])
    for client in (bo, ada, cy):
        await play(client, moves[-1:], seq=len(moves))
    results = await ada.expect("results")
    assert [entry["name"] for entry in results["standings"]] == ["Bo", "Ada", "Cy", "Di"]
    for client in (bo, cy):
        assert await client.expect("results") == results
        assert client.received("finished") == ada.received("finished")
    assert len(ada.received("finished")) == 4


async def test_a_race_goes_on_after_kill_9_and_a_restart(nodes, connect):
    settings, moves = ending("fan-won")
    node = await nodes.spawn()
    ada, bo = await gather(connect, [node], "Ada", "Bo", **settings)
    await start(ada, bo)
    starts_at = ada.room["starts_at"]
    await play(ada, moves[:20])
    for seq, move in enumerate(moves[20:-1], 21):
        await ada.send("move", seq=seq, move=move)
    await ada.answer()
    node.kill()
    await ada.closed()
    answered = len(ada.received("moved"))
    await node.start()

    ada, bo = await resume(connect, node, ada), await resume(connect, node, bo)
    assert (ada.room["starts_at"], ada.room["host"]) == (starts_at, ada.player)
    board = await ada.expect("board")
    landed = board["seq"]
    assert landed >= answered
    assert board["piles"] == boards_along(settings, moves[:landed])[-1].view()
    await play(ada, moves[landed:], seq=landed + 1)
    await bo.do("resign")
    record = await record_of(node, await bo.expect("results"))
    assert [move for _, move in standing(record, ada)["log"]] == moves


async def test_a_node_that_stops_closes_with_1012_and_forfeits_nobody(nodes, connect):
    staying, going = await nodes.start(), await nodes.start()
    ada, bo = await gather(connect, [staying, going], "Ada", "Bo", game="demons-and-thieves")
    await start(ada, bo)
    await going.stop()
    assert await bo.closed() == 1012
    await play(await resume(connect, staying, bo), ["draw"])


async def test_the_players_of_a_silent_node_go_offline_and_keep_their_seats(redis, nodes, connect, relay):
    link = await relay(redis)
    options = {"node_timeout_s": 1.5, "host_absence_s": 0.1}
    silent = await nodes.start(redis=f"redis://127.0.0.1:{link.port}", **options)
    healthy = await nodes.start(**options)
    ada, bo = await gather(connect, [silent, healthy], "Ada", "Bo", game="demons-and-thieves")
    await start(ada, bo)
    link.refusing = True
    link.cut()
    entry = seat(await bo.room_where(lambda room: room["host"] == bo.player), ada)
    assert (entry["online"], entry["status"]) == (False, "racing")
    again = await resume(connect, healthy, ada)
    link.refusing = False
    assert await ada.closed() in (1012, 4001)
    await play(again, ["draw"])
