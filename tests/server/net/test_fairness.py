"""One address hurts only itself. These count work; `benchmarks.fairness` times the same cases."""

import asyncio
import contextlib
import gc
import itertools
import json
import os
import signal
import socket
import sys
import tracemalloc
import weakref
from collections import Counter
from ipaddress import ip_network

import pytest
from websockets.frames import Frame, Opcode

from demonrace.engine import Board, profile_of
from demonrace.protocol import Limits
from demonrace.server import worker
from demonrace.server.net import websocket
from demonrace.server.net.limits.gate import Gate
from demonrace.server.net.limits.quotas import Quotas
from demonrace.server.records import codec
from demonrace.server.rooms.store.deal_pool import DEAL_POOLS
from demonrace.server.rooms.store.room_layout import read_log
from demonrace.server.rooms.store.rooms import Rooms
from harness.client import Client
from harness.long_logs import SETTINGS, filler, write_logs
from harness.races import boards_along, gather, record_of, resume, standing, start
from harness.waiting import eventually

GREEDY = "192.0.2.1"
BUILD = next(move for move in boards_along(SETTINGS, [])[0].legal if not move.endswith("-f"))


@pytest.fixture
def behind_proxy(nodes):
    return lambda **limits: nodes.start(trusted_proxies=(ip_network("127.0.0.1"),), limits=Limits(**limits))


@pytest.fixture
async def node(behind_proxy):
    return await behind_proxy()


@pytest.fixture
async def greedy(nodes):
    """As `connect`, from another address."""
    clients = []

    async def connect(node, name, **hello):
        clients.append(client := await Client.open(node.ws, additional_headers={"X-Forwarded-For": GREEDY}))
        await client.do("hello", name=name, **hello)
        return client

    yield connect
    for client in clients:
        await client.drop()


@pytest.fixture
def long_race(redis, greedy):
    """Gives the host of a running race in which each player has made those moves."""

    async def long_race(node, players, moves):
        [host] = await gather(greedy, [node], "Host", **SETTINGS, open_boards=True)
        racers = [host]
        for _ in range(players - 1):
            racers.append(await greedy(node, "Racer"))
            await racers[-1].do("join", code=host.room["code"])
            await racers[-1].do("ready")
            await racers[-1].drop()
        await start(host)
        await host.drop()
        write_logs(redis.command, host.room["code"], [racer.player for racer in racers], moves)
        return await resume(greedy, node, host)

    return long_race


@pytest.fixture
def long_record(long_race):
    """Gives the id of a record that takes 75 KB for each player."""

    async def long_record(node, players):
        return (await ended(await long_race(node, players, filler(5000))))["id"]

    return long_record


@contextlib.contextmanager
def calls_on_the_loop(*functions):
    """Count the calls of these functions in this thread, by name. A worker's are not seen."""
    codes, counts = {function.__code__ for function in functions}, Counter()

    def note(frame, event, _):
        if event == "call" and frame.f_code in codes:
            counts[frame.f_code.co_name] += 1

    sys.setprofile(note)
    try:
        yield counts
    finally:
        sys.setprofile(None)


@contextlib.asynccontextmanager
async def stopped(*workers):
    """Make every job of these workers last until the end of the block."""
    pids = [await each.run(os.getpid) for each in workers]
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


@contextlib.asynccontextmanager
async def download(node, path, address=GREEDY):
    """Give a response's head, and a reader that takes in little of the rest until it is read."""
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**17)
    link.connect(("127.0.0.1", node.port))
    reader, writer = await asyncio.open_connection(sock=link)
    try:
        writer.write(f"GET {path} HTTP/1.1\r\nHost: node\r\nX-Forwarded-For: {address}\r\n\r\n".encode())
        yield (await reader.readuntil(b"\r\n\r\n")).decode(), reader
    finally:
        writer.transport.abort()


async def status_of(node, path, address=GREEDY):
    async with download(node, path, address) as (head, reader):
        while await reader.read(2**20):
            pass
    return int(head.split()[1])


async def ended(host):
    """On a busy machine, a large race can take longer to end than a request may wait."""
    await host.ask("end")
    return (await eventually(lambda: host.received("results"), timeout=90))[0]


async def has_no_rooms(node):
    return b"\ndemonrace_local_rooms 0.0" in (await node.get("/metrics")).body


async def patiently(client, type, **fields):
    while (answer := await client.ask(type, **fields))["type"] == "error":
        assert answer["code"] == "unavailable"
    return answer


