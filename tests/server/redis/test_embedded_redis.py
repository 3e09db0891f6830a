"""The embedded Redis: finding one, and its life as the server's child."""

import asyncio
import os
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from urllib.parse import unquote

import platformdirs
import pytest
from redis import RedisError
from redis.asyncio import from_url

from demonrace.server.errors import StartupError
from demonrace.server.redis.embedded.machine_memory import machine_memory
from demonrace.server.redis.embedded.process import embedded_redis, find_redis
from harness.waiting import eventually

OWNER = """
import asyncio, pathlib, sys
from demonrace.server.redis.embedded.process import embedded_redis
async def main():
    async with embedded_redis(pathlib.Path(sys.argv[1])) as url:
        print(url, flush=True)
        await asyncio.to_thread(sys.stdin.read)
asyncio.run(main())
"""


async def ask(url, *command):
    async with from_url(url, decode_responses=True) as client:
        return await client.execute_command(*command)


async def pid_of(url):
    return (await ask(url, "INFO"))["process_id"]


def socket_of(url):
    return Path(unquote(url.removeprefix("unix://")))


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


@asynccontextmanager
async def owner(data):
    """Another process with an embedded Redis, and that Redis's URL."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", OWNER, data, **pipes)
    try:
        yield process, (await process.stdout.readline()).decode().strip()
    finally:
        process.stdin.close()
        await process.wait()


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


@pytest.mark.parametrize("name", ["data", "my 'races' $HOME é 100%", "deep/" * 40])
async def test_data_outlives_the_server_in_a_folder_of_any_name(tmp_path, name):
    async with embedded_redis(tmp_path / name) as url:
        await ask(url, "SET", "key", "kept")
    async with embedded_redis(tmp_path / name) as url:
        assert await ask(url, "GET", "key") == "kept"


@pytest.mark.parametrize("name", ["a b%20", "long" * 30])
async def test_the_temporary_folder_may_have_any_name(tmp_path, monkeypatch, name):
    with tempfile.TemporaryDirectory(prefix=name) as folder:
        monkeypatch.setattr(tempfile, "tempdir", folder)
        async with embedded_redis(tmp_path) as url:
            assert await ask(url, "PING")


async def test_redis_is_private_and_never_evicts(tmp_path):
    async with embedded_redis(tmp_path / "data") as url, from_url(url, decode_responses=True) as client:
        settings = await client.config_get("port", "maxmemory-policy", "appendonly")
        assert settings == {"port": "0", "maxmemory-policy": "noeviction", "appendonly": "yes"}
        for path in (socket_of(url), socket_of(url).parent, tmp_path / "data", tmp_path / "data" / "redis"):
            assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


async def test_leaving_the_block_leaves_no_process_or_socket(tmp_path):
    async with embedded_redis(tmp_path) as url:
        pid = await pid_of(url)
    assert not is_running(pid)
    assert not socket_of(url).parent.exists()


async def test_a_second_server_on_the_folder_is_refused_and_the_first_goes_on(tmp_path):
    async with embedded_redis(tmp_path) as url:
        pid = await pid_of(url)
        with pytest.raises(StartupError, match="Another Demonrace server is using"):
            async with embedded_redis(tmp_path):
                pass
        assert await pid_of(url) == pid


async def test_redis_goes_when_the_server_is_killed_and_loses_nothing(tmp_path):
    async with owner(tmp_path) as (process, url):
        await ask(url, "SET", "key", "kept")
        pid = await pid_of(url)
        process.kill()
        await eventually(lambda: not is_running(pid))
        assert not socket_of(url).parent.exists()
    async with embedded_redis(tmp_path) as url:
        assert await ask(url, "GET", "key") == "kept"


async def test_a_frozen_redis_left_by_a_killed_server_is_replaced(tmp_path, monkeypatch):
    async with owner(tmp_path) as (process, url):
        await ask(url, "SET", "key", "kept")
        pid = await pid_of(url)
        os.kill(pid, signal.SIGSTOP)
        process.kill()
    monkeypatch.setattr("demonrace.server.redis.embedded.claim.STOP_TIMEOUT_S", 1)
    async with embedded_redis(tmp_path) as new_url:
        assert not is_running(pid)
        assert not socket_of(url).parent.exists()
        assert await ask(new_url, "GET", "key") == "kept"


async def test_a_process_id_from_before_a_reboot_is_left_alone(tmp_path):
    stranger = await asyncio.create_subprocess_exec("cat", stdin=subprocess.PIPE, start_new_session=True)
    (tmp_path / "redis").mkdir()
    (tmp_path / "redis" / "redis.lock").write_text(str(stranger.pid))
    async with embedded_redis(tmp_path):
        pass
    stranger.stdin.close()
    assert await stranger.wait() == 0


async def test_a_redis_that_dies_comes_back_at_the_same_url(tmp_path):
    async with embedded_redis(tmp_path) as url:
        await ask(url, "SET", "key", "kept")
        first = await pid_of(url)
        os.kill(first, signal.SIGKILL)

        async def replaced():
            with suppress(RedisError):
                return await pid_of(url) != first and await ask(url, "GET", "key")

        assert await eventually(replaced) == "kept"


@pytest.mark.parametrize("remove", [Path.unlink, lambda socket: shutil.rmtree(socket.parent)])
async def test_a_socket_that_a_cleaner_removes_comes_back_with_the_data(tmp_path, remove):
    async with embedded_redis(tmp_path) as url:
        await ask(url, "SET", "key", "kept")
        remove(socket_of(url))

        async def read():
            with suppress(RedisError):
                return await ask(url, "GET", "key")

        assert await eventually(read) == "kept"


@pytest.mark.parametrize("variable", ["LANG", "LC_ALL", "LC_COLLATE"])
async def test_redis_runs_under_a_locale_that_is_not_installed(tmp_path, monkeypatch, variable):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv(variable, "xx_YY.UTF-8")
    async with embedded_redis(tmp_path) as url:
        assert await ask(url, "PING")


@pytest.mark.parametrize(
    ("groups", "limits"),
    [
        ("0::/", {"memory.max": 2**28}),
        ("0::/a/b", {"a/b/memory.max": "max", "a/memory.max": 2**28, "c/memory.max": 1}),
        ("5:cpu:/c\n4:memory:/docker/1f\n0::/", {"memory/memory.limit_in_bytes": 2**28}),
        ("4:memory:/a", {"memory/memory.limit_in_bytes": 2**63, "memory/a/memory.limit_in_bytes": 2**28}),
    ],
)
def test_the_memory_is_the_least_that_any_control_group_above_the_server_allows(tmp_path, groups, limits):
    assert machine_memory(tmp_path) > 2**28
    files = {"proc/self/cgroup": groups} | {f"sys/fs/cgroup/{name}": limit for name, limit in limits.items()}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert machine_memory(tmp_path) == 2**28


async def test_redis_may_have_half_the_memory_and_still_opens_data_that_takes_more(
    tmp_path, monkeypatch, caplog
):
    async with embedded_redis(tmp_path) as url:
        assert (await ask(url, "INFO"))["maxmemory"] == machine_memory() // 2
        await ask(url, "SETRANGE", "large", 20 * 2**20, "x")
    monkeypatch.setattr("demonrace.server.redis.embedded.process.machine_memory", lambda: 32 * 2**20)
    async with embedded_redis(tmp_path) as url:
        assert await ask(url, "SET", "key", "taken")
        assert 0 < (await ask(url, "INFO"))["maxmemory"] < 40 * 2**20
    assert "give it more memory" in caplog.text


async def as_snapshot(data):
    """Leave the data as releases up to 0.2.0 did, and give the snapshot's path."""
    async with embedded_redis(data) as url:
        await ask(url, "SET", "key", "kept")
        await ask(url, "SAVE")
    files = data / "redis" / "appendonlydir"
    shutil.rmtree(files)
    files.mkdir()
    (files / "appendonly.aof.manifest").write_text("file appendonly.aof.1.base.rdb seq 1 type b\n")
    return (data / "redis" / "dump.rdb").rename(files / "appendonly.aof.1.base.rdb")


