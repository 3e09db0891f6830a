"""The ledger, which knows the size, the tier, the time and the owner of each item in the budget."""

import asyncio
import math
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from enum import IntEnum
from typing import NamedTuple

import msgspec

from demonrace.server.redis.keys import Partition
from demonrace.server.redis.router import Router
from demonrace.server.redis.scripts import LuaFolder

LUA = LuaFolder(__package__, keys=["ledger", "ledger:accounts", "ledger:owners", "ledger:order"])
ALL = "*"
"""The owner of everything."""
_OWNERS_SURVEYED = 16
_read_account = msgspec.json.Decoder(dict[str, tuple[int, int]]).decode


class Tier(IntEnum):
    """What an item is worth. `eviction.py` has the order in which tiers go. The numbers are stored."""

    EXPENDABLE = 0
    """Reviews, bots' races, and races in which no person banked a card."""
    IDLE = 1
    """Chat, and friends' rooms with nobody in them."""
    REPLAY = 2
    """Other records, and the lines of a player's recent races."""
    PRIZED = 3
    """The record of a personal best, or of a race in a lasting room."""
    NEWCOMER = 4
    """All that is stored for someone who has raced once."""
    KEPT = 5
    """What is in use or has been earned. It never goes to make room."""


class Item(NamedTuple):
    """`owner` is the tag of the address that made it, if one is known."""

    time: int
    kind: str
    id: str
    size: int
    tier: Tier
    owner: str
    partition: Partition

    @property
    def key(self) -> str:
        return self.partition.key(self.kind, self.id)


class Account:
    """The number and the bytes of one owner's items, by their tier and kind."""

    def __init__(self) -> None:
        self.counts: Counter[tuple[Tier, str]] = Counter()
        self.sizes: Counter[tuple[Tier, str]] = Counter()

    def size(self, tiers: Container[Tier] = tuple(Tier)) -> int:
        return sum(size for (tier, _), size in self.sizes.items() if tier in tiers)

    @property
    def kept(self) -> int:
        return self.size([Tier.KEPT])

    def by_kind(self) -> list[tuple[str, int]]:
        """Give the bytes of each kind, the largest first."""
        sizes: Counter[str] = Counter()
        for (_, kind), size in self.sizes.items():
            sizes[kind] += size
        return sizes.most_common()


class Survey(NamedTuple):
    """Some partitions' items in all, and those of their largest owners, the largest first."""

    total: Account
    owners: dict[str, Account]


class Ledger:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def survey(self, partitions: Sequence[Partition]) -> Survey:
        """An owner's account leaves out any partition in which many others have more."""
        accounts: dict[str, Account] = defaultdict(Account)
        calls = (
            self._router.run(
                p, "survey", [p.key("ledger:owners"), p.key("ledger:accounts")], [_OWNERS_SURVEYED]
            )
            for p in partitions
        )
        for names, stored in await asyncio.gather(*calls):
            for name, text in zip(names, stored, strict=True):
                account = accounts[name.decode()]
                for heading, (count, size) in _read_account(text).items():
                    group = Tier(int(heading[0])), heading[1:]
                    account.counts[group] += count
                    account.sizes[group] += size
        total = accounts.pop(ALL, Account())
        return Survey(total, dict(sorted(accounts.items(), key=lambda each: -each[1].sizes.total())))

    async def oldest(
        self, partitions: Sequence[Partition], owner: str, tier: Tier, before: int | None, count: int
    ) -> list[Item]:
        """Give an owner's oldest items of a tier in order, with at most `count` from each partition."""
        start = f"{owner} {tier:d} "
        bounds = f"[{start}", f"({start}{'~' if before is None else f'{before:014}'}"

        async def of(partition: Partition) -> list[Item]:
            command = "ZRANGE", partition.key("ledger:order"), *bounds, "BYLEX", "LIMIT", 0, count
            rows = (each.decode().split(" ", 4)[2:] for each in await self._router.call(partition, command))
            return [_item(name, size, tier, time, owner, partition) for time, size, name in rows]

        lists = await asyncio.gather(*map(of, partitions))
        # Past the end of a list that was cut short, its partition may have older items than the others show.
        known_up_to = min((items[-1].time for items in lists if len(items) == count), default=math.inf)
        return sorted(item for items in lists for item in items if item.time <= known_up_to)

    async def tier(self, partition: Partition, kind: str, id: str) -> Tier | None:
        entry = await self._router.call(partition, ("HGET", partition.key("ledger"), f"{kind}:{id}"))
        return Tier(int(entry.split()[1])) if entry else None

    async def scan(self, partition: Partition, cursor: int, count: int) -> tuple[int, list[Item]]:
        """Give the next cursor, which is 0 after the last, and about `count` items."""
        command = "HSCAN", partition.key("ledger"), cursor, "COUNT", count
        following, flat = await self._router.call(partition, command)
        items = []
        for name, entry in zip(flat[::2], flat[1::2], strict=True):
            size, tier, time, owner = entry.decode().split(" ")
            items.append(_item(name.decode(), size, Tier(int(tier)), time, owner, partition))
        return int(following), items


def _item(name: str, size: str, tier: Tier, time: str, owner: str, partition: Partition) -> Item:
    kind, _, id = name.partition(":")
    return Item(int(time), kind, id, int(size), tier, owner, partition)
