"""A primary and its replica, found through a Sentinel."""

import contextlib

import pytest

from demonrace.server.errors import StartupError
from demonrace.server.redis.address import Address
from tests.hosting.redis_races import first_half, second_half, two_nodes
from tests.hosting.redis_setups import start_sentinel


@pytest.fixture
def stack():
    with contextlib.ExitStack() as stack:
        yield stack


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
