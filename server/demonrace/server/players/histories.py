"""Puts a finished race in the history and the totals of each person who was in it."""

import asyncio

from msgspec import UNSET

from demonrace.protocol import GameFigures, Kind, PastRace, Status
from demonrace.server.rooms.rules.finished_race import FinishedRace, Result

from . import stats
from .history_store import HistoryStore


async def consume(store: HistoryStore, race: FinishedRace) -> None:
    people = [result for result in race.results if result.kind == Kind.HUMAN]
    await asyncio.gather(*(add(store, result.player, _line(race, result)) for result in people))


async def add(store: HistoryStore, player: str, race: PastRace) -> None:
    while True:
        totals, digest = await store.totals(player)
        stats.add(totals, player, [race])
        if not totals.games or await store.swap_totals(player, digest, totals):
            break
    await store.add(player, race, may_be_best=race.counted and race.status == Status.WON)


async def stats_of(store: HistoryStore, player: str) -> list[GameFigures]:
    totals, _ = await store.totals(player)
    return stats.shown(totals)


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
        outcome=race.outcome,
        faster_ghost=ghost or UNSET,
        open_race=race.open_race or UNSET,
    )
