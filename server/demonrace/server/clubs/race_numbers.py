"""Finds one of a club's races by its id, through an index of their numbers in its list."""

from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router
from demonrace.server.rooms.hooks import RaceEnd
from demonrace.server.rooms.rules.race_line import RaceLine
from demonrace.server.rooms.store.past_races import PastRaces, drop_command

from .keys import club_key
from .rules.policy import club_of


class RaceNumbers:
    def __init__(self, router: Router, past_races: PastRaces) -> None:
        self._router = router
        self._past_races = past_races

    async def find(self, club: str, race_id: str) -> RaceLine | None:
        number = await self._router.call(partition_of(club), ("HGET", key(club), race_id))
        lines = await self._past_races.latest(club, 1, int(number) + 1) if number else []
        return lines[0] if lines else None


def key(club: str) -> str:
    return club_key(club, "numbers")


def index_command(club: str, line: RaceLine) -> Command:
    return "HSET", key(club), line.id, line.number


def finish_commands(end: RaceEnd) -> list[Command]:
    return [index_command(end.code, end.line)] if club_of(end.room) else []


def drop_commands(club: str, oldest: list[RaceLine]) -> list[Command]:
    return [drop_command(club, oldest[-1].number), ("HDEL", key(club), *(line.id for line in oldest))]
