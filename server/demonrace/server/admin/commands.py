"""What an operator can do to a deployment, straight through Redis."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from msgspec import UNSET
from msgspec.structs import replace

from demonrace import protocol as p
from demonrace.protocol import EndReason, Notice, Reason, Room, SettingsChange, encode, links
from demonrace.server.clubs import roster
from demonrace.server.clubs.rules import organisers
from demonrace.server.clubs.rules.policy import ClubPolicy, club_of
from demonrace.server.config import Config
from demonrace.server.errors import NoSuchRoom, Refusal
from demonrace.server.open_races import pages
from demonrace.server.open_races.rules import open_race
from demonrace.server.redis.keys import PARTITIONS
from demonrace.server.rooms.handlers.validation import hash_password, validate_settings
from demonrace.server.rooms.push import messages
from demonrace.server.rooms.rules import actions
from demonrace.server.rooms.rules.codes import require_key
from demonrace.server.rooms.rules.state import Member, RoomState
from demonrace.server.rooms.rules.text import clean_chat, clean_title
from demonrace.server.wiring import ADMIN_ACTION, Services

from . import storage
from .people import AdminError, People

# Nodes work out results from the room, so it must outlast its race for long enough for them to read it.
_LINGER_S = 1.0


class Admin:
    """It changes rooms as a node would, so nodes hear of it in the usual way."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._core = services.core
        self._rooms = services.core.rooms
        self._clubs = services.clubs.store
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
            await self._log(f"close {race_id}")
        return [race_id is None for race_id in races]

    async def _close_room(self, code: str) -> None:
        """End any race, so that it has its results and record, and delete the room."""

        def end_race(room: RoomState, now: int) -> None:
            if race := room.running:
                race.end_reason, race.ended_at = EndReason.OPERATOR, now

        await self._post("The operator has closed this room.", code)
        await self._log(f"close {require_key(code)}")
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

    async def clubs(self) -> list[tuple[RoomState, ClubPolicy, bool]]:
        """Give each club, and whether it is listed."""
        directory = self._clubs.directory
        codes = sorted([code for partition in PARTITIONS for code in await directory.clubs_in(partition)])
        listed, rooms = await directory.listed(), [(await self._rooms.load(code)).room for code in codes]
        found = zip(codes, rooms, strict=True)
        return [(room, club, code in listed) for code, room in found if room and (club := club_of(room))]

    async def allow(self, *names: str) -> None:
        """List clubs whose organisers have asked for that."""
        for name in names:
            if not _require_club((await self._rooms.load(require_key(name))).room).asks_listing:
                raise AdminError(f"The club {name} has not asked to be listed, or is listed already.")
        for name in names:
            await self.stand(name, SettingsChange(), True)

    async def notice(self, text: str, code: str | None = None) -> None:
        """Show a line to everyone who is connected, or to one room."""
        await self._post(text, code)
        await self._log(f"notice {require_key(code) if code else '*'} {text}")

    async def _post(self, text: str, code: str | None) -> None:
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
            room.policy = replace(
                club, settings=settings, asks_listing=club.asks_listing and public is None, **given
            )
            if room.challenge and room.challenge.game != settings.game:
                room.challenge = None
            if change.password is not UNSET:
                room.password = change.password

        new = RoomState(code=code, policy=organisers.new_club(code))
        created = await self._core.registry[require_key(code)].create(new, define)
        room = (await self._core.registry.change(require_key(code), None if created else define)).room
        await self._log(f"stand {code}" + {True: " --public", False: " --unlisted", None: ""}[public])
        assert room is not None
        if public is not None:
            await self._clubs.directory.set_listed(require_key(code), public)
        return room

    async def club_members(self, code: str) -> list[tuple[roster.Entry, bool]]:
        """Give each member, and whether they are an organiser."""
        club = _require_club((await self._rooms.load(require_key(code))).room)
        entries, _ = await self._clubs.roster.page(require_key(code), 0, roster.MAX_MEMBERS)
        return [(entry, entry.player in club.organisers) for entry in entries]

    async def appoint(self, code: str, players: Sequence[str], organiser: bool) -> None:
        """Make or unmake organisers, even the last. A new one takes a banned founder's place."""
        key = require_key(code)
        enrolled = [player for player in players if await self._clubs.roster.has(key, player)]

        def appoint(room: RoomState, now: int) -> None:
            club = _require_club(room)
            if not set(players) <= {*enrolled, *room.members, *club.organisers}:
                raise Refusal(Reason.NO_SUCH_MEMBER)
            for player in players:
                club.set_organiser(room, player, organiser)
            if organiser and club.founder in room.expelled:
                club.founder = players[0]

        _require_club((await self._core.registry.change(key, appoint)).room)
        await self._log(f"{'appoint' if organiser else 'dismiss'} {key} {' '.join(players)}")

    async def memory(self) -> list[storage.Report]:
        """Give what takes the memory of each primary."""
        return [await storage.report(self._services, each) for each in self._core.store.memory.primaries()]

    async def storage_notices(self) -> list[tuple[int, str]]:
        """Give the latest that nodes have said of refusals and evictions, with their times."""
        return await self._services.budget.notices.latest()

    async def purge(self, age_s: float) -> tuple[int, int]:
        """Delete the records that are older than that. Give how many went, and how many are pinned."""
        await self._log(f"purge --older-than {age_s:.0f}s")
        return await storage.purge(self._services, round(age_s * 1000))

    async def _log(self, action: str) -> None:
        await self._rooms.tell_nodes(ADMIN_ACTION, action)


def _require_club(room: RoomState | None) -> ClubPolicy:
    if room is None:
        raise NoSuchRoom
    if (club := club_of(room)) is None:
        raise Refusal(Reason.NOT_A_CLUB)
    return club


@asynccontextmanager
async def administer(config: Config) -> AsyncIterator[Admin]:
    """Raise StartupError if Redis cannot be used. The methods raise Refusal or StoreDown."""
    async with contextlib.aclosing(Services(config)) as services:
        await services.open()
        yield Admin(services)
