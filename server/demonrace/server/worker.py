"""Slow work: solving deals, and all that grows with a log or a record. It runs in child processes.

A caller names its queue, so a small job never waits behind a large one. Each address has one job
at most in a worker's queue, so addresses take turns.
"""

import asyncio
import contextlib
import logging
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from .errors import WorkerDown
from .net.limits.quotas import CALLER

log = logging.getLogger("demonrace")

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
# What either end sees when the other has gone, perhaps half way through a message.
_BROKEN = (EOFError, OSError, pickle.UnpicklingError)


class Queue:
    """This one has no worker, and runs a job at once on the event loop."""

    async def run(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Wait for the caller's turn, and give the job's result."""
        async with self.turn():
            return await self.run_in_turn(job, *args, **kwargs)

    def turn(self) -> contextlib.AbstractAsyncContextManager[None]:
        """Wait until the caller has no other job in this queue.

        Read a large input only inside the block, so that waiting jobs take no memory.
        """
        return contextlib.nullcontext()

    async def run_in_turn(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        return job(*args, **kwargs)


class Worker(Queue):
    """Runs one job at a time, in a child that is started on first use.

    The child ends when its input does, so even `kill -9` leaves none behind, as a process pool's would be.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "worker")
        self._child: subprocess.Popen[bytes] | None = None

    def turn(self) -> contextlib.AbstractAsyncContextManager[None]:
        caller = CALLER.get()
        return caller.turns[self] if caller else contextlib.nullcontext()

    async def run_in_turn(
        self, job: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        loop = asyncio.get_running_loop()
        result: Result = await loop.run_in_executor(self._thread, self._call, (job, args, kwargs))
        return result

    def _call(self, call: object) -> Any:
        for _ in range(2):
            try:
                result = self._exchange(call)
            except _BROKEN:
                self._kill_child()
                continue
            if isinstance(result, Exception):
                raise result
            return result
        log.warning("A worker process died twice over one job, or could not start")
        raise WorkerDown

    def _kill_child(self) -> None:
        child, self._child = self._child, None
        if child:
            with contextlib.suppress(OSError), child:
                child.kill()

    def _exchange(self, call: object) -> Any:
        if self._child is None:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # Ctrl-C is for the node alone.
            )
        assert self._child.stdin is not None
        assert self._child.stdout is not None
        pickle.dump(call, self._child.stdin)
        self._child.stdin.flush()
        return pickle.load(self._child.stdout)


INLINE = Queue()
"""For a job of under a millisecond, which costs the event loop little more than handing it over would."""
SMALL, MEDIUM, LARGE = Worker(), Worker(), Worker()
"""For jobs of up to about 0.1 s, up to about 1 s, and more."""
REVIEW = Worker()
"""The solver's searches for reviews and hints have a queue of their own, so that no deal waits for them."""


def _work() -> None:
    with contextlib.suppress(*_BROKEN), open(1, "wb") as results:
        while True:
            job, args, kwargs = pickle.load(sys.stdin.buffer)
            try:
                result = job(*args, **kwargs)
            except Exception as fault:
                result = fault
            pickle.dump(result, results)
            results.flush()
            del args, kwargs, result


if __name__ == "__main__":
    _work()
