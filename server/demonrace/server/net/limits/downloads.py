"""The limit on large answers to one address, over a socket or over HTTP."""

from typing import Protocol

from demonrace.protocol import Reason
from demonrace.server.errors import Refusal

from .rate_limit import RateLimit

_BYTES_PER_LOOKUP = 256 * 1024
_LARGE_BYTES = 1024 * 1024
_MOST_UNREAD_BYTES = 16 * 1024 * 1024


class Reader(Protocol):
    @property
    def unsent_bytes(self) -> int: ...


class Downloads:
    __slots__ = ("_lookups", "_readers")

    def __init__(self, lookups: RateLimit) -> None:
        self._lookups = lookups
        self._readers: set[Reader] = set()

    def take(self, reader: Reader, size: int) -> None:
        """Count an answer just before it is written. A large one is refused while others lie unread."""
        if size > _LARGE_BYTES:
            self._admit(reader)
        self._lookups.spend(size // _BYTES_PER_LOOKUP)

    def _admit(self, reader: Reader) -> None:
        self._readers = {each for each in self._readers if each.unsent_bytes}
        if sum(each.unsent_bytes for each in self._readers) > _MOST_UNREAD_BYTES:
            raise Refusal(Reason.UNREAD_DOWNLOADS, retry_ms=1000)
        self._readers.add(reader)
