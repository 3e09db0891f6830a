"""What goes wrong in hosting, with each node a process. The cases with a proxy are in test_proxy.py."""

import asyncio
import json
import re
import socket
import time

import pytest

from harness.races import boards_along, ending, gather, play, resume, seat, standing, start
from harness.waiting import eventually
from tests.server.steps import left_behind

SETTINGS, MOVES = ending("fan-won")
VIEWS = [board.view() for board in boards_along(SETTINGS, MOVES)]


async def two(nodes, redis=None, *options):
    return await asyncio.gather(nodes.spawn(redis, *options), nodes.spawn(redis, *options))


async def until_ready(node):
    async def ready():
        return (await node.get("/readyz")).status == 200

    await eventually(ready)


async def drawing(connect, nodes):
    """Ada and Bo in a race, in which Ada has made one move."""
    clients = await gather(connect, nodes, "Ada", "Bo", game="demons-and-thieves")
    await start(*clients)
    await play(clients[0], ["draw"])
    return clients


@pytest.mark.slow
async def test_deadlines_that_passed_with_every_node_down_start_one_race_and_end_another(nodes, connect):
    node = await nodes.spawn()
    [ada] = await gather(connect, [node], "Ada", countdown_s=1, time_limit_s=1)
    [bo] = await gather(connect, [node], "Bo", countdown_s=1, game="demons-and-thieves")
    await bo.do("start")
    over_s = (await ada.do("start"))["ends_at"] / 1000
    node.kill()
    await eventually(lambda: time.time() > over_s)
    first, second = await two(nodes)
    ada = await resume(connect, first, ada)
    results = await ada.expect("results")
    assert (results["race"], standing(results, ada)["status"]) == (1, "timed_out")
    assert await (await resume(connect, second, ada)).expect("results") == results
    bo = await resume(connect, second, bo)
    assert (await bo.expect("board"))["race"] == 1
    await play(bo, ["draw"])


async def test_a_paused_node_can_write_nothing_for_a_player_who_moved_on(nodes, connect):
    paused, server = await two(nodes)
    old, bo = await gather(connect, [paused, server], "Ada", "Bo", game="demons-and-thieves")
    await start(old, bo)
    paused.pause()
    await old.send("move", seq=1, move="draw")
    await old.send("resign")
    new = await resume(connect, server, old)
    paused.resume()
    assert await old.closed() == 4001
    assert old.received("moved") == []
    await paused.stop()
    entry = seat(await bo.do("sync"), new)
    assert (entry["status"], entry["moves"], entry["online"]) == ("racing", 0, True)
    await play(new, ["draw"])


@pytest.mark.parametrize("fault", ["restart", "cut"])
async def test_results_reach_every_node_after_redis_restarts_or_pub_sub_is_cut(
    private_redis, nodes, connect, fault
):
    both = await two(nodes, private_redis.url)
    ada, bo = await drawing(connect, both)
    await ada.do("resign")
    if fault == "restart":
        private_redis.kill()
        private_redis.start()
        await eventually(lambda: private_redis.command("CLIENT", "LIST", "TYPE", "pubsub").count(b"\n") == 2)
        await until_ready(both[1])
    else:
        assert private_redis.command("CLIENT", "KILL", "TYPE", "pubsub") == 2
    await bo.do("resign")
    assert await ada.expect("results") == await bo.expect("results")
    assert len(ada.received("finished")) == len(bo.received("finished")) == 2
    await until_ready(both[0])
    await bo.do("chat", text="again?")
    assert (await ada.expect("chat"))["text"] == "again?"


async def test_a_redis_that_lost_everything_gives_no_such_room(private_redis, nodes, connect):
    node = await nodes.spawn(private_redis.url)
    ada, bo = await drawing(connect, [node])
    private_redis.command("FLUSHALL")
    assert await ada.refusal("move", seq=2, move="draw") == "no_such_room"
    assert await bo.closed() == 1012
    again = await connect(node, "Bo", token=bo.token)
    assert await again.refusal("join", code=bo.room["code"]) == "no_such_room"
    await again.do("create")


async def test_a_redis_that_lost_moves_gives_the_true_board(private_redis, nodes, connect):
    node = await nodes.spawn(private_redis.url)
    ada, _ = await drawing(connect, [node])
    private_redis.command("SAVE")
    await play(ada, ["draw", "draw"], seq=2)
    private_redis.kill()
    private_redis.durable = False  # It now loads the snapshot, and not the later append-only file.
    private_redis.start()
    assert await ada.closed() == 1012
    await until_ready(node)
    again = await resume(connect, node, ada)
    assert (await again.expect("board"))["seq"] == 1
    assert again.room["version"] >= ada.room["version"]
    await play(again, ["draw"], seq=2)


