"""The floor: a bare websockets server on uvloop that decodes a move and answers it, and does nothing else."""

import asyncio
import contextlib
import sys

import msgspec
import uvloop
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from demonrace.cli.process import collect_rarely
from demonrace.protocol import Move, Moved, encode

_moves = msgspec.json.Decoder(Move)
_PILES = {"t2": ["??", "2S"], "f1": ["AC", "2C", "3C", "4C"]}
_LEGAL = ["t1-t7", "t10-t8", "t12-t13", "t14-t15", "t16-t5", "t3-f"]


async def answer(socket: ServerConnection) -> None:
    with contextlib.suppress(ConnectionClosed):
        async for frame in socket:
            move = _moves.decode(frame)
            moved = Moved(
                re="move",
                race=move.race or 0,
                player="0" * 20,
                seq=move.seq,
                move=move.move,
                piles=_PILES,
                legal=_LEGAL,
                score=4,
                redeals=6,
                status="racing",
                stuck=False,
                can_undo=False,
            )
            await socket.send(encode(moved), text=True)


async def main(port: int) -> None:
    # A node pings no client that is playing, and tunes the collector in the same way.
    async with serve(answer, "127.0.0.1", port, compression=None, ping_interval=None, backlog=2048):
        collect_rarely()
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1])))
