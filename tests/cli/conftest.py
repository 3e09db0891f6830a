"""Runs the installed command as a child process, as a user would."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from harness.waiting import eventually


class Command:
    """A running command. `out` and `err` are what it has printed so far."""

    def __init__(self, words, folder, environment):
        folder.mkdir()
        self._out, self._err = folder / "out", folder / "err"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("DEMONRACE_")}
        with self._out.open("wb") as out, self._err.open("wb") as err:
            self.process = subprocess.Popen(
                [Path(sys.executable).with_name("demonrace"), *map(str, words)],
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                env={**inherited, "COLUMNS": "200", "DEMONRACE_DATA": str(folder.parent / "data")}
                | environment,
                start_new_session=True,
            )

    @property
    def out(self):
        return self._out.read_text(errors="replace")

    @property
    def err(self):
        return self._err.read_text(errors="replace")

    async def prints(self, pattern):
        """Wait for the pattern in the output, and give its match."""

        def match():
            ended = self.process.poll() is not None
            found = re.search(pattern, self.out)
            assert found or not ended, self.out + self.err
            return found

        return await eventually(match, timeout=60)

    async def status(self):
        """Wait for the exit, which must come without a traceback."""
        status = await asyncio.to_thread(self.process.wait, 90)
        assert "Traceback" not in self.err, self.err
        return status

    async def output(self):
        """Wait for success, and give the output."""
        assert await self.status() == 0, self.err
        return self.out

    async def failure(self):
        """Wait for a failure, and give the one line that it printed."""
        assert await self.status() == 1
        [line] = self.err.splitlines()
        return line

    def ctrl_c(self):
        """As a terminal does it: to the whole process group."""
        os.killpg(self.process.pid, signal.SIGINT)


@pytest.fixture
def demonrace(tmp_path):
    """`demonrace("deal", "42", NAME="value")` starts the command with those arguments and variables."""
    from demonrace.server.redis.embedded.process import find_redis

    find_redis()  # so that no command under test announces a download
    commands = []

    def start(*words, **environment):
        commands.append(Command(words, tmp_path / f"command-{len(commands)}", environment))
        return commands[-1]

    yield start
    for command in commands:
        command.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            command.process.wait(10)
        command.process.kill()
        command.process.wait()
