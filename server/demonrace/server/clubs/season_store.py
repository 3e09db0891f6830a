"""A club's tables: how far its races have been counted, and the tables that they add up to.

A copy of the tables is a hash and a sorted set. The hash has `skill:PERSON`, `SEASON:PERSON`,
`races:SEASON` and `leaders:GAME`. The set has each `SEASON:PERSON`, in the order of season and place.
"""

import asyncio
import secrets
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from msgspec import Struct, field, json

from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router

from .keys import club_key, figures_key
from .rules.leaderboards import Leaders
from .rules.ratings import Skill
from .rules.seasons import Row, Seasons, Tables

MAX_ROWS = 5000
_ROWS_PER_READ = 250
# A script can pass fewer than 8,000 words to one command.
_PAIRS_PER_WRITE = 1000
# A score holds whole numbers of 53 bits: 8 for the season, and these.
_POINT_BITS, _WIN_BITS = 27, 18
_PER_SEASON = 1 << (_POINT_BITS + _WIN_BITS)

Copy = Literal["a", "b", "base"]
"""Either letter is on show, and the other is for a recount. `base` sums up the races that were dropped."""


class SeasonState(Struct, kw_only=True):
    """This is the storage format: add to it only with defaults.

    Each number is that of the last race in a copy of the tables. `size` is the bytes of the races that are
    counted and not dropped. `basis` is the version of the list of bans under which the latest recount began.
    It is None if another is due for any other reason.
    """

    seasons: Seasons = field(default_factory=Seasons)
    shown: Copy = "a"
    counted: int = 0
    recounted: int | None = None
    dropped: int = 0
    size: int = 0
    basis: int | None = None

    @property
    def spare(self) -> Copy:
        return "b" if self.shown == "a" else "a"


class Placed(NamedTuple):
    person: str
    place: int
    row: Row


class Page(NamedTuple):
    """Some rows of a season, and its numbers of rows and of races."""

    rows: list[Placed]
    players: int
    races: int


class SeasonStore:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def load(self, club: str) -> tuple[bytes, SeasonState]:
        """Give the revision too, for `commit`."""
        revision, state = await self._router.call(
            partition_of(club), ("HMGET", state_key(club), "rev", "state")
        )
        return revision or b"", json.decode(state, type=SeasonState) if state else SeasonState()

    async def commit(
        self, club: str, revision: bytes, progress: SeasonState, extra: Sequence[Command]
    ) -> bool:
        """Write all of this, unless the club has gone or another commit came first. Say whether."""
        partition = partition_of(club)
        commands = [
            ("HSET", state_key(club), "rev", secrets.token_hex(8), "state", json.encode(progress)),
            *extra,
        ]
        names = atomic_batch.keys_of(
            self._router, partition, [("EXISTS", partition.key("room", club)), *commands]
        )
        arguments = [revision, *atomic_batch.flattened(commands)]
        return bool(await self._router.run(partition, "seasons", names, arguments, repeatable=False))

    async def read(
        self, club: str, copy: Copy, rows: Collection[tuple[int, str]] = (), games: Collection[str] = ()
    ) -> Tables:
        """Give the rows that exist, with their people's skills and seasons' counts, and leaderboards."""
        people, seasons = {person for _, person in rows}, {season for season, _ in rows}
        skills, found, races, leaders = await asyncio.gather(
            self._fields(club, copy, [f"skill:{person}" for person in people]),
            self._fields(club, copy, [f"{season}:{person}" for season, person in rows]),
            self._fields(club, copy, [f"races:{season}" for season in seasons]),
            self._fields(club, copy, [f"leaders:{game}" for game in games]),
        )
        return Tables(
            skills={key: json.decode(v, type=Skill) for key, v in zip(people, skills, strict=True) if v},
            rows={key: json.decode(v, type=Row) for key, v in zip(rows, found, strict=True) if v},
            races={key: int(v) for key, v in zip(seasons, races, strict=True) if v},
            leaders={key: json.decode(v, type=Leaders) for key, v in zip(games, leaders, strict=True) if v},
        )

    async def page(self, club: str, copy: Copy, season: int, offset: int, count: int) -> Page:
        partition, order, (first, last) = partition_of(club), _keys(club, copy)[1], _span(season)
        call, end = self._router.call, offset + count
        players, [races] = await asyncio.gather(
            call(partition, ("ZCOUNT", order, first, last)), self._fields(club, copy, [f"races:{season}"])
        )
        rows: list[Placed] = []
        places: dict[bytes, int] = {}
        for at in range(offset, min(end, players), _ROWS_PER_READ):
            limit = "LIMIT", at, min(_ROWS_PER_READ, end - at)
            flat = await call(partition, ("ZRANGE", order, first, last, "BYSCORE", *limit, "WITHSCORES"))
            names, scores = [name.decode() for name in flat[::2]], flat[1::2]
            if scores and at == offset > 0:
                places[scores[0]] = 1 + await call(partition, ("ZCOUNT", order, first, b"(" + scores[0]))
            found = zip(names, scores, await self._fields(club, copy, names), strict=True)
            rows += [
                Placed(name.partition(":")[2], places.setdefault(score, place), json.decode(row, type=Row))
                for place, (name, score, row) in enumerate(found, at + 1)
                if row
            ]
        return Page(rows, players, int(races or 0))

    async def rows_of(self, club: str, copy: Copy, person: str, seasons: int) -> dict[int, Placed]:
        """Give a person's row in each season that has one."""
        rows = (await self.read(club, copy, [(season, person) for season in range(1, seasons + 1)])).rows
        order, placed = _keys(club, copy)[1], {}
        for (season, _), row in rows.items():
            ahead = "ZCOUNT", order, _span(season)[0], _score(season, row) - 1
            placed[season] = Placed(person, 1 + await self._router.call(partition_of(club), ahead), row)
        return placed

    async def _fields(self, club: str, copy: Copy, names: list[str]) -> list[bytes | None]:
        command = "HMGET", _keys(club, copy)[0], *names
        return list(await self._router.call(partition_of(club), command)) if names else []


