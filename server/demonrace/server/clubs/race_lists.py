"""The past races of a club or of any room, as they are read."""

import asyncio
import itertools
from typing import NamedTuple

from demonrace import protocol as p
from demonrace.protocol import links
from demonrace.server import worker
from demonrace.server.rooms.rules.race_line import RaceLine, ResultRow
from demonrace.server.rooms.rules.state import RoomState

from . import csv_export
from .rules.policy import club_of
from .rules.seasons import Seasons, ids_in, shares
from .store import ClubStore

_RACES_PER_PAGE, _ROWS_PER_PAGE, _BRIEF_ROWS = 20, 1000, 10
_EXPORT_BYTES = 64 * 1024


class _Races(NamedTuple):
    """Some lines, with all that it takes to show them. Only a club has `seasons`."""

    lines: list[RaceLine]
    rows: list[list[ResultRow]]
    """Those that are shown of each."""
    seasons: Seasons | None
    banned: frozenset[str]
    names: dict[str, str]
    listed_as: str | None


class RaceLists:
    """A page has the newest races first or, if `after` is given, the oldest."""

    def __init__(self, store: ClubStore) -> None:
        self._store = store

    async def page(
        self, key: str, room: RoomState, before: int | None, after: int | None, brief_for: str | None = None
    ) -> p.PastRaces:
        races, more = await self._page(key, room, before, after, brief_for)
        return p.PastRaces(races=await worker.SMALL.run(_listed, races), more=more)

    async def page_csv(
        self, key: str, room: RoomState, before: int | None, after: int | None
    ) -> tuple[str, str | None, int | None]:
        """Give the club's name too if it is listed, and the number of the page's last race if more follow."""
        races, more = await self._page(key, room, before, after)
        text = await worker.MEDIUM.run(_csv, races, True)
        return text, races.listed_as, races.lines[-1].number if more else None

    async def export(self, key: str, room: RoomState, after: int | None) -> p.ClubExport:
        lines, _ = await self._store.past_races.batch(key, after or 0, None, _EXPORT_BYTES)
        races = await self._read(key, room, lines, [line.standings for line in lines])
        text = await worker.SMALL.run(_csv, races, after is None)
        more = lines and await self._store.past_races.any_after(key, lines[-1].number)
        return p.ClubExport(csv=text, next=lines[-1].number if more else None)

    async def _page(
        self, key: str, room: RoomState, before: int | None, after: int | None, brief_for: str | None = None
    ) -> tuple[_Races, bool]:
        stored, count = self._store.past_races, _RACES_PER_PAGE + 1
        lines = await (
            stored.latest(key, count, before)
            if after is None
            else stored.following(key, count, after, before)
        )
        rows = [_rows_shown(line, brief_for) for line in lines[:_RACES_PER_PAGE]]
        count = max(1, sum(total <= _ROWS_PER_PAGE for total in itertools.accumulate(map(len, rows))))
        return await self._read(key, room, lines[:count], rows[:count]), len(lines) > count

    async def _read(
        self, key: str, room: RoomState, lines: list[RaceLine], rows: list[list[ResultRow]]
    ) -> _Races:
        store = self._store
        seasons = (await store.seasons.load(key))[1].seasons if club_of(room) else None
        banned, names, listed = await asyncio.gather(
            store.bans.among(key, ids_in(lines, seasons) if seasons else ()),
            store.names.labels(row.player for shown in rows for row in shown),
            store.directory.is_listed(key),
        )
        return _Races(lines, rows, seasons, banned, names, room.code if listed else None)


def _rows_shown(line: RaceLine, brief_for: str | None) -> list[ResultRow]:
    if brief_for is None or not line.combined:
        return line.standings
    return [row for index, row in enumerate(line.standings) if index < _BRIEF_ROWS or row.player == brief_for]


def _csv(races: _Races, heading: bool) -> str:
    merges = races.seasons.merges if races.seasons else {}
    return csv_export.races_csv(races.listed_as, _listed(races), merges, heading=heading)


def _listed(races: _Races) -> list[p.ListedRace]:
    return [_listed_race(line, rows, races) for line, rows in zip(races.lines, races.rows, strict=True)]


def _listed_race(line: RaceLine, rows: list[ResultRow], races: _Races) -> p.ListedRace:
    seasons = races.seasons
    people = shares(line, seasons, races.banned) if seasons else {}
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
        open_race=line.combined,
        link=(links.open_race_path if line.combined else links.replay_path)(line.id),
        standings=[
            p.ListedStanding(
                player=row.player,
                name=races.names[row.player],
                kind=row.kind,
                status=row.status,
                score=row.score,
                moves=row.moves,
                time_ms=row.time_ms,
                place=row.place,
                points=points.get(row.player),
            )
            for row in rows
        ],
        racers=len(line.standings),
    )
