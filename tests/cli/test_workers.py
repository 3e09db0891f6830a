"""`serve --workers`: several nodes on one port."""

import signal

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from harness.nodes import Address
from harness.races import ending, gather, play, start
from harness.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
async def served(demonrace, redis):
    command, node = (
        demonrace("serve", "--port", 0, "--workers", 2, "--stock", 0, "--redis", redis.url),
        Address(),
    )
    node.port = int((await command.prints(r"http://\S+:(\d+)\n"))[1])
    return command, node, psutil.Process(command.process.pid)


async def connections_by_worker(node):
    """From one scrape, read as Prometheus would."""
    families = list(text_string_to_metric_families((await node.get("/metrics")).body.decode()))
    [connections] = [family for family in families if family.name == "demonrace_connections"]
    return {sample.labels["worker"]: sample.value for sample in connections.samples}


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_the_workers_share_the_port_and_host_one_race(served, connect):
    command, node, _ = served
    settings, moves = ending("fan-won")
    racers = await gather(
        connect, [node], *(f"P{n}" for n in range(30)), max_players=30, grace_s=0, **settings
    )
    for _ in range(8):
        counts = (await connections_by_worker(node)).values()
        assert sum(counts) == 30
        assert max(counts) < 30
    await start(*racers)
    await play(racers[0], moves)
    assert len({(await racer.expect("results"))["id"] for racer in racers}) == 1
    command.process.terminate()
    assert {await racer.closed() for racer in racers} == {1012}
    assert await command.status() == 0


async def test_a_dead_worker_is_replaced_and_none_outlives_a_killed_parent(served):
    command, node, parent = served
    victim, _ = parent.children()
    victim.kill()
    await eventually(lambda: "Starting it again" in command.err)

    async def both_report():
        return (await connections_by_worker(node)).keys() == {"1", "2"}

    assert await connections_by_worker(node)
    await eventually(both_report, timeout=30)
    workers = parent.children()
    command.process.send_signal(signal.SIGKILL)
    await eventually(lambda: all(map(is_gone, workers)))


async def test_a_second_server_cannot_slip_onto_the_port(served, demonrace, redis):
    second = demonrace("serve", "--port", served[1].port, "--workers", 2, "--redis", redis.url)
    assert "is in use" in await second.failure()


async def test_a_fault_at_the_start_is_one_line(demonrace, tmp_path):
    command = demonrace("serve", "--port", 0, "--workers", 2, "--redis", f"unix://{tmp_path}/none")
    assert "Cannot use Redis" in await command.failure()
