"""Keeps a club's tables in step with its list of races, its organisers' corrections and the operator's bans.

All the work is done in small steps, each committed by compare-and-set together with how far it got. Any node
can take the next one, and races are always entered by their number, once.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection

from msgspec.structs import replace

from demonrace.engine import GAMES
from demonrace.protocol import Reason
from demonrace.server import worker
from demonrace.server.errors import NoSuchRoom, Refusal
from demonrace.server.redis.connection import Command
from demonrace.server.rooms.rules.finished_race import FinishedRace
from demonrace.server.rooms.rules.race_line import RaceLine
from demonrace.server.rooms.rules.state import RoomState
from demonrace.server.rooms.store import past_races
from demonrace.server.rooms.store.past_races import Batch
from demonrace.server.storage.notices import MB

from . import race_numbers, roster
from . import season_store as stored
from .rules import leaderboards
from .rules import seasons as rules
from .rules.leaderboards import Leaders
from .rules.policy import ClubPolicy, club_of
from .rules.seasons import Tables
from .season_store import Copy, SeasonState
from .store import ClubStore

# Enough to count the race and drop old ones. A long recount must not hold up the outbox.
_STEPS_PER_RACE = 4
# A step reads and writes the row of everyone in its races, so it takes as many as a small job allows.
_STEP_BYTES = 256 * 1024


async def consume(store: ClubStore, race: FinishedRace) -> None:
    if race.room and race.room_kind == ClubPolicy.kind:
        await take_steps(store, race.room)


async def take_steps(store: ClubStore, club: str) -> None:
    for _ in range(_STEPS_PER_RACE):
        if not await step(store, club):
            return


async def step(store: ClubStore, club: str) -> bool:
    """Do the next piece of work. Say whether there may be more."""
    revision, progress = await store.seasons.load(club)
    if progress.basis != (basis := await store.bans.version(club)):
        writes = await _start_recount(store, club, progress, basis)
    elif (new := await store.past_races.batch(club, progress.counted, None, _STEP_BYTES)).lines:
        writes = await _count(store, club, progress, new)
    elif progress.recounted is not None:
        writes = await _recount(store, club, progress, progress.recounted)
    elif (excess := progress.size - store.config.club_mb * MB) > 0:
        writes = await _drop(store, club, progress, excess)
    else:
        return False
    return await store.seasons.commit(club, revision, progress, writes) or await _exists(store, club)


async def is_behind(store: ClubStore, club: str, progress: SeasonState) -> bool:
    basis, raced = await asyncio.gather(
        store.bans.version(club), store.past_races.any_after(club, progress.counted)
    )
    return raced or progress.basis != basis or progress.recounted is not None


async def removal_commands(store: ClubStore, club: str, room: RoomState) -> list[Command]:
    """Give the commands that let the records on a club's leaderboards expire."""
    if club_of(room) is None:
        return []
    _, progress = await store.seasons.load(club)
    return _pin_commands(store, await _leaders(store, club, progress.shown), {})


async def begin_season(store: ClubStore, club: str, title: str | None) -> None:
    async def begin(progress: SeasonState) -> list[Command]:
        latest = await store.past_races.latest(club, 1)
        progress.seasons.begin(title, latest[0].number if latest else progress.counted)
        return []

    # No race that is counted already changes its season.
    await _correct(store, club, begin, recount=False)


async def strike(store: ClubStore, club: str, race_id: str, struck: bool) -> None:
    async def mark(progress: SeasonState) -> list[Command]:
        line = await store.race_numbers.find(club, race_id)
        if line is None:
            raise Refusal(Reason.NO_SUCH_CLUB_RACE)
        return past_races.line_commands(club, replace(line, struck=struck))

    await _correct(store, club, mark)


async def merge(store: ClubStore, club: str, player: str, into: str) -> None:
    async def join_up(progress: SeasonState) -> list[Command]:
        if progress.seasons.merges.get(player) == into:
            return []
        progress.seasons.merge(player, into)
        for field, person in ("player", player), ("into", into):
            raced = (await store.seasons.read(club, progress.shown, [(1, person)])).skills
            if not raced and not await store.roster.has(club, person):
                raise Refusal(Reason.MERGE_UNKNOWN, field=field)
        count = len(progress.seasons.starts)
        rows = [(season, person) for season in range(1, count + 1) for person in (player, into)]
        base = rules.merged(await store.seasons.read(club, "base", rows, GAMES), player, into)
        return [
            *stored.table_commands(club, "base", base),
            *stored.forget_commands(club, "base", player, count),
            roster.dismiss_command(club, player),
        ]

    await _correct(store, club, join_up)


