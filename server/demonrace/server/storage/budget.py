"""The budget of each Redis primary, an address's share of it, and the refusal of what is new."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import NamedTuple

from demonrace.protocol import Reason
from demonrace.server.errors import Refusal, ServerFull
from demonrace.server.metrics import Metrics
from demonrace.server.net.limits.quotas import shares_of
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import Partition
from demonrace.server.redis.store import Store

from .deployment import Deployment
from .ledger import Account, Item, Ledger, Survey, Tier
from .notices import MB, Notices

_DEFAULT_MB = 256
_SHARES = 8
# However small the server, an address may have this much, or else half of all.
_LEAST_SHARE, _LEAST_ROOMS = MB, 200
# The rest of a share is for its latest replays and newcomers, and the rest of the budget for the daily deal.
_KEPT_OF_SHARE, _KEPT_OF_BUDGET = 3 / 4, 7 / 8


class ItemKind(NamedTuple):
    """`evict` deletes an item and says whether it did. With none, the item is just its key.

    `expiry` names the setting for the age at which such items go. `restamp` is given the id of an item
    whose time is in the future.
    """

    evict: Callable[[Item], Awaitable[bool]] | None = None
    expiry: str | None = None
    restamp: Callable[[str], Awaitable[None]] | None = None


class Usage(NamedTuple):
    """One primary's budget, the bytes and the rooms that an address may have, and what is there."""

    allowed: int
    share: int
    rooms: int
    survey: Survey

    def refuses(self, account: Account) -> bool:
        """Say whether an address has used up its share with what cannot be evicted."""
        return account.kept > self.share * _KEPT_OF_SHARE or account.counts[Tier.KEPT, "room"] >= self.rooms

    def is_full(self, *, with_reserve: bool = False) -> bool:
        return self.survey.total.kept > self.allowed * (1 if with_reserve else _KEPT_OF_BUDGET)


class Budget:
    def __init__(self, store: Store, metrics: Metrics) -> None:
        self.kinds: dict[str, ItemKind] = {}
        self.store = store
        self.ledger = Ledger(store.router)
        self.deployment = Deployment(store)
        self.notices = Notices(store, self.deployment, metrics)
        self._usage: dict[Partition, Usage] = {}

    async def measure(self, partitions: Sequence[Partition]) -> Usage:
        """Read one primary's ledgers. Refusals go by the last reading."""
        config, memory = self.store.config, await self.store.memory.usage(partitions[0])
        allowed = (
            round(config.archive_mb * MB) or memory.limit // 2 or memory.machine // 4 or _DEFAULT_MB * MB
        )
        shares = shares_of(config.limits)

        def share(whole: int, least: int) -> int:
            return max(whole * shares // _SHARES, min(least, -(-whole // 2)))

        usage = Usage(
            allowed,
            share(allowed, _LEAST_SHARE),
            share(config.limits.rooms_in_all, _LEAST_ROOMS),
            await self.ledger.survey(partitions),
        )
        self._usage |= dict.fromkeys(partitions, usage)
        return usage

    def require_space(self, partition: Partition, what: str, *, with_reserve: bool = False) -> None:
        """Refuse something new if what is kept has filled the caller's share, or the budget."""
        self.require_share(partition, what, [self.deployment.caller()])
        if (usage := self._usage.get(partition)) and usage.is_full(with_reserve=with_reserve):
            self.notices.refused(what, "budget", usage.allowed, usage.survey)
            raise ServerFull

    def require_share(self, partition: Partition, what: str, owners: Collection[str]) -> None:
        """Refuse something new if each of its owners has used up its share."""
        usage = self._usage.get(partition)
        if usage is None or not owners:
            return
        accounts = usage.survey.owners
        if all(owner in accounts and usage.refuses(accounts[owner]) for owner in owners):
            self.notices.refused(what, "share", usage.share, usage.survey, min(owners))
            raise Refusal(Reason.SHARE_USED)

    async def evict(self, item: Item) -> bool:
        if evict := self.kinds.get(item.kind, ItemKind()).evict:
            return await evict(item)
        command = "evict", item.key, int(item.tier), item.time
        return bool(await atomic_batch.run(self.store.router, item.partition, command))
