"""`demonrace` with a bug put in, for the checker to catch: it answers a move before it has stored it."""

import asyncio

from demonrace.cli import main
from demonrace.server.rooms.store.moves import MoveWriter

_LAG_S = 0.5
_append = MoveWriter.append


def _write_late(writer, run):
    _append(writer, run).add_done_callback(asyncio.Future.exception)


def _answer_first(writer, run):
    loop = asyncio.get_running_loop()
    loop.call_later(_LAG_S, _write_late, writer, run)
    receipt = loop.create_future()
    receipt.set_result([0, 0])
    return receipt


if __name__ == "__main__":
    MoveWriter.append = _answer_first
    main()