async def small_race(connect, node, **settings):
    """Start and end a race, and give its results."""
    [ada] = await gather(connect, [node], "Ada", **settings)
    await start(ada)
    await ada.do("end")
    return ada, await ada.expect("results")


async def test_sync_join_and_follow_play_no_long_log_on_the_loop(node, long_race, greedy):
    host = await long_race(node, 1, filler(4998))
    await host.drop()
    await eventually(lambda: has_no_rooms(node))
    with calls_on_the_loop(Board.play) as calls:
        host, watcher = await resume(greedy, node, host), await greedy(node, "Watcher")
        await watcher.do("join", code=host.room["code"], watch=True)
        # Once a worker has played the log, none is needed again.
        async with stopped(worker.SMALL):
            for _ in range(3):
                await host.do("sync")
                await host.do("join", code=host.room["code"])
                followed = await watcher.do("follow", player=host.player)
                await watcher.do("unfollow")
        assert not calls
    await host.do("move", seq=4999, move=filler(1)[0])
    await host.do("sync")
    await host.do("ping")
    *_, before, after = boards_along(SETTINGS, filler(4999))
    shown = [(board["seq"], board["piles"]) for board in (followed, *host.received("board"))]
    assert shown == [(4998, before.view())] * 8 + [(4999, after.view())]


async def test_a_board_that_a_worker_played_is_dropped_if_redis_has_other_moves(node, long_race, redis):
    host = await long_race(node, 1, filler(1000))
    write_logs(redis.command, host.room["code"], [host.player], [*filler(998), "restart", BUILD])
    await host.do("sync")
    await host.do("ping")
    assert host.received("board")[-1]["piles"] == boards_along(SETTINGS, [BUILD])[-1].view()


async def test_a_join_that_waits_for_its_board_is_told_of_an_end_that_came_meanwhile(node, greedy, redis):
    host, bo = await gather(greedy, [node], "Host", "Bo", **SETTINGS)
    await start(host, bo)
    await bo.drop()
    await host.room_where(lambda room: not room["players"][1]["online"])
    write_logs(redis.command, host.room["code"], [bo.player], filler(200))
    again = await greedy(node, "Bo", token=bo.token)
    async with stopped(worker.SMALL):
        await again.send("join", code=host.room["code"])
        await host.room_where(lambda room: room["players"][1]["online"])
        await host.do("end")
    assert (await again.answer())["phase"] == "lobby"
    assert standing(await again.expect("results"), bo)["moves"] == 200
    assert again.received("board") == []


@pytest.mark.parametrize("players", [12, pytest.param(200, marks=pytest.mark.slow)])
async def test_a_large_race_ends_off_the_loop_and_nothing_small_waits_for_its_recap(
    node, long_race, connect, greedy, players
):
    host = await long_race(node, players, [BUILD, "undo"] * 2500)
    with calls_on_the_loop(read_log, codec.pack) as calls:
        results = await ended(host)
    assert not calls
    assert [row["moves"] for row in results["standings"]] == [5000] * players

    async with stopped(worker.MEDIUM, worker.LARGE):
        await host.send("recap", id=results["id"])
        for address in (connect, greedy):
            ada, small = await small_race(address, node)
            await ada.do("recap", id=small["id"])
    await host.answer()
    recap = await patiently(host, "recap", id=results["id"])
    assert [run["moves"] for run in recap["runs"]] == [5000] * players


async def test_recaps_and_replays_are_made_off_the_loop(node, long_race):
    host = await long_race(node, 1, filler(500))
    race = (await ended(host))["id"]
    with calls_on_the_loop(Board.play, codec.unpack) as calls:
        recap = await host.do("recap", id=race)
        replay = await host.do("replay", id=race, player=host.player)
    assert not calls
    assert (len(recap["runs"][0]["banked"]), len(replay["steps"])) == (501, 500)


async def test_downloads_are_made_off_the_loop_and_leave_no_memory_behind(node, long_record):
    path = f"/api/races/{await long_record(node, 4)}"
    with calls_on_the_loop(codec.to_json) as calls:
        size = len((await node.get(path)).body)
        assert (await node.get(f"{path}.csv")).body.count(b",5000,") == 4
    assert not calls
    gc.disable()  # As in a running node, where it seldom runs.
    tracemalloc.start()
    try:
        assert [await status_of(node, path) for _ in range(30)] == [200] * 30
        # Closed connections, and what the last download has in hand.
        assert tracemalloc.get_traced_memory()[0] < 10 * size
    finally:
        tracemalloc.stop()
        gc.enable()


