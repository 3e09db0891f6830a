"""What the steps for names, the ledger and mentions do to clubs."""

import asyncio
import secrets
from typing import Any

from msgspec import json

from demonrace.server.clubs import race_numbers
from demonrace.server.clubs.keys import clubs_key
from demonrace.server.migrations.step import Item
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import name_of
from demonrace.server.rooms.store import mentions

from . import ledger
from .mentions import missing
from .names import seed


async def names_in_room(item: Item) -> list[Command]:
    """These have no time, so they give way to any copy that has one."""
    if room := await _room(item):
        people = {player: member["name"] for player, member in room["members"].items() if "~" not in player}
        names = room.get("banned_names", {}) | people
        await seed(item, ((player, name, 0) for player, name in names.items() if name))
    return []


async def names_in_roster(item: Item) -> list[Command]:
    flat = [word.decode() for word in await item.read("HGETALL", item.key)]
    if not flat:
        return []
    seen = await item.read("ZMSCORE", item.key.removesuffix("names") + "seen", *flat[::2])
    await seed(item, zip(flat[::2], flat[1::2], (int(time or 0) for time in seen), strict=True))
    return [("DEL", item.key)]


async def names_in_seasons(item: Item) -> list[Command]:
    flat = await item.read("HGETALL", item.key)
    rows = {
        field.decode(): json.decode(row)
        for field, row in zip(flat[::2], flat[1::2], strict=True)
        if row.startswith(b'["')
    }
    # A season's number is too small to be taken for a time, and still tells earlier from later.
    await seed(
        item, [(field.split(":")[1], row.pop(0), int(field.split(":")[0])) for field, row in rows.items()]
    )
    return [("HSET", item.key, field, json.encode(row)) for field, row in rows.items()]


async def enter(item: Item) -> list[Command]:
    """A club that has held any race is taken to have held one that counts."""
    if not (room := await _room(item)) or not (commands := await ledger.of_room(item, copies=2)):
        return []
    policy = room["policy"]
    policy["has_counted"] = bool(room["race"] or room["extra_races"])
    # The founder was not stored, and is the first organiser unless they have stepped down.
    policy["founder"] = next(iter(policy["organisers"]), "") if policy.get("founded") else ""
    founder = f"{policy['founder']} " if policy.get("founded") else ""
    return [
        *commands,
        ("HSET", item.key, "state", json.encode(room), "rev", secrets.token_hex(8)),
        ("HSET", clubs_key(item.partition), name_of(item.key)[1], founder),
    ]


async def lists_race(item: Item, race_id: str) -> bool:
    """Say whether a club of the item's partition has the race."""
    clubs = [club.decode() for club in await item.read("HKEYS", clubs_key(item.partition))]
    return any(await asyncio.gather(*(item.read("HEXISTS", race_numbers.key(c), race_id) for c in clubs)))


async def mention_members(item: Item) -> list[Command]:
    code, members = name_of(item.key)[1].partition(":")[0], await item.read("ZRANGE", item.key, 0, -1)
    return await missing(item, (f"{person.decode()} {mentions.ROOM} {code} member" for person in members))


async def _room(item: Item) -> dict[str, Any] | None:
    stored = await item.read("HGET", item.key, "state")
    return room if stored and (room := json.decode(stored))["policy"]["type"] == "club" else None