@pytest.mark.slow
async def test_a_spectator_who_stops_reading_is_closed_with_1013_and_can_resume(nodes, connect):
    server = await nodes.spawn(None, "--chats-per-minute", 1000)
    [ada] = await gather(connect, [server], "Ada", game="demons-and-thieves")
    await start(ada)
    sam = await connect(server, "Sam")
    await sam.do("join", code=ada.room["code"], watch=True)
    transport = sam.socket.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 256 * 1024)
    transport.pause_reading()
    # 8 MB in all, since the kernel may hold 4 MB before the node sees that anything is unread.
    line = json.dumps({"type": "chat", "text": "👨\u200d👩\u200d👧\u200d👦" * 500}, ensure_ascii=False)
    for _ in range(640):
        assert (await ada.ask_raw(line))["type"] == "chat"
    await play(ada, ["draw"])
    transport.resume_reading()
    assert await sam.closed() == 1013
    again = await connect(server, "Sam", token=sam.token)
    assert (await again.do("join", code=ada.room["code"], watch=True))["spectators"] == 1


async def watch_to_the_end(watcher, racer):
    """Follow, and check that each move arrives once and leads to the engine's board."""
    board = await watcher.do("follow", player=racer.player)
    piles = board["piles"]
    assert (board["player"], piles) == (racer.player, VIEWS[board["seq"]])
    for seq in range(board["seq"] + 1, len(MOVES) + 1):
        moved = await watcher.expect("moved")
        piles = piles | moved["piles"]
        assert (moved["player"], moved["seq"], piles) == (racer.player, seq, VIEWS[seq])
    await watcher.do("ping")
    assert len(watcher.received("moved")) == len(MOVES) - board["seq"]


async def test_fifty_spectators_who_join_a_fast_race_miss_and_repeat_no_move(nodes, connect):
    both = await two(nodes)
    ada, bo = await gather(connect, both, "Ada", "Bo", open_boards=True, **SETTINGS)
    watchers = [await connect(both[n % 2], f"Eye {n}") for n in range(50)]
    await start(ada, bo)

    async def arrive(watcher):
        await watcher.do("join", code=ada.room["code"], watch=True)
        await watch_to_the_end(watcher, ada)

    async with asyncio.TaskGroup() as group:
        for seq, move in enumerate(MOVES, 1):
            if watchers:
                group.create_task(arrive(watchers.pop()))
            await ada.do("move", seq=seq, move=move)


async def test_a_classroom_at_one_address_gets_in_under_the_default_limits(nodes, connect):
    node = await nodes.spawn()

    async def pair(number):
        host, guest = await connect(node, f"Host {number}"), await connect(node, f"Guest {number}")
        code = (await host.do("create"))["code"]
        assert await guest.refusal("join", code=code[:-1]) == "no_such_room"
        assert len((await guest.do("join", code=code))["players"]) == 2

    await asyncio.gather(*map(pair, range(60)))


@pytest.mark.slow
async def test_a_thousand_rooms_leave_no_key_task_or_subscription_behind(redis, nodes, connect):
    expiries = [f"--{kind}-expiry-s=2" for kind in ("room", "unused-room", "record", "history")]
    both = await two(nodes, None, "--rooms-per-minute=1000", *expiries)

    async def held():
        texts = [(await node.get("/metrics")).body.decode() for node in both]
        gauges = [
            float(re.search(rf"^demonrace_{name} (.*)", text, re.M)[1])
            for text in texts
            for name in ("tasks", "connections", "local_rooms", "rooms")
        ]
        channels = [sorted(redis.command("PUBSUB", kind)) for kind in ("CHANNELS", "SHARDCHANNELS")]
        return gauges, left_behind(redis), channels

    async def make_and_leave(number):
        outcome = ("unused", "abandoned", "finished")[number % 3]
        # A room outlasts its race, so an abandoned one has to run out of time first.
        ada, bo = await gather(
            connect, both, "Ada", "Bo", game="demons-and-thieves", winnable=False, time_limit_s=8
        )
        if outcome != "unused":
            await start(ada, bo)
            await play(ada, ["draw"])
        if outcome == "finished":
            await ada.do("end")
            await bo.expect("results")
            await bo.do("leave")
        await asyncio.gather(ada.drop(), bo.drop())

    async def as_before():
        return await held() == before

    # A sweep has tasks of its own for a moment, so the least of a few readings is the node at rest.
    before = min([await held() for _ in range(5)], key=lambda reading: sum(reading[0]))
    for first in range(0, 1000, 50):
        await asyncio.gather(*map(make_and_leave, range(first, first + 50)))
    assert not await as_before()
    try:
        await eventually(as_before, timeout=30)
    except TimeoutError:
        assert await held() == before
