"""Finished races stay within their share of Redis's memory, and the least valuable go first."""

import asyncio
import zlib
from contextlib import aclosing

import pytest

from demonrace.server.admin import administer
from demonrace.server.config import Config
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS, partition_of
from demonrace.server.wiring import Services
from harness.races import ending, play, record_of, start
from harness.waiting import eventually
from tests.hosting.redis_setups import cluster_of
from tests.server.steps import define_club, delivered, finish_race, get_ready, join_club, scrape, win

# Less than any record.
NOTHING_MB = 1e-5


@pytest.fixture
async def services(redis):
    async with aclosing(Services(Config(redis=redis.url))) as services:
        await services.open()
        yield services


def kept(redis):
    return {key.decode().rpartition(":")[2] for key in redis.command("KEYS", "*:record:*")}


async def test_races_with_no_move_go_first_then_bots_then_the_oldest(redis, server, connect, services):
    races = [("human", 3), ("bot", 3), ("human", 0), ("human", 3), ("bot", 0), ("bot", 3), ("human", 3)]
    ids = [await finish_race(connect, server, kind=kind, moves=moves) for kind, moves in races]
    await delivered(redis)
    order = []
    while size := await services.records.budget.size_of(PARTITIONS, "record"):
        before = kept(redis)
        # These are all new, so they may take a tenth more.
        assert await services.records.budget.evict(PARTITIONS, "record", (size - 1) / 1.1) == 1
        order += before - kept(redis)
    assert order == [ids[at] for at in (2, 4, 1, 5, 0, 3, 6)]
    assert redis.command("KEYS", "*record*") == []
    assert (await server.get(f"/api/races/{ids[0]}")).status == 404


async def test_a_new_record_is_spared_and_nothing_better_goes_for_it(
    redis, server, connect, services, monkeypatch
):
    played, empty = [await finish_race(connect, server, moves=moves) for moves in (3, 0)]
    await delivered(redis)
    limit = await services.records.budget.size_of(PARTITIONS, "record") - 1
    await services.records.budget.evict(PARTITIONS, "record", limit)
    assert kept(redis) == {played, empty}
    later = services.store.now() + 61_000
    monkeypatch.setattr(services.store, "now", lambda: later)
    await services.records.budget.evict(PARTITIONS, "record", limit)
    assert kept(redis) == {played}


async def test_nodes_that_evict_together_take_no_more_than_one_would(redis, server, lobby, connect, services):
    [ada], ids = await lobby("Ada", seed="many"), []
    # One room's races lie in one partition, and there are more of them than a first survey gives.
    for _ in range(20):
        await start(ada)
        await ada.do("end")
        ids.append((await ada.expect("results"))["id"])
    ids += [await finish_race(connect, server) for _ in range(5)]
    await delivered(redis)
    items = [
        item
        for p in PARTITIONS
        for item in (await services.records.budget.ledger.survey(p, "record", 100)).lowest
    ]
    last_seven = sum(item.size for item in items if item.id in ids[18:])

    async def evict(head_start):
        async with aclosing(Services(services.store.config)) as node:
            await node.open()
            for _ in range(head_start):
                await node.players.bans.has("", "")
            return await node.records.budget.evict(PARTITIONS, "record", (last_seven + 1) / 1.1)

    assert sum(await asyncio.gather(*map(evict, range(4)))) == 18
    assert kept(redis) == set(ids[18:])


@pytest.mark.slow
async def test_a_leaderboards_record_outlasts_any_budget_until_it_is_off_the_board(redis, nodes, connect):
    node = await nodes.start(archive_mb=NOTHING_MB)
    await define_club(redis)
    ada = await join_club(connect, node, "Ada")
    await get_ready(ada)
    await win(redis, ada)
    shown = await ada.expect("results")
    await finish_race(connect, node, moves=3)
    await eventually(lambda: kept(redis) == {shown["id"]})
    assert (await record_of(node, shown))["id"] == (await ada.do("leaderboard"))["all_time"]["times"][0]["id"]
    await delivered(redis)
    assert 0 < redis.command("TTL", partition_of(shown["id"]).key("counted", shown["id"])) <= 86400
    async with administer(node.config) as admin:
        assert await admin.purge(0) == (0, 1)
        await admin.close(ada.room["code"])
    await eventually(lambda: not kept(redis))


async def test_a_record_stays_until_the_outbox_has_delivered_it(redis, server, race, services):
    [ada] = await race("Ada")
    await server.stop()
    async with administer(server.config) as admin:
        await admin.close(ada.room["code"])
    assert await services.records.budget.evict(PARTITIONS, "record", 0) == 0
    assert len(kept(redis)) == 1