async def _correct(
    store: ClubStore,
    club: str,
    change: Callable[[SeasonState], Awaitable[list[Command]]],
    *,
    recount: bool = True,
) -> None:
    """Commit a change to what the tables rest on, and have the next step start a recount."""
    while True:
        revision, progress = await store.seasons.load(club)
        if recount:
            progress.basis = None
        if await store.seasons.commit(club, revision, progress, await change(progress)):
            return
        if not await _exists(store, club):
            raise NoSuchRoom


async def _start_recount(store: ClubStore, club: str, progress: SeasonState, basis: int) -> list[Command]:
    """Races that were dropped cannot be counted again, so of those only the banned players' own rows go."""
    progress.basis, progress.recounted = basis, progress.dropped
    banned, spare, seasons = await store.bans.all(club), progress.spare, len(progress.seasons.starts)
    base = await store.seasons.read(club, "base", [(1, person) for person in banned], GAMES)
    for leaders in base.leaders.values():
        leaderboards.leave_out(leaders, banned)
    return [
        *stored.copy_commands(club, "base", spare),
        *stored.table_commands(club, spare, Tables(leaders=base.leaders)),
        *(each for person in base.skills for each in stored.forget_commands(club, spare, person, seasons)),
    ]


async def _count(store: ClubStore, club: str, progress: SeasonState, new: Batch) -> list[Command]:
    progress.counted = new.lines[-1].number
    progress.size += new.size
    tables = await _added(store, club, progress, progress.shown, new.lines)
    before = await _leaders(store, club, progress.shown, tables.leaders)
    return stored.table_commands(club, progress.shown, tables) + _pin_commands(store, before, tables.leaders)


async def _recount(store: ClubStore, club: str, progress: SeasonState, after: int) -> list[Command]:
    """The old tables stay on show until the new ones have caught up."""
    lines, _ = await store.past_races.batch(club, after, progress.counted, _STEP_BYTES)
    tables = await _added(store, club, progress, progress.spare, lines)
    writes = stored.table_commands(club, progress.spare, tables)
    if lines and lines[-1].number < progress.counted:
        progress.recounted = lines[-1].number
        return writes
    old, new = await _leaders(store, club, progress.shown), await _leaders(store, club, progress.spare)
    progress.recounted, progress.shown = None, progress.spare
    return [
        *writes,
        stored.clear_command(club, progress.spare),
        *_pin_commands(store, old, new | tables.leaders),
    ]


async def _drop(store: ClubStore, club: str, progress: SeasonState, excess: float) -> list[Command]:
    """Take the oldest races off the list. What they added up to stays, for a recount to start from."""
    most_bytes = min(excess, _STEP_BYTES)
    oldest, freed = await store.past_races.batch(club, progress.dropped, progress.counted, most_bytes)
    if not oldest:
        progress.size = 0
        return []
    progress.dropped, progress.size = oldest[-1].number, progress.size - freed
    tables = await _added(store, club, progress, "base", oldest)
    return stored.table_commands(club, "base", tables) + race_numbers.drop_commands(club, oldest)


async def _added(
    store: ClubStore, club: str, progress: SeasonState, copy: Copy, lines: list[RaceLine]
) -> Tables:
    """Give the part of a copy that some races change, with those races added."""
    seasons = progress.seasons
    tables, banned = await asyncio.gather(
        store.seasons.read(club, copy, rules.rows_of(lines, seasons), {line.game for line in lines}),
        store.bans.among(club, rules.ids_in(lines, seasons)),
    )
    return await worker.SMALL.run(rules.add_races, tables, lines, seasons, banned)


async def _leaders(
    store: ClubStore, club: str, copy: Copy, games: Collection[str] = GAMES
) -> dict[str, Leaders]:
    return (await store.seasons.read(club, copy, games=games)).leaders


def _pin_commands(store: ClubStore, before: dict[str, Leaders], after: dict[str, Leaders]) -> list[Command]:
    """A record is kept while a leaderboard on show links to it."""
    return store.records.pin_commands("leaderboard", *map(leaderboards.shown_records, (before, after)))


async def _exists(store: ClubStore, club: str) -> bool:
    return (await store.rooms.load(club)).room is not None
