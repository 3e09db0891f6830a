"""A club's members. They lie beside the room, so that its changes cost the same however many there are."""

import asyncio
from typing import NamedTuple

from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router
from demonrace.server.rooms.rules.state import RoomState, person_of

from .keys import club_key

MAX_MEMBERS = 5000


class Entry(NamedTuple):
    player: str
    name: str
    seen_at: int


class Roster:
    def __init__(self, router: Router) -> None:
        self._call = router.call

    async def name_of(self, club: str, person: str) -> str | None:
        """Give a member's name, or None for anyone else and in any other room."""
        name = await self._call(partition_of(club), ("HGET", keys(club)[0], person))
        return None if name is None else str(name.decode())

    async def page(self, club: str, offset: int, count: int) -> tuple[list[Entry], int]:
        """Give some members, the last to be seen first, and the number of all."""
        partition, (names, seen) = partition_of(club), keys(club)
        flat, total = await asyncio.gather(
            self._call(partition, ("ZRANGE", seen, offset, offset + count - 1, "REV", "WITHSCORES")),
            self._call(partition, ("ZCARD", seen)),
        )
        found = await self._call(partition, ("HMGET", names, *flat[::2])) if flat else []
        rows = zip(flat[::2], found, flat[1::2], strict=True)
        return [Entry(player.decode(), name.decode(), int(at)) for player, name, at in rows if name], total


def keys(club: str) -> tuple[str, str]:
    return club_key(club, "names"), club_key(club, "seen")


def roster_commands(club: str, before: RoomState | None, room: RoomState, now: int) -> list[Command]:
    """Enrol whoever has joined, changed their name or been readmitted, and drop whoever was put out."""
    before = before or RoomState(code=room.code, policy=room.policy)
    names = {
        player: member.name
        for player, member in room.members.items()
        for was in [before.members.get(player)]
        if member.link and player == person_of(player)
        if was is None or (was.link, was.name) != (member.link, member.name)
    }
    for player in set(before.banned).difference(room.banned).intersection(room.returning):
        names[player] = before.banned_names.get(player) or "Someone"
    return [
        *(("enrol", *keys(club), player, name.encode(), now, MAX_MEMBERS) for player, name in names.items()),
        *(
            each
            for player in set(room.banned).difference(before.banned)
            for each in dismiss_commands(club, player)
        ),
    ]


def dismiss_commands(club: str, person: str) -> list[Command]:
    names, seen = keys(club)
    return [("HDEL", names, person), ("ZREM", seen, person)]
