"""A wall clock for real Redis processes, which can be set forward and back while they run. Linux only.

Redis itself sees the jump: `TIME`, every script and the expiry of keys. It uses a small library of our own,
because libfaketime crashes a Redis that is linked with jemalloc.
"""

import mmap
import subprocess
import time
from pathlib import Path

from harness.programs import find


class Clock:
    """Give it to each `RedisProcess` that is to follow it. Times are in ms. It outlasts their restarts."""

    def __init__(self, folder: Path):
        folder.mkdir(parents=True, exist_ok=True)
        library, offset = folder / "clock.so", folder / "clock-offset"
        source = Path(__file__).with_name("clock.c")
        subprocess.run([find("cc", "c-compiler"), "-shared", "-fPIC", "-o", library, source], check=True)
        offset.write_bytes(bytes(8))
        with offset.open("r+b") as file:
            self._offset_us = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")
        self.environment = {"LD_PRELOAD": str(library), "CLOCK_OFFSET_FILE": str(offset)}

    def now(self):
        return (time.time_ns() // 1000 + self._offset_us[0]) // 1000

    def set(self, time):
        """It goes on running from there."""
        self.jump(time - self.now())

    def jump(self, ms):
        self._offset_us[0] += ms * 1000

    def reset(self):
        """Back to the machine's time."""
        self._offset_us[0] = 0