async def test_a_snapshot_that_the_first_program_cannot_read_opens_with_one_that_can(tmp_path, monkeypatch):
    await as_snapshot(tmp_path)
    refusal = "# Can't handle RDB format version 12"
    script = f'[ "$1" = --version ] && echo v=8.0.1 && exit; echo "{refusal}"; exit 1'
    cached = tmp_path / "cache" / "demonrace" / "redis" / "bin" / "redis-server"
    program(cached, f'exec "{find_redis()}" "$@"')
    tools = program(tmp_path / "bin" / "valkey-server", script).parent
    monkeypatch.setenv("PATH", str(tools))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache" / name)
    async with embedded_redis(tmp_path) as url:
        assert await ask(url, "GET", "key") == "kept"


async def test_a_snapshot_that_no_program_here_can_read_is_kept_and_the_cause_is_named(tmp_path):
    snapshot = await as_snapshot(tmp_path)
    snapshot.write_bytes(later := b"REDIS0999" + snapshot.read_bytes()[9:])
    with pytest.raises(StartupError, match="written by a later Redis or Valkey"):
        async with embedded_redis(tmp_path):
            pass
    assert snapshot.read_bytes() == later


async def test_a_damaged_file_is_reported_and_kept(tmp_path):
    async with embedded_redis(tmp_path) as url:
        await ask(url, "SET", "key", "kept")
    [journal] = tmp_path.glob("redis/appendonlydir/*.incr.aof")
    journal.write_bytes(damaged := b"nonsense\r\n" + journal.read_bytes())
    with pytest.raises(StartupError, match="Bad file format"):
        async with embedded_redis(tmp_path):
            pass
    assert journal.read_bytes() == damaged


