"""A record as it is stored. These functions do no I/O, so a worker can run them.

A packed record is a line of `Heading` and then its JSON, compressed, with its ghosts' logs left empty.
`Records.read` adds those logs after it. Data format 1 stored the whole JSON as it is.
"""

import re
import zlib
from enum import IntEnum
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from demonrace.protocol import Kind, Record, RecordGhost
from demonrace.server.rooms.rules.state import LogEntry, digest_of

HEADING_BYTES = 4096
"""So much of a record's start is enough for `heading`."""


class Worth(IntEnum):
    """Who made a move in a race. The lowest is evicted first."""

    NOBODY = 0
    BOTS = 1
    PEOPLE = 2


class Heading(NamedTuple):
    """`logs` has the digest of each ghost's log. A record of data format 1 has no `worth`.

    `open_race` is the id of the one that seals the record until it closes.
    """

    worth: Worth | None
    ended_at: int
    logs: list[str]
    open_race: str | None = None


def pack(record: Record) -> bytes:
    movers = {entry.kind for entry in record.standings if entry.moves}
    worth = Worth.PEOPLE if Kind.HUMAN in movers else Worth.BOTS if movers else Worth.NOBODY
    line = " ".join([f"{worth:d} {record.ended_at}", *(digest_of(ghost.log) for ghost in record.ghosts)])
    line += f" @{record.open_race}" if record.open_race else ""
    bare = replace(record, ghosts=[replace(ghost, log=[]) for ghost in record.ghosts])
    return f"{line}\n".encode() + zlib.compress(msgspec.json.encode(bare))


def heading(stored: bytes) -> Heading:
    if stored.startswith(b"{"):
        ended_at = re.search(rb'"ended_at": ?(\d+)', stored[:HEADING_BYTES])
        return Heading(None, int(ended_at[1]) if ended_at else 0, [])
    line, _, open_race = stored[: stored.index(b"\n")].decode().partition("@")
    worth, time, *logs = line.split()
    return Heading(Worth(int(worth)), int(time), logs, open_race or None)


def to_json(stored: bytes) -> bytes:
    """Give the JSON of what `Records.read` gave."""
    if stored.startswith(b"{"):
        return stored
    body, *logs = _inflated(stored.partition(b"\n")[2])
    if not logs:
        return body
    fields = msgspec.json.decode(body, type=dict[str, msgspec.Raw])
    ghosts = [
        replace(ghost, log=[(e.time_ms, e.move) for e in msgspec.json.decode(log, type=list[LogEntry])])
        for ghost, log in zip(
            msgspec.json.decode(fields["ghosts"], type=list[RecordGhost]), logs, strict=True
        )
    ]
    return msgspec.json.encode({**fields, "ghosts": ghosts})


def unpack(stored: bytes) -> Record:
    return msgspec.json.decode(to_json(stored), type=Record)


def _inflated(streams: bytes) -> list[bytes]:
    parts = []
    while streams:
        stream = zlib.decompressobj()
        parts.append(stream.decompress(streams))
        if not stream.eof:
            raise ValueError("A stored record is cut short.")
        streams = stream.unused_data
    return parts
