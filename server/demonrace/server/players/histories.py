"""Puts a finished race in the history and the totals of each person who was in it."""

import asyncio

from msgspec import UNSET

from demonrace.engine import GAMES
from demonrace.protocol import GameFigures, Kind, PastRace, Status
from demonrace.server.redis.store import Store
from demonrace.server.rooms.rules.finished_race import FinishedRace, Result

from . import stats
from .totals import PlayerTotals


async def consume(store: Store, race: FinishedRace) -> None:
    people = [result for result in race.results if result.kind == Kind.HUMAN]
    await asyncio.gather(*(add(store, result.player, _line(race, result)) for result in people))


async def add(store: Store, player: str, race: PastRace) -> None:
    """The totals come first, since they may begin from a line that this one pushes out."""
    while True:
        totals, digest = await _totals(store, player)
        stats.add(totals, player, [race])
        if not totals.games or await store.histories.swap_totals(player, digest, totals):
            break
    await store.histories.add(player, race, may_be_best=race.counted and race.status == Status.WON)


async def figures_of(store: Store, player: str) -> list[GameFigures]:
    totals, _ = await _totals(store, player)
    return stats.shown(totals)


async def _totals(store: Store, player: str) -> tuple[PlayerTotals, str]:
    """Until any are stored, they are those of the history, which is all that version 0.1.0 kept."""
    totals, digest = await store.histories.totals(player)
    if totals is None:
        totals, (recent, bests) = PlayerTotals(), await store.histories.read(player, GAMES)
        stats.add(totals, player, recent + bests)
    return totals, digest


def _line(race: FinishedRace, result: Result) -> PastRace:
    ghost, cleared = race.fastest_ghost, result.status == Status.WON
    if ghost and cleared and (result.time_ms or 0) <= ghost.time_ms:
        ghost = None
    return PastRace(
        id=race.id,
        game=race.game,
        ended_at=race.ended_at,
        status=result.status,
        score=result.score,
        time_ms=result.time_ms,
        place=result.place,
        racers=race.racers,
        counted=race.sets_records,
        outcome=race.outcome or UNSET,
        faster_ghost=ghost or UNSET,
        open_race=race.open_race or UNSET,
    )
