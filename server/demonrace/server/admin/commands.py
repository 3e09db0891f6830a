"""What an operator can do to a deployment, straight through Redis."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import UNSET
from msgspec.structs import replace

from demonrace.protocol import EndReason, Notice, Reason, Room, SettingsChange, encode, links
from demonrace.server.clubs import roster
from demonrace.server.clubs.rules import organisers
from demonrace.server.clubs.rules.policy import ClubPolicy, club_of
from demonrace.server.config import Config
from demonrace.server.errors import NoSuchRoom, Refusal
from demonrace.server.open_races.rules import open_race
from demonrace.server.rooms.coordinator.room_coordinator import Action, RoomCoordinator
from demonrace.server.rooms.handlers.validation import hash_password, validate_settings
from demonrace.server.rooms.push import messages
from demonrace.server.rooms.rules import actions, membership
from demonrace.server.rooms.rules.codes import require_key
from demonrace.server.rooms.rules.state import Member, RoomState
from demonrace.server.rooms.rules.text import clean_chat, clean_title
from demonrace.server.rooms.store.room_layout import Snapshot
from demonrace.server.wiring import Services

from . import storage

# Nodes work out results from the room, so it must outlast its race for long enough for them to read it.
_LINGER_S = 1.0


class Admin:
    """It changes rooms as a node would, so nodes hear of it in the usual way."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._core = services.core
        self._rooms = services.core.rooms
        self._clubs = services.clubs.store

    async def rooms(self) -> AsyncIterator[Room]:
        async for snapshot in self._rooms.all():
            if snapshot.room:
                yield messages.room(snapshot.room, snapshot.tallies)

    async def members(self, code: str) -> dict[str, Member]:
        room = (await self._rooms.load(require_key(code))).room
        if room is None:
            raise NoSuchRoom
        return room.members

    async def close(self, code: str) -> None:
        """End any race, so that it has its results and record, and delete the room."""

        def end_race(room: RoomState, now: int) -> None:
            if race := room.running:
                race.end_reason, race.ended_at = EndReason.OPERATOR, now

        await self.notice("The operator has closed this room.", code)
        await self._change(require_key(code), end_race)
        await asyncio.sleep(_LINGER_S)
        while (snapshot := await self._change(require_key(code), end_race)).room:
            await self._rooms.remove(require_key(code), snapshot)

    async def close_open_race(self, text: str) -> bool:
        """Close the open race with this id or link, and leave the rest to the nodes. Say if there is one."""
        race_id = links.open_race_in(text) or text.strip().lower()
        if not open_race.is_id(race_id) or not await self._services.open_races.store.exists(race_id):
            return False
        await self._services.open_races.store.close(race_id)
        return True

    async def ban(self, player: str) -> int:
        """Keep a player out of every room and table. Give the number of rooms that they were in."""
        await self._services.players.bans.set(player, True)
        found = [s.room.code async for s in self._rooms.all() if s.room and s.room.has_part(player)]
        for code in found:
            await self._change(require_key(code), lambda room, now: membership.put_out(room, player, now))
        await self._have_tables_read_again()
        return len(found)

    async def unban(self, player: str) -> bool:
        """Let a banned player in again, except to the rooms that they were put out of."""
        was_banned = await self._services.players.bans.set(player, False)
        await self._have_tables_read_again()
        return was_banned

    async def notice(self, text: str, code: str | None = None) -> None:
        """Show a line to everyone who is connected, or to one room."""
        notice = encode(Notice(text=clean_chat(text, self._core.config.limits.chat_length), at=0))
        if code is None:
            await self._rooms.announce(notice, self._core.store.now())
        else:
            await self.members(code)
            await self._rooms.publish(require_key(code), notice)

    async def stand(
        self, name: str, change: SettingsChange, public: bool | None, **terms: str | int | None
    ) -> RoomState:
        """Define a club, or change what is given of one. `terms` are fields of its ClubPolicy."""
        code = organisers.club_name(name)
        if change.seed or change.ghost or change.match:
            raise Refusal(Reason.CLUB_DEALS_SECRET)
        change = await hash_password(validate_settings(change))
        if isinstance(terms.get("title"), str):
            terms["title"] = clean_title(str(terms["title"]))
        given = {term: value for term, value in terms.items() if value is not None}

        def define(room: RoomState, now: int) -> None:
            if (club := club_of(room)) is None:
                raise Refusal(Reason.CLUB_NAME_IS_A_ROOM)
            settings = actions.changed_settings(club.settings, change)
            room.policy = replace(club, settings=settings, **given)
            if room.challenge and room.challenge.game != settings.game:
                room.challenge = None
            if change.password is not UNSET:
                room.password = change.password

        new = RoomState(code=code, policy=organisers.new_club(code))
        with self._coordinator(require_key(code)) as coordinator:
            created = await coordinator.create(new, define)
            room = (await coordinator.change(None if created else define)).room
        assert room is not None
        if public is not None:
            await self._clubs.directory.set_listed(require_key(code), public)
        return room

    async def club_members(self, code: str) -> list[tuple[roster.Entry, bool]]:
        """Give each member, and whether they are an organiser."""
        room = (await self._rooms.load(require_key(code))).room
        if room is None:
            raise NoSuchRoom
        club = _require_club(room)
        entries, _ = await self._clubs.roster.page(require_key(code), 0, roster.MAX_MEMBERS)
        return [(entry, entry.player in club.organisers) for entry in entries]

    async def appoint(self, code: str, player: str, organiser: bool) -> None:
        """Make or unmake an organiser, even the last."""
        enrolled = await self._clubs.roster.has(require_key(code), player)

        def appoint(room: RoomState, now: int) -> None:
            club = _require_club(room)
            if not enrolled and player not in (*room.members, *club.organisers):
                raise Refusal(Reason.NO_SUCH_MEMBER)
            club.set_organiser(room, player, organiser)

        if (await self._change(require_key(code), appoint)).room is None:
            raise NoSuchRoom

    async def memory(self) -> list[storage.Report]:
        """Give what takes the memory of each primary."""
        return [await storage.report(self._services, each) for each in self._core.store.memory.primaries()]

    async def storage_notices(self) -> list[tuple[int, str]]:
        """Give the latest that nodes have said of refusals and evictions, with their times."""
        return await self._services.budget.notices.latest()

    async def purge(self, age_s: float) -> tuple[int, int]:
        """Delete the records that are older than that. Give how many went, and how many are pinned."""
        return await storage.purge(self._services, round(age_s * 1000))

    async def _have_tables_read_again(self) -> None:
        """A club's tables are recounted when they are next read, which those who are in it now do."""
        for code in [
            s.room.code async for s in self._rooms.all() if s.room and s.room.nodes and club_of(s.room)
        ]:
            await self._change(require_key(code), organisers.note_correction)

    async def _change(self, code: str, action: Action) -> Snapshot:
        with self._coordinator(code) as coordinator:
            return await coordinator.change(action)

    def _coordinator(self, code: str) -> contextlib.closing[RoomCoordinator]:
        return contextlib.closing(RoomCoordinator(code, self._core.transitions, lambda _: None))


def _require_club(room: RoomState) -> ClubPolicy:
    if (club := club_of(room)) is None:
        raise Refusal(Reason.NOT_A_CLUB)
    return club


@asynccontextmanager
async def administer(config: Config) -> AsyncIterator[Admin]:
    """Raise StartupError if Redis cannot be used. The methods raise Refusal or StoreDown."""
    async with contextlib.aclosing(Services(config)) as services:
        await services.open()
        yield Admin(services)
