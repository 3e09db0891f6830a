"""A review of format 2 could blame a move after which a hint wins. It is worked out again on request."""

from demonrace.server.migrations.step import Item
from demonrace.server.redis.connection import Command

PATTERN = "review*"
"""The reviews, their claims and their ledger."""


async def drop(item: Item) -> list[Command]:
    return [("UNLINK", item.key)] if await item.read("EXISTS", item.key) else []
