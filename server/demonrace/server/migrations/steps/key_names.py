"""Keys that have only changed their names, or have no use any more."""

from demonrace.server.migrations.step import Item, Step
from demonrace.server.redis.connection import Command


def renaming(old: str, new: str) -> Step:
    """Both names may end in a `*`, which stands for the same text."""

    async def convert(item: Item) -> list[Command]:
        rest = item.key.removeprefix(item.partition.key(old.removesuffix("*")))
        key = item.partition.key(new.removesuffix("*") + rest)
        exists = await item.read("EXISTS", item.key)
        return [("COPY", item.key, key, "REPLACE"), ("DEL", item.key)] if exists else []

    return Step(f"the name of {new}", old, convert)


def dropping(title: str, pattern: str) -> Step:
    async def convert(item: Item) -> list[Command]:
        return [("UNLINK", item.key)] if await item.read("EXISTS", item.key) else []

    return Step(title, pattern, convert)
