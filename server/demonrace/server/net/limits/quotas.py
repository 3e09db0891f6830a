"""What each client address has used of its limits on this node, and its share of the node's time."""

import asyncio
import time
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from demonrace.protocol import Limits, Reason

from .downloads import Downloads
from .gate import Gate
from .rate_limit import RateLimit
from .read_budget import ReadBudget

_DEALS_PER_MINUTE = 10
_MOVES_AT_ONCE = 32
_REQUESTS_AT_ONCE = 8


def shares_of(limits: Limits) -> int:
    """An operator who lets more people share an address gives it a larger share of everything."""
    return max(1, limits.connections_per_address // Limits().connections_per_address)


class Quota:
    def __init__(self, limits: Limits, address: str = "") -> None:
        self.address = address
        self.connections = 0
        self.rooms = RateLimit.per_minute(limits, Reason.TOO_MANY_ROOMS)
        self.open_races = RateLimit.per_minute(limits, Reason.TOO_MANY_OPEN_RACES)
        self.entries = RateLimit.per_minute(limits, Reason.TOO_MANY_ENTRIES)
        self.guesses = RateLimit.per_minute(limits, Reason.TOO_MANY_GUESSES)
        self.lookups = RateLimit.per_minute(limits, Reason.TOO_MANY_LOOKUPS)
        self.downloads = Downloads(self.lookups)
        shares = shares_of(limits)
        deals = shares * _DEALS_PER_MINUTE
        self.deals = RateLimit(deals, deals / 60)
        """The deals that it may take from the pool. Further ones are solved while it waits."""
        self.moves = Gate(shares * _MOVES_AT_ONCE)
        """For moves, and the requests that cost less than one."""
        self.requests = Gate(shares * _REQUESTS_AT_ONCE)
        self.http = Gate(shares * _REQUESTS_AT_ONCE)
        self.reads = ReadBudget(shares)
        self.turns: defaultdict[object, asyncio.Lock] = defaultdict(asyncio.Lock)
        """A lock for each thing that serves one job at a time, so that no address can fill its queue."""


CALLER: ContextVar[Quota | None] = ContextVar("caller", default=None)
"""The address that the running task works for. The tasks and timers that it starts inherit it."""


class Quotas:
    """An address is forgotten a minute after its last use, when its limits are whole again anyway."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._quotas: dict[str, Quota] = {}
        self._users: Counter[str] = Counter()
        self._idle_since: OrderedDict[str, float] = OrderedDict()

    @contextmanager
    def of(self, address: str) -> Iterator[Quota]:
        """Give an address's quota for the length of the block, and make it the running task's caller."""
        self._idle_since.pop(address, None)
        if address not in self._quotas:
            self._quotas[address] = Quota(self._limits, address)
        self._users[address] += 1
        CALLER.set(self._quotas[address])
        try:
            yield self._quotas[address]
        finally:
            self._release(address)

    def _release(self, address: str) -> None:
        now = time.monotonic()
        self._users[address] -= 1
        if not self._users[address]:
            del self._users[address]
            self._idle_since[address] = now
        while self._idle_since and next(iter(self._idle_since.values())) < now - 60:
            del self._quotas[self._idle_since.popitem(last=False)[0]]
