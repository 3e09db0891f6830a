"""A real Redis on loopback, which a test may kill, pause and restart."""

import os
import signal
import socket
import subprocess
import time
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from demonrace.server.redis.embedded.process import find_redis


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class RedisProcess:
    """A context manager. With `durable`, what it has answered is still there after `kill` and `start`."""

    def __init__(self, folder: Path, *, durable=False, options=None, program=None, clock=None):
        self.folder = folder
        self.durable = durable
        self.options = options or {}
        self._program = program or [find_redis()]
        self._environment = clock.environment if clock else {}
        self.port = None
        self._process = None

    def __enter__(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        # Another worker can take a free port before Redis binds it.
        for _ in range(3):
            self.port = free_port()
            if self._launch():
                return self
        raise self._failure()

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self, *words):
        """Run one command on a connection of its own."""
        with redis.Redis("127.0.0.1", self.port, socket_timeout=5, retry=Retry(NoBackoff(), 0)) as client:
            return client.execute_command(*words)

    def start(self):
        """Start again after `kill`, on the same port and folder."""
        if not self._launch():
            raise self._failure()

    def kill(self):
        self._process.kill()
        self._process.wait()

    def pause(self):
        self._process.send_signal(signal.SIGSTOP)

    def resume(self):
        self._process.send_signal(signal.SIGCONT)

    def _launch(self):
        options = {
            "bind": "127.0.0.1",
            "port": str(self.port),
            "save": "",
            "appendonly": "yes" if self.durable else "no",
            "logfile": "redis.log",
            **self.options,
        }
        words = [word for name, value in options.items() for word in (f"--{name}", value)]
        self._process = subprocess.Popen(
            [*self._program, *words],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            env=os.environ | self._environment,
        )
        deadline = time.monotonic() + 20
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                if self.command("PING") and self.command("INFO")["process_id"] == self._process.pid:
                    return True
            except redis.RedisError:
                time.sleep(0.01)
        self.kill()
        return False

    def _failure(self):
        return RuntimeError(f"Redis did not start:\n{(self.folder / 'redis.log').read_text()}")
