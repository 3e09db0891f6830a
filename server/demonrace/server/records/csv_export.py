"""Results and tables as CSV. A column is only ever added at the end."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime

from demonrace.protocol import Club, ListedRace, ListedStanding, RecordEntry
from demonrace.server.rooms.rules.text import INVISIBLE

from . import codec

_RESULT = ["place", "status", "score", "moves", "time_ms", "kind", "name", "player", "date", "room", "race"]
_CLUB_RESULT = [*_RESULT, "id", "game", "season", "struck", "points", "counted_as"]
_SEASON_ROW = [
    "place",
    "name",
    "races",
    "wins",
    "points",
    "rating",
    "provisional",
    "player",
    "room",
    "season",
]


def standings_csv(stored: bytes) -> bytes:
    record = codec.unpack(stored)
    race = _date(record.ended_at), record.room, record.race
    return _table(_RESULT, ([*_result(entry), *race] for entry in record.standings)).encode()


def races_csv(room: str, races: Sequence[ListedRace], merges: Mapping[str, str], *, heading: bool) -> str:
    rows = (
        [
            *_result(row),
            *(date, room, race.number, race.id, race.game, race.season, int(race.struck)),
            *(row.points, merges.get(row.player, row.player)),
        ]
        for race in races
        for date in [_date(race.ended_at)]
        for row in race.standings
    )
    return _table(_CLUB_RESULT if heading else None, rows)


def season_csv(club: Club) -> str:
    rows = (
        [
            *(row.place, _inert(row.name), row.races, row.wins, row.points, row.rating, int(row.provisional)),
            *(row.player, club.name, club.season.number),
        ]
        for row in club.season.table
    )
    return _table(_SEASON_ROW, rows)


def _table(heading: list[str] | None, rows: Iterable[list[object]]) -> str:
    """The byte-order mark makes Excel read names as UTF-8."""
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    if heading:
        table.write("\ufeff")
        writer.writerow(heading)
    writer.writerows(rows)
    return table.getvalue()


def _result(row: RecordEntry | ListedStanding) -> list[object]:
    return [row.place, row.status, row.score, row.moves, row.time_ms, row.kind, _inert(row.name), row.player]


def _date(time: int) -> str:
    return datetime.fromtimestamp(time / 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _inert(name: str) -> str:
    """Put an apostrophe wherever a formula could start: first, and after what some locales split cells at."""
    text, at_start = "", True
    for character in name:
        plain = unicodedata.normalize("NFKC", character)
        text += f"'{character}" if at_start and plain.startswith(("=", "+", "-", "@")) else character
        at_start = plain in (";", ",") or (at_start and (plain in (" ", '"') or bool(INVISIBLE.match(plain))))
    return text
