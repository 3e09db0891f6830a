"""The conversion ends the same however it is interrupted or shared, and nothing is served before it has."""

import asyncio
import contextlib
import itertools
import logging
from contextlib import aclosing

import pytest

from demonrace.server.admin import administer
from demonrace.server.config import Config
from demonrace.server.errors import StartupError
from demonrace.server.migrations import data_format, migration
from demonrace.server.migrations.data_format import FORMAT_KEY
from demonrace.server.migrations.steps import STEPS
from demonrace.server.redis.keys import partition_of
from demonrace.server.wiring import Services
from harness.nodes import NodeProcess
from harness.races import record_of
from harness.waiting import eventually
from tests.hosting.redis_setups import cluster_of
from tests.server.migrations.answers import changed_answers
from tests.server.migrations.converting import convert
from tests.server.migrations.dump import SAMPLES, dump, load, restore

EVERY_SAMPLE = sorted(path.stem for path in SAMPLES.glob("format-[12]*.json"))

# The samples' players are online until their node is taken for dead.
NEVER_S = 3600


class Killed(Exception):
    pass


def contents(redis):
    """All that is stored, less what is random and the exact times of expiry."""
    found = {}
    for key, entry in dump(redis.url)["keys"].items():
        value = entry["value"]
        if ":room:" in key:
            del value["rev"]
        if not key.endswith((":migration", ":deployment")):
            found[key] = sorted(value) if key.endswith(":expiries") else value, entry["ttl_ms"] > 0
    return found


def refill(redis, sample):
    redis.command("FLUSHALL")
    restore(redis.url, sample, to_present=False)


async def converted_at_once(redis, sample):
    """Give what an undisturbed conversion leaves, and put the sample back."""
    refill(redis, sample)
    await convert(redis.url)
    expected = contents(redis)
    refill(redis, sample)
    return expected


def intercept_writes(monkeypatch, write):
    """`write` is given a function that makes the write, and the commands in it."""
    swap = migration.swap

    def intercepted(*arguments):
        return write(lambda: swap(*arguments), arguments[5:] and arguments[5])

    for module in migration, data_format:
        monkeypatch.setattr(module, "swap", intercepted)


@pytest.mark.slow
@pytest.mark.parametrize("name", EVERY_SAMPLE)
async def test_nodes_that_each_die_after_one_write_leave_what_one_node_would(name, redis, clock, monkeypatch):
    sample = load(name)
    # Nothing that is about to expire does so between the two conversions.
    sample["keys"] = {key: entry for key, entry in sample["keys"].items() if ":reviewing:" not in key}
    clock.set(sample["taken_at"])
    expected = await converted_at_once(redis, sample)
    written, one_at_a_time = [], asyncio.Lock()

    async def write_once(write, commands):
        async with one_at_a_time:
            if not written:
                written.append(await write())
        raise Killed

    intercept_writes(monkeypatch, write_once)
    deaths = 0
    async with aclosing(Services(Config(redis=redis.url))) as services:
        await services.store.open()
        while redis.command("GET", FORMAT_KEY) != b"3":
            written.clear()
            with pytest.raises(Killed):
                await data_format.DataFormat(services.store.router).convert()
            await services.store.time()  # By now the other writes that it had begun have failed.
            assert written == [True]
            deaths += 1
    assert deaths > 32 * len(STEPS)
    assert contents(redis) == expected


async def test_nodes_that_start_together_leave_what_one_would(upgraded, redis):
    expected = await converted_at_once(redis, upgraded)
    await asyncio.gather(*(convert(redis.url) for _ in range(3)))
    assert contents(redis) == expected


async def test_a_node_that_hung_with_a_batch_in_hand_overwrites_nothing(upgraded, redis, monkeypatch):
    hung, woken = asyncio.Event(), asyncio.Event()

    async def hang_once(write, commands):
        if commands and not hung.is_set():
            hung.set()
            await woken.wait()
        return await write()

    intercept_writes(monkeypatch, hang_once)
    slow = asyncio.create_task(convert(redis.url))
    await hung.wait()
    await convert(redis.url)
    expected = contents(redis)
    woken.set()
    await slow
    assert contents(redis) == expected


async def test_a_scan_that_lost_its_connection_is_made_again(upgraded, redis, monkeypatch, caplog):
    count = itertools.count()

    async def cut_once(write, commands):
        if commands and not next(count):
            redis.command("CLIENT", "KILL", "TYPE", "normal")
        return await write()

    intercept_writes(monkeypatch, cut_once)
    with caplog.at_level(logging.INFO, "demonrace"):
        await convert(redis.url)
    assert (caplog.text.count("Step 1 of"), caplog.text.count("Step 2 of")) == (2, 1)


async def test_no_step_changes_what_is_converted_already(upgraded, redis, caplog):
    await convert(redis.url)
    expected = contents(redis)
    redis.command("SET", FORMAT_KEY, 2)
    await convert(redis.url)
    assert contents(redis) == expected
    assert "cannot be read" not in caplog.text