def table_commands(club: str, copy: Copy, tables: Tables) -> list[Command]:
    rows_key, order = _keys(club, copy)
    fields = [
        *((f"skill:{person}", skill) for person, skill in tables.skills.items()),
        *((f"{season}:{person}", row) for (season, person), row in tables.rows.items()),
        *((f"races:{season}", races) for season, races in tables.races.items()),
        *((f"leaders:{game}", each) for game, each in tables.leaders.items()),
    ]
    scores = [(_score(season, row), f"{season}:{person}") for (season, person), row in tables.rows.items()]
    return [
        *_bulk_commands("HSET", rows_key, [(name, json.encode(value)) for name, value in fields]),
        *_bulk_commands("ZADD", order, scores),
        *(("trim_season", rows_key, order, *_span(season), MAX_ROWS) for season in tables.races),
    ]


def forget_commands(club: str, copy: Copy, person: str, seasons: int) -> list[Command]:
    rows_key, order = _keys(club, copy)
    rows = [f"{season}:{person}" for season in range(1, seasons + 1)]
    return [("HDEL", rows_key, f"skill:{person}", *rows), ("ZREM", order, *rows)]


def copy_commands(club: str, source: Copy, target: Copy) -> list[Command]:
    pairs = zip(_keys(club, source), _keys(club, target), strict=True)
    return [clear_command(club, target), *(("COPY", *pair) for pair in pairs)]


def clear_command(club: str, copy: Copy) -> Command:
    return "DEL", *_keys(club, copy)


def keys(club: str) -> list[str]:
    return [state_key(club), *_keys(club, "a"), *_keys(club, "b"), *_keys(club, "base")]


def state_key(club: str) -> str:
    return club_key(club, "seasons")


def _bulk_commands(verb: str, key: str, pairs: Sequence[Command]) -> list[Command]:
    starts = range(0, len(pairs), _PAIRS_PER_WRITE)
    return [(verb, key, *chain.from_iterable(pairs[at : at + _PAIRS_PER_WRITE])) for at in starts]


def _keys(club: str, copy: Copy) -> tuple[str, str]:
    return figures_key(club, copy), club_key(club, f"order:{copy}")


def _span(season: int) -> tuple[int, int]:
    return season * _PER_SEASON, (season + 1) * _PER_SEASON - 1


def _score(season: int, row: Row) -> int:
    """The best row has the lowest."""
    sort_key = min(row.points, (1 << _POINT_BITS) - 1) << _WIN_BITS | min(row.wins, (1 << _WIN_BITS) - 1)
    return _span(season)[1] - sort_key
