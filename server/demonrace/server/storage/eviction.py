"""Brings each address within its share, and then a primary within its budget."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence

from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import Partition

from .budget import Budget, Usage
from .ledger import ALL, Account, Item, Tier

Order = Sequence[tuple[Tier, int | None]]
"""Tiers in the order in which they go, each with the age that its items must have."""

# Those who raced may be about to fetch the record, and a newcomer must have time to come back.
_NEW_MS, _NEVER_BACK_MS = 60_000, 30 * 24 * 3600 * 1000
_FIRST: Order = (Tier.EXPENDABLE, _NEW_MS), (Tier.NEWCOMER, _NEVER_BACK_MS)
_NEXT: Order = (Tier.REPLAY, _NEW_MS), (Tier.PRIZED, _NEW_MS)
_LAST: Order = [(tier, None) for tier in Tier if tier != Tier.KEPT]
_OF_ALL: Order = *_FIRST, *_NEXT, *_LAST
_OF_AN_ADDRESS: Order = *_FIRST, (Tier.IDLE, _NEW_MS), *_NEXT, *_LAST
# In a full budget, an address has only so much of its share for these before anyone else loses anything.
_CHEAP, _CHEAP_OF_SHARE = (Tier.EXPENDABLE, Tier.IDLE, Tier.NEWCOMER), 1 / 8
_MAKERS_IN_TURN = 3
_FEWEST_READ, _MOST_READ = 4, 32
_LEASE_MS = 5000


class Eviction:
    """One pass over one primary."""

    def __init__(self, budget: Budget, partitions: Sequence[Partition]) -> None:
        self._budget = budget
        self._partitions = partitions
        self._evicted: Counter[str] = Counter()

    async def run(self) -> Usage:
        """One node evicts at a time, since two would each free the same excess. Give what is left."""
        budget, first = self._budget, self._partitions[0]
        usage = await self._measure()
        if _excess(usage) <= 0 and not _over_their_share(usage):
            return usage
        router, lease = budget.store.router, (first.key("evicting"), budget.store.node)
        if not await atomic_batch.run(router, first, ("lease", *lease, _LEASE_MS)):
            return usage
        await self._keep_to_shares(await self._measure())
        await self._keep_to_budget(await self._measure())
        await atomic_batch.run(router, first, ("release", *lease))
        return await self._measure()

    async def _keep_to_shares(self, usage: Usage) -> None:
        for owner, account in _over_their_share(usage).items():
            rooms = _rooms(account) - usage.rooms
            await self._free(owner, account, [(Tier.IDLE, None)], rooms, lambda item: item.kind == "room")
            account = (await self._measure()).survey.owners.get(owner, Account()) if rooms > 0 else account
            await self._free(owner, account, _OF_AN_ADDRESS, account.size() - usage.share)
            self._report("share", usage.share, usage, owner)

    async def _keep_to_budget(self, usage: Usage) -> None:
        excess, owners = _excess(usage), usage.survey.owners
        cheap_order = [step for step in _OF_AN_ADDRESS if step[0] in _CHEAP]
        for owner, account in sorted(owners.items(), key=lambda each: -each[1].size(_CHEAP)):
            surplus = account.size(_CHEAP) - usage.share * _CHEAP_OF_SHARE
            excess -= await self._free(owner, account, cheap_order, min(excess, surplus))
        makers = sorted(owners.items(), key=lambda each: -each[1].size([Tier.EXPENDABLE]))
        for owner, account in makers[:_MAKERS_IN_TURN]:
            excess -= await self._free(owner, account, _FIRST, excess)
        await self._free(ALL, usage.survey.total, _OF_ALL, excess)
        self._report("budget", usage.allowed, usage)

    async def _free(
        self,
        owner: str,
        account: Account,
        order: Order,
        wanted: float,
        weight: Callable[[Item], int] = lambda item: item.size,
    ) -> int:
        """Evict an owner's items until their weight is `wanted`, or none is left. Give that weight."""
        budget, freed = self._budget, 0
        for tier, age in order:
            before, count = None if age is None else budget.store.now() - age, _FEWEST_READ
            while freed < wanted and account.size([tier]):
                chosen, expected = [], freed
                for item in await budget.ledger.oldest(self._partitions, owner, tier, before, count):
                    if expected < wanted:
                        chosen.append(item)
                        expected += weight(item)
                outcomes = await asyncio.gather(*map(budget.evict, chosen))
                gone = [item for item, evicted in zip(chosen, outcomes, strict=True) if evicted]
                if not gone:
                    break
                self._evicted.update(item.kind for item in gone)
                freed, count = freed + sum(map(weight, gone)), min(2 * count, _MOST_READ)
        return freed

    def _report(self, cause: str, limit: int, usage: Usage, owner: str | None = None) -> None:
        evicted, self._evicted = self._evicted, Counter()
        self._budget.notices.evicted(evicted, cause, limit, usage.survey, owner)

    async def _measure(self) -> Usage:
        return await self._budget.measure(self._partitions)


def _excess(usage: Usage) -> int:
    return usage.survey.total.size() - usage.allowed


def _rooms(account: Account) -> int:
    return account.counts[Tier.IDLE, "room"] + account.counts[Tier.KEPT, "room"]


def _over_their_share(usage: Usage) -> dict[str, Account]:
    return {
        owner: account
        for owner, account in usage.survey.owners.items()
        if account.size() > usage.share or _rooms(account) > usage.rooms
    }
