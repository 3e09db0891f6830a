"""The parts that keep and serve clubs."""

import asyncio

from demonrace.server.players.service import PlayerService
from demonrace.server.records.service import RecordService
from demonrace.server.rooms.core import Core

from .directory import PublicClubs
from .pages import ClubPages
from .race_lists import RaceLists
from .store import ClubStore


class ClubService:
    def __init__(self, core: Core, records: RecordService, players: PlayerService) -> None:
        self.store = ClubStore(core, records.store, players)
        self.pages = ClubPages(self.store)
        self.races = RaceLists(self.store)
        self.public = PublicClubs(self.store)
        self.founding = asyncio.Lock()
        """Clubs are counted and founded one at a time."""
