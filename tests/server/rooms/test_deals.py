"""Winnable deals: the stock, and the worker processes that fill it."""

import asyncio
import json
import os
import signal
import subprocess
import sys

import pytest

from demonrace.engine import GAMES, profile_of
from demonrace.server import worker
from demonrace.server.errors import WorkerDown
from demonrace.server.rooms.store.deal_pool import DEAL_POOLS
from harness.races import boards_along, gather, record_of, start
from harness.waiting import eventually


def stock(redis, game="demon-fan"):
    return [
        json.loads(each)["deal"] for each in redis.command("LRANGE", DEAL_POOLS + profile_of(game), 0, -1)
    ]


def put_in_stock(redis, *seeds):
    run = redis.command("INFO")["run_id"]
    deals = [json.dumps({"deal": {"seed": seed}, "run": run}) for seed in seeds]
    redis.command("RPUSH", DEAL_POOLS + profile_of("demon-fan"), *deals)


def wins(game, seed, line):
    return boards_along({"game": game, "seed": seed, "undo": "safe"}, line)[-1].won


async def dealt(connect, node, **settings):
    """Start a race in a new room, end it, and give its record."""
    [ada] = await gather(connect, [node], "Ada", **settings)
    await start(ada)
    await ada.do("end")
    return await record_of(node, await ada.expect("results"))


@pytest.fixture
async def workers_die(monkeypatch):
    """Until `monkeypatch.undo()`, each worker process exits as soon as it starts."""
    for each in (worker.SMALL, worker.MEDIUM):
        os.kill(await each.run(os.getpid), signal.SIGKILL)
    monkeypatch.setattr(sys, "executable", "false")


async def test_the_stock_is_filled_with_winnable_deals_and_topped_up(redis, nodes, connect):
    node = await nodes.start(stock=2)
    await eventually(lambda: all(len(stock(redis, game)) == 2 for game in GAMES))
    assert all(wins(game, **deal) for game in GAMES for deal in stock(redis, game))
    first, second = stock(redis)
    record = await dealt(connect, node)
    assert (record["seed"], record["solution"], record["seed_chosen"]) == (*first.values(), False)
    await eventually(lambda: len(stock(redis)) == 2)
    assert stock(redis)[0] == second


async def test_a_start_from_stock_needs_no_solver(redis, server, connect, workers_die):
    put_in_stock(redis, "ready")
    assert (await dealt(connect, server))["seed"] == "ready"


async def test_no_deal_is_dealt_twice_by_two_nodes_as_the_stock_runs_out(redis, nodes, connect):
    both = [await nodes.start(), await nodes.start()]
    put_in_stock(redis, *"abcdef")
    records = await asyncio.gather(*(dealt(connect, node) for node in both * 5))
    seeds = {record["seed"] for record in records}
    assert len(seeds) == 10
    assert seeds > set("abcdef")


async def test_a_stock_that_redis_read_from_disk_is_not_trusted(private_redis, nodes, connect):
    put_in_stock(private_redis, "perhaps played")
    private_redis.kill()
    private_redis.start()
    assert stock(private_redis)
    record = await dealt(connect, await nodes.start(redis=private_redis.url))
    assert record["seed"] != "perhaps played"


@pytest.mark.parametrize("game", GAMES)
async def test_an_empty_stock_still_gives_a_winnable_deal(server, connect, game):
    record = await dealt(connect, server, game=game)
    assert wins(game, record["seed"], record["solution"])


async def test_a_chosen_seed_or_winnable_off_uses_neither_stock_nor_solver(
    redis, server, connect, workers_die
):
    put_in_stock(redis, "ready")
    chosen, unsolved = await dealt(connect, server, seed="mine"), await dealt(connect, server, winnable=False)
    assert (chosen["seed"], chosen["seed_chosen"]) == ("mine", True)
    assert (len(unsolved["seed"]), unsolved["seed_chosen"]) == (32, False)
    assert stock(redis) == [{"seed": "ready"}]


async def test_a_worker_that_is_killed_is_replaced(server, connect):
    pid = await worker.SMALL.run(os.getpid)
    os.kill(pid, signal.SIGKILL)
    assert (await dealt(connect, server))["solution"]
    assert await worker.SMALL.run(os.getpid) != pid
    assert not running(pid)


async def test_a_job_that_kills_its_worker_fails_alone():
    with pytest.raises(WorkerDown):
        await worker.SMALL.run(os._exit, 1)
    assert await worker.SMALL.run(abs, -1) == 1


async def test_a_failed_worker_is_not_blamed_on_the_store(server, connect, workers_die):
    [ada] = await gather(connect, [server], "Ada")
    assert "worker" in (await ada.ask("start"))["message"]


async def test_all_that_needs_a_worker_recovers_once_one_can_run(
    redis, nodes, connect, workers_die, monkeypatch, caplog
):
    node = await nodes.start(stock=1)
    await eventually(lambda: "worker process died" in caplog.text)
    record = await dealt(connect, node, winnable=False)
    [ada] = await gather(connect, [node], "Ada")
    assert [await ada.refusal("start"), await ada.refusal("recap", id=record["id"])] == ["unavailable"] * 2
    monkeypatch.undo()
    await start(ada)
    await ada.do("recap", id=record["id"])
    await eventually(lambda: all(stock(redis, game) for game in GAMES))


def processes():
    """Each live process's id, with its parent's."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
    rows = map(str.split, table.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}


def running(pid):
    return pid in processes()


async def test_no_worker_outlives_a_killed_node(nodes, connect):
    node = await nodes.spawn(None, "--stock", 1000)
    await dealt(connect, node, seed="mine", pacers=["fast"])
    workers = {pid for pid, parent in processes().items() if parent == node.pid}
    assert len(workers) == 2
    node.kill()
    await eventually(lambda: not workers & processes().keys())
