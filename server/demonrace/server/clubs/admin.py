"""What an operator can do to clubs."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from demonrace.protocol import MyData, OwnClub, Reason, SettingsChange
from demonrace.server.errors import AdminError, NoSuchRoom, Refusal
from demonrace.server.redis.keys import PARTITIONS
from demonrace.server.rooms.core import Core
from demonrace.server.rooms.handlers.validation import hash_password, validate_settings
from demonrace.server.rooms.rules import actions
from demonrace.server.rooms.rules.codes import require_key
from demonrace.server.rooms.rules.state import RoomState
from demonrace.server.rooms.rules.text import clean_title
from demonrace.server.rooms.store import mentions

from . import memberships, roster
from .rules import organisers
from .rules.policy import ClubPolicy, club_of
from .store import ClubStore


class ClubAdmin:
    def __init__(self, core: Core, store: ClubStore) -> None:
        self._core = core
        self._rooms = core.rooms
        self._store = store

    async def all(self) -> list[tuple[RoomState, ClubPolicy, bool]]:
        """Give each club, and whether it is listed."""
        directory = self._store.directory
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
        await self._rooms.log_admin(
            f"stand {code}" + {True: " --public", False: " --unlisted", None: ""}[public]
        )
        assert room is not None
        if public is not None:
            await self._store.directory.set_listed(require_key(code), public)
        return room

    async def members(self, code: str) -> list[tuple[roster.Entry, bool]]:
        """Give each member, and whether they are an organiser."""
        club = _require_club((await self._rooms.load(require_key(code))).room)
        entries, _ = await self._store.roster.page(require_key(code), 0, roster.MAX_MEMBERS)
        return [(entry, entry.player in club.organisers) for entry in entries]

    async def appoint(self, code: str, players: Sequence[str], organiser: bool) -> None:
        """Make or unmake organisers, even the last. A new one takes a banned founder's place."""
        key = require_key(code)
        enrolled = [player for player in players if await self._store.roster.has(key, player)]

        def appoint(room: RoomState, now: int) -> None:
            club = _require_club(room)
            if not set(players) <= {*enrolled, *room.members, *club.organisers}:
                raise Refusal(Reason.NO_SUCH_MEMBER)
            for player in players:
                club.set_organiser(room, player, organiser)
            if organiser and club.founder in room.expelled:
                club.founder = players[0]

        _require_club((await self._core.registry.change(key, appoint)).room)
        await self._rooms.log_admin(f"{'appoint' if organiser else 'dismiss'} {key} {' '.join(players)}")

    async def left_by(self, *players: str) -> list[OwnClub]:
        """Give the clubs whose last organiser is one of these players."""
        clubs = []
        for player in players:
            data = MyData(player=player, banned=False, races=[], bests=[], games=[], rooms=[])
            await memberships.export(self._store, data, await mentions.find(self._core.store.router, player))
            clubs += [club for club in data.clubs if club.if_erased]
        return clubs


def _require_club(room: RoomState | None) -> ClubPolicy:
    if room is None:
        raise NoSuchRoom
    if (club := club_of(room)) is None:
        raise Refusal(Reason.NOT_A_CLUB)
    return club
