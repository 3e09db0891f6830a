"""`demonrace` with a bug put in, for the checker to catch: it answers a move before it has stored it."""

import asyncio
import contextlib

from demonrace.cli import main
from demonrace.server.errors import StoreDown
from demonrace.server.rooms.state import Tally
from demonrace.server.store.store import Store

_LAG_S = 0.1
_append = Store.append
_writes = set()


async def _write_late(*arguments):
    await asyncio.sleep(_LAG_S)
    with contextlib.suppress(StoreDown):
        await _append(*arguments)


async def _answer_first(store, code, player, token, moved):
    write = asyncio.create_task(_write_late(store, code, player, token, moved))
    _writes.add(write)
    write.add_done_callback(_writes.discard)
    return Tally(moved.seq, moved.score, status=moved.status, stuck=moved.stuck)


if __name__ == "__main__":
    Store.append = _answer_first
    main()
