"""Nodes to test against: in the test's own event loop, or as processes that can be killed."""

import asyncio
import http.client
import os
import re
import signal
import subprocess
import sys
from dataclasses import dataclass
from email.message import Message
from pathlib import Path

from demonrace.server.config import Config
from demonrace.server.node import serve
from harness.waiting import eventually


@dataclass
class Response:
    status: int
    headers: Message
    body: bytes


class Address:
    """Where a node listens."""

    port = 0

    @property
    def ws(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    @property
    def http(self):
        return f"http://127.0.0.1:{self.port}"

    async def get(self, path, method="GET", headers=None):
        return await asyncio.to_thread(self._get, path, method, headers or {})

    def _get(self, path, method, headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=10)
        try:
            connection.request(method, path, headers=headers)
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read())
        finally:
            connection.close()


class Node(Address):
    """A node in this event loop."""

    def __init__(self, config):
        self.config = config
        self._stop = asyncio.Event()
        self._task = None

    async def start(self):
        listening = asyncio.get_running_loop().create_future()
        # A task of its own, because a fixture's set-up and teardown run in different tasks.
        self._task = asyncio.create_task(self._run(listening))
        done, _ = await asyncio.wait([listening, self._task], return_when=asyncio.FIRST_COMPLETED)
        self.port = done.pop().result()

    async def stop(self):
        """Shut down in good order."""
        self._stop.set()
        await self._task

    async def _run(self, listening):
        async with serve(self.config) as node:
            self.services = node.services
            listening.set_result(node.port)
            await self._stop.wait()


class NodeProcess(Address):
    """`demonrace serve` as a child process. `log` is all that it has printed, over every start."""

    command = (Path(sys.executable).with_name("demonrace"),)

    def __init__(self, redis_url, log_file, options=()):
        self._options = ["--redis", redis_url, *map(str, options)]
        self._log_file = log_file
        self._process = None

    @property
    def pid(self):
        return self._process.pid

    @property
    def log(self):
        return self._log_file.read_text(errors="replace")

    async def start(self):
        """Start on a free port or, after `kill` or `stop`, on the port that it had."""
        self._log_file.touch()
        before = len(self.log)
        self._launch()

        def address():
            assert self._process.poll() is None, f"The node exited:\n{self.log}"
            return re.search(r"http://[\d.]+:(\d+)\D", self.log[before:])

        self.port = int((await eventually(address, timeout=30))[1])

    async def stop(self):
        """Ask it to shut down, and give its exit status."""
        self._process.terminate()
        return await self.exit_status()

    async def exit_status(self):
        return await asyncio.to_thread(self._process.wait, 20)

    def kill(self):
        """As `kill -9`."""
        self._process.kill()
        self._process.wait()

    def pause(self):
        self._process.send_signal(signal.SIGSTOP)

    def resume(self):
        self._process.send_signal(signal.SIGCONT)

    def _launch(self):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("DEMONRACE_")}
        with self._log_file.open("ab") as log:
            self._process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port), *self._options],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env={**environment, "DEMONRACE_STOCK": "0", "DEMONRACE_FLOOR": "false"},
            )


class Nodes:
    """Starts nodes, on the worker's Redis unless `redis` gives another URL, and ends them all on `close`.

    Unless told otherwise they keep no stock of deals, which each test would pay to fill. Nor do they have
    the floor, since a test's people play at a program's speed.
    """

    def __init__(self, redis_url, folder):
        self._redis_url = redis_url
        self._folder = folder
        self._nodes = []
        self._processes = []

    async def start(self, **config):
        """A node in this event loop. The keywords are fields of `Config`."""
        node = Node(Config(**{"redis": self._redis_url, "port": 0, "stock": 0, "floor": False, **config}))
        await node.start()
        self._nodes.append(node)
        return node

    async def spawn(self, redis=None, *options):
        """A node as a process. The options go to `demonrace serve`."""
        log_file = self._folder / f"node-{len(self._processes)}.log"
        node = NodeProcess(redis or self._redis_url, log_file, options)
        self._processes.append(node)
        await node.start()
        return node

    async def close(self):
        for process in self._processes:
            process.kill()
        await asyncio.gather(*(node.stop() for node in self._nodes))
        for process in self._processes:
            assert "Traceback" not in process.log, process.log
