"""All that Redis keeps of clubs, and what they read of rooms, records and players."""

import asyncio

from demonrace.server.config import Config
from demonrace.server.errors import NoSuchRoom
from demonrace.server.players.service import PlayerService
from demonrace.server.records.kept_results import KeptRow
from demonrace.server.records.store import RecordStore
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.core import Core
from demonrace.server.rooms.rules.codes import could_be_drawn
from demonrace.server.rooms.rules.state import RoomState

from . import race_numbers, roster, season_store
from .directory_store import DirectoryStore
from .keys import clubs_key
from .race_numbers import RaceNumbers
from .roster import Roster
from .rules.policy import club_of
from .season_store import SeasonStore


class ClubStore:
    def __init__(self, core: Core, records: RecordStore, players: PlayerService) -> None:
        self.router = router = core.store.router
        self._core = core
        self.now = core.store.now
        self.rooms = core.rooms
        self.past_races = core.past_races
        self.records = records
        self.bans = players.bans
        self.names = players.names
        self.roster = Roster(router, players.names)
        self.seasons = SeasonStore(router)
        self.directory = DirectoryStore(router)
        self.race_numbers = RaceNumbers(router, core.past_races)

    @property
    def config(self) -> Config:
        return self._core.config

    async def is_hidden(self, code: str) -> bool:
        """Say whether a club's founder is banned."""
        founder = await self.directory.founder(code)
        return bool(founder) and await self.bans.has(code, founder)

    async def require_not_hidden(self, code: str, person: str) -> None:
        if (
            not could_be_drawn(code)
            and await self.is_hidden(code)
            and not await self.roster.has(code, person)
        ):
            raise NoSuchRoom

    async def kept_rows(self, race_id: str) -> list[KeptRow]:
        """Give the standings of a race that a club lists. A race lies in its club's partition."""
        clubs = await self.directory.clubs_in(partition_of(race_id))
        lines = await asyncio.gather(*(self.race_numbers.find(club, race_id) for club in clubs))
        rows = (row for line in lines if line and not line.combined for row in line.standings)
        return [KeptRow(row.player, row.place, row.status, row.score, row.time_ms) for row in rows]

    async def removal_commands(self, club: str, room: RoomState) -> list[Command]:
        if club_of(room) is None:
            return []
        await self.directory.set_listed(club, False)
        return [
            ("DEL", race_numbers.key(club), *season_store.keys(club)),
            roster.clear_command(club),
            ("HDEL", clubs_key(partition_of(club)), club),
        ]


def commit_commands(code: str, before: RoomState | None, room: RoomState, now: int) -> list[Command]:
    club = club_of(room)
    if club is None:
        return []
    founder = f"{club.founder} {room.owner}" if club.founded else ""
    is_new = (was := club_of(before)) is None or was.founder != club.founder
    founding = [("HSET", clubs_key(partition_of(code)), code, founder)] if is_new else []
    return [*roster.roster_commands(code, before, room, now), *founding]
