"""Formats 1 and 2 had no index of where a player is mentioned."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import json

from demonrace.server.clubs import roster
from demonrace.server.clubs.rules.policy import ClubPolicy
from demonrace.server.migrations.step import Item
from demonrace.server.open_races.rules.runs import RunPolicy
from demonrace.server.open_races.store import MENTION
from demonrace.server.players import cleanups
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import name_of
from demonrace.server.rooms.rules.friends import FriendsPolicy
from demonrace.server.rooms.rules.state import GhostLog
from demonrace.server.rooms.store import keys, mentions
from demonrace.server.rooms.store.room_layout import read_room

_MOST_COMMANDS = 4000


async def of_room(item: Item) -> list[Command]:
    if not (stored := await item.read("HGET", item.key, "state")):
        return []
    unread: dict[str, GhostLog] = defaultdict(lambda: GhostLog("", b""))
    room, code = read_room(stored, unread, FriendsPolicy | ClubPolicy | RunPolicy), name_of(item.key)[1]
    lines = (line.split(b" ", 1) for line in await item.read("LRANGE", keys.chat(code), 0, -1))
    places = [
        *((person, "") for person in room.people),
        *((json.decode(body)["player"], f" {int(at)}") for at, body in lines),
        *((person.decode(), " member") for person in await item.read("ZRANGE", roster.key(code), 0, -1)),
    ]
    return await _missing(item, (f"{person} {mentions.ROOM} {code}{more}" for person, more in places))


async def of_open_race(item: Item) -> list[Command]:
    race_id = name_of(item.key)[1]
    terms = None if ":" in race_id else await item.read("HGET", item.key, "terms")
    opener = json.decode(terms).get("opener") if terms else None
    return await _missing(item, [f"{opener} {MENTION} {race_id}"] if opener else [])


async def _missing(item: Item, wanted: Iterable[str], key: str = "") -> list[Command]:
    key, members = key or mentions.key(item.partition), sorted(set(wanted))
    scores = await item.read("ZMSCORE", key, *members) if members else []
    missing = [member for member, score in zip(members, scores, strict=True) if score is None]
    return [("ZADD", key, 0, member) for member in missing[:_MOST_COMMANDS]]


async def of_bans(item: Item) -> list[Command]:
    """An earlier ban hid nothing, so each is queued to be carried out again."""
    if item.partition is not cleanups.PARTITION:
        return []
    banned = await item.read("SMEMBERS", item.key)
    return await _missing(item, (f"{cleanups.Job.BAN} {each.decode()}" for each in banned), cleanups.KEY)
