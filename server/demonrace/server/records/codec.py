"""A record as it is stored. These functions do no I/O, so a worker can run them.

A packed record is a line of `Heading` and then its JSON, compressed, with its ghosts' logs and its
players' names left empty. `RecordStore.read` adds those logs after it, and `named` fills in the names.
"""

import zlib
from collections.abc import Mapping
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from demonrace.protocol import Record, RecordGhost
from demonrace.server.rooms.rules.finished_race import person_banked
from demonrace.server.rooms.rules.logs import LogEntry, digest_of
from demonrace.server.storage.ledger import Tier

HEADING_BYTES = 4096
"""So much of a record's start is enough for `heading`."""


class Heading(NamedTuple):
    """`logs` has the digest of each ghost's log. The record cannot be read until `sealed_by` has closed."""

    tier: Tier
    ended_at: int
    logs: list[str]
    sealed_by: str | None = None


class _Run(msgspec.Struct):
    player: str
    runner: str | None = None


class _Runs(msgspec.Struct):
    standings: list[_Run]
    ghosts: list[_Run] = []


def pack(record: Record, sealed_by: str | None = None, *, prized: bool = False) -> bytes:
    tier = Tier.EXPENDABLE if not person_banked(record) else Tier.PRIZED if prized else Tier.REPLAY
    line = " ".join([f"{tier:d} {record.ended_at}", *(digest_of(ghost.log) for ghost in record.ghosts)])
    line += f" @{sealed_by}" if sealed_by else ""
    bare = replace(
        record,
        standings=[replace(entry, name="") for entry in record.standings],
        ghosts=[replace(ghost, log=[], name="" if ghost.runner else ghost.name) for ghost in record.ghosts],
    )
    return f"{line}\n".encode() + zlib.compress(msgspec.json.encode(bare))


def heading(stored: bytes) -> Heading:
    line, _, sealed_by = stored[: stored.index(b"\n")].decode().partition("@")
    tier, time, *logs = line.split()
    return Heading(Tier(int(tier)), int(time), logs, sealed_by or None)


def runners(stored: bytes) -> dict[str, str]:
    """Give the player behind each run that has one, by the run's `player`."""
    body = zlib.decompressobj().decompress(stored.partition(b"\n")[2])
    runs = msgspec.json.decode(body, type=_Runs)
    return {run.player: run.player for run in runs.standings} | {
        run.player: run.runner for run in runs.ghosts if run.runner
    }


def named(stored: bytes, names: Mapping[str, str]) -> bytes:
    """Give a stored record with these names, by each run's `player`. It is left uncompressed."""
    line, _, streams = stored.partition(b"\n")
    stream = zlib.decompressobj()
    fields = msgspec.json.decode(stream.decompress(streams), type=dict[str, msgspec.Raw])
    for field in fields.keys() & _Runs.__struct_fields__:
        runs = msgspec.json.decode(fields[field], type=list[dict[str, msgspec.Raw]])
        for run in runs:
            if (name := names.get(msgspec.json.decode(run["player"]))) is not None:
                run["name"] = msgspec.Raw(msgspec.json.encode(name))
        fields[field] = msgspec.Raw(msgspec.json.encode(runs))
    return b"%s\n%s%s" % (line, zlib.compress(msgspec.json.encode(fields), 0), stream.unused_data)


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
