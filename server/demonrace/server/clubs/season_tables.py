"""Keeps a club's tables in step with its list of races, and with its organisers' corrections.

All the work is done in small steps, each committed by compare-and-set together with how far it got. Any node
can take the next one, and races are always entered by their number, once.
"""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from demonrace.protocol import Reason
from demonrace.server import worker
from demonrace.server.errors import NoSuchRoom, Refusal
from demonrace.server.records.budget import MB
from demonrace.server.redis.connection import Command
from demonrace.server.rooms.rules.finished_race import FinishedRace
from demonrace.server.rooms.rules.race_line import RaceLine
from demonrace.server.rooms.store import past_races
from demonrace.server.rooms.store.past_races import Batch

from . import race_numbers, roster
from . import season_store as stored
from .rules import seasons as rules
from .rules.policy import ClubPolicy
from .season_store import Copy, SeasonState
from .store import ClubStore

# Enough to count the race and drop old ones. A long recount must not hold up the outbox.
_STEPS_PER_RACE = 3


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
    if (new := await store.past_races.batch(club, progress.counted)).lines:
        writes = await _count(store, club, progress, new)
    elif progress.recounted is not None:
        writes = await _recount(store, club, progress, progress.recounted)
    elif (excess := progress.size - store.config.club_mb * MB) > 0:
        writes = await _drop(store, club, progress, excess)
    else:
        return False
    return await store.seasons.commit(club, revision, progress, writes) or await _exists(store, club)


async def begin_season(store: ClubStore, club: str, title: str | None) -> None:
    async def begin(progress: SeasonState) -> list[Command]:
        latest = await store.past_races.latest(club, 1)
        progress.seasons.begin(title, latest[0].number if latest else progress.counted)
        return []

    await _decide(store, club, begin)


async def strike(store: ClubStore, club: str, race_id: str, struck: bool) -> None:
    async def mark(progress: SeasonState) -> list[Command]:
        line = await store.race_numbers.find(club, race_id)
        if line is None:
            raise Refusal(Reason.NO_SUCH_CLUB_RACE)
        if line.struck == struck:
            return []
        return past_races.line_commands(club, replace(line, struck=struck)) + _start_recount(club, progress)

    await _decide(store, club, mark)


async def merge(store: ClubStore, club: str, player: str, into: str, *, keep_member: bool) -> None:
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
        base = rules.merged(await store.seasons.read(club, "base", rows), player, into)
        return [
            *stored.table_commands(club, "base", base),
            *stored.forget_commands(club, "base", player, count),
            *([] if keep_member else [roster.dismiss_command(club, player)]),
            *_start_recount(club, progress),
        ]

    await _decide(store, club, join_up)


async def _decide(
    store: ClubStore, club: str, change: Callable[[SeasonState], Awaitable[list[Command]]]
) -> None:
    while True:
        revision, progress = await store.seasons.load(club)
        if await store.seasons.commit(club, revision, progress, await change(progress)):
            return
        if not await _exists(store, club):
            raise NoSuchRoom


def _start_recount(club: str, progress: SeasonState) -> list[Command]:
    progress.recounted = progress.dropped
    return stored.copy_commands(club, "base", progress.spare)


async def _count(store: ClubStore, club: str, progress: SeasonState, new: Batch) -> list[Command]:
    progress.counted = new.lines[-1].number
    progress.size += sum(new.sizes)
    return await _enter(store, club, progress, progress.shown, new.lines)


async def _recount(store: ClubStore, club: str, progress: SeasonState, after: int) -> list[Command]:
    """The old tables stay on show until the new ones have caught up."""
    lines, _ = await store.past_races.batch(club, after, progress.counted)
    writes = await _enter(store, club, progress, progress.spare, lines)
    if lines and lines[-1].number < progress.counted:
        progress.recounted = lines[-1].number
        return writes
    progress.recounted, progress.shown = None, progress.spare
    return [*writes, stored.clear_command(club, progress.spare)]


async def _drop(store: ClubStore, club: str, progress: SeasonState, excess: float) -> list[Command]:
    """Take the oldest races off the list. What they added up to stays, for a recount to start from."""
    oldest, freed = [], 0
    for line, size in zip(
        *await store.past_races.batch(club, progress.dropped, progress.counted), strict=True
    ):
        if freed < excess:
            oldest.append(line)
            freed += size
    if not oldest:
        progress.size = 0
        return []
    progress.dropped, progress.size = oldest[-1].number, progress.size - freed
    return await _enter(store, club, progress, "base", oldest) + race_numbers.drop_commands(club, oldest)


async def _enter(
    store: ClubStore, club: str, progress: SeasonState, copy: Copy, lines: list[RaceLine]
) -> list[Command]:
    tables = await store.seasons.read(club, copy, rules.rows_of(lines, progress.seasons))
    return stored.table_commands(
        club, copy, await worker.SMALL.run(rules.add_races, tables, lines, progress.seasons)
    )


async def _exists(store: ClubStore, club: str) -> bool:
    return (await store.rooms.load(club)).room is not None
