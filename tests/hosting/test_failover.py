"""Nothing that a client was told is lost when a replica takes over."""

import asyncio
import itertools

import pytest

from demonrace.server.errors import StartupError
from demonrace.server.redis import replicas
from demonrace.server.redis.embedded.process import find_redis
from harness.races import gather, play, start
from harness.redis_process import RedisProcess
from harness.replicated import KINDS, MovingAddress
from harness.waiting import eventually
from tests.hosting.redis_races import HALF, MOVES, first_half, recovered, second_half, two_nodes


@pytest.fixture
async def hosted(tmp_path):
    """A primary and a replica behind one address. Name it before `nodes`, so that it outlives them."""
    async with MovingAddress(tmp_path) as setup:
        yield setup


async def replicas_waited_for(node):
    lines = (await node.get("/metrics")).body.decode().splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("demonrace_store_replicas"))


async def play_on(ada, seq, move=None):
    """Play the move after `seq` as a careful client would, however long the store is away."""

    async def landed():
        answer = await ada.ask("move", seq=seq + 1, move=move or MOVES[seq])
        assert answer.get("code") in (None, "unavailable", "bad_seq"), answer
        assert answer.get("expected", seq + 2) == seq + 2, "An acknowledged move is gone."
        return answer.get("code") != "unavailable"

    await eventually(landed, 60)


@pytest.mark.slow
@pytest.mark.timeout(240)
@pytest.mark.parametrize(
    ("kind", "count", "how"),
    [*itertools.product(KINDS, [1], ["fail_over", "kill"]), ("sentinel", 2, "fail_over")],
)
async def test_a_racer_who_moves_all_through_a_failover_loses_nothing(
    tmp_path, nodes, connect, kind, count, how
):
    async with KINDS[kind](tmp_path, count) as setup:
        pair = await two_nodes(nodes, setup.url)
        ada, bo = await first_half(connect, pair, undo="free")
        [primary] = [server for server in setup.primaries() if server.command("KEYS", "*:room:*")]
        failover = asyncio.create_task(getattr(setup, how)(primary))
        there_and_back, seq, until = itertools.cycle([MOVES[0], "undo"]), 0, None
        while until is None or seq < until:
            await play_on(bo, seq, next(there_and_back))
            seq += 1
            until = until or (seq + 60 if failover.done() else None)
            await asyncio.sleep(0.03)
        await failover
        await recovered(ada, bo)
        await second_half(pair, ada, bo)
        assert ada.received("results")[0]["standings"][1]["moves"] == seq
        await nodes.close()


async def test_no_move_or_result_goes_out_while_the_replica_lacks_it(hosted, nodes, connect):
    pair = await two_nodes(nodes, hosted.url)
    ada, bo = await first_half(connect, pair)
    await play(ada, MOVES[HALF:-1], HALF + 1)
    score = ada.received("moved")[-1]["score"]
    await bo.expect("progress", lambda progress: progress["players"][0]["score"] == score)
    primary, replica = hosted.servers
    replica.pause()
    heard = len(bo.frames)
    assert await ada.refusal("move", seq=len(MOVES), move=MOVES[-1]) == "unavailable"
    [log] = primary.command("KEYS", "*:log:*")
    assert len(primary.command("GET", log).splitlines()) == len(MOVES)
    # Bo's node has heard of the win from the primary, and can read it there.
    assert await bo.refusal("sync") == "unavailable"
    assert [frame["type"] for frame in bo.frames[heard:]] == ["error"]
    replica.resume()
    assert await bo.expect("results") == await ada.expect("results")


async def test_the_wait_can_be_switched_off(hosted, nodes, connect):
    pair = [await nodes.start(redis=hosted.url, wait_for_replicas=False)] * 2
    hosted.servers[1].pause()
    await second_half(pair, *await first_half(connect, pair))


