"""A real Redis of the server's own: a child process on a private socket, with an append-only file."""

import asyncio
import errno
import logging
import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from urllib.parse import quote, unquote

from demonrace.server.errors import StartupError, TaskFailure
from demonrace.server.tasks import Supervisor

from . import data_files
from .binary import Say, find_redis, installed, say_nothing
from .claim import POLL_S, STOP_TIMEOUT_S, claim, signal_group
from .machine_memory import machine_memory

__all__ = ["ask", "embedded_redis", "find_redis", "running_socket", "running_url"]

log = logging.getLogger("demonrace")

FLUSH_TIMEOUT_S = 3  # Redis tries a failed write again each second
RESTART_DELAY_S = 1
LONGEST_SOCKET_PATH = 103  # Linux allows 107 bytes and macOS 103
# The rest is for the nodes, for what running races write past the limit, and for the fork of a rewrite.
MEMORY_SHARE = 0.5
_ROOM_TO_START = 8 * 2**20
_CUT_SHORT = "Unexpected end of file"
_OTHER_FORMAT = re.compile("Can't handle RDB format version|Wrong signature trying to load")

SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "everysec",
    # Every Redis and Valkey reads plain commands, but not the snapshots of every other.
    "aof-use-rdb-preamble": "no",
    "save": "",
    "maxmemory-policy": "noeviction",
    "lazyfree-lazy-expire": "yes",
}

# The shell becomes Redis, leaving behind a watcher that reads a pipe from the server. However the
# server dies, even by `kill -9`, the pipe closes and the watcher stops the process group. It ignores
# TERM, or a server that starts again at once would stop it before it has removed the socket and reserve.
WATCHER = """
socket=$1; reserve=$2; shift 2
umask 077
{ { trap "" TERM; read -r _ <&9; rm -f "$socket" "$reserve"; rmdir "${socket%/*}"; kill 0; } & } 9<&0
exec "$@"
"""


@asynccontextmanager
async def embedded_redis(data: Path, say: Say = say_nothing) -> AsyncIterator[str]:
    """Run Redis on the folder `data` for the length of the block, and give its URL.

    Raise StartupError or, at the end, TaskFailure if Redis could not write all that it had answered.
    """
    async with AsyncExitStack() as stack:
        folder = data / "redis"
        redis_lock = await stack.enter_async_context(claim(folder))
        program = await asyncio.to_thread(find_redis, say)
        socket = stack.enter_context(_private_socket())
        child = _Child(program, folder, socket, redis_lock)
        url = _url(socket)
        stack.push_async_callback(child.stop)
        stack.callback(data_files.free_reserve, folder)
        with _writing_to(folder):
            (folder / "url").write_text(url)
            data_files.make_reserve(folder)
        await child.start()
        stack.push_async_callback(child.flush)
        supervisor = await stack.enter_async_context(Supervisor())
        supervisor.start("The watch on the embedded Redis", child.keep_running)
        yield url


def running_socket(data: Path) -> Path | None:
    """Give the socket of the Redis that a server is running on the folder `data`, if one is."""
    with suppress(OSError):
        socket = Path(unquote((data / "redis" / "url").read_text().removeprefix("unix://")))
        return socket if socket.exists() else None
    return None


def running_url(data: Path) -> str | None:
    return _url(socket) if (socket := running_socket(data)) else None


def _url(socket: Path) -> str:
    return f"unix://{quote(str(socket))}"


