"""What an operator can do to a deployment, straight through Redis."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from demonrace.protocol import EndReason, Notice, Room, encode

from . import codes
from .config import Config
from .hub import Action, Hub
from .rooms import actions, views
from .rooms.state import Member, RoomState
from .store.layout import Snapshot
from .store.store import Store
from .text import clean_chat
from .visit import no_such_room

# Nodes work out results from the room, so it must outlast its race for long enough for them to read it.
_LINGER_S = 1.0


class Admin:
    """It changes rooms as a node would, so nodes hear of it in the usual way."""

    def __init__(self, store: Store, config: Config) -> None:
        self._store = store
        self._config = config

    async def rooms(self) -> AsyncIterator[Room]:
        async for snapshot in self._store.rooms():
            if snapshot.room:
                yield views.room(snapshot.room, snapshot.tallies)

    async def members(self, code: str) -> dict[str, Member]:
        room = (await self._store.load(_key(code))).room
        if room is None:
            raise no_such_room()
        return room.members

    async def close(self, code: str) -> None:
        """End any race, so that it has its results and record, and delete the room."""

        def end_race(room: RoomState, now: int) -> None:
            if race := room.running:
                race.end_reason, race.ended_at = EndReason.OPERATOR, now

        await self.notice("The operator has closed this room.", code)
        await self._change(_key(code), end_race)
        await asyncio.sleep(_LINGER_S)
        while (snapshot := await self._change(_key(code), end_race)).room:
            await self._store.remove(_key(code), snapshot)

    async def ban(self, player: str) -> int:
        """Keep a player out of every room. Give the number of rooms that they were in."""
        await self._store.set_banned(player, True)
        found = [s.room.code async for s in self._store.rooms() if s.room and player in s.room.members]
        for code in found:
            await self._change(_key(code), lambda room, now: actions.put_out(room, player, now))
        return len(found)

    async def unban(self, player: str) -> bool:
        """Let a banned player in again, except to the rooms that they were put out of."""
        return await self._store.set_banned(player, False)

    async def notice(self, text: str, code: str | None = None) -> None:
        """Show a line to everyone who is connected, or to one room."""
        notice = encode(Notice(text=clean_chat(text, self._config.limits.chat_length), at=0))
        if code is None:
            await self._store.announce(notice)
        else:
            await self.members(code)
            await self._store.tell(_key(code), notice)

    async def _change(self, code: str, action: Action) -> Snapshot:
        with contextlib.closing(Hub(code, self._store, self._config, lambda _: None)) as hub:
            return await hub.change(action)


@asynccontextmanager
async def administer(config: Config) -> AsyncIterator[Admin]:
    """Raise StartupError if Redis cannot be used. The methods raise Refusal or StoreDown."""
    async with contextlib.aclosing(Store(config)) as store:
        await store.open()
        yield Admin(store, config)


def _key(code: str) -> str:
    key = codes.room_key(code)
    if key is None:
        raise no_such_room()
    return key
