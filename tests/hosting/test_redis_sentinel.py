"""A primary and its replica, found through a Sentinel."""

import contextlib

import pytest

from demonrace.server.errors import StartupError
from demonrace.server.store.address import Address
from tests.harness.redis_process import RedisProcess, free_port
from tests.harness.waiting import eventually
from tests.hosting.redis_races import HALF, first_half, recovered, second_half, two_nodes
from tests.hosting.redis_setups import start_sentinel


@pytest.fixture
def stack():
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.mark.slow
async def test_a_race_goes_on_through_a_failover(stack, tmp_path, nodes, connect):
    primary = stack.enter_context(RedisProcess(tmp_path / "a", options={"repl-diskless-sync-delay": "0"}))
    replica = stack.enter_context(
        RedisProcess(tmp_path / "b", options={"replicaof": f"127.0.0.1 {primary.port}"})
    )
    await eventually(lambda: replica.command("INFO")["master_link_status"] == "up")
    sentinel = start_sentinel(stack, tmp_path / "sentinel", primary)
    await eventually(lambda: "'ok'" in str(sentinel.command("SENTINEL", "REPLICAS", "club")))

    # The first Sentinel of the URL is down.
    pair = await two_nodes(nodes, f"redis+sentinel://127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}/club")
    ada, bo = await first_half(connect, pair)
    # Replication is asynchronous: only what the replica has can outlive the primary.
    written = primary.command("INFO")["master_repl_offset"]
    await eventually(lambda: replica.command("INFO")["slave_repl_offset"] >= written)
    primary.kill()

    await recovered(ada, bo)
    assert replica.command("INFO")["role"] == "master"
    assert ada.received("board")[-1]["seq"] == HALF
    await second_half(pair, ada, bo)


async def test_a_race_outlives_its_sentinel(stack, tmp_path, private_redis, nodes, connect):
    sentinel = start_sentinel(stack, tmp_path / "sentinel", private_redis)
    sentinel.command("ACL", "SETUSER", "club", "on", ">hunter3", "+@all")
    private_redis.command("CONFIG", "SET", "requirepass", "hunter2")
    login = "sentinel_username=club&sentinel_password=hunter3"
    pair = await two_nodes(nodes, f"redis+sentinel://:hunter2@127.0.0.1:{sentinel.port}/club/2?{login}")
    ada, bo = await first_half(connect, pair)
    sentinel.kill()
    await second_half(pair, ada, bo)


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("redis+sentinel://:hunter2@127.0.0.1:{}/other", "no primary named other"),
        ("redis+sentinel://127.0.0.1:{}/club?sentinel_username=a&sentinel_password=hunter2", "password"),
        ("redis://127.0.0.1:{}", r"redis\+sentinel://"),
    ],
)
async def test_a_wrong_url_for_a_sentinel_is_explained(stack, tmp_path, redis, nodes, url, advice):
    sentinel = start_sentinel(stack, tmp_path / "sentinel", redis)
    with pytest.raises(StartupError, match=advice) as error:
        await nodes.start(redis=url.format(sentinel.port))
    assert "hunter2" not in str(error.value)


async def test_a_sentinel_is_asked_again_on_the_same_connection(stack, tmp_path, redis):
    sentinel = start_sentinel(stack, tmp_path / "sentinel", redis)
    address = Address(f"redis+sentinel://127.0.0.1:{sentinel.port}/club")
    before = sentinel.command("INFO")["total_connections_received"]
    for _ in range(3):
        assert set((await address.locate()).values()) == {("127.0.0.1", redis.port)}
    await address.close()
    # One is the address's, and one is this question's.
    assert sentinel.command("INFO")["total_connections_received"] == before + 2
