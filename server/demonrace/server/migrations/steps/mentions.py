"""Formats 1 and 2 had no index of where a player is mentioned."""

from collections.abc import Iterable

from msgspec import json

from demonrace.server.migrations.step import MOST_COMMANDS, Item
from demonrace.server.players import cleanups
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import name_of
from demonrace.server.rooms.store import keys, mentions

from . import rooms


async def of_room(item: Item) -> list[Command]:
    if not (stored := await item.read("HGET", item.key, "state")):
        return []
    room, code = rooms.read(stored), name_of(item.key)[1]
    lines = (line.split(b" ", 1) for line in await item.read("LRANGE", keys.chat(code), 0, -1))
    places = [
        *((person, "") for person in room.people),
        *((json.decode(body)["player"], f" {int(at)}") for at, body in lines),
    ]
    return await missing(item, (f"{person} {mentions.ROOM} {code}{more}" for person, more in places))


async def missing(item: Item, wanted: Iterable[str], key: str = "") -> list[Command]:
    key, members = key or mentions.key(item.partition), sorted(set(wanted))
    scores = await item.read("ZMSCORE", key, *members) if members else []
    new = [member for member, score in zip(members, scores, strict=True) if score is None]
    return [("ZADD", key, 0, member) for member in new[:MOST_COMMANDS]]


async def of_bans(item: Item) -> list[Command]:
    """An earlier ban hid nothing, so each is queued to be carried out again."""
    if item.partition is not cleanups.PARTITION:
        return []
    banned = await item.read("SMEMBERS", item.key)
    return await missing(item, (f"{cleanups.Job.BAN} {each.decode()}" for each in banned), cleanups.KEY)
