"""What an operator can do to a deployment, straight through Redis."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from demonrace import protocol as p
from demonrace.protocol import EndReason, Notice, Room, encode, links
from demonrace.server.clubs.admin import ClubAdmin
from demonrace.server.config import Config
from demonrace.server.errors import NoSuchRoom
from demonrace.server.open_races import pages
from demonrace.server.open_races.rules import open_race
from demonrace.server.rooms.push import messages
from demonrace.server.rooms.rules.codes import require_key
from demonrace.server.rooms.rules.state import Member, RoomState
from demonrace.server.rooms.rules.text import clean_chat
from demonrace.server.wiring import Services

from . import storage
from .people import People

# Nodes work out results from the room, so it must outlast its race for long enough for them to read it.
_LINGER_S = 1.0


class Admin:
    """It changes rooms as a node would, so nodes hear of it in the usual way."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._core = services.core
        self._rooms = services.core.rooms
        self.clubs = ClubAdmin(services.core, services.clubs.store)
        self.people = People(services)
        self.names = services.players.names

    async def rooms(self) -> AsyncIterator[Room]:
        async for snapshot in self._rooms.all():
            if snapshot.room:
                yield messages.room(snapshot.room, snapshot.tallies)

    async def members(self, code: str) -> dict[str, Member]:
        room = (await self._rooms.load(require_key(code))).room
        if room is None:
            raise NoSuchRoom
        return room.members

    async def close(self, *texts: str) -> list[bool]:
        """Close rooms and open races, if all are there. Say of each whether it was a room."""
        races = [await self._open_race(text) for text in texts]
        for text, race_id in zip(texts, races, strict=True):
            if race_id is None:
                await self.members(text)
        await asyncio.gather(
            *map(self._close_room, {require_key(t) for t, r in zip(texts, races, strict=True) if not r})
        )
        for race_id in filter(None, races):
            # The rest is left to the nodes.
            await self._services.open_races.store.close(race_id)
            await self._rooms.log_admin(f"close {race_id}")
        return [race_id is None for race_id in races]

    async def _close_room(self, code: str) -> None:
        """End any race, so that it has its results and record, and delete the room."""

        def end_race(room: RoomState, now: int) -> None:
            if race := room.running:
                race.end_reason, race.ended_at = EndReason.OPERATOR, now

        await self._post("The operator has closed this room.", code)
        await self._rooms.log_admin(f"close {require_key(code)}")
        await self._core.registry.change(require_key(code), end_race)
        await asyncio.sleep(_LINGER_S)
        while (snapshot := await self._core.registry.change(require_key(code), end_race)).room:
            await self._rooms.remove(require_key(code), snapshot)

    async def _open_race(self, text: str) -> str | None:
        race_id = links.open_race_in(text) or text.strip().lower()
        return (
            race_id
            if open_race.is_id(race_id) and await self._services.open_races.store.exists(race_id)
            else None
        )

    async def open_races(self) -> list[tuple[p.OpenRace, str]]:
        """Give the players' open races that have not closed, each with its opener's id."""
        service, found = self._services.open_races, []
        for race_id in await service.store.all_open():
            _, race = await service.store.read(race_id)
            if race and race.config.opener and not race.closed:
                names = await service.names.labels([race.config.opener])
                page = pages.page(race, None, open_race.Rights(False, False, True), names, 0)
                found.append((page, race.config.opener))
        return found

    async def notice(self, text: str, code: str | None = None) -> None:
        """Show a line to everyone who is connected, or to one room."""
        await self._post(text, code)
        await self._rooms.log_admin(f"notice {require_key(code) if code else '*'} {text}")

    async def _post(self, text: str, code: str | None) -> None:
        notice = encode(Notice(text=clean_chat(text, self._core.config.limits.chat_length), at=0))
        if code is None:
            await self._rooms.announce(notice, self._core.store.now())
        else:
            await self.members(code)
            await self._rooms.publish(require_key(code), notice)

    async def memory(self) -> list[storage.Report]:
        """Give what takes the memory of each primary."""
        return [await storage.report(self._services, each) for each in self._core.store.memory.primaries()]

    async def storage_notices(self) -> list[tuple[int, str]]:
        """Give the latest that nodes have said of refusals and evictions, with their times."""
        return await self._services.budget.notices.latest()

    async def purge(self, age_s: float) -> tuple[int, int]:
        """Delete the records that are older than that. Give how many went, and how many are pinned."""
        await self._rooms.log_admin(f"purge --older-than {age_s:.0f}s")
        return await storage.purge(self._services, round(age_s * 1000))


@asynccontextmanager
async def administer(config: Config) -> AsyncIterator[Admin]:
    """Raise StartupError if Redis cannot be used. The methods raise Refusal or StoreDown."""
    async with contextlib.aclosing(Services(config)) as services:
        await services.open()
        yield Admin(services)
