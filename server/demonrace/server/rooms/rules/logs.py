"""A racer's accepted moves, and the packed form in which a ghost's are stored. Both are storage formats."""

import hashlib
import zlib
from collections.abc import Iterator
from functools import cached_property
from typing import Self

from msgspec import Struct, json


class LogEntry(Struct, frozen=True, array_like=True):
    """An accepted move. `order` counts the moves of everyone in the race."""

    time_ms: int
    order: int
    score: int
    move: str


def digest_of(log: list[tuple[int, str]]) -> str:
    return hashlib.sha256(json.encode(log)).hexdigest()[:32]


class GhostLog:
    """A ghost's moves. They are stored once, and rooms and records refer to them by their digest.

    A log never changes, so all the copies of a room share one, and comparing two reads no moves.
    """

    def __init__(self, digest: str, packed: bytes) -> None:
        self.digest = digest
        self.packed = packed

    @classmethod
    def of(cls, entries: list[LogEntry]) -> Self:
        digest = digest_of([(entry.time_ms, entry.move) for entry in entries])
        return cls(digest, zlib.compress(json.encode(entries)))

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> LogEntry:
        return self._entries[index]

    def __iter__(self) -> Iterator[LogEntry]:
        return iter(self._entries)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GhostLog) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __reduce__(self) -> tuple[type[Self], tuple[str, bytes]]:
        """A worker is sent only the packed form."""
        return type(self), (self.digest, self.packed)

    @cached_property
    def _entries(self) -> list[LogEntry]:
        return json.decode(zlib.decompress(self.packed), type=list[LogEntry])
