"""What a step of the migration is."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from demonrace.server.errors import WrongKeyType
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import Partition
from demonrace.server.redis.router import Router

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


class Step(NamedTuple):
    """The conversion of the keys that match the glob `pattern`, after their partition's prefix.

    `convert` gives commands for the item's partition, which are run atomically and once. It is then called
    again, until it gives none, so a large item can be converted in parts. It must give none for an item
    that is gone or is in the current format. A step begins when the one before has ended everywhere.
    """

    title: str
    pattern: str
    convert: Callable[[Item], Awaitable[list[Command]]]
