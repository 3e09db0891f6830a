"""What a step of the migration is."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, NamedTuple

from demonrace.server.errors import WrongKeyType
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import Partition
from demonrace.server.redis.router import Router

_AT_ONCE = 200
MOST_COMMANDS = 4000
"""A step stops for a write once it has so many commands for one item."""
UNREADABLE = ValueError, LookupError, TypeError, AttributeError, WrongKeyType
"""What a step meets in an item that is damaged."""


class Item(NamedTuple):
    """A key that a step is to look at."""

    router: Router
    partition: Partition
    key: str

    async def read(self, *command: str | bytes | int) -> Any:
        """Send a command to the key's partition."""
        return await self.router.pipeline(self.partition).call(command)

    async def fields(self, key: str) -> AsyncIterator[dict[str, bytes]]:
        """Give the fields of a hash in that partition, some at a time."""
        cursor = None
        while cursor != b"0":
            cursor, flat = await self.read("HSCAN", key, cursor or 0, "COUNT", _AT_ONCE)
            if flat:
                yield {field.decode(): value for field, value in zip(flat[::2], flat[1::2], strict=True)}

    async def members(self, key: str) -> AsyncIterator[bytes]:
        """Give the members of a sorted set in that partition, in order."""
        for first in range(0, await self.read("ZCARD", key), _AT_ONCE):
            for member in await self.read("ZRANGE", key, first, first + _AT_ONCE - 1):
                yield member


class Step(NamedTuple):
    """The conversion of the keys that match the glob `pattern`, after their partition's prefix.

    `convert` gives commands for the item's partition, which are run atomically and once. It is then called
    again, until it gives none, so a large item can be converted in parts. It must give none for an item
    that is gone or is in the current format. A step begins when the one before has ended everywhere.
    """

    title: str
    pattern: str
    convert: Callable[[Item], Awaitable[list[Command]]]
