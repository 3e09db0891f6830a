"""Backup and restore of the embedded Redis.

A backup is a freshly rewritten append-only file in gzip. Every Redis and Valkey reads its plain commands,
and gzip's checksum shows any damage.
"""

import asyncio
import gzip
import os
import re
import shutil
import tempfile
import time
import zlib
from contextlib import AsyncExitStack
from pathlib import Path
from typing import BinaryIO

from demonrace.server.errors import StartupError

from .binary import Say, say_nothing
from .claim import POLL_S, claim
from .data_files import FILES, MANIFEST
from .process import ask, embedded_redis, running_socket

_BASE = "appendonly.aof.1.base.aof"
_FIRST_COMMAND = b"*2\r\n$6\r\nSELECT\r\n"


async def back_up(data: Path, target: Path, say: Say = say_nothing) -> None:
    """Copy the data, as it is at one moment, to the new file `target`. Its server need not be running."""
    try:
        _check_paths(data, target)
        async with AsyncExitStack() as stack:
            scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent))
            if running_socket(data) is None:
                await stack.enter_async_context(embedded_redis(data, say))
            base = stack.enter_context(await _rewritten(data))
            await asyncio.to_thread(_compress, base, Path(scratch, "backup"), target)
    except OSError as error:
        raise StartupError(f"Cannot back up {data} to {target}: {error.strerror}.") from None


async def restore(data: Path, source: Path, say: Say = say_nothing) -> Path | None:
    """Make a backup the data of a stopped server. Give the folder that now has the earlier data, if any."""
    folder, replaced = data / "redis", None
    try:
        with source.open("rb") as backup:
            async with AsyncExitStack() as stack:
                await stack.enter_async_context(claim(folder))
                trial = Path(
                    stack.enter_context(tempfile.TemporaryDirectory(prefix="restoring-", dir=folder))
                )
                await _unpack_and_load(backup, trial, say)
                if (folder / FILES).exists():
                    replaced = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y%m%d-"), dir=folder))
                    (folder / FILES).rename(replaced / FILES)
                (trial / "redis" / FILES).rename(folder / FILES)
    except OSError as error:
        raise StartupError(f"Cannot restore {source} to {data}: {error.strerror}.") from None
    return replaced


def _check_paths(data: Path, target: Path) -> None:
    if not (data / "redis" / FILES).exists():
        raise StartupError(f"No server has kept its data in {data}. Pass that server's --data.")
    if target.exists():
        raise StartupError(f"{target} is there already. Choose another name, or remove it.")


async def _rewritten(data: Path) -> BinaryIO:
    """Have a fork of Redis write a new base file, while Redis itself goes on, and open that."""
    folder, socket = data / "redis", running_socket(data)

    async def reply_to(command: bytes) -> bytes:
        if reply := socket and await ask(socket, command):
            return reply
        raise StartupError(f"The Redis of {data} does not answer. Try again once its server has started.")

    # A rewrite that is already going lacks the latest writes.
    while b"already in progress" in (reply := await reply_to(b"BGREWRITEAOF")):  # noqa: ASYNC110
        await asyncio.sleep(POLL_S)
    if not reply.startswith(b"+"):
        cause = reply.decode(errors="replace").splitlines()[0].lstrip("-")
        raise StartupError(f"Redis cannot make a copy now: {cause}")
    while re.search(rb"aof_rewrite_(in_progress|scheduled):1", info := await reply_to(b"INFO persistence")):  # noqa: ASYNC110
        await asyncio.sleep(POLL_S)
    base = re.search(r"file (\S+\.aof) .*type b", (folder / FILES / MANIFEST).read_text())
    if base is None or b"aof_last_bgrewrite_status:ok" not in info:
        raise StartupError(f"Redis could not write a copy. The disk may be full: see {folder / 'redis.log'}.")
    return (folder / FILES / base[1]).open("rb")


def _compress(base: BinaryIO, scratch: Path, target: Path) -> None:
    """The file is for its owner alone, and gets its name only once it is whole."""
    scratch.touch(mode=0o600)
    with scratch.open("wb") as file:
        with gzip.GzipFile("", "wb", compresslevel=1, fileobj=file) as packed:
            shutil.copyfileobj(base, packed)
        file.flush()
        os.fsync(file.fileno())
    scratch.rename(target)


async def _unpack_and_load(backup: BinaryIO, data: Path, say: Say) -> None:
    files = data / "redis" / FILES
    files.mkdir(mode=0o700, parents=True)
    (files / MANIFEST).write_text(f"file {_BASE} seq 1 type b\n")
    try:
        await asyncio.to_thread(_decompress, backup, files / _BASE)
    except (gzip.BadGzipFile, zlib.error, EOFError) as damage:
        raise StartupError(
            f"{backup.name} is not a whole backup from `demonrace admin backup` ({damage}). "
            "Nothing was changed."
        ) from None
    async with embedded_redis(data, say):
        pass


def _decompress(backup: BinaryIO, target: Path) -> None:
    target.touch(mode=0o600)
    with gzip.open(backup) as commands, target.open("wb") as file:
        if commands.read(len(_FIRST_COMMAND)) != _FIRST_COMMAND:
            raise gzip.BadGzipFile("it holds no data of Redis")
        file.write(_FIRST_COMMAND)
        shutil.copyfileobj(commands, file)
        file.flush()
        os.fsync(file.fileno())
