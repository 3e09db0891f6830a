"""Races over a cluster of three primaries."""

import pytest

from demonrace.server.admin import administer
from demonrace.server.errors import StartupError
from demonrace.server.redis.keys import partition_of
from harness.races import record_of, standing
from harness.redis_process import RedisProcess, free_port
from harness.waiting import eventually
from tests.hosting.redis_races import HALF, MOVES, first_half, recovered, second_half, two_nodes
from tests.hosting.redis_setups import Migration, cluster_of
from tests.server.open_races.steps import bank, fetch, open_race
from tests.server.steps import CLUB, club_race, found_club, join_club


@pytest.fixture
async def cluster(tmp_path):
    async with cluster_of(3, tmp_path) as cluster:
        yield cluster


@pytest.mark.slow
async def test_every_primary_holds_races_and_carries_their_news(cluster, nodes, connect):
    # One member is enough to find the others.
    pair = await two_nodes(nodes, cluster.url.split(",")[0])
    races, codes = {}, set()
    while len(races) < 3:
        ada, bo = await first_half(connect, pair)
        races[cluster.owner(ada.room["code"])] = ada, bo
        codes.add(ada.room["code"])

    for primary, (ada, bo) in races.items():
        await second_half(pair, ada, bo)
        assert len(primary.command("KEYS", "*:record:*")) == 1
        calls = primary.command("INFO", "commandstats")
        assert calls["cmdstat_spublish"]["calls"] > 0
        assert "cmdstat_publish" not in calls

    async with administer(pair[0].config) as admin:
        assert {room.code async for room in admin.rooms()} == codes
        await admin.notice("Tea is ready")
    assert [(await client.expect("notice"))["text"] for client in (ada, bo)] == ["Tea is ready"] * 2


@pytest.mark.slow
async def test_a_race_goes_on_when_its_slot_moves(cluster, nodes, connect):
    pair = await two_nodes(nodes, cluster.url)
    ada, bo = await first_half(connect, pair)
    code = ada.room["code"]
    migration = Migration(cluster, code)
    migration.move(partition_of(code).key("log", code, ada.player))
    assert await ada.refusal("move", seq=HALF + 1, move=MOVES[HALF]) == "unavailable"
    migration.finish()

    await recovered(ada, bo)
    await second_half(pair, ada, bo)
    assert len(migration.target.command("KEYS", "*:record:*")) == 1


@pytest.mark.slow
async def test_a_race_that_ends_while_its_slot_is_half_moved_keeps_its_record(cluster, nodes, connect):
    pair = await two_nodes(nodes, cluster.url)
    ada, bo = await first_half(connect, pair)
    await bo.do("move", seq=1, move=MOVES[0])
    # Every key is still in place, but the cluster takes no new one, such as the record.
    migration = Migration(cluster, ada.room["code"])
    assert await ada.refusal("end") == "unavailable"
    migration.finish()

    async def has_ended():
        return (await ada.ask("end")).get("code") != "unavailable"

    await eventually(has_ended)
    results = await ada.expect("results")
    assert await bo.expect("results") == results
    assert len(standing(await record_of(pair[0], results), ada)["log"]) == HALF


@pytest.mark.slow
async def test_a_season_is_counted_recounted_and_deleted(cluster, nodes, connect):
    node = await nodes.start(redis=cluster.url)
    ada, primary = await found_club(connect, node, "Ada"), cluster.owner("FRIDAYCLUB")
    bo = await join_club(connect, node, "Bo")
    first, _ = [await club_race(primary, ada, bo) for _ in range(2)]
    table = (await ada.do("strike", id=first))["season"]["table"]
    assert [(row["name"], row["races"], row["points"]) for row in table] == [("Ada", 1, 1), ("Bo", 1, 0)]
    async with administer(node.config) as admin:
        await admin.close(CLUB)
    assert primary.command("KEYS", "*FRIDAYCLUB*") == []


async def test_a_url_of_the_wrong_kind_is_explained(tmp_path, redis, nodes):
    options = {"cluster-enabled": "yes", "cluster-port": str(free_port())}
    with RedisProcess(tmp_path / "member", options=options) as member:
        with pytest.raises(StartupError, match=r"start the URL with redis\+cluster://"):
            await nodes.start(redis=member.url)
        with pytest.raises(StartupError, match="slots are assigned"):
            await nodes.start(redis=f"redis+cluster://127.0.0.1:{member.port}")
    with pytest.raises(StartupError, match="cluster support disabled"):
        await nodes.start(redis=f"redis+cluster://127.0.0.1:{redis.port}")


@pytest.mark.slow
async def test_a_clubs_open_race_and_the_daily_deal_keep_to_their_partitions(cluster, nodes, connect):
    one, two = await two_nodes(nodes, cluster.url)
    ada, bo = await found_club(connect, one, "Ada"), await join_club(connect, two, "Bo")
    race = await open_race(ada, club=CLUB)
    for client in ada, bo:
        await client.do("enter", id=race)
        await client.expect("board")
        await bank(cluster.owner(race), client, race, 1)
    await ada.do("close_race", id=race)
    for row in (await fetch(two, race))["standings"]:
        assert (await record_of(one, row))["open_race"] == race
    await bo.expect("results")
    assert (await bo.do("open_standings", id=race))["finished"] == 2
    assert (await bo.do("club", name=CLUB))["season"]["races"] == 1
    assert (await bo.do("daily", earlier=30))["today"]["you"]["may_enter"]
