"""A club's members. They lie beside the room, so that its changes cost the same however many there are."""

import asyncio
from collections.abc import Collection
from typing import NamedTuple

from demonrace.server.players.names import Names
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router
from demonrace.server.rooms.rules.state import RoomState, person_of

from .keys import club_key, figures_key
from .rules.policy import club_of

MAX_MEMBERS = 5000


class Entry(NamedTuple):
    player: str
    name: str
    seen_at: int


class Roster:
    def __init__(self, router: Router, names: Names) -> None:
        self._call = router.call
        self._names = names

    async def has(self, club: str, person: str) -> bool:
        """It is false in any other kind of room."""
        return await self._call(partition_of(club), ("ZSCORE", key(club), person)) is not None

    async def members(self, club: str) -> list[str]:
        return [each.decode() for each in await self._call(partition_of(club), ("ZRANGE", key(club), 0, -1))]

    async def page(self, club: str, offset: int, count: int) -> tuple[list[Entry], int]:
        """Give some members, the last to be seen first, and the number of all."""
        partition = partition_of(club)
        flat, total = await asyncio.gather(
            self._call(partition, ("ZRANGE", key(club), offset, offset + count - 1, "REV", "WITHSCORES")),
            self._call(partition, ("ZCARD", key(club))),
        )
        seen = {player.decode(): int(at) for player, at in zip(flat[::2], flat[1::2], strict=True)}
        names = await self._names.labels(seen)
        return [Entry(player, names[player], at) for player, at in seen.items()], total

    def keep_names(self, before: RoomState | None, room: RoomState) -> None:
        for person in _arrivals(before, room) if club_of(room) else ():
            self._names.keep_soon(person, room.members[person].own_name)


def key(club: str) -> str:
    return club_key(club, "seen")


def roster_commands(club: str, before: RoomState | None, room: RoomState, now: int) -> list[Command]:
    """Enrol whoever has joined or been readmitted, and drop whoever was put out."""
    was_banned = set(before.banned if before else ())
    readmitted = was_banned.difference(room.banned).intersection(room.returning)
    return [
        *enrol_commands(club, [*_arrivals(before, room), *readmitted], now),
        *(dismiss_command(club, person) for person in set(room.banned) - was_banned),
    ]


def enrol_commands(club: str, people: Collection[str], now: int) -> list[Command]:
    """A full roster forgets first those with no rating, so that a flood of visitors displaces no regular."""
    if not people:
        return []
    return [
        *(("enrol", key(club), club, person, now) for person in people),
        ("trim_roster", key(club), club, MAX_MEMBERS, figures_key(club, "a"), figures_key(club, "b")),
    ]


def clear_command(club: str) -> Command:
    return "clear_roster", key(club), club


def dismiss_command(club: str, person: str) -> Command:
    return "dismiss", key(club), club, person


def _arrivals(before: RoomState | None, room: RoomState) -> list[str]:
    return [
        player
        for player, member in room.members.items()
        if player == person_of(player)
        if member.presence not in (None, before and before.presence(player))
    ]
