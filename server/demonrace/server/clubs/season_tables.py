"""Keeps a club's tables in step with its list of races, and with its organisers' corrections.

All the work is done in small steps, each committed by compare-and-set together with how far it got. Any node
can take the next one, and races are always entered by their number, once.
"""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from demonrace.protocol import ErrorCode
from demonrace.server import worker
from demonrace.server.errors import NoSuchRoom, Refusal
from demonrace.server.records.budget import MB
from demonrace.server.redis.connection import Command
from demonrace.server.redis.store import Store
from demonrace.server.rooms.rules.finished_race import FinishedRace
from demonrace.server.rooms.rules.race_line import RaceLine
from demonrace.server.rooms.store import past_races
from demonrace.server.rooms.store.past_races import Batch

from . import roster
from . import season_store as stored
from .rules import seasons as rules
from .season_store import Copy, Progress

_MS_PER_RACE, _MS_PER_RESULT = 0.1, 0.02
# Enough to count the race and drop old ones. A long recount must not hold up the outbox.
_STEPS_PER_RACE = 3


async def consume(store: Store, race: FinishedRace) -> None:
    if race.club:
        await take_steps(store, race.club)


async def take_steps(store: Store, club: str) -> None:
    for _ in range(_STEPS_PER_RACE):
        if not await step(store, club):
            return


async def step(store: Store, club: str) -> bool:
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


async def begin_season(store: Store, club: str, title: str | None) -> None:
    async def begin(progress: Progress) -> list[Command]:
        latest = await store.past_races.latest(club, 1)
        progress.seasons.begin(title, latest[0].number if latest else progress.counted)
        return []

    await _decide(store, club, begin)


async def strike(store: Store, club: str, race_id: str, struck: bool) -> None:
    async def mark(progress: Progress) -> list[Command]:
        line = await store.past_races.find(club, race_id)
        if line is None:
            raise Refusal(ErrorCode.NO_SUCH_RECORD, "None of the races that this club keeps has that `id`.")
        if line.struck == struck:
            return []
        return past_races.writes(club, replace(line, struck=struck), club=True) + _start_recount(
            club, progress
        )

    await _decide(store, club, mark)


async def merge(store: Store, club: str, player: str, into: str, *, keep_member: bool) -> None:
    async def join_up(progress: Progress) -> list[Command]:
        if progress.seasons.merges.get(player) == into:
            return []
        progress.seasons.merge(player, into)
        for field, person in ("player", player), ("into", into):
            raced = (await store.seasons.read(club, progress.shown, [(1, person)])).skills
            if not raced and await store.roster.name_of(club, person) is None:
                raise Refusal(
                    ErrorCode.BAD_MESSAGE, f"`{field}` is no member of this club, and has no rating."
                )
        count = len(progress.seasons.starts)
        rows = [(season, person) for season in range(1, count + 1) for person in (player, into)]
        base = rules.merged(await store.seasons.read(club, "base", rows), player, into)
        return [
            *stored.table_writes(club, "base", base),
            *stored.forgetting(club, "base", player, count),
            *([] if keep_member else roster.dismissal(club, player)),
            *_start_recount(club, progress),
        ]

    await _decide(store, club, join_up)


async def _decide(store: Store, club: str, change: Callable[[Progress], Awaitable[list[Command]]]) -> None:
    while True:
        revision, progress = await store.seasons.load(club)
        if await store.seasons.commit(club, revision, progress, await change(progress)):
            return
        if not await _exists(store, club):
            raise NoSuchRoom


def _start_recount(club: str, progress: Progress) -> list[Command]:
    progress.recounted = progress.dropped
    return stored.copying(club, "base", progress.spare)


async def _count(store: Store, club: str, progress: Progress, new: Batch) -> list[Command]:
    progress.counted = new.lines[-1].number
    progress.size += sum(new.sizes)
    return await _enter(store, club, progress, progress.shown, new.lines)


async def _recount(store: Store, club: str, progress: Progress, after: int) -> list[Command]:
    """The old tables stay on show until the new ones have caught up."""
    lines, _ = await store.past_races.batch(club, after, progress.counted)
    writes = await _enter(store, club, progress, progress.spare, lines)
    if lines and lines[-1].number < progress.counted:
        progress.recounted = lines[-1].number
        return writes
    progress.recounted, progress.shown = None, progress.spare
    return [*writes, stored.clearing(club, progress.spare)]


async def _drop(store: Store, club: str, progress: Progress, excess: float) -> list[Command]:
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
    return await _enter(store, club, progress, "base", oldest) + past_races.dropping(club, oldest)


async def _enter(
    store: Store, club: str, progress: Progress, copy: Copy, lines: list[RaceLine]
) -> list[Command]:
    tables = await store.seasons.read(club, copy, rules.rows_of(lines, progress.seasons))
    cost_ms = sum(_MS_PER_RACE + _MS_PER_RESULT * len(line.standings) for line in lines)
    return stored.table_writes(
        club, copy, await worker.run(cost_ms, rules.add_races, tables, lines, progress.seasons)
    )


async def _exists(store: Store, club: str) -> bool:
    return (await store.rooms.load(club)).room is not None
