"""How many replicas must have a primary's writes before a node acts on them, and when fewer will do.

A primary that has been replaced looks, from inside, like one whose replica has died. So the number is lowered
only once the node has made sure that this primary is still the primary.
"""

import asyncio
import contextlib
import logging
import math
import time

from .address import Address
from .connection import Command, ReadOnlyError, RedisConnection, RedisError, ResponseError, pack, parse_info
from .url import Endpoint

log = logging.getLogger("demonrace")

SETTLE_S = 5.0
"""How long news of a failover may take to reach whoever is asked. Sentinels tell each other within 2 s."""
_CHECK_S = 0.5
_WAIT_MS = 1000
_SILENT_S = 2
_PROBE_S = 0.5
# A replica may also have been promoted to make a copy, and then the address never moves.
_ADDRESS_MOVES_S = 60


class Unreplicated(RedisError):
    """The primary's word cannot be relied on at the moment."""


class Replicas:
    """The replicas of one primary. `histories` has the replication ids that the node has met, on any."""

    def __init__(self, address: Address, place: Endpoint, histories: set[str], *, wait: bool) -> None:
        self.needed = 0
        self.barrier: Command = ()
        self._history: str | None = None
        self._address = address
        self._place = place
        self._wait = wait
        self._histories = histories
        self._known: list[Endpoint] = []
        self._promoted = False
        self._short_since: float | None = None
        self._checked: tuple[RedisConnection | None, float] = None, -math.inf

    async def check(self, connection: RedisConnection) -> None:
        """Count the replicas if that is due. Raise Unreplicated while some are missing, and may matter."""
        if not self._wait or (
            self._checked[0] is connection and time.monotonic() < self._checked[1] + _CHECK_S
        ):
            return
        info = await _replication(connection)
        if info.get("role", "master") != "master":
            raise ReadOnlyError("it is a read only replica, not the primary")
        if info.get("master_replid", self._history) != self._history:
            self._meet(info, watched=self._checked[0] is connection)
        live = _live(info, expected=self.needed > 0)
        if len(live) < self.needed:
            await self._make_sure(len(live))
            log.warning("Going on with %d replicas of Redis at %s:%d", len(live), *self._place)
        elif len(live) > self.needed:
            log.info("Waiting for %d replicas of Redis at %s:%d", len(live), *self._place)
        self.needed, self._known = len(live), live
        self._promoted, self._short_since = False, None
        self._checked = connection, time.monotonic()

    def question(self) -> list[bytes]:
        """Give the commands that end a batch.

        WAIT covers only a connection's own writes, so a last write makes it cover all that was read too. It
        asks for every replica, since the one that is promoted may be any of them.
        """
        if not self.needed:
            return []
        return [
            pack(self.barrier),
            pack(("WAIT", self.needed, _WAIT_MS)),
        ]

    async def confirm(self, connection: RedisConnection) -> None:
        """Read the replies to `question`, and raise unless the replicas have everything before it."""
        if self.needed:
            await connection.read()
            if await connection.read() < self.needed:
                raise Unreplicated(f"a replica has not confirmed its writes within {_WAIT_MS} ms")

    def _meet(self, info: dict[str, str], *, watched: bool) -> None:
        """Take in a server that is new to this node, or has been restarted or promoted.

        One that the node has `watched` all along also begins a new history, for its first replica or backup.
        """
        self._history = info["master_replid"]
        self._promoted = info.get("master_replid2") in self._histories
        self._histories.add(self._history)
        if self._promoted or not watched:
            # A primary keeps a backlog for an hour after its last replica has gone.
            self.needed = max(self.needed, int(info.get("repl_backlog_active", 0)))

    async def _make_sure(self, live: int) -> None:
        self._short_since = self._short_since or time.monotonic()
        waited = time.monotonic() - self._short_since
        if waited < SETTLE_S and not self._promoted:
            raise Unreplicated("it has lost a replica, and may be failing over")
        if self._address.mode:
            if not await self._address.vouches_for(self._place, live):
                raise Unreplicated(
                    f"it has lost a replica, and the {self._address.mode} has not confirmed it as primary"
                )
        elif waited < _ADDRESS_MOVES_S and any(await asyncio.gather(*map(self._is_rival, self._known))):
            raise Unreplicated("its replica has been promoted, and the address has yet to move there")

    async def _is_rival(self, replica: Endpoint) -> bool:
        connection = self._address.connection(replica)
        try:
            with contextlib.suppress(RedisError, OSError):
                info = await asyncio.wait_for(_replication(connection), _PROBE_S)
                return info.get("role") == "master" and info.get("master_replid") != self._history
        finally:
            await connection.close()
        return False


async def _replication(connection: RedisConnection) -> dict[str, str]:
    """Give nothing if this user may not ask. The node has warned of that."""
    await connection.send([pack(("INFO", "replication"))])
    try:
        return parse_info(await connection.read())
    except ResponseError:
        return {}


def _live(info: dict[str, str], *, expected: bool) -> list[Endpoint]:
    """A replica is online at offset 0 while it loads its copy. So is a sound one before the first write."""
    unwritten = expected and info.get("master_repl_offset") == "0"
    lines = [info.get(f"slave{number}", "") for number in range(int(info.get("connected_slaves", 0)))]
    replicas = [dict(pair.partition("=")[::2] for pair in line.split(",")) for line in lines]
    return [
        (replica["ip"], int(replica["port"]))
        for replica in replicas
        if replica.get("state") == "online" and int(replica.get("lag", 0)) <= _SILENT_S
        if unwritten or replica.get("offset") != "0"
    ]
