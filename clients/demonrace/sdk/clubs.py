"""Reads a club's tables and a room's past races, across the pages that they come in."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from demonrace.protocol import Club, GetClub, GetLeaderboard, GetPastRaces, Leaderboard, ListedRace

from .backoff import delays
from .membership import Membership
from .session import Session

Table = TypeVar("Table", Club, Leaderboard)
_WAITS_FOR_TABLE = 10  # Up to 9 s in all.


async def read_club(session: Session, name: str, season: int | None) -> Club:
    return await _settled(lambda: _read_pages(session, name, season))


async def read_leaderboard(
    session: Session, request: GetLeaderboard, membership: Membership | None = None
) -> Leaderboard:
    return await _settled(lambda: session.ask_with_retries(request, membership))


async def past_races(
    session: Session,
    club: str | None,
    before: int | None,
    after: int | None,
    membership: Membership | None = None,
) -> AsyncIterator[ListedRace]:
    while True:
        request = GetPastRaces(club=club, before=before, after=after)
        page = await session.ask_with_retries(request, membership)
        for race in page.races:
            yield race
        if not (page.more and page.races):
            return
        last = page.races[-1].number
        before, after = (last, None) if after is None else (before, last)


async def _settled(read: Callable[[], Awaitable[Table]]) -> Table:
    table = await read()
    for delay in islice(delays(), _WAITS_FOR_TABLE):
        if not table.updating:
            break
        await asyncio.sleep(delay)
        table = await read()
    return table


async def _read_pages(session: Session, name: str, season: int | None) -> Club:
    """The table is `updating` if it changed between two pages."""
    club = page = await session.ask_with_retries(GetClub(name=name, season=season))
    rows, updating = {row.player: row for row in club.season.table}, club.updating
    while (offset := page.season.next_offset) is not None:
        request = GetClub(name=name, season=club.season.number, offset=offset)
        page = await session.ask_with_retries(request)
        rows |= {row.player: row for row in page.season.table}
        updating |= page.updating or page.revision != club.revision
    whole = replace(club.season, table=list(rows.values()), next_offset=None)
    return replace(club, season=whole, updating=updating)
