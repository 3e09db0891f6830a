"""How a player's races add up to their stats, with no I/O."""

from collections.abc import Collection, Iterable
from datetime import UTC, datetime
from statistics import median

from msgspec.structs import asdict, replace

from demonrace.protocol import GameFigures, MonthFigures, PastRace, Status

from .totals import Counts, GameTotals, Month, PlayerHistory, PlayerTotals

RECENT_RACES = 20
MONTHS_KEPT = 24
TIMES_KEPT = 20
# A race comes again within seconds, and each time it does it is remembered afresh.
RACES_REMEMBERED = 100
_ID_LENGTH = 10
_ALWAYS_REMEMBERED = 5


def add_race(history: PlayerHistory, player: str, race: PastRace) -> None:
    """It is idempotent."""
    add(history.totals, player, [race])
    races = {each.id: each for each in (race, *history.races)}
    history.races = sorted(races.values(), key=lambda each: -each.ended_at)[:RECENT_RACES]
    if race.counted and race.status == Status.WON:
        best = history.bests.get(race.game, race)
        history.bests[race.game] = min(best, race, key=lambda each: (each.time_ms or 0, each.ended_at))


def restamp(history: PlayerHistory, now: int, latest: int) -> None:
    """Date to `now` all that is dated after `latest`, as it is if the clock was ahead."""

    def mended(race: PastRace) -> PastRace:
        return replace(race, ended_at=now) if race.ended_at > latest else race

    history.races = list(map(mended, history.races))
    history.bests = {game: mended(race) for game, race in history.bests.items()}
    for game in history.totals.games.values():
        for name in [name for name in game.months if name > _month_of(latest)]:
            early, month = game.months.pop(name), game.months.setdefault(_month_of(now), Month())
            _add_counts(month.counts, early.counts)
            month.times = [*month.times, *((now // 1000, time_ms) for _, time_ms in early.times)][
                -TIMES_KEPT:
            ]


def earned(history: PlayerHistory) -> PlayerHistory:
    """Give a history without what it has of single races, but for the best."""
    games = {
        name: GameTotals(
            game.counts,
            {key: Month(month.counts, [], _typical([month])) for key, month in game.months.items()},
        )
        for name, game in history.totals.games.items()
    }
    return PlayerHistory(PlayerTotals(games, history.totals.seen[-_ALWAYS_REMEMBERED:]), history.bests)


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
    month = game.months.setdefault(_month_of(race.ended_at), Month())
    for counts in game.counts, month.counts:
        _add_counts(counts, Counts(1, cleared, race.racers > 1, is_win, time_ms))
    if time_ms is not None:
        month.times = sorted([*month.times, (second, time_ms)])[-TIMES_KEPT:]
    game.months = dict(sorted(game.months.items())[-MONTHS_KEPT:])


def _shown(name: str, game: GameTotals) -> GameFigures:
    months = [
        MonthFigures(
            month=key,
            times=[(second * 1000, time_ms) for second, time_ms in month.times],
            typical_ms=_typical([month]),
            **asdict(month.counts),
        )
        for key, month in game.months.items()
    ]
    typical_ms = _typical(game.months.values())
    return GameFigures(game=name, months=months, typical_ms=typical_ms, **asdict(game.counts))


def _add_counts(counts: Counts, more: Counts) -> None:
    counts.races += more.races
    counts.cleared += more.cleared
    counts.contested += more.contested
    counts.wins += more.wins
    counts.best_ms = min((ms for ms in (counts.best_ms, more.best_ms) if ms is not None), default=None)


def _typical(months: Collection[Month]) -> int | None:
    if latest := [time_ms for month in months for _, time_ms in month.times][-TIMES_KEPT:]:
        return round(median(latest))
    return next((month.typical_ms for month in reversed(list(months)) if month.typical_ms), None)


def _month_of(time: int) -> str:
    return datetime.fromtimestamp(time // 1000, UTC).strftime("%Y-%m")
