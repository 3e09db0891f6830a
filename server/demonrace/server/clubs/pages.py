"""What can be read of a club: its tables, and the past races that any room has too."""

import asyncio
import logging
import time
from typing import NamedTuple

from msgspec.structs import asdict

from demonrace import protocol as p
from demonrace.protocol import Reason
from demonrace.server import worker
from demonrace.server.errors import NoSuchRoom, Refusal, StoreDown, Unavailable
from demonrace.server.net.limits.rate_limit import RateLimit
from demonrace.server.rooms.rules import access, codes
from demonrace.server.rooms.rules.race_line import RaceLine
from demonrace.server.rooms.rules.state import RoomState, person_of

from . import csv_export, season_tables
from .rules.policy import ClubPolicy, club_of
from .rules.seasons import Seasons, shares
from .season_store import Page, SeasonState
from .store import ClubStore

log = logging.getLogger("demonrace")

_RACES_PER_PAGE = 20
_WAIT_S = 2.0


class FoundClub(NamedTuple):
    key: str
    room: RoomState
    settings: ClubPolicy


class Reader(NamedTuple):
    member: bool
    organiser: bool


class ClubPages:
    """A reader who finds the tables behind has them brought up to date, so no node's death leaves them so."""

    def __init__(self, store: ClubStore) -> None:
        self._store = store
        self._counting: dict[str, asyncio.Task[bool]] = {}

    async def find(self, name: str, player: str | None, guesses: RateLimit) -> FoundClub:
        """Give a club that the player, or with None anyone, may read. A wrong name counts as a guess."""
        key = codes.room_key(name)
        room = (await self._store.rooms.load(key)).room if key else None
        if key is None or room is None or (club := club_of(room)) is None:
            guesses.take()
            raise NoSuchRoom(Reason.NO_SUCH_CLUB)
        if player is None or not await self._is_member(key, room, player):
            guesses.check()
            _require_no_password(room, player)
        return FoundClub(key, room, club)

    async def require_reader(self, name: str, club_id: str, player: str | None) -> Reader:
        """Refuse someone who may not read what belongs to a club, and say what they are to it."""
        key = codes.require_key(name)
        room = (await self._store.rooms.load(key)).room
        if room is None or (club := club_of(room)) is None or club.id != club_id:
            raise NoSuchRoom(Reason.CLUB_GONE)
        if player is not None and await self._is_member(key, room, player):
            return Reader(member=True, organiser=player in club.organisers)
        _require_no_password(room, player)
        return Reader(member=False, organiser=False)

    async def club(
        self, club: FoundClub, player: str | None, season: int | None, offset: int, count: int
    ) -> p.Club:
        store, (key, room, settings) = self._store, club
        progress, updating = await self._caught_up(key)
        while True:
            number = len(progress.seasons.starts) if season is None else season
            if not 1 <= number <= len(progress.seasons.starts):
                raise Refusal(Reason.NO_SUCH_SEASON)
            page = await store.seasons.page(key, progress.shown, number, offset, count)
            read, (_, progress) = progress, await store.seasons.load(key)
            if (read.shown, read.counted) == (progress.shown, progress.counted):
                break
        banned, public = await asyncio.gather(
            store.bans.among(key, [placed.person for placed in page.rows]), store.directory.is_listed(key)
        )
        names = await store.names.labels(row.person for row in page.rows if row.person not in banned)
        titles = [p.SeasonTitle(number=n, title=each.title) for n, each in enumerate(read.seasons.starts, 1)]
        return p.Club(
            name=room.code,
            title=settings.title,
            game=settings.settings.game,
            online=sum(member.link is not None for member in room.players.values()),
            has_password=room.password is not None,
            public=public,
            auto_start=settings.auto_start,
            organiser=player in settings.organisers,
            seasons=titles,
            season=_season(titles[number - 1], page, names, offset + count),
            updating=updating or read.recounted is not None,
        )

    async def races(self, key: str, room: RoomState, before: int | None) -> p.PastRaces:
        lines, seasons, more = await self._latest(key, room, before)
        races = await worker.SMALL.run(_listed, lines, seasons, await self._names(lines))
        return p.PastRaces(races=races, more=more)

    async def races_csv(self, key: str, room: RoomState, before: int | None) -> tuple[str, int | None]:
        """Give the page that `races` does, and the `before` of the next if there is one."""
        lines, seasons, more = await self._latest(key, room, before)
        text = await worker.MEDIUM.run(_csv, room.code, lines, seasons, await self._names(lines), True)
        return text, lines[-1].number if more else None

    async def export(self, key: str, room: RoomState, after: int | None) -> p.ClubExport:
        lines, _ = await self._store.past_races.batch(key, after or 0)
        _, progress = await self._store.seasons.load(key)
        text = await worker.SMALL.run(
            _csv, room.code, lines, progress.seasons, await self._names(lines), after is None
        )
        more = lines and await self._store.past_races.any_after(key, lines[-1].number)
        return p.ClubExport(csv=text, next=lines[-1].number if more else None)

    async def _names(self, lines: list[RaceLine]) -> dict[str, str]:
        return await self._store.names.labels(row.player for line in lines for row in line.standings)

    async def _is_member(self, key: str, room: RoomState, player: str) -> bool:
        enrolled, banned = await asyncio.gather(
            self._store.roster.has(key, person_of(player)), self._store.bans.has(key, person_of(player))
        )
        return not banned and (enrolled or access.belongs(room, player))

    async def _latest(
        self, key: str, room: RoomState, before: int | None
    ) -> tuple[list[RaceLine], Seasons | None, bool]:
        lines = await self._store.past_races.latest(key, _RACES_PER_PAGE + 1, before)
        seasons = (await self._store.seasons.load(key))[1].seasons if club_of(room) else None
        return lines[:_RACES_PER_PAGE], seasons, len(lines) > _RACES_PER_PAGE

    async def _caught_up(self, key: str) -> tuple[SeasonState, bool]:
        """Wait a little for the tables, and say whether they are still behind. The work then goes on."""
        deadline = time.monotonic() + _WAIT_S
        while True:
            _, progress = await self._store.seasons.load(key)
            behind = progress.recounted is not None or await self._store.past_races.any_after(
                key, progress.counted
            )
            if not behind or time.monotonic() >= deadline:
                return progress, behind
            if key not in self._counting:
                self._counting[key] = asyncio.create_task(self._count(key))
            done, _ = await asyncio.wait([self._counting[key]], timeout=deadline - time.monotonic())
            if done and not done.pop().result():
                raise StoreDown

    async def _count(self, key: str) -> bool:
        """Say whether all went well."""
        try:
            while await season_tables.step(self._store, key):
                pass
        except Unavailable:
            return False
        except Exception:
            log.exception("The tables of club %s could not be worked out", key)
            return False
        finally:
            del self._counting[key]
        return True