async def test_play_goes_on_alone_with_a_warning_until_the_replica_is_back(
    hosted, nodes, connect, caplog, monkeypatch
):
    monkeypatch.setattr(replicas, "SETTLE_S", 0.2)
    node = await nodes.start(redis=hosted.url)
    ada, _ = await first_half(connect, [node])
    assert await replicas_waited_for(node) == 1
    hosted.servers[1].kill()
    await play_on(ada, HALF)
    assert await replicas_waited_for(node) == 0
    assert "Going on with 0 replicas" in caplog.text
    await nodes.start(redis=hosted.url)
    await hosted.revive(hosted.servers[1])
    await eventually(lambda: replicas_waited_for(node))


async def test_a_primary_that_was_replaced_is_not_used_though_the_address_still_leads_there(
    hosted, nodes, connect, monkeypatch
):
    monkeypatch.setattr(replicas, "SETTLE_S", 0)
    pair = await two_nodes(nodes, hosted.url)
    ada, bo = await first_half(connect, pair)
    _, replica = hosted.servers
    replica.command("REPLICAOF", "NO", "ONE")
    for _ in range(5):
        assert await ada.refusal("move", seq=HALF + 1, move=MOVES[HALF]) == "unavailable"
    hosted.address.target = replica.port
    await recovered(ada, bo)
    await second_half(pair, ada, bo)


async def test_both_connections_leave_a_primary_that_has_become_a_replica(hosted, nodes, connect):
    pair = [await nodes.start(redis=hosted.url, wait_for_replicas=False) for _ in range(2)]
    ada, bo = await first_half(connect, pair)
    old, new = hosted.servers
    written = old.command("INFO")["master_repl_offset"]
    await eventually(lambda: new.command("INFO")["slave_repl_offset"] >= written)
    await hosted.fail_over(old)
    await eventually(lambda: old.command("INFO")["connected_clients"] <= 2)
    await eventually(lambda: new.command("PUBSUB", "SHARDNUMSUB", "demonrace:1:{p0}:notices")[1] == 2)
    await second_half(pair, ada, bo)


async def test_a_replica_is_refused_at_the_start(hosted, nodes):
    with pytest.raises(StartupError, match="replica"):
        await nodes.start(redis=hosted.servers[1].url)


async def draw_for(ada, seconds):
    """Every move must be taken at once."""
    for _ in range(int(seconds * 10)):
        seq = len(ada.received("moved"))
        await play(ada, ["undo" if seq % 2 else "draw"], seq + 1)
        await asyncio.sleep(0.1)


@pytest.fixture
async def racing(private_redis, nodes, connect):
    """A node on a Redis with no replica, and a player in mid-race.

    Once a Redis has had a replica, each node that starts on it waits for that, so this one is not shared.
    """
    private_redis.command("CONFIG", "SET", "repl-diskless-sync-delay", 0)
    node = await nodes.start(redis=private_redis.url)
    [ada] = await gather(connect, [node], "Ada", game="demons-and-thieves", undo="free")
    await start(ada)
    return node, ada


async def test_play_goes_on_while_a_backup_is_taken_as_a_replica_would(racing, private_redis, tmp_path):
    node, ada = racing
    server = find_redis()
    command = (
        server.with_name(server.name.replace("server", "cli")),
        "-p",
        str(private_redis.port),
        "--rdb",
        tmp_path / "copy.rdb",
    )
    assert await (await asyncio.create_subprocess_exec(*command)).wait() == 0
    await draw_for(ada, 1)
    assert await replicas_waited_for(node) == 0


@pytest.mark.slow
async def test_play_goes_on_while_a_new_replica_loads_and_then_waits_for_it(racing, private_redis, tmp_path):
    node, ada = racing
    private_redis.command("MSET", *(word for number in range(300) for word in (f"other:{number}", "x")))
    with RedisProcess(tmp_path / "replica", options={"key-load-delay": "10000"}) as replica:
        replica.command("REPLICAOF", "127.0.0.1", private_redis.port)

        def status():
            return private_redis.command("INFO", "replication").get("slave0", {})

        await eventually(lambda: status().get("state") == "online")
        await draw_for(ada, 1.5)
        assert (status()["offset"], await replicas_waited_for(node)) == (0, 0)
        while not await replicas_waited_for(node):
            await draw_for(ada, 0.2)
        await draw_for(ada, 0.2)
