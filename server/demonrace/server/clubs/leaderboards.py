"""A club's leaderboards: writing a finished race into one, and reading one for a player."""

from collections import defaultdict
from datetime import UTC, datetime
from typing import TypeVar

from msgspec.structs import replace

from demonrace.engine import GAMES
from demonrace.protocol import BestTime, Kind, Leaderboard, MostWins, Ranking, Status
from demonrace.server.redis.connection import Command
from demonrace.server.rooms.rules.finished_race import FinishedRace, Result
from demonrace.server.rooms.rules.state import RoomState
from demonrace.server.rooms.rules.text import looks

from .leaderboard_store import Career, Leaders
from .rules.policy import ClubPolicy, club_of
from .store import ClubStore

LEADERBOARD = "leaderboard"
"""The word under which a leaderboard pins the records that it shows."""
SHOWN = 10
KEPT = 1000
_TAG_LENGTH = 4
Row = TypeVar("Row", MostWins, BestTime)


async def consume(store: ClubStore, race: FinishedRace) -> None:
    """A leaderboard is committed with its room, so that two writers, or one and a removal, cannot cross."""
    if race.room is None or race.room_kind != ClubPolicy.kind or not _ranked(race):
        return
    while True:
        before = await store.rooms.load(race.room)
        if before.room is None or await store.leaderboards.has_counted(race.room, race.id):
            return
        leaders = await store.leaderboards.read(race.room, race.game)
        shown = shown_records(leaders)
        add(leaders, race)
        writes = [
            *store.leaderboards.replace_commands(race.room, race.game, leaders, race.id),
            *store.records.pin_commands(LEADERBOARD, shown, shown_records(leaders)),
        ]
        done, _ = await store.rooms.commit(race.room, before, before.room, writes)
        if done:
            return


async def removal_commands(store: ClubStore, club: str, room: RoomState) -> list[Command]:
    """Give the commands that delete a club's leaderboards, and let their records expire."""
    writes: list[Command] = []
    for game in GAMES if club_of(room) else ():
        shown = shown_records(await store.leaderboards.read(club, game))
        writes.append(store.leaderboards.remove_command(club, game))
        writes += store.records.pin_commands(LEADERBOARD, shown, set())
    return writes


async def read(store: ClubStore, club: str, game: str) -> Leaderboard:
    leaders, week = await store.leaderboards.read(club, game), week_of(store.now())
    rankings = ranking(leaders.this_week if leaders.week == week else {}), ranking(leaders.all_time)
    rows = [row for shown in rankings for row in _rows(shown)]
    banned = await store.bans.among(club, list({row.player for row in rows}))
    namesakes = _namesakes([row for row in rows if row.player not in banned])

    def edited(rows: list[Row]) -> list[Row]:
        """Nobody moves up into a banned player's place, since only records on show are kept."""
        return [
            replace(row, tag=row.player[:_TAG_LENGTH]) if row.player in namesakes else row
            for row in rows
            if row.player not in banned
        ]

    this_week, all_time = (Ranking(wins=edited(r.wins), times=edited(r.times)) for r in rankings)
    return Leaderboard(game=game, week=week, this_week=this_week, all_time=all_time)


def add(leaders: Leaders, race: FinishedRace) -> None:
    week = week_of(race.ended_at)
    if week > leaders.week:
        leaders.week, leaders.this_week = week, {}
    for careers in (leaders.this_week, leaders.all_time) if week == leaders.week else (leaders.all_time,):
        for result in _ranked(race):
            _credit(careers, race, result)
        _trim(careers)


def ranking(careers: dict[str, Career]) -> Ranking:
    wins = [
        MostWins(player=player, name=c.name, wins=c.wins, id=c.won_id, ended_at=c.won_at)
        for player, c in careers.items()
        if c.wins
    ]
    times = [
        BestTime(player=player, name=c.name, time_ms=c.best_ms, id=c.best_id, ended_at=c.best_at)
        for player, c in careers.items()
        if c.best_ms is not None
    ]
    return Ranking(
        wins=sorted(wins, key=lambda row: (-row.wins, row.ended_at))[:SHOWN],
        times=sorted(times, key=lambda row: (row.time_ms, row.ended_at))[:SHOWN],
    )


def shown_records(leaders: Leaders) -> set[str]:
    return {row.id for careers in (leaders.this_week, leaders.all_time) for row in _rows(ranking(careers))}


def week_of(time: int) -> str:
    """Name the ISO week, which starts on Monday at 00:00 UTC."""
    return datetime.fromtimestamp(time / 1000, UTC).strftime("%G-W%V")


def _rows(shown: Ranking) -> list[MostWins | BestTime]:
    return [*shown.wins, *shown.times]


def _ranked(race: FinishedRace) -> list[Result]:
    return [r for r in race.results if r.kind == Kind.HUMAN and (_has_time(race, r) or _has_win(race, r))]


def _has_time(race: FinishedRace, result: Result) -> bool:
    return race.sets_records and result.status == Status.WON


def _has_win(race: FinishedRace, result: Result) -> bool:
    return race.outcome.winner == result.player


def _credit(careers: dict[str, Career], race: FinishedRace, result: Result) -> None:
    career = careers.setdefault(result.player, Career(name=result.name))
    career.name = result.name
    run = result.time_ms or 0, race.ended_at
    if _has_time(race, result) and (career.best_ms is None or run < (career.best_ms, career.best_at)):
        (career.best_ms, career.best_at), career.best_id = run, race.id
    if _has_win(race, result):
        career.wins += 1
        if race.ended_at >= career.won_at:
            career.won_id, career.won_at = race.id, race.ended_at


def _trim(careers: dict[str, Career]) -> None:
    """Forget those with the fewest and oldest wins, but nobody whose time is on show."""
    if len(careers) > KEPT:
        fastest = {row.player for row in ranking(careers).times}
        others = sorted(careers.keys() - fastest, key=lambda p: (careers[p].wins, careers[p].won_at, p))
        for player in others[: len(careers) - KEPT]:
            del careers[player]


def _namesakes(rows: list[MostWins | BestTime]) -> set[str]:
    """Give the players whose name looks like another's."""
    bearers = defaultdict(set)
    for row in rows:
        for look in looks(row.name):
            bearers[look].add(row.player)
    return {player for players in bearers.values() if len(players) > 1 for player in players}
