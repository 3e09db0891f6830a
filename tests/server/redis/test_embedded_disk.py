"""The embedded Redis on a disk that is full, and on a file that a power cut has torn."""

import asyncio
import contextlib
import os
import resource
import shlex
import subprocess
from pathlib import Path

import psutil
import pytest
from redis.asyncio import from_url

from demonrace.server.errors import StartupError
from demonrace.server.redis.embedded.process import embedded_redis, find_redis
from harness.nodes import NodeProcess
from harness.races import gather, play, resume, start
from harness.waiting import eventually

SHUFFLING = ["draw", "undo"] * 400


class EmbeddedNode(NodeProcess):
    def __init__(self, data, log_file):
        super().__init__("", log_file, ["--data", data])


@pytest.fixture
def small_disk(tmp_path):
    """A file system of 8 MB, mounted where only its holder's root leads to it."""
    (tmp_path / "disk").mkdir()
    mount = 'mount -t tmpfs -o size=8m tmpfs "$0" && echo mounted && exec cat'
    command = ["sh", "-c", 'exec unshare -rm sh -c "$0" "$1"', mount, tmp_path / "disk"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            pytest.skip("This machine lets no file system be mounted.")
        yield Path(f"/proc/{holder.pid}/root{tmp_path}/disk")


@pytest.fixture
async def node_on(tmp_path):
    nodes = []

    async def node_on(data):
        nodes.append(EmbeddedNode(data, tmp_path / f"node-{len(nodes)}.log"))
        await nodes[-1].start()
        return nodes[-1]

    yield node_on
    for node in nodes:
        node.kill()
        assert "Traceback" not in node.log, node.log


def fill(disk):
    with contextlib.suppress(OSError), (disk / "filler").open("wb", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))


def redis_pid(data):
    return int((data / "redis" / "redis.lock").read_text())


async def ask(url, *command):
    async with from_url(url, decode_responses=True) as client:
        return await client.execute_command(*command)


async def racer(connect, node):
    [ada] = await gather(connect, [node], "Ada", game="demons-and-thieves", seed="disk", undo="free")
    await start(ada)
    return ada


async def moves_until_refused(client):
    for seq, move in enumerate(SHUFFLING, 1):
        answer = await client.ask("move", seq=seq, move=move)
        if answer["type"] == "error":
            assert answer["code"] == "unavailable"
            return seq - 1
    pytest.fail("The disk never filled.")


@pytest.mark.slow
@pytest.mark.parametrize("killed", [False, True])
async def test_stopping_on_a_full_disk_loses_no_move(small_disk, node_on, connect, killed):
    node = await node_on(small_disk)
    ada = await racer(connect, node)
    fill(small_disk)
    acknowledged = await moves_until_refused(ada)
    await eventually(lambda: "No space left on device" in node.log)
    assert (await node.get("/readyz")).status == 503
    if killed:
        redis = psutil.Process(redis_pid(small_disk))
        node.kill()
        with contextlib.suppress(psutil.NoSuchProcess):
            await eventually(lambda: redis.status() == psutil.STATUS_ZOMBIE)
    else:
        assert await node.stop() == 0
    (small_disk / "filler").unlink()
    ada = await resume(connect, await node_on(small_disk), ada)
    assert (await ada.expect("board"))["seq"] == acknowledged


@pytest.mark.slow
async def test_play_goes_on_once_the_disk_has_space(small_disk, node_on, connect):
    node = await node_on(small_disk)
    ada = await racer(connect, node)
    fill(small_disk)
    played = await moves_until_refused(ada)
    (small_disk / "filler").unlink()

    async def accepted():
        return (await ada.ask("move", seq=played + 1, move=SHUFFLING[played]))["type"] == "moved"

    await eventually(accepted)
    await play(ada, SHUFFLING[played + 1 : played + 5], seq=played + 2)


@pytest.mark.slow
async def test_a_write_that_cannot_be_saved_fails_loudly(tmp_path, monkeypatch, node_on, connect):
    # A limit on the size of files is a full disk that freeing the reserve does not help.
    wrapper = tmp_path / "bin" / "redis-server"
    wrapper.parent.mkdir()
    wrapper.write_text(f'#!/bin/sh\ntrap "" XFSZ\nexec {shlex.quote(str(find_redis()))} "$@"\n')
    wrapper.chmod(0o755)
    monkeypatch.setenv("PATH", f"{wrapper.parent}{os.pathsep}{os.environ['PATH']}")
    node = await node_on(tmp_path / "data")
    ada = await racer(connect, node)
    resource.prlimit(redis_pid(tmp_path / "data"), resource.RLIMIT_FSIZE, (20_000, 20_000))
    await moves_until_refused(ada)
    assert await node.stop() == 1
    assert "the last moves that it took are lost" in node.log.splitlines()[-1]


@pytest.mark.parametrize("used_before", [False, True])
async def test_starting_on_a_full_disk_says_so_and_harms_nothing(small_disk, used_before):
    if used_before:
        async with embedded_redis(small_disk) as url:
            await ask(url, "SET", "key", "kept")
    fill(small_disk)
    with pytest.raises(StartupError, match=r"No space left on device\. Free some space"):
        async with embedded_redis(small_disk):
            pass
    (small_disk / "filler").unlink()
    async with embedded_redis(small_disk) as url:
        assert await ask(url, "GET", "key") == ("kept" if used_before else None)


async def two_writes(data):
    """Give the append-only file, which ends in the setting of `last`."""
    async with embedded_redis(data) as url:
        await ask(url, "SET", "first", "kept")
        await ask(url, "SET", "last", "x" * 30)
    [file] = data.glob("redis/appendonlydir/*.incr.aof")
    return file


@pytest.mark.parametrize(
    ("cut", "zeros", "last"),
    [(1, 0, None), (40, 0, None), (10, 10, None), (45, 4096, None), (0, 4096, "x" * 30)],
)
async def test_a_torn_tail_is_repaired_aloud_and_a_copy_is_kept(tmp_path, caplog, cut, zeros, last):
    file = await two_writes(tmp_path)
    whole = file.read_bytes()
    file.write_bytes(torn := whole[: len(whole) - cut] + bytes(zeros))
    async with embedded_redis(tmp_path) as url:
        assert await ask(url, "MGET", "first", "last") == ["kept", last]
        await ask(url, "SET", "later", "kept")
    [copy] = tmp_path.glob("redis/damaged-*")
    assert copy.read_bytes() == torn
    async with embedded_redis(tmp_path) as url:
        assert await ask(url, "GET", "later") == "kept"
    [warning] = caplog.messages
    assert "last moves may be lost" in warning
    assert warning.endswith(str(copy))


async def test_the_advice_on_damage_in_the_middle_works(tmp_path):
    file = await two_writes(tmp_path / "my data")
    start, _, end = file.read_bytes().rpartition(b"*3")
    file.write_bytes(start + b"??" + end)
    with pytest.raises(StartupError, match="Restore a backup") as caught:
        async with embedded_redis(tmp_path / "my data"):
            pass
    command = shlex.split(str(caught.value).partition("with: ")[2])
    await asyncio.to_thread(subprocess.run, command, input=b"y\n", check=True, capture_output=True)
    async with embedded_redis(tmp_path / "my data") as url:
        assert await ask(url, "MGET", "first", "last") == ["kept", None]
