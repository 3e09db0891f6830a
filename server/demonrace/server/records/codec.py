"""A record as it is stored. These functions do no I/O, so a worker can run them.

A packed record is a line of `Heading` and then its JSON, compressed, with its ghosts' logs left empty.
`RecordStore.read` adds those logs after it.
"""

import zlib
from enum import IntEnum
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from demonrace.protocol import Kind, Record, RecordGhost
from demonrace.server.rooms.rules.state import LogEntry, digest_of

HEADING_BYTES = 4096
"""So much of a record's start is enough for `heading`."""


class Priority(IntEnum):
    """The eviction priority of a race, by who made a move in it. The lowest is evicted first."""

    NOBODY = 0
    BOTS = 1
    PEOPLE = 2


class Heading(NamedTuple):
    """`logs` has the digest of each ghost's log. The record cannot be read until `sealed_by` has closed."""

    priority: Priority
    ended_at: int
    logs: list[str]
    sealed_by: str | None = None


def pack(record: Record, sealed_by: str | None = None) -> bytes:
    movers = {entry.kind for entry in record.standings if entry.moves}
    priority = Priority.PEOPLE if Kind.HUMAN in movers else Priority.BOTS if movers else Priority.NOBODY
    line = " ".join([f"{priority:d} {record.ended_at}", *(digest_of(ghost.log) for ghost in record.ghosts)])
    line += f" @{sealed_by}" if sealed_by else ""
    bare = replace(record, ghosts=[replace(ghost, log=[]) for ghost in record.ghosts])
    return f"{line}\n".encode() + zlib.compress(msgspec.json.encode(bare))


def heading(stored: bytes) -> Heading:
    line, _, sealed_by = stored[: stored.index(b"\n")].decode().partition("@")
    priority, time, *logs = line.split()
    return Heading(Priority(int(priority)), int(time), logs, sealed_by or None)


def to_json(stored: bytes) -> bytes:
    """Give the JSON of what `RecordStore.read` gave."""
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
