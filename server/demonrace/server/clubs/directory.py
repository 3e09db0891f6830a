"""The public clubs, as the front page lists them."""

import asyncio
import time

from demonrace.protocol import Listing
from demonrace.server.rooms.rules.state import RoomState

from .rules.policy import club_of
from .store import ClubStore

_FRESH_S = 1.0


class PublicClubs:
    def __init__(self, store: ClubStore) -> None:
        self._store = store
        self._listings: list[Listing] = []
        self._fresh_until = 0.0

    async def listings(self) -> list[Listing]:
        """Give the busiest first."""
        if time.monotonic() >= self._fresh_until:
            snapshots = await asyncio.gather(
                *map(self._store.rooms.load, await self._store.directory.listed())
            )
            clubs = [(s.room, club) for s in snapshots if s.room and (club := club_of(s.room))]
            listings = [
                _listing(room, club.title) for room, club in clubs if club.founder not in room.expelled
            ]
            self._listings = sorted(listings, key=lambda listing: (-listing.online, listing.code))
            self._fresh_until = time.monotonic() + _FRESH_S
        return self._listings


def _listing(room: RoomState, title: str) -> Listing:
    return Listing(
        code=room.code,
        title=title,
        game=room.settings.game,
        phase=room.phase,
        online=sum(member.presence is not None for member in room.players.values()),
        has_password=room.password is not None,
    )
