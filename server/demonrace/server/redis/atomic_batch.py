"""Several commands as one step, which a full Redis does not refuse.

A command in lower case is one of our own, from a `lua/commands.lua`.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

from .connection import Command
from .keys import Partition
from .router import Router


def run(router: Router, partition: Partition, *commands: Command) -> asyncio.Future[Any]:
    """Give the last command's reply. They may be run twice."""
    return router.call(partition, script_call(router, partition, *commands))


def script_call(router: Router, partition: Partition, *commands: Command) -> Command:
    keys = keys_of(router, partition, commands)
    return ("EVALSHA", router.scripts.shas["write"], len(keys), *keys, *flattened(commands))


def flattened(commands: Sequence[Command]) -> Command:
    return [word for command in commands for word in (len(command), *command)]


def keys_of(router: Router, partition: Partition, commands: Sequence[Command]) -> list[str]:
    """While a slot is on the move, a cluster stops a script half way at a key that was not declared."""
    keys = [
        word
        for verb, *words in commands
        if verb != "SPUBLISH"
        for word in words
        if isinstance(word, str) and word.startswith("demonrace:")
    ]
    if any(str(command[0]).islower() for command in commands):
        keys += map(partition.key, router.scripts.implicit_keys)
    return list(dict.fromkeys(keys))
