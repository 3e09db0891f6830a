"""Runs a subcommand's coroutine as the whole process: its event loop, signals and exit status."""

import asyncio
import gc
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, NoReturn

from demonrace.protocol.text import plain

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def say(line: str) -> None:
    """Tell the user something that is not the command's output."""
    print(line, file=sys.stderr)


def fail(line: str) -> NoReturn:
    """End the process with one line and status 1."""
    sys.exit(f"demonrace: {line}")


def run(main: Coroutine[Any, Any, None], *expected: type[Exception]) -> None:
    """Run `main`, which SIGINT or SIGTERM cancels. An `expected` error ends the process with its text."""
    signals: list[int] = []

    async def supervise() -> None:
        task = asyncio.create_task(main)

        def interrupt(number: int) -> None:
            # Launchers pass on the Ctrl-C that we also get, and a second cancel would break off the clean-up.
            if not signals:
                task.cancel()
            signals.append(number)

        on_stop_signal(interrupt)
        await task

    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(supervise())
    except* asyncio.CancelledError:
        if not signals:
            raise
    except* expected as errors:
        fail(plain(str(_first(errors))))
    if signals:
        sys.exit(128 + signals[0])


def on_stop_signal(handler: Callable[[int], object]) -> None:
    """From now on, SIGINT and SIGTERM call `handler` and do nothing else."""
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(number, handler, number)


def allow_many_sockets() -> None:
    """Raise the limit on open files, often 1,024 or less, as far as this user may."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls the hard limit infinite, but takes no more than 10,240.
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (max(soft, 10_240 if hard == resource.RLIM_INFINITY else hard), hard)
            )


def collect_rarely() -> None:
    """Keep the garbage collector's pauses rare. Moves and closed sockets leave it nothing to find."""
    gc.freeze()
    # Each move replaces a board, so even a young collection visits every racer's. It waits for more growth
    # than moves in flight can cause, and a full collection until objects have grown by about a million.
    gc.set_threshold(20_000, 0, 25)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
