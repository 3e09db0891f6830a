"""How a player's races add up to their stats, with no I/O."""

from collections.abc import Iterable
from datetime import UTC, datetime
from statistics import median
from typing import Any

from msgspec.structs import asdict

from demonrace.protocol import GameFigures, MonthFigures, PastRace, Status

from .totals import Counts, GameTotals, Month, PlayerTotals

MONTHS_KEPT = 24
TIMES_KEPT = 20
# A race comes again within seconds, and each time it does it is remembered afresh.
RACES_REMEMBERED = 100
_ID_LENGTH = 10


def add(totals: PlayerTotals, player: str, races: Iterable[PastRace]) -> None:
    """A race that comes twice is added once, and the order makes no difference."""
    for race in (race for race in races if race.outcome.counts):
        mark = race.id[:_ID_LENGTH]
        if mark in totals.seen:
            totals.seen.remove(mark)
        else:
            _add(totals.games.setdefault(race.game, GameTotals()), race, race.outcome.winner == player)
        totals.seen = [*totals.seen, mark][-RACES_REMEMBERED:]


def shown(totals: PlayerTotals) -> list[GameFigures]:
    """Give the games that have a race, the most played first."""
    games = [_shown(name, game) for name, game in totals.games.items()]
    return sorted(games, key=lambda game: (-game.races, game.game))


def _add(game: GameTotals, race: PastRace, is_win: bool) -> None:
    second, cleared = race.ended_at // 1000, race.status == Status.WON
    time_ms = race.time_ms if cleared and race.counted else None
    month = game.months.setdefault(datetime.fromtimestamp(second, UTC).strftime("%Y-%m"), Month())
    for counts in game.counts, month.counts:
        counts.races += 1
        counts.cleared += cleared
        counts.contested += race.racers > 1
        counts.wins += is_win
        counts.best_ms = min((ms for ms in (counts.best_ms, time_ms) if ms is not None), default=None)
    if time_ms is not None:
        month.times = sorted([*month.times, (second, time_ms)])[-TIMES_KEPT:]
    game.months = dict(sorted(game.months.items())[-MONTHS_KEPT:])


def _shown(name: str, game: GameTotals) -> GameFigures:
    months = [
        MonthFigures(
            month=key,
            times=[(second * 1000, time_ms) for second, time_ms in month.times],
            **_totals(month.counts, month.times),
        )
        for key, month in game.months.items()
    ]
    times = [time for month in game.months.values() for time in month.times]
    return GameFigures(game=name, months=months, **_totals(game.counts, times))


def _totals(counts: Counts, times: list[tuple[int, int]]) -> dict[str, Any]:
    latest = [time_ms for _, time_ms in times[-TIMES_KEPT:]]
    return {**asdict(counts), "typical_ms": round(median(latest)) if latest else None}
