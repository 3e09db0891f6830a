"""What a deployment's processes take from Redis and not from their own options or clocks.

That is the settings that decide a deletion, whether the clock can be trusted, and the tags of addresses.
"""

import hmac
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import fields, replace
from datetime import timedelta

from msgspec import json

from demonrace.server.config import Config
from demonrace.server.net.limits.quotas import CALLER
from demonrace.server.redis.keys import PARTITIONS
from demonrace.server.redis.store import Store

log = logging.getLogger("demonrace")

JUMP_MS = 3600 * 1000
"""A clock that moves further than this between two looks has jumped, and is then distrusted for as long."""
PERIOD_MS = 30 * 24 * JUMP_MS
"""After this, addresses get new tags, and the salt that links the old ones to them is gone."""
_KEY = PARTITIONS[0].key("deployment")
_DELETION = tuple(option.name for option in fields(Config) if option.name.endswith(("_expiry_s", "_mb")))
# An operator's command changes rooms too, so it needs these as well.
_WAITS = "host_absence_s", "drop_wait_s", "offline_wait_s", "match_wait_s", "host_wait_s", "place_kept_s"
_SETTINGS = (*_DELETION, *_WAITS, "floor")
_MOST_ADDRESSES = 10_000


class Deployment:
    """The settings are those of the node that started last. They are put into `store.config`."""

    def __init__(self, store: Store) -> None:
        self.deadlines_changed: list[Callable[[], Awaitable[None]]] = []
        """These are called on one node, when deadlines that were worked out earlier may be too late."""
        self._store = store
        self._adopted = b""
        self._looked_at: int | None = None
        self._steady_at = 0
        self._period, self._salt = "", b""
        self._addresses: dict[str, str] = {}

    async def read(self) -> None:
        """Take the nodes' settings, for a process that is no node. Age deletes nothing in such a one."""
        if stored := await self._store.router.call(PARTITIONS[0], ("HGET", _KEY, "settings")):
            self._adopt(stored, _SETTINGS)

    async def look(self, *, starting: bool = False) -> None:
        """A node calls this once a second."""
        own = json.encode({name: getattr(self._store.config, name) for name in _SETTINGS})
        arguments = own, int(starting), secrets.token_hex(16), JUMP_MS, PERIOD_MS
        reply = await self._store.router.run(PARTITIONS[0], "deployment", [_KEY], arguments)
        self._looked_at, jump, earlier, stored, steady_at, period, self._salt = reply
        self._steady_at, self._period = int(steady_at or 0), period.decode()
        self._store.note_time(reply[0])
        self._adopt(stored, _DELETION)
        if jump:
            log.log(
                logging.INFO if starting and jump > 0 else logging.WARNING,
                "Redis's clock is %s %s than when a node last looked. Age deletes nothing for an hour.",
                timedelta(minutes=abs(jump) // 60_000),
                "later" if jump > 0 else "earlier",
            )
        if jump < 0 or earlier != stored:
            for hook in self.deadlines_changed:
                await hook()

    def trusts(self, now: int) -> bool:
        """Say whether something may be deleted for its age at this reading of the store's clock."""
        seen = self._looked_at
        return seen is not None and abs(now - seen) < JUMP_MS and now >= self._steady_at

    def caller(self) -> str:
        """Give the tag of the address that the running task works for, or "" if there is none."""
        quota = CALLER.get()
        if quota is None or not self._salt:
            return ""
        tag = f"{self._period}-{hmac.digest(self._salt, quota.address.encode(), 'sha256')[:3].hex()}"
        if len(self._addresses) >= _MOST_ADDRESSES:
            self._addresses.clear()
        self._addresses[tag] = quota.address
        return tag

    def is_past(self, tag: str) -> bool:
        return bool(tag) and tag.partition("-")[0] != self._period

    def address_of(self, tag: str) -> str | None:
        """Only a node that an address has lately called knows it, and only in memory."""
        return self._addresses.get(tag)

    def _adopt(self, stored: bytes, names: Iterable[str]) -> None:
        if stored != self._adopted:
            settings, self._adopted = json.decode(stored), stored
            known = {name: settings[name] for name in names if name in settings}
            self._store.config = replace(self._store.config, **known)