def _require_no_password(room: RoomState, player: str | None) -> None:
    if room.password is not None:
        if player is not None:
            access.require_not_banned(room, player)
        raise Refusal(Reason.CLUB_HAS_PASSWORD)


def _season(title: p.SeasonTitle, page: Page, names: dict[str, str], end: int) -> p.Season:
    """Those whom the operator has banned are left out, and nobody moves up into their places."""
    return p.Season(
        **asdict(title),
        races=page.races,
        players=page.players,
        table=[
            p.SeasonRow(player=person, name=names[person], place=place, **asdict(row))
            for person, place, row in page.rows
            if person in names
        ],
        next_offset=end if end < page.players else None,
    )


def _csv(
    room: str, lines: list[RaceLine], seasons: Seasons | None, names: dict[str, str], heading: bool
) -> str:
    return csv_export.races_csv(
        room, _listed(lines, seasons, names), seasons.merges if seasons else {}, heading=heading
    )


def _listed(lines: list[RaceLine], seasons: Seasons | None, names: dict[str, str]) -> list[p.ListedRace]:
    return [_listed_race(line, seasons, names) for line in lines]


def _listed_race(line: RaceLine, seasons: Seasons | None, names: dict[str, str]) -> p.ListedRace:
    people = shares(line, seasons) if seasons else {}
    points = {} if line.struck else {share.player: share.points for share in people.values()}
    return p.ListedRace(
        id=line.id,
        number=line.number,
        game=line.game,
        ended_at=line.ended_at,
        counts=line.counts,
        winner=line.winner,
        season=seasons.number_of(line.number) if seasons and people else None,
        struck=line.struck,
        open_race=line.open_race,
        standings=[
            p.ListedStanding(
                player=row.player,
                name=names[row.player],
                kind=row.kind,
                status=row.status,
                score=row.score,
                moves=row.moves,
                time_ms=row.time_ms,
                place=row.place,
                points=points.get(row.player),
            )
            for row in line.standings
        ],
    )
