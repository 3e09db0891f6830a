"""Backups of the embedded Redis."""

import asyncio
import gzip
import stat

import pytest

from demonrace.server.errors import StartupError
from demonrace.server.redis.embedded.backup import back_up, restore
from demonrace.server.redis.embedded.process import embedded_redis
from tests.server.redis.test_embedded_redis import as_snapshot, ask


@pytest.fixture
async def saved(tmp_path):
    """A backup that has `key`, taken from the stopped server of an earlier release."""
    await as_snapshot(tmp_path / "first")
    await back_up(tmp_path / "first", tmp_path / "saved")
    return tmp_path / "saved"


def contents(data):
    return {path.name: path.read_bytes() for path in data.glob("redis/appendonlydir/*")}


async def test_a_backup_amid_writes_is_of_one_moment_and_opens_in_another_folder(tmp_path):
    async with embedded_redis(tmp_path / "here") as url:
        await ask(url, "SET", "passing", "", "EX", 1000)
        await ask(url, "ZADD", "scores", 1790000000000.25, "Ada")

        await ask(url, "MSET", "a", number := 0, "b", 0)
        copying = asyncio.create_task(back_up(tmp_path / "here", file := tmp_path / "saved"))
        while not copying.done():
            await ask(url, "MSET", "a", number := number + 1, "b", number)
        await copying
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert sorted(path.name for path in tmp_path.iterdir()) == ["here", "saved"]
    assert await restore(tmp_path / "there", file) is None
    async with embedded_redis(tmp_path / "there") as url:
        a, b = await ask(url, "MGET", "a", "b")
        assert a is not None
        assert a == b
        assert await ask(url, "ZSCORE", "scores", "Ada") == 1790000000000.25
        assert 0 < await ask(url, "TTL", "passing") <= 1000


async def test_a_backup_is_plain_commands_which_any_version_reads(saved):
    assert gzip.decompress(saved.read_bytes()).endswith(b"SET\r\n$3\r\nkey\r\n$4\r\nkept\r\n")


async def test_a_restore_keeps_what_it_replaces(saved, tmp_path):
    async with embedded_redis(data := tmp_path / "data") as url:
        await ask(url, "SET", "later", "")
        with pytest.raises(StartupError, match="Another Demonrace server is using"):
            await restore(data, saved)
    before = contents(data)
    replaced = await restore(data, saved)
    assert {path.name: path.read_bytes() for path in replaced.glob("*/*")} == before
    async with embedded_redis(data) as url:
        assert await ask(url, "KEYS", "*") == ["key"]


async def test_a_damaged_or_foreign_file_is_refused_and_nothing_changes(saved, tmp_path):
    data, whole = tmp_path / "first", saved.read_bytes()
    before = contents(data), sorted((data / "redis").iterdir())
    flipped = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in range(10, len(whole) - 9, 7)]
    cut = [whole[:length] for length in range(0, len(whole), 5)]
    for damaged in [*flipped, *cut, whole + b"\r\n", b"REDIS0010", gzip.compress(b"redis/")]:
        saved.write_bytes(damaged)
        with pytest.raises(StartupError, match=r"saved is not a whole backup.*Nothing was changed"):
            await restore(data, saved)
    assert (contents(data), sorted((data / "redis").iterdir())) == before


async def test_a_backup_replaces_no_file_and_names_a_wrong_path(saved, tmp_path):
    whole = saved.read_bytes()
    for data, target, cause in [
        ("first", "saved", "is there already"),
        ("first", "no/folder", "No such file or directory"),
        ("mistyped", "new", "No server has kept its data in"),
    ]:
        with pytest.raises(StartupError, match=cause):
            await back_up(tmp_path / data, tmp_path / target)
    with pytest.raises(StartupError, match="No such file or directory"):
        await restore(tmp_path / "new", tmp_path / "missing")
    assert saved.read_bytes() == whole
    assert sorted(path.name for path in tmp_path.iterdir()) == ["first", "saved"]
