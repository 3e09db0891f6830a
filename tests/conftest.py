"""The fixtures that give a test its Redis, nodes, clients and relays.

Each imports its part of the harness when it is used, so the engine's tests run without the server.
"""

import contextlib
import sys

import pytest

pytest.register_assert_rewrite("harness")


@pytest.fixture(scope="session")
def worker_redis(tmp_path_factory):
    from harness.redis_process import RedisProcess

    with RedisProcess(tmp_path_factory.mktemp("redis")) as process:
        yield process


@pytest.fixture(scope="session")
def worker_clock(tmp_path_factory):
    from harness.clock import Clock

    if sys.platform != "linux":
        pytest.skip("Redis's clock can be set only on Linux.")
    return Clock(tmp_path_factory.mktemp("clock"))


@pytest.fixture(scope="session")
def worker_redis_with_clock(tmp_path_factory, worker_clock):
    from harness.redis_process import RedisProcess

    with RedisProcess(tmp_path_factory.mktemp("redis"), clock=worker_clock) as process:
        yield process


@pytest.fixture
def clock(worker_clock):
    """The clock of the test's `redis`, which the test can set."""
    yield worker_clock
    worker_clock.reset()


@pytest.fixture
def redis(request):
    """The worker's Redis, empty. To kill or pause one, take `private_redis`."""
    name = "worker_redis_with_clock" if "clock" in request.fixturenames else "worker_redis"
    process = request.getfixturevalue(name)
    process.command("FLUSHALL")
    return process


@pytest.fixture
def private_redis(tmp_path):
    """A Redis for this test alone, with an append-only file. Name it before `nodes`, so it outlives them."""
    from harness.redis_process import RedisProcess

    with RedisProcess(tmp_path / "redis", durable=True) as process:
        yield process


@pytest.fixture
def true_frames():
    """Fails the test if a frame from a node in this process, or to a raw client, does not fit the schema."""
    from demonrace.server.net import sender
    from harness.frames import FRAMES

    frame = sender.encode_frame

    def check_and_frame(message, codec):
        FRAMES.see_bytes(codec.encode(message), binary=codec.binary)
        return frame(message, codec)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sender, "encode_frame", check_and_frame)
        yield
    faults = FRAMES.take_faults()
    assert not faults, "A frame does not fit the schema:\n" + "\n".join(faults[:5])


@pytest.fixture
async def nodes(redis, true_frames, tmp_path, caplog):
    """Starts nodes. The test fails if one of them logs a traceback."""
    from harness.nodes import Nodes

    nodes = Nodes(redis.url, tmp_path)
    yield nodes
    await nodes.close()
    records = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    assert not [record.getMessage() for record in records if record.exc_info], "A traceback was logged."


@pytest.fixture
async def server(nodes):
    """A node with the default options."""
    return await nodes.start()


@pytest.fixture
async def connect(nodes):
    """`await connect(node, "Ada")` gives a raw client that has said hello. With no name it has not."""
    from harness.client import Client

    clients = []

    async def connect(node, name=None, **hello):
        client = await Client.open(node.ws)
        clients.append(client)
        if name is not None:
            await client.do("hello", name=name, **hello)
        return client

    yield connect
    for client in clients:
        await client.drop()


@pytest.fixture
async def relay():
    """`await relay(node)` gives a link to the node, or to a Redis, that the test can break."""
    from harness.relay import Relay

    async with contextlib.AsyncExitStack() as stack:
        yield lambda target: stack.enter_async_context(Relay(target.port))