async def test_closed_sockets_are_freed_with_no_pause_to_collect_garbage(node, greedy, monkeypatch):
    made, original, count = weakref.WeakSet(), websocket.Socket.connection_made, itertools.count()

    def connection_made(self, transport):
        made.update([self, self.protocol])
        next(count)
        original(self, transport)

    monkeypatch.setattr(websocket.Socket, "connection_made", connection_made)
    gc.disable()
    try:
        polite, abrupt = await gather(greedy, [node], "Ada", "Bo", **SETTINGS)
        await start(polite, abrupt)
        await abrupt.do("move", seq=1, move=BUILD)
        await polite.socket.close()
        await abrupt.drop()
        assert await status_of(node, "/api/races/none") == 404
        for words in (b"GET /healthz HT", b"nonsense\r\n\r\n"):
            reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
            writer.write(words)
            writer.write_eof()
            await reader.read()
            writer.close()
        assert next(count) == 5
        await eventually(lambda: not made)
    finally:
        gc.enable()


async def test_a_download_counts_as_lookups_by_its_size_for_its_own_address(
    behind_proxy, long_record, greedy
):
    node = await behind_proxy(lookups_per_minute=4)
    race = await long_record(node, 4)
    assert [await status_of(node, f"/api/races/{race}") for _ in range(2)] == [200, 200]
    async with download(node, f"/api/races/{race}.csv") as (head, reader):
        assert head.startswith("HTTP/1.1 429")
        assert 0 < int(head.partition("Retry-After: ")[2].split()[0]) <= 15
        assert b"lookups_per_minute" in await reader.read()
    assert await (await greedy(node, "Eve")).refusal("recap", id=race) == "rate_limited"
    assert await status_of(node, "/") == await status_of(node, f"/api/races/{race}", "192.0.2.2") == 200


async def test_a_script_that_fetches_one_record_after_another_is_never_refused(node, greedy):
    eve, results = await small_race(greedy, node, winnable=False)
    crowd = [eve, await greedy(node, "Eve")]
    for client in crowd:
        for _ in range(700):
            await client.send("recap", id="0")
    answers = [await client.answer() for client in crowd for _ in range(700)]
    assert "rate_limited" in {answer["code"] for answer in answers}
    assert [await status_of(node, f"/api/races/{results['id']}") for _ in range(5)] == [200] * 5


@pytest.mark.slow
async def test_an_address_may_leave_only_so_much_of_its_downloads_unread(node, long_record):
    path = f"/api/races/{await long_record(node, 200)}"
    async with contextlib.AsyncExitStack() as stack:
        heads = [(await stack.enter_async_context(download(node, path)))[0] for _ in range(6)]
        assert [head.split()[1] for head in heads] == ["200"] * 2 + ["429"] * 4
        assert await status_of(node, path, "192.0.2.2") == 200

    async def granted():
        return await status_of(node, path) == 200

    await eventually(granted)


@pytest.mark.slow
async def test_a_slow_download_is_not_cut_off_while_it_goes_on(nodes, node, long_record):
    path = f"/api/races/{await long_record(node, 200)}"
    async with download(await nodes.spawn(), path) as (head, reader):
        left = int(head.partition("Content-Length: ")[2].split()[0])
        while left > 0:
            # This is the slow link: the record takes some 25 s, which is past each of the node's time-outs.
            await asyncio.sleep(0.1)
            left -= len(await reader.readexactly(min(left, 60_000)))
        assert await reader.read() == b""


async def test_http_connections_that_linger_count_against_their_address(behind_proxy, monkeypatch):
    node = await behind_proxy(connections_per_address=2)
    with monkeypatch.context() as patch:
        patch.setattr(websocket, "LINGER_S", 0)
        links = [await asyncio.open_connection("127.0.0.1", node.port) for _ in range(3)]
        assert await links[2][0].read() == b""
    assert await (await Client.open(node.ws)).closed() == 1013
    assert not any(reader.at_eof() for reader, _ in links[:2])
    for _, writer in links:
        writer.close()


async def test_a_connection_that_sends_no_request_is_cut_off(node, monkeypatch):
    monkeypatch.setattr(websocket, "LINGER_S", 0)
    monkeypatch.setattr(websocket, "STALL_S", 0.01)
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    assert await reader.read() == b""
    writer.close()


