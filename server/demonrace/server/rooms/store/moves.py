"""Storing moves. Those of one room that wait for the same batch share one call to Redis."""

import asyncio

from demonrace.protocol import Moved
from demonrace.server.redis.connection import pack
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router

from . import keys

Receipt = list[int] | bytes
"""The time and order of the last move, or a word for why none was stored."""


class Moves:
    def __init__(self, router: Router, node: str) -> None:
        self.router = router
        self.node = node
        self.sha = router.scripts.shas["append"]
        self.unsent: dict[str, _Append] = {}
        """By room, the calls that further moves can still join."""


class MoveWriter:
    """One connection's writes to its seat. What is the same for every move is worked out once."""

    __slots__ = ("_fence", "_fields", "_log", "code", "moves", "partition", "room_keys")

    def __init__(self, moves: Moves, code: str, player: str, fence: str) -> None:
        self.moves = moves
        self.code = code
        self.partition = partition_of(code)
        self._log = keys.log(code, player)
        self.room_keys = keys.room(code), keys.deadlines(self.partition)
        self._fields = f"writer:{player}", f"tally:{player}"
        self._fence = fence

    def append(self, run: list[Moved]) -> asyncio.Future[Receipt]:
        """Store moves that follow one another: all of them, or none."""
        moves = self.moves
        call = moves.unsent.get(self.code)
        if call is None:
            call = _Append(self)
            moves.router.pipeline_for_work(self.partition).submit(call)
            moves.unsent[self.code] = call
        text = f"{self._fence} {run[0].race} {run[0].seq - 1}"
        for m in run:
            text += f"\n{m.seq} {m.score} {m.status!s} {'01'[m.stuck]} {m.move}"
        receipt: asyncio.Future[Receipt] = asyncio.Future()
        call.logs.append(self._log)
        call.fields += self._fields
        call.runs.append(text)
        call.receipts.append(receipt)
        return receipt


class _Append:
    """A `Call` of `lua/append.lua`."""

    __slots__ = ("_done", "_first", "fields", "logs", "receipts", "runs")
    repeatable = True

    def __init__(self, first: MoveWriter) -> None:
        self._first = first
        self._done = False
        self.logs: list[str] = []
        self.fields: list[str] = []
        self.runs: list[str] = []
        self.receipts: list[asyncio.Future[Receipt]] = []

    def packed(self) -> bytes:
        self._close()
        first = self._first
        names = *first.room_keys, *self.logs
        room = first.code, first.partition.channels, first.moves.node
        return pack(("EVALSHA", first.moves.sha, len(names), *names, *room, *self.fields, *self.runs))

    def done(self) -> bool:
        return self._done

    def set_result(self, replies: list[Receipt], /) -> None:
        self._done = True
        for receipt, reply in zip(self.receipts, replies, strict=True):
            if not receipt.done():
                receipt.set_result(reply)

    def set_exception(self, fault: BaseException, /) -> None:
        self._close()
        self._done = True
        for receipt in self.receipts:
            if not receipt.done():
                receipt.set_exception(fault)

    def _close(self) -> None:
        unsent, code = self._first.moves.unsent, self._first.code
        if unsent.get(code) is self:
            del unsent[code]