async def test_a_record_is_pinned_until_its_last_holder_lets_go(redis, server, connect, services):
    id = await finish_race(connect, server)
    await delivered(redis)
    partition = partition_of(id)

    async def change(holder, before, after):
        await atomic_batch.run(
            services.store.router, partition, *services.records.store.pin_commands(holder, before, after)
        )
        return redis.command("TTL", partition.key("record", id)) > 0

    for holder in ("season", "season", "rating"):
        assert not await change(holder, set(), {id})
    for _ in range(2):
        assert not await change("season", {id}, set())
    assert await services.records.budget.evict(PARTITIONS, "record", 0) == 0
    assert await change("rating", {id}, set())
    assert await services.records.budget.evict(PARTITIONS, "record", 0) == 1


async def test_histories_of_those_who_never_moved_go_first(redis, server, connect, services):
    players = []
    for name, races in [("Ada", [3, 0]), ("Bo", [0]), ("Cy", [3])]:
        players.append(client := await connect(server, name))
        for moves in races:
            await finish_race(connect, server, moves=moves, token=client.token)
    await delivered(redis)
    left = []
    while size := await services.records.budget.size_of(PARTITIONS, "history"):
        await services.records.budget.evict(PARTITIONS, "history", (size - 1) / 1.1)
        left.append([client.name for client in players if (await client.do("history"))["races"]])
    assert left == [["Ada", "Cy"], ["Cy"], []]


@pytest.mark.parametrize(
    ("maxmemory", "archive_mb", "expected_mb"), [(0, 0, 256), ("100mb", 0, 50), ("100mb", 7, 7)]
)
async def test_the_budget_is_a_share_of_maxmemory_or_a_stated_size(
    private_redis, nodes, maxmemory, archive_mb, expected_mb
):
    private_redis.command("CONFIG", "SET", "maxmemory", maxmemory)
    node = await nodes.start(redis=private_redis.url, archive_mb=archive_mb)

    async def known():
        return (await scrape(node))["archive_budget_bytes"]

    assert await eventually(known) == expected_mb * 2**20


async def test_a_record_is_stored_compressed(redis, server, race):
    settings, moves = ending("fan-won")
    [ada] = await race("Ada", **settings)
    await play(ada, moves)
    id = (await ada.expect("results"))["id"]
    served, stored = (
        (await server.get(f"/api/races/{id}")).body,
        redis.command("GET", partition_of(id).key("record", id)),
    )
    assert zlib.decompress(stored.partition(b"\n")[2]) == served.replace(b'"name":"Ada"', b'"name":""')
    assert len(stored) < len(served) / 2


@pytest.mark.slow
async def test_a_flood_of_races_is_held_to_the_budget(private_redis, nodes, connect):
    node = await nodes.start(redis=private_redis.url, archive_mb=0.25)
    valued = await finish_race(connect, node, moves=3)
    for _ in range(100):
        ada = await connect(node, "Ada")
        await ada.do("create", settings={"countdown_s": 0, "seed": "flood"})
        for _ in range(5):
            await ada.do("start")
            await ada.do("end")
    await delivered(private_redis)

    async def counted():
        size = (await scrape(node))["archive_bytes"]
        return 0.2 * 2**20 < size <= 0.25 * 1.1 * 2**20 and size

    size = await eventually(counted)
    keys = [
        key
        for kind in ("record", "history", "best", "totals")
        for key in private_redis.command("KEYS", f"*:{kind}*")
    ]
    true_size = sum(private_redis.command("MEMORY", "USAGE", key, "SAMPLES", 0) for key in keys)
    assert 0.5 < true_size / size < 1.1
    assert valued in kept(private_redis)
    assert (await scrape(node))["evictions_total record"] == 501 - len(kept(private_redis))


@pytest.mark.slow
async def test_each_primary_of_a_cluster_keeps_to_its_own_budget(tmp_path, nodes, connect):
    async with cluster_of(3, tmp_path) as cluster:
        node = await nodes.start(redis=cluster.url)
        while not all(len(kept(primary)) > 1 for primary in cluster.primaries):
            await finish_race(connect, node, moves=3, pacers=["fast"])
        small, *others = cluster.primaries
        expected = [kept(primary) for primary in others]
        small.command("CONFIG", "SET", "maxmemory", 2)
        await eventually(lambda: not small.command("KEYS", "*record*"))
        assert [kept(primary) for primary in others] == expected
        async with administer(node.config) as admin:
            assert sorted(report.full for report in await admin.memory()) == [False, False, True]
            assert await admin.purge(0) == (sum(map(len, expected)), 0)
        await node.stop()