class _Child:
    """The Redis process. It inherits `lock`, which is therefore held for as long as it may write."""

    def __init__(self, program: Path, folder: Path, socket: Path, lock: BinaryIO) -> None:
        self._program, self._folder, self._socket, self._lock = program, folder, socket, lock
        self._log = folder / "redis.log"
        self._process: subprocess.Popen[bytes] | None = None

    async def start(self) -> None:
        """Start Redis and wait until it has loaded its data, however much there is."""
        with _writing_to(self._folder):
            failure = await self._load_or_repair()
            others = (program for program in installed() if program != self._program)
            while failure and _OTHER_FORMAT.search(self._log.read_text(errors="replace")):
                if (other := await asyncio.to_thread(next, others, None)) is None:
                    raise StartupError(
                        f"The data in {self._folder} was written by a later Redis or Valkey than any that is "
                        f"installed (see {self._log}). Put the one that wrote it on the PATH."
                    )
                self._program = other
                failure = await self._load_or_repair()
        if "Bad file format" in failure:
            advice = data_files.repair_advice(self._folder, self._program)
            raise StartupError(f"Redis's data is damaged (Bad file format, see {self._log}). {advice}")
        if failure:
            raise StartupError(f"Redis stopped as it started (see {self._log}): {failure}")
        await self._limit_memory()

    async def flush(self) -> None:
        """See that all that Redis has answered is written. It would exit with status 0 either way."""
        data_files.free_reserve(self._folder)
        failing = False
        with suppress(TimeoutError):
            async with asyncio.timeout(FLUSH_TIMEOUT_S):
                while info := await ask(self._socket, b"INFO persistence"):
                    failing = b"aof_last_write_status:err" in info
                    if not failing and b"aof_buffer_length:0\r" in info:
                        break
                    await asyncio.sleep(POLL_S)
        if failing:
            raise TaskFailure(
                f"Redis cannot write to {self._folder}, so the last moves that it took are lost. "
                f"The disk may be full: see {self._log}."
            )

    async def keep_running(self) -> None:
        while True:
            await asyncio.sleep(RESTART_DELAY_S)
            if fault := self._fault():
                log.warning("The embedded Redis %s; starting it again.", fault)
                await self.stop()
                try:
                    await self.start()
                except StartupError as error:
                    log.error("%s", error)

    async def stop(self) -> None:
        if process := self._process:
            try:
                deadline = time.monotonic() + STOP_TIMEOUT_S
                process.terminate()
                while process.poll() is None and time.monotonic() < deadline:  # noqa: ASYNC110
                    await asyncio.sleep(POLL_S)
            finally:
                if process.stdin and not process.stdin.closed:
                    signal_group(process.pid, signal.SIGKILL)
                    process.stdin.close()
                process.wait()

    def _fault(self) -> str | None:
        if self._process and self._process.poll() is not None:
            return "stopped"
        try:
            # Most cleaners of the temporary folder spare what has been used lately.
            os.utime(self._socket)
        except OSError:
            return "has lost its socket file"
        return None

    async def _limit_memory(self) -> None:
        """Data from a larger machine may be over the limit, and a node cannot start on a full Redis 8."""
        limit = int(machine_memory() * MEMORY_SHARE)
        used = re.search(rb"used_memory:(\d+)", await ask(self._socket, b"INFO memory"))
        if used and int(used[1]) + _ROOM_TO_START > limit:
            limit = int(used[1]) + _ROOM_TO_START
            log.warning(
                "Redis's data takes %d MB, which is all that it may have of this machine's %d MB. "
                "New rooms and races will soon be refused: give it more memory.",
                int(used[1]) // 2**20,
                machine_memory() // 2**20,
            )
        await ask(self._socket, b"CONFIG SET maxmemory %d" % limit)

    async def _load_or_repair(self) -> str:
        failure = _CUT_SHORT if data_files.ends_in_zeros(self._folder) else await self._load(repair=False)
        if _CUT_SHORT in failure:
            data_files.begin_repair(self._folder)
            failure = await self._load(repair=True)
        return failure

    async def _load(self, *, repair: bool) -> str:
        """Give the last words of a Redis that stopped before it answered, or nothing if it is running."""
        process = self._spawn({"aof-load-truncated": "yes" if repair else "no"})
        while not (await ask(self._socket, b"PING")).startswith(b"+PONG"):
            if process.poll() is not None:
                await self.stop()
                lines = self._log.read_text(errors="replace").strip().splitlines()
                return lines[-1] if lines else "it gave no reason"
            await asyncio.sleep(POLL_S)
        return ""

    def _spawn(self, more_settings: dict[str, str]) -> subprocess.Popen[bytes]:
        settings = {**SETTINGS, **more_settings, "unixsocket": str(self._socket)}
        options = [word for name, value in settings.items() for word in (f"--{name}", value)]
        self._socket.parent.mkdir(mode=0o700, exist_ok=True)
        if self._socket.parent.lstat().st_uid != os.geteuid():
            raise StartupError(f"Another user has taken {self._socket.parent}. Start the server again.")
        with self._log.open("wb") as output:
            watcher = ["/bin/sh", "-c", WATCHER, "demonrace-redis", str(self._socket), data_files.RESERVE]
            process = self._process = subprocess.Popen(
                [*watcher, self._program, *options],
                cwd=self._folder,
                env={**os.environ, "LC_ALL": "C"},  # Redis exits if the user's locale is not installed
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                pass_fds=[self._lock.fileno()],
                start_new_session=True,  # Ctrl-C must reach the node alone, which needs Redis to close
            )
        self._lock.truncate(0)
        self._lock.write(b"%d" % process.pid)
        return process


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = ""
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            advice = f" Free some space, {data_files.RESERVE_MB} MB at the least, and start again."
        raise StartupError(f"Cannot start Redis in {folder}: {error.strerror}.{advice}") from None


@contextmanager
def _private_socket() -> Iterator[Path]:
    """A socket's path outside the data folder, whose own path may be too long or on a shared drive."""
    longest = Path(tempfile.gettempdir(), "demonrace-12345678", "redis.sock")
    parent = None if len(bytes(longest)) <= LONGEST_SOCKET_PATH else "/tmp"
    with tempfile.TemporaryDirectory(prefix="demonrace-", dir=parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder, "redis.sock")


async def ask(socket: Path, command: bytes) -> bytes:
    """Give Redis's reply, or nothing if it is not there."""
    try:
        reader, writer = await asyncio.open_unix_connection(str(socket))
        with closing(writer):
            writer.write(command + b"\r\nQUIT\r\n")
            return await reader.read()
    except OSError:
        return b""
