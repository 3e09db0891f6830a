"""The public clubs, as the front page lists them."""

import asyncio
import time

from demonrace.protocol import Listing
from demonrace.server.redis.store import Store
from demonrace.server.rooms.rules.state import RoomState

_FRESH_S = 1.0


class Directory:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._listings: list[Listing] = []
        self._fresh_until = 0.0

    async def listings(self) -> list[Listing]:
        """Give the busiest first."""
        if time.monotonic() >= self._fresh_until:
            store = self._store
            snapshots = await asyncio.gather(*map(store.rooms.load, await store.directory.listed()))
            listings = [_listing(s.room, s.room.club.title) for s in snapshots if s.room and s.room.club]
            self._listings = sorted(listings, key=lambda listing: (-listing.online, listing.code))
            self._fresh_until = time.monotonic() + _FRESH_S
        return self._listings


def _listing(room: RoomState, title: str) -> Listing:
    return Listing(
        code=room.code,
        title=title,
        game=room.settings.game,
        phase=room.phase,
        online=sum(member.link is not None for member in room.players.values()),
        has_password=room.password is not None,
    )
