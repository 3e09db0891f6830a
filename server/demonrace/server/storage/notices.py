"""Tells the operator what was refused or evicted, why, and who filled the store."""

import contextlib
import logging
import time
from collections import Counter

from demonrace.server.errors import StoreDown
from demonrace.server.metrics import Metrics
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS
from demonrace.server.redis.store import Store

from .deployment import Deployment
from .ledger import Account, Survey

log = logging.getLogger("demonrace")

MB = 1024 * 1024
_KEY = PARTITIONS[0].key("storage-notices")
_MOST_STORED = 10
_REPEATED_AFTER_S = 3600
_KINDS_NAMED = 3
_WHY = {
    "share": "an address has filled its share of {:,.2f} MB",
    "budget": "the budget of {:,.2f} MB is full, which --archive-mb sets",
}


class Notices:
    """Each is counted in a metric. One of a sort is logged each hour, and stored for `admin memory`."""

    def __init__(self, store: Store, deployment: Deployment, metrics: Metrics) -> None:
        self._store = store
        self._deployment = deployment
        self._metrics = metrics
        self._told_at: dict[object, float] = {}
        self._unsaved: list[str] = []

    def refused(self, what: str, cause: str, limit: int, survey: Survey, owner: str | None = None) -> None:
        self._metrics.storage_refusals.labels(what, cause).inc()
        text = f"Refused a new {what}, because {_WHY[cause].format(limit / MB)}."
        self._tell(logging.WARNING, (what, cause, owner), text, survey, owner)

    def evicted(
        self,
        kinds: Counter[str],
        cause: str,
        limit: int = 0,
        survey: Survey | None = None,
        owner: str | None = None,
    ) -> None:
        for kind, count in kinds.items():
            self._metrics.evictions.labels(kind, cause).inc(count)
        if kinds:
            what = ", ".join(f"{kind} x {count:,}" for kind, count in kinds.most_common())
            why = _WHY.get(cause, "they are older than the operator allows").format(limit / MB)
            self._tell(logging.INFO, (cause, owner), f"Evicted {what}, because {why}.", survey, owner)

    def refused_by_number(self, what: str, cause: str, why: str) -> None:
        """This is for a thing that has a limit on its number, and none on its bytes."""
        self._metrics.storage_refusals.labels(what, cause).inc()
        self._tell(logging.WARNING, why, f"Refused a new {what}, because {why}.", None, None)

    def evicted_by_number(self, what: str, cause: str, which: str, why: str) -> None:
        self._metrics.evictions.labels(what, cause).inc()
        self._tell(logging.WARNING, which, f"Evicted the {what} {which}, because {why}.", None, None)

    async def save(self) -> None:
        texts, self._unsaved = self._unsaved, []
        if texts:
            with contextlib.suppress(StoreDown):
                commands = ("LPUSH", _KEY, *texts), ("LTRIM", _KEY, 0, _MOST_STORED - 1)
                await atomic_batch.run(self._store.router, PARTITIONS[0], *commands)

    async def latest(self) -> list[tuple[int, str]]:
        """Give the time and the text of each, the newest first."""
        stored = await self._store.router.call(PARTITIONS[0], ("LRANGE", _KEY, 0, -1))
        return [(int(at), text) for at, text in (each.decode().split(" ", 1) for each in stored)]

    def _tell(self, level: int, sort: object, text: str, survey: Survey | None, owner: str | None) -> None:
        now = time.monotonic()
        self._told_at = {each: at for each, at in self._told_at.items() if now - at < _REPEATED_AFTER_S}
        if sort in self._told_at:
            return
        self._told_at[sort] = now
        if survey and owner is None:
            text += f" It holds {contents(survey.total)}."
            owner = next(iter(survey.owners), None)
        if survey and owner:
            text += f" The address {owner} has {contents(survey.owners[owner])}."
        self._unsaved = [*self._unsaved, f"{self._store.now()} {text}"][-_MOST_STORED:]
        # The address itself goes only into the log, for an operator who wants to block it.
        address = self._deployment.address_of(owner or "")
        log.log(level, "%s%s", text, f" That address is {address}." if address else "")


def contents(account: Account) -> str:
    kinds = ", ".join(f"{kind} {size / MB:,.2f}" for kind, size in account.by_kind()[:_KINDS_NAMED])
    return f"{account.size() / MB:,.2f} MB ({kinds}), of which {account.kept / MB:,.2f} cannot be evicted"
