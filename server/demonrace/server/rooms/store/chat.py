"""A room's latest lines of chat."""

import contextlib

import msgspec

from demonrace.protocol import Chat, ChatLine, encode
from demonrace.server.errors import StoreFull
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.memory import Memory
from demonrace.server.redis.router import Router
from demonrace.server.storage import ledger

from . import keys
from .rooms import Rooms

_MAX_LINES = 100
# Room for that many full lines in any script. Only accents or emoji piled up on purpose take more.
_MAX_BYTES = 256 * 1024


class ChatLines:
    def __init__(self, router: Router, rooms: Rooms, memory: Memory, node: str) -> None:
        self._router = router
        self._rooms = rooms
        self._memory = memory
        self._node = node

    async def add(self, code: str, line: Chat) -> int:
        """Store a line, unless Redis is nearly full, and send it to the room's other nodes. Give its time."""
        partition = partition_of(code)
        names = [keys.room(code), keys.chat(code), *map(partition.key, [*ledger.LUA.keys, *keys.LUA.keys])]
        arguments = (partition.channels, self._node, code, encode(line), _MAX_LINES, _MAX_BYTES)
        if not self._memory.was_nearly_full(partition):
            with contextlib.suppress(StoreFull):
                return int(await self._router.run(partition, "chat", names, arguments, repeatable=False))
        return await self._rooms.publish(code, encode(line))

    async def delete(self, code: str, player: str = "", at: int | str = "") -> int:
        """Delete a player's line, all of theirs, or all of the room's. Give how many went."""
        command = "delete_chat", keys.chat(code), player, at
        return int(await atomic_batch.run(self._router, partition_of(code), command))

    async def evict(self, item: ledger.Item) -> bool:
        return bool(await self.delete(item.id))

    async def lines(self, code: str) -> list[ChatLine]:
        partition = partition_of(code)
        entries = await self._router.call(partition, ("LRANGE", keys.chat(code), 0, -1))
        return [_read(entry) for entry in reversed(entries)]


def _read(entry: bytes) -> ChatLine:
    time, body = entry.split(b" ", 1)
    return msgspec.structs.replace(msgspec.json.decode(body, type=ChatLine), at=int(time))