async def test_an_address_that_starts_race_after_race_leaves_deals_for_others(node, redis, greedy, connect):
    pool, run = DEAL_POOLS + profile_of("demon-fan"), redis.command("INFO")["run_id"]
    redis.command(
        "RPUSH", pool, *(json.dumps({"deal": {"seed": f"ready {n}"}, "run": run}) for n in range(30))
    )
    await asyncio.gather(*(small_race(greedy, node) for _ in range(30)))
    # Its allowance is 10, and one more every 6 s.
    assert 17 <= redis.command("LLEN", pool) <= 20
    async with stopped(worker.SMALL):
        _, results = await small_race(connect, node)
    assert (await record_of(node, results))["seed"].startswith("ready")


async def test_addresses_take_turns_at_a_worker():
    quotas, done = Quotas(Limits()), []

    async def job(address):
        with quotas.of(address):
            done.append(await worker.SMALL.run(str, address))

    await asyncio.gather(*map(job, "aaaabbc"))
    assert "".join(done) == "abcabaa"


async def test_an_address_has_few_requests_at_the_store_at_once(node, greedy, monkeypatch):
    monkeypatch.setattr("demonrace.server.net.limits.gate.PERIOD_S", 60)
    hosts = [(await gather(greedy, [node], "Eve"))[0] for _ in range(40)]
    load, inside, most = Rooms.load, set(), []

    async def counted(*arguments):
        inside.add(arguments)
        most.append(len(inside))
        try:
            return await load(*arguments)
        finally:
            inside.discard(arguments)

    monkeypatch.setattr(Rooms, "load", counted)
    await asyncio.gather(*(host.do("sync") for host in hosts))
    assert len(most) >= 40
    assert max(most) <= 8


async def test_a_gate_keeps_order_and_is_not_shut_by_those_who_wait_inside_or_give_up():
    gate, entered, release = Gate(2), [], asyncio.Event()

    async def request(number):
        async with gate.turn():
            entered.append(number)
            await release.wait()

    tasks = [asyncio.create_task(request(number)) for number in range(7)]
    await asyncio.sleep(0)
    assert entered == [0, 1]
    tasks[2].cancel()
    await eventually(lambda: len(entered) == 6)
    assert entered == [0, 1, 3, 4, 5, 6]
    release.set()
    await eventually(lambda: gate.open)


async def most_in_a_round(calls, total):
    """Wait for so many calls, and give the most that one round of the event loop made."""
    counts = [0]
    while counts[-1] < total:
        await asyncio.sleep(0)
        counts.append(calls.total())
    return max(after - before for before, after in itertools.pairwise(counts))


async def test_a_flood_of_frames_is_parsed_a_little_in_each_round_of_the_loop(node, greedy):
    flooders, pong = (
        [await greedy(node, "Eve") for _ in range(5)],
        Frame(Opcode.PONG, b"").serialize(mask=True),
    )
    with calls_on_the_loop(websocket.Socket.process_event) as calls:
        for eve in flooders:
            eve.socket.transport.write(pong * 999)
        assert await most_in_a_round(calls, 5 * 999) < 600
    for eve in flooders:
        await eve.do("ping")


async def test_a_node_reads_little_of_a_flood_at_a_time(node, greedy, monkeypatch):
    eve, sizes, original = await greedy(node, "Eve"), [], websocket.Socket.data_received

    def data_received(self, data):
        sizes.append(len(data))
        original(self, data)

    monkeypatch.setattr(websocket.Socket, "data_received", data_received)
    flood = Frame(Opcode.PONG, b"x" * 125).serialize(mask=True) * 999
    eve.socket.transport.write(flood)
    await eve.do("ping")
    assert sum(sizes) > len(flood) > 2 * max(sizes)


async def test_a_burst_of_new_connections_is_parsed_a_few_in_each_round_of_the_loop(node):
    request = b"GET /healthz HTTP/1.1\r\nHost: node\r\nCookie: " + b"x" * 200 + b"\r\n\r\n"
    streams = [await asyncio.open_connection("127.0.0.1", node.port) for _ in range(50)]
    with calls_on_the_loop(websocket.Socket.process_event) as calls:
        for _, writer in streams:
            writer.write(request)
        assert await most_in_a_round(calls, len(streams)) <= 10
    for reader, writer in streams:
        assert b" 200 " in await reader.readline()
        writer.close()
