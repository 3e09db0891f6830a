"""Results as CSV. A column is only ever added at the end."""

import csv
import io
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime

from demonrace.protocol import ListedStanding, RecordEntry
from demonrace.server.rooms.rules.text import INVISIBLE

from . import codec

RESULT_COLUMNS = [
    "place",
    "status",
    "score",
    "moves",
    "time_ms",
    "kind",
    "name",
    "player",
    "date",
    "room",
    "race",
]


def standings_csv(stored: bytes) -> bytes:
    record = codec.unpack(stored)
    # A room's code would let the reader in.
    race = csv_date(record.ended_at), None, record.race
    return csv_table(RESULT_COLUMNS, ([*result_cells(entry), *race] for entry in record.standings)).encode()


def csv_table(heading: list[str] | None, rows: Iterable[list[object]]) -> str:
    """The byte-order mark makes Excel read names as UTF-8."""
    table = io.StringIO()
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    if heading:
        table.write("\ufeff")
        writer.writerow(heading)
    writer.writerows(rows)
    return table.getvalue()


def result_cells(row: RecordEntry | ListedStanding) -> list[object]:
    return [row.place, row.status, row.score, row.moves, row.time_ms, row.kind, inert(row.name), row.player]


def csv_date(time: int) -> str:
    return datetime.fromtimestamp(time / 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def inert(name: str) -> str:
    """Put an apostrophe wherever a formula could start: first, and after what some locales split cells at."""
    text, at_start = "", True
    for character in name:
        plain = unicodedata.normalize("NFKC", character)
        text += f"'{character}" if at_start and plain.startswith(("=", "+", "-", "@")) else character
        at_start = plain in (";", ",") or (at_start and (plain in (" ", '"') or bool(INVISIBLE.match(plain))))
    return text
