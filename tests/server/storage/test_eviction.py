"""What goes when the budget is full, in which order, and what is left of it."""

import asyncio
import zlib

import psutil
import pytest

from demonrace.server.admin import administer
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import partition_of
from harness.races import ending, play, start
from harness.waiting import eventually
from tests.hosting.redis_setups import cluster_of
from tests.server.open_races.steps import open_race, retired, run
from tests.server.steps import club_race, delivered, finish_race, found_club, scrape, win

from .steps import DAY_MS, evict_down_to, race_alone, stored, usage


def kept(redis):
    return stored(redis, "record")


async def order_of_eviction(redis, node, *kinds):
    """Shrink the budget until nothing more goes, and give the ids in the order in which they went."""
    order = []
    while (total := (await usage(node)).survey.total).size() > total.kept:
        before = {id for kind in kinds for id in stored(redis, kind)}
        await evict_down_to(node, total.size() - 1)
        order += before - {id for kind in kinds for id in stored(redis, kind)}
    return order


async def test_things_go_in_the_order_of_their_worth_and_what_was_earned_never(
    clock, redis, start_node, arrive
):
    node = await start_node()
    ada, once = await arrive(node, 1), await arrive(node, 2, "Bo")
    await ada.do("create", club={"name": "owls"}, settings={"countdown_s": 0})
    await start(ada)
    await ada.do("end")
    void = (await ada.expect("results"))["id"]
    await ada.do("create", settings={"countdown_s": 0})
    await start(ada)
    await win(redis, ada)
    best = (await ada.expect("results"))["id"]
    first, second = await race_alone(once), await race_alone(ada)
    bot = await arrive(node, 3, kind="bot")
    of_bots = [await race_alone(bot) for _ in range(3)]
    await delivered(redis)
    clock.jump(31 * DAY_MS)
    newcomer = await arrive(node, 4, "Cy")
    await node.services.memory_watch.look()
    third = await race_alone(newcomer)
    await delivered(redis)
    clock.jump(61_000)
    await node.services.memory_watch.look()
    figures, bests = await ada.do("figures"), (await ada.do("history"))["bests"]

    order = await order_of_eviction(redis, node, "record", "player")
    assert order[0] == of_bots[0]
    assert set(order[:4]) == {void, *of_bots}
    assert order[4:] == [once.player, first, second, third, best, newcomer.player]
    for month in figures["games"][0]["months"]:
        month["times"] = []
    assert await ada.do("figures") == figures
    assert [(await ada.do("history"))[part] for part in ("races", "bests")] == [[], bests]


async def test_a_link_whose_replay_has_gone_shows_the_result_that_is_kept(redis, server, connect):
    ada = await found_club(connect, server, "Ada")
    of_club = await club_race(redis, ada)
    of_run = (await run(redis, ada, race := await open_race(ada), 1))["id"]
    await ada.do("close_race", id=race)
    await retired(redis, race)
    await ada.do("create", settings={"countdown_s": 0})
    await start(ada)
    await win(redis, ada)
    best, other = (await ada.expect("results"))["id"], await race_alone(ada)
    await delivered(redis)
    await evict_down_to(server, 0)
    assert kept(redis) == set()
    for race_id in (of_club, of_run, best):
        answer = await ada.ask("recap", id=race_id)
        assert (answer["code"], answer["reason"]) == ("no_such_record", "replay_gone")
        assert answer["values"]["result"].startswith("1. Ada (")
        response = await server.get(f"/api/races/{race_id}")
        assert response.status == 404
        assert answer["values"]["result"] in response.body.decode()
    assert (await ada.ask("recap", id=other))["reason"] == "no_such_record"


async def test_nodes_that_evict_together_take_no_more_than_one_would(redis, server, nodes, lobby):
    [ada], ids = await lobby("Ada", seed="many"), []
    # One room's races lie in one partition, and there are more of them than a first read gives.
    for _ in range(20):
        await start(ada)
        await ada.do("end")
        ids.append((await ada.expect("results"))["id"])
    await delivered(redis)
    total = (await usage(server)).survey.total
    limit = total.size() - dict(total.by_kind())["record"] * 12.5 / 20
    await asyncio.gather(
        *[evict_down_to(node, limit) for node in (server, await nodes.start(), await nodes.start())]
    )
    assert kept(redis) == set(ids[13:])


async def test_a_leaderboards_record_outlasts_any_budget_until_it_is_off_the_board(redis, server, connect):
    ada = await found_club(connect, server, "Ada")
    await start(ada)
    await win(redis, ada)
    shown = (await ada.expect("results"))["id"]
    await delivered(redis)
    await evict_down_to(server, 0)
    assert kept(redis) == {shown}
    async with administer(server.config) as admin:
        assert await admin.purge(-60) == (0, 1)
        await admin.close(ada.room["code"])
    await evict_down_to(server, 0)
    assert not kept(redis)


async def test_a_record_stays_until_the_outbox_has_delivered_it(redis, server, race):
    [ada] = await race("Ada")
    await server.stop()
    async with administer(server.config) as admin:
        await admin.close(ada.room["code"])
        assert await admin.purge(-60) == (0, 1)


async def test_a_record_is_pinned_until_its_last_holder_lets_go(redis, server, connect):
    id = await finish_race(connect, server)
    await delivered(redis)
    records = server.services.records.store

    async def goes_after(holder, before, after):
        commands = records.pin_commands(holder, before, after)
        await atomic_batch.run(server.services.store.router, partition_of(id), *commands)
        return await records.evict(id)

    for holder in ("season", "season", "rating"):
        assert not await goes_after(holder, set(), {id})
    for _ in range(2):
        assert not await goes_after("season", {id}, set())
    assert await goes_after("rating", {id}, set())


@pytest.mark.parametrize(
    ("maxmemory", "archive_mb", "expected_mb"), [(0, 0, None), ("100mb", 0, 50), ("100mb", 7, 7)]
)
async def test_the_budget_follows_from_maxmemory_or_the_machine_unless_it_is_stated(
    private_redis, nodes, maxmemory, archive_mb, expected_mb
):
    private_redis.command("CONFIG", "SET", "maxmemory", maxmemory)
    node = await nodes.start(redis=private_redis.url, archive_mb=archive_mb)

    async def known():
        return (await scrape(node))["archive_budget_bytes"]

    expected = expected_mb * 2**20 if expected_mb else psutil.virtual_memory().total // 4
    assert await eventually(known) == pytest.approx(expected, rel=0.01)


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
async def test_a_flood_of_bots_races_is_held_to_a_share_and_never_refused(private_redis, nodes, connect):
    node = await nodes.start(redis=private_redis.url, archive_mb=1)
    valued = await race_alone(await connect(node, "Ada"))
    for _ in range(100):
        bot = await connect(node, "Bot", kind="bot")
        await bot.do("create", settings={"countdown_s": 0, "seed": "flood"})
        for _ in range(5):
            await bot.do("start")
            await bot.do("end")
        await bot.do("leave")
    await delivered(private_redis)

    async def counted():
        size = (await scrape(node))["archive_bytes"]
        return 0.4 * 2**20 < size <= 0.5 * 2**20 and size

    size = await eventually(counted)
    keys = private_redis.command("KEYS", "*")
    assert 0.5 < sum(private_redis.command("MEMORY", "USAGE", key, "SAMPLES", 0) for key in keys) / size < 1.1
    assert valued in kept(private_redis)
    assert (await scrape(node))["evictions_total share record"] == 501 - len(kept(private_redis))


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
