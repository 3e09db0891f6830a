"""`demonrace loadtest`, and the benchmark that stands on it. Nothing here asserts a speed."""

import asyncio
import re
import subprocess
import sys
from time import perf_counter
from xml.etree import ElementTree

import pytest

from demonrace.load.generator import Plan, open_load
from demonrace.load.meter import Meter
from demonrace.load.room_load import Line
from demonrace.protocol.requests import REQUESTS
from harness.waiting import eventually

pytestmark = pytest.mark.slow


async def test_it_counts_moves_that_the_server_really_stored(demonrace, server):
    output = await demonrace("loadtest", server.http, "--racers", 6, "--pace", 0.02, "--seconds", 1).output()
    made = int(re.search(r"6 racers made (\d+) moves", output)[1])
    stored = re.search(rb"^demonrace_moves_total (\d+)", (await server.get("/metrics")).body, re.MULTILINE)
    assert 0 < made <= int(stored[1])
    assert re.search(r"Answers +p50 +[\d.]+ ms +p99 +[\d.]+ ms", output)


async def test_it_ends_the_races_that_it_started(demonrace, server, redis):
    await demonrace("loadtest", server.http, "--racers", 6, "--seconds", 1).output()
    assert len(redis.command("KEYS", "*:record:*")) == 2
    assert redis.command("KEYS", "*:log:*") == []


async def test_limits_that_would_stop_it_are_named_before_it_makes_a_room(demonrace, server, redis):
    line = await demonrace("loadtest", server.http, "--racers", 2000).failure()
    assert line.endswith("at least --connections-per-address 2000 --rooms-per-minute 500.")
    assert redis.command("KEYS", "*:room:*") == []


async def test_connections_that_the_server_closes_are_reported(demonrace, nodes):
    node = await nodes.spawn()
    command = demonrace("loadtest", node.http, "--racers", 4, "--pace", 60, "--seconds", 4)
    await eventually(lambda: "racing" in command.err)
    await node.stop()
    assert await command.status() == 1
    assert "4 connections closed (1012 This server is restarting" in command.err


def test_a_merged_push_is_timed_from_its_oldest_change_of_score():
    line = Line("demon-fan", "", ["t1-f", "t1-t2", "t3-f", "t4-f"])
    assert [line.first_banked(*moves) for moves in ((0, 4), (1, 4), (1, 2))] == [0, 2, None]


async def test_moves_made_before_the_measuring_are_not_timed(server):
    async with open_load(server.ws, Plan(1), lambda *_: None) as racing:
        [racer] = racing.racers
        moves = racer.room.line.first_banked(0, 50) + 1
        for _ in range(moves):
            racer.move(perf_counter())
        racing.meter = Meter()
        await eventually(lambda: racer.shown == moves)
        assert racing.meter.broadcasts == []


async def test_a_server_that_does_not_answer_is_still_sent_moves_and_shows_its_delay(private_redis, nodes):
    node = await nodes.start(redis=private_redis.url)
    async with open_load(node.ws, Plan(1, pace_s=0.05), lambda *_: None) as racing:
        [racer] = racing.racers
        private_redis.pause()
        measuring = asyncio.create_task(racing.measure(0.5))
        await eventually(lambda: len(racer.due_times) >= 8)
        assert racer.done == 0
        private_redis.resume()
        assert max((await measuring).answers) >= 0.3


@pytest.mark.timeout(600)
def test_a_tiny_benchmark_writes_its_table_and_chart(tmp_path):
    tiny = ["--shrink=50", "--seconds=0.5", "--rounds=1", "--soak=0.001", f"--out={tmp_path}"]
    subprocess.run([sys.executable, "-m", "benchmarks", *tiny], check=True)
    results = (tmp_path / "results.md").read_text()
    assert "| flat out | boardgame.io |" in results
    assert "A soak made and left 30 rooms" in results
    assert ElementTree.parse(tmp_path / "capacity.svg").findall(".//{*}rect")


def printed_by(benchmark, *options):
    command = [sys.executable, "-m", f"benchmarks.{benchmark}", *options]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False).stdout


@pytest.mark.timeout(600)
def test_tiny_crowds_are_measured():
    assert len(re.findall(r"\b0 refused", printed_by("crowds", "--shrink=100", "--seconds=1"))) == 6


@pytest.mark.timeout(600)
@pytest.mark.skipif(sys.platform != "linux", reason="It reads CPU times from /proc.")
def test_every_request_is_timed():
    printed = printed_by("everything", "--shrink=10", "--rounds=1")
    for row in (*(request.__struct_config__.tag for request in REQUESTS), "/healthz", "admin rooms"):
        assert f"| `{row}` |" in printed
