"""Keeps a data folder to one server and one Redis at a time."""

import asyncio
import fcntl
import os
import signal
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from demonrace.server.errors import StartupError

POLL_S = 0.01
STOP_TIMEOUT_S = 10


@asynccontextmanager
async def claim(folder: Path) -> AsyncIterator[BinaryIO]:
    """Keep other servers out of `folder` for the length of the block. Give the lock that Redis will hold."""
    with ExitStack() as stack:
        redis_lock = _open_locks(folder, stack)
        await _stop_leftover(redis_lock)
        yield redis_lock


def _open_locks(folder: Path, stack: ExitStack) -> BinaryIO:
    data = folder.parent
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        if _try_lock(stack.enter_context((folder / "server.lock").open("a+b"))):
            return stack.enter_context((folder / "redis.lock").open("a+b", buffering=0))
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StartupError(f"Cannot write to {data}: {cause}. Pass --data with another folder.") from None
    raise StartupError(
        f"Another Demonrace server is using {data}. Stop it, or pass --data with another folder."
    )


async def _stop_leftover(lock: BinaryIO) -> None:
    """Take `lock` from the Redis of a server that was killed, if that Redis is still there."""
    for request in (signal.SIGTERM, signal.SIGKILL):
        if _try_lock(lock):
            return
        # The lock is held, so the group lives and its id cannot have passed to another program.
        lock.seek(0)
        if (group := lock.read()).isdigit():
            signal_group(int(group), request)
        deadline = time.monotonic() + STOP_TIMEOUT_S
        while not _try_lock(lock) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(POLL_S)
    if not _try_lock(lock):
        raise StartupError(f"The Redis of an earlier server still holds {lock.name}. Stop it and try again.")


def _try_lock(file: BinaryIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def signal_group(group: int, request: signal.Signals) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, request)
