"""Puts a finished race in the history and the totals of each person who was in it."""

import asyncio

from msgspec import UNSET
from msgspec.structs import replace

from demonrace.protocol import GameFigures, Kind, PastRace, Status
from demonrace.server.rooms.rules.finished_race import FinishedRace, Result

from . import stats
from .history_store import HistoryStore
from .names import Names
from .totals import PlayerHistory

_DAY_MS = 86_400_000


async def consume(store: HistoryStore, race: FinishedRace) -> None:
    people = [result for result in race.results if result.kind == Kind.HUMAN]
    await asyncio.gather(
        *(add(store, row.player, _line(race, row), race.owners.get(row.player, "")) for row in people)
    )


async def add(store: HistoryStore, player: str, race: PastRace, owner: str = "") -> None:
    def action(history: PlayerHistory) -> None:
        stats.restamp(history, store.now(), max(store.now(), race.ended_at) + _DAY_MS)
        stats.add_race(history, player, race)

    await store.change(player, owner, action)


async def read(store: HistoryStore, player: str) -> PlayerHistory:
    history = await store.read(player)
    stats.restamp(history, store.now(), store.now() + _DAY_MS)
    return history


async def shown(races: list[PastRace], names: Names) -> list[PastRace]:
    """Give each faster ghost the name of the player behind it."""
    runs = {race.id: ghost for race in races if (ghost := race.faster_ghost) and not ghost.name}
    labels = await names.labels(ghost.player for ghost in runs.values())
    named = {id: replace(ghost, player="ghost", name=labels[ghost.player]) for id, ghost in runs.items()}
    return [replace(race, faster_ghost=named.get(race.id, race.faster_ghost)) for race in races]


async def stats_of(store: HistoryStore, player: str) -> list[GameFigures]:
    return stats.shown((await read(store, player)).totals)


def _line(race: FinishedRace, result: Result) -> PastRace:
    ghost, cleared = race.fastest_ghost, result.status == Status.WON
    if ghost and cleared and (result.time_ms or 0) <= ghost.time_ms:
        ghost = None
    if ghost and race.ghost_runner:
        # `shown` puts the runner's name of the day in its place.
        ghost = replace(ghost, player=race.ghost_runner, name="")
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
