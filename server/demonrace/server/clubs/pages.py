"""Who may read a club, and its tables as they are read."""

import asyncio
import logging
import time
from typing import NamedTuple

from msgspec.structs import asdict

from demonrace import protocol as p
from demonrace.protocol import Reason
from demonrace.server.errors import NoSuchRoom, Refusal, StoreDown, Unavailable
from demonrace.server.net.limits.rate_limit import RateLimit
from demonrace.server.players.namesakes import Shown
from demonrace.server.rooms.rules import access, codes
from demonrace.server.rooms.rules.state import RoomState, person_of

from . import season_tables
from .rules import leaderboards
from .rules.leaderboards import Careers, Leaders, best_times, most_wins
from .rules.policy import ClubPolicy, club_of
from .season_store import Page, SeasonState
from .store import ClubStore

log = logging.getLogger("demonrace")

_WAIT_S = 2.0


class FoundClub(NamedTuple):
    key: str
    room: RoomState
    settings: ClubPolicy


class Reader(NamedTuple):
    """`knows_name` is false for an outsider to a club that is not listed, whose name is its way in."""

    member: bool
    organiser: bool
    knows_name: bool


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
            await self._require_open_to_all(key, room, player)
        return FoundClub(key, room, club)

    async def require_reader(self, name: str, club_id: str, player: str | None) -> Reader:
        """Refuse someone who may not read what belongs to a club, and say what they are to it."""
        key = codes.require_key(name)
        room = (await self._store.rooms.load(key)).room
        if room is None or (club := club_of(room)) is None or club.id != club_id:
            raise NoSuchRoom(Reason.CLUB_GONE)
        if player is not None and await self._is_member(key, room, player):
            return Reader(member=True, organiser=player in club.organisers, knows_name=True)
        await self._require_open_to_all(key, room, player)
        return Reader(member=False, organiser=False, knows_name=await self._store.directory.is_listed(key))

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
            read, (revision, progress) = progress, await store.seasons.load(key)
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
            online=sum(member.presence is not None for member in room.players.values()),
            has_password=room.password is not None,
            public=public,
            asks_listing=settings.asks_listing,
            auto_start=settings.auto_start,
            organiser=player in settings.organisers,
            seasons=titles,
            season=_season(titles[number - 1], page, names, offset + count),
            updating=updating or read.recounted is not None,
            revision=revision.decode(),
        )

    async def leaderboard(self, key: str, game: str) -> p.Leaderboard:
        store, week = self._store, leaderboards.week_of(self._store.now())
        progress, updating = await self._caught_up(key)
        while True:
            leaders = (await store.seasons.read(key, progress.shown, games=[game])).leaders.get(
                game, Leaders()
            )
            read, (_, progress) = progress, await store.seasons.load(key)
            if read.shown == progress.shown:
                break
        if updating:
            leaderboards.leave_out(leaders, await store.bans.all(key))
        periods = leaders.weeks.get(week, {}), leaders.all_time
        names = await store.names.show(
            player for careers in periods for player, _ in (*most_wins(careers), *best_times(careers))
        )
        this_week, all_time = (_ranking(careers, names) for careers in periods)
        return p.Leaderboard(game=game, week=week, this_week=this_week, all_time=all_time, updating=updating)

    async def _require_open_to_all(self, key: str, room: RoomState, player: str | None) -> None:
        if await self._store.is_hidden(key):
            raise NoSuchRoom(Reason.NO_SUCH_CLUB)
        if room.password is not None:
            if player is not None:
                access.require_not_banned(room, player)
            raise Refusal(Reason.CLUB_HAS_PASSWORD)

    async def _is_member(self, key: str, room: RoomState, player: str) -> bool:
        enrolled, banned = await asyncio.gather(
            self._store.roster.has(key, person_of(player)), self._store.bans.has(key, person_of(player))
        )
        return not banned and (enrolled or access.belongs(room, player))

    async def _caught_up(self, key: str) -> tuple[SeasonState, bool]:
        """Wait a little for the tables, and say whether they are still behind. The work then goes on."""
        deadline = time.monotonic() + _WAIT_S
        while True:
            _, progress = await self._store.seasons.load(key)
            behind = await season_tables.is_behind(self._store, key, progress)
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


def _season(title: p.SeasonTitle, page: Page, names: dict[str, str], end: int) -> p.Season:
    """Those without a name have been banned, and are in the table only until its recount ends."""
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


def _ranking(careers: Careers, names: dict[str, Shown]) -> p.Ranking:
    return p.Ranking(
        wins=[
            p.MostWins(player=player, **names[player]._asdict(), wins=c.wins, id=c.won_id, ended_at=c.won_at)
            for player, c in most_wins(careers)
        ],
        times=[
            p.BestTime(
                player=player,
                **names[player]._asdict(),
                time_ms=c.best_ms or 0,
                id=c.best_id,
                ended_at=c.best_at,
            )
            for player, c in best_times(careers)
        ],
    )
