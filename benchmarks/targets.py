"""The servers under test, each started afresh as real processes on loopback."""

import asyncio
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil
import redis

from demonrace.load.generator import until
from demonrace.load.room_load import RoomLoad
from demonrace.server.redis.embedded.process import find_redis

from .peer_loads import BoardgameRoomLoad, ColyseusRoomLoad

HERE = Path(__file__).parent
PROGRAM = Path(sys.executable).with_name("demonrace")
# All the load comes from one address, and flat out it is faster than any player may be.
_LIFTED = (
    "connections-per-address",
    "rooms-per-minute",
    "requests-per-s",
    "rooms-in-all",
    "entries-per-minute",
    "lookups-per-minute",
    "open-races-per-minute",
    "chats-per-minute",
)


@dataclass
class Target:
    url: str
    kind: type[RoomLoad]
    server: psutil.Process
    store: psutil.Process
    redis_port: int

    @property
    def port(self) -> int:
        return urlsplit(self.url).port or 0

    def admin(self, *words: str) -> list[str]:
        return [str(PROGRAM), "admin", f"--redis=redis://127.0.0.1:{self.redis_port}", *words]

    def cpu_s(self) -> tuple[float, float, float]:
        """Give the CPU time so far of the server, of its Redis and of this process, which makes the load."""
        return sum(self.server.cpu_times()[:2]), sum(self.store.cpu_times()[:2]), time.process_time()

    def rss(self) -> int:
        return int(self.server.memory_info().rss)

    def redis_bytes(self) -> int:
        with redis.Redis("127.0.0.1", self.redis_port) as client:
            info: Any = client.info("memory")
        return int(info["used_memory"])


@asynccontextmanager
async def demonrace(*options: str, defaults: bool = False, replica: bool = False) -> AsyncIterator[Target]:
    """A node. Without `defaults`, it has high limits and no stock."""
    async with AsyncExitStack() as stack:
        store, redis_port = await stack.enter_async_context(_redis())
        if replica:
            await stack.enter_async_context(_redis("--replicaof", "127.0.0.1", str(redis_port)))
            await until(lambda: _has_replica(redis_port), "the replica")
        yield await stack.enter_async_context(node(store, redis_port, *options, defaults=defaults))


@asynccontextmanager
async def node(
    store: psutil.Process, redis_port: int, *options: str, defaults: bool = False
) -> AsyncIterator[Target]:
    command = [str(PROGRAM), "serve", "--log-level=warning", f"--redis=redis://127.0.0.1:{redis_port}"]
    # The load plays at a program's speed, and is to cost what people's races do.
    command += ["--no-floor"]
    command += [] if defaults else ["--stock=0", *(f"--{name}=1000000" for name in _LIFTED)]
    async with _listening(*command, *options, "--port") as (server, port):
        yield Target(f"ws://127.0.0.1:{port}/ws", RoomLoad, server, store, redis_port)


@asynccontextmanager
async def colyseus() -> AsyncIterator[Target]:
    async with (
        _redis() as (store, redis_port),
        _listening("node", HERE / "peers" / "colyseus.js", str(redis_port)) as (server, port),
    ):
        yield Target(f"ws://127.0.0.1:{port}", ColyseusRoomLoad, server, store, redis_port)


@asynccontextmanager
async def boardgame() -> AsyncIterator[Target]:
    """It makes no use of its Redis."""
    async with (
        _redis() as (store, redis_port),
        _listening("node", HERE / "peers" / "boardgame.js") as (server, port),
    ):
        yield Target(f"ws://127.0.0.1:{port}", BoardgameRoomLoad, server, store, redis_port)


def install_peers() -> None:
    quiet = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
    command = ["npm", "install", "--prefer-offline", *quiet]
    subprocess.run(command, cwd=HERE / "peers", check=True, stdout=sys.stderr)


@asynccontextmanager
async def _redis(*options: str) -> AsyncIterator[tuple[psutil.Process, int]]:
    with tempfile.TemporaryDirectory() as folder:
        settings = ["--bind", "127.0.0.1", "--appendonly", "yes", "--save", "", "--dir", folder]
        async with _listening(find_redis(), *settings, *options, "--port") as started:
            yield started


def _has_replica(port: int) -> bool:
    with redis.Redis("127.0.0.1", port) as client:
        info: Any = client.info("replication")
    return bool(info.get("slave0", {}).get("state") == "online")


@asynccontextmanager
async def _listening(*command: str | Path) -> AsyncIterator[tuple[psutil.Process, int]]:
    """Run a command with a free port as its last word, from when it takes connections."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]

    def is_up() -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True
        return False

    environment = {name: value for name, value in os.environ.items() if not name.startswith("DEMONRACE_")}
    process = await asyncio.create_subprocess_exec(
        *command, str(port), stdout=subprocess.DEVNULL, env={**environment, "NODE_ENV": "production"}
    )
    try:
        await until(is_up, f"{Path(command[0]).name} to start")
        yield psutil.Process(process.pid), port
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