async def test_old_nodes_are_stopped_first_and_their_last_writes_are_converted(redis, monkeypatch):
    sample = load("format-1-used")
    late = {key: sample["keys"].pop(key) for key in list(sample["keys"]) if ":record:" in key}
    restore(redis.url, sample)
    before = contents(redis)
    monkeypatch.setattr(migration, "OLD_NODES_STOP_S", 1)
    converting = asyncio.create_task(convert(redis.url))
    # Both older versions refuse a format that is not a number.
    await eventually(lambda: not redis.command("GET", FORMAT_KEY).isdigit())
    await asyncio.sleep(0.2)
    assert contents(redis) | {FORMAT_KEY: before[FORMAT_KEY]} == before
    restore(redis.url, {**sample, "keys": late})
    await converting
    assert not [key for key in late if redis.command("GET", key).startswith(b"{")]


@pytest.mark.parametrize(("stored", "words"), [("2", "in format 2, until"), ("3, upgrading abc", "part way")])
async def test_the_operators_commands_neither_use_nor_convert_earlier_data(upgraded, redis, stored, words):
    redis.command("SET", FORMAT_KEY, stored)
    before = contents(redis)
    with pytest.raises(StartupError, match=words):
        async with administer(Config(redis=redis.url)):
            pass
    assert contents(redis) == before


async def test_an_empty_redis_is_of_this_format_at_once(redis):
    await convert(redis.url)
    assert contents(redis) == {FORMAT_KEY: ("3", False)}


async def test_a_damaged_item_is_named_and_holds_up_nothing(upgraded, redis, nodes, connect, caplog):
    damaged = [partition_of("x").key(kind, "x") for kind in ("room", "record", "history")]
    for key in damaged:
        redis.command("SET", key, "{")
    node = await nodes.start(node_timeout_s=NEVER_S)
    assert [key for key in damaged if f"{key} cannot be read" in caplog.text] == damaged
    assert await changed_answers(upgraded, redis, node, connect) == []


async def test_a_full_redis_is_converted(private_redis):
    sample = load("format-2-upgraded")
    expected = await converted_at_once(private_redis, sample)
    private_redis.command("CONFIG", "SET", "maxmemory", "1")
    await convert(private_redis.url)
    private_redis.command("CONFIG", "SET", "maxmemory", "0")
    assert contents(private_redis) == expected


@pytest.mark.slow
async def test_a_running_node_is_unready_until_it_has_converted_a_restored_backup(
    redis, clock, nodes, connect, monkeypatch
):
    async def answers(status):
        return (await node.get("/readyz")).status == status

    go_on = asyncio.Event()

    async def wait_before_converting(write, commands):
        if commands:
            await go_on.wait()
        return await write()

    sample = load("format-2-upgraded")
    clock.set(sample["taken_at"])
    node = await nodes.start(node_timeout_s=NEVER_S)
    intercept_writes(monkeypatch, wait_before_converting)
    refill(redis, sample)
    await eventually(lambda: answers(503))
    assert await (await connect(node, "Eve")).refusal("join", code="old-club") == "unavailable"
    go_on.set()
    await eventually(lambda: answers(200))
    assert await changed_answers(sample, redis, node, connect) == []


@pytest.mark.slow
async def test_another_node_takes_up_after_a_kill(upgraded, redis, nodes, connect, tmp_path, monkeypatch):
    # These keep the step for records busy for long enough.
    text = upgraded["records"][upgraded["races"]["old ghost cleared"]]
    ids = [f"{number:032x}" for number in range(1000)]
    copies = {"type": "string", "ttl_ms": 3_600_000, "value": text}
    restore(redis.url, {"keys": {partition_of(id).key("record", id): copies for id in ids}}, to_present=False)

    def is_converted(id):
        return redis.command("GETRANGE", partition_of(id).key("record", id), 0, 0) != b"{"

    process = NodeProcess(redis.url, tmp_path / "killed.log")
    starting = asyncio.create_task(process.start())
    try:
        await eventually(lambda: redis.command("GET", FORMAT_KEY) != b"2", timeout=30)
        await eventually(lambda: any(map(is_converted, ids[:20])), timeout=30)
    finally:
        process.kill()
        starting.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await starting
    assert not all(map(is_converted, ids))
    assert f"Step 2 of {len(STEPS)}, rooms: done" in process.log

    # The old nodes were waited for already.
    monkeypatch.setattr(migration, "OLD_NODES_STOP_S", 3600)
    node = await nodes.start(node_timeout_s=NEVER_S)
    assert await changed_answers(upgraded, redis, node, connect) == []
    assert all(map(is_converted, ids))
    assert (await node.get(f"/api/races/{ids[-1]}")).body.decode() == text


@pytest.mark.slow
async def test_a_cluster_is_converted(tmp_path, nodes, connect):
    sample = load("format-2-upgraded")
    async with cluster_of(3, tmp_path) as cluster:
        restore(cluster.primaries[0].url, sample, cluster=True)
        node = await nodes.start(redis=cluster.url)
        for id in sample["records"]:
            assert (await record_of(node, {"id": id}))["id"] == id
        for asked in sample["answers"]:
            client = await connect(node, asked["by"], token=sample["tokens"][asked["by"]])
            if asked["request"]["type"] == "join":
                assert (await client.do("join", code=asked["request"]["code"]))["race"] == asked["answer"][
                    "race"
                ]
            elif asked["request"]["type"] == "history":
                assert all(race["outcome"] for race in (await client.do("history"))["races"])
        await node.stop()