async def test_a_file_where_the_folder_should_be_is_named(tmp_path):
    (tmp_path / "data").touch()
    with pytest.raises(StartupError, match=r"Cannot write to .*data: it is a file"):
        async with embedded_redis(tmp_path / "data"):
            pass


@pytest.mark.parametrize("name", ["redis-server", "valkey-server"])
def test_old_and_broken_programs_on_the_path_are_passed_over(tmp_path, monkeypatch, name):
    old = program(tmp_path / "old" / "redis-server", "echo Redis server v=6.2.14 sha=0")
    broken = program(tmp_path / "broken" / "redis-server", "exit 127")
    recent = program(tmp_path / "recent" / name, "echo Server v=10.0.1 sha=0")
    monkeypatch.setenv("PATH", os.pathsep.join(str(path.parent) for path in (old, broken, recent)))
    assert find_redis() == recent


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """No Redis on the PATH, and an empty cache."""
    for name in ("PATH", "HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "a home"))


@pytest.mark.usefixtures("bare_machine")
def test_a_failed_download_says_how_to_get_redis(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(program(tmp_path / "python", "echo no network >&2; exit 1")))
    with pytest.raises(StartupError, match=r"\(no network\).*apt install redis-server.*--redis URL"):
        find_redis()


@pytest.mark.usefixtures("bare_machine")
@pytest.mark.parametrize("installer", ["exit 1", "exit 0"])
def test_a_cached_redis_that_fails_once_is_not_given_up_for_none(tmp_path, monkeypatch, installer):
    fails_once = f'[ -e "{tmp_path}/asked" ] && echo v=8.0.1 && exit; : >"{tmp_path}/asked"; exit 1'
    cached = program(platformdirs.user_cache_path("demonrace") / "redis/bin/redis-server", fails_once)
    monkeypatch.setattr(sys, "executable", str(program(tmp_path / "python", installer)))
    assert find_redis() == cached
    assert fails_once in cached.read_text()


@pytest.mark.slow
@pytest.mark.usefixtures("bare_machine")
async def test_servers_that_start_together_download_redis_once(tmp_path):
    said = []
    found = await asyncio.gather(*(asyncio.to_thread(find_redis, said.append) for _ in range(3)))
    assert len(set(found)) == len(said) == 1
    assert found[0].is_relative_to(tmp_path)
    async with embedded_redis(tmp_path / "data") as url:
        assert await ask(url, "PING")
