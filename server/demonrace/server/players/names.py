"""Each player's current name. Results hold only ids, and `Names.show` alone turns those into what is shown.

A name is kept for whoever has been dealt into a race, and for whoever a feature lists.
"""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable

from demonrace.server import worker
from demonrace.server.errors import StoreDown
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS, Partition, partition_of
from demonrace.server.rooms.rules.finished_race import FinishedRace
from demonrace.server.rooms.rules.state import UNNAMED, RoomState
from demonrace.server.storage.budget import Budget
from demonrace.server.storage.ledger import Item, Tier

from . import bans
from .namesakes import Shown, told_apart

_MOST_INLINE, _READ_AT_ONCE = 200, 500


class Names:
    def __init__(self, budget: Budget) -> None:
        self._router = budget.store.router
        self._caller = budget.deployment.caller

    async def show(self, players: Iterable[str]) -> dict[str, Shown]:
        """Give what is shown for players who appear together. The banned and the erased have no name."""
        groups: dict[Partition, list[str]] = defaultdict(list)
        for player in dict.fromkeys(players):
            groups[partition_of(player)].append(player)
        names: dict[str, str] = {}
        for found in await asyncio.gather(*(self._read(*group) for group in groups.items())):
            names |= found
        return await (worker.INLINE if len(names) <= _MOST_INLINE else worker.SMALL).run(told_apart, names)

    async def labels(self, players: Iterable[str]) -> dict[str, str]:
        """As `show`, with each tag in its name."""
        return {player: shown.label for player, shown in (await self.show(players)).items()}

    async def label(self, player: str) -> str:
        return (await self.labels([player]))[player]

    async def stored(self, player: str) -> str | None:
        """Give a name as it is, even if it is not shown."""
        partition = partition_of(player)
        name = await self._router.call(partition, ("HGET", names_key(partition), player))
        return name.decode() if name else None

    async def all(self) -> AsyncIterator[tuple[str, str]]:
        for partition in PARTITIONS:
            cursor = None
            while cursor != b"0":
                scan = "HSCAN", names_key(partition), cursor or 0, "COUNT", _READ_AT_ONCE
                cursor, flat = await self._router.call(partition, scan)
                for player, name in zip(flat[::2], flat[1::2], strict=True):
                    yield player.decode(), name.decode()

    async def erase(self, player: str) -> None:
        """This also stops their tokens, and the storing of anything more for them."""
        partition = partition_of(player)
        await atomic_batch.run(self._router, partition, ("erase_player", names_key(partition), player))

    async def keep(self, player: str, name: str) -> None:
        await self._write("HSET", player, name, Tier.KEPT, self._caller())

    def keep_soon(self, player: str, name: str) -> None:
        """For someone who has only looked in. Their name is kept for good once they have raced."""
        self._send("HSET", player, name, Tier.NEWCOMER, self._caller())

    def note_changes(self, before: RoomState | None, room: RoomState) -> None:
        """Follow the names of a room's people, and keep those of whoever it deals in afresh."""
        was_in = before.members if before else {}
        for player, member in room.members.items():
            was = was_in.get(player)
            if was is None or was.own_name != member.own_name:
                self._send("replace_field", player, member.own_name, Tier.NEWCOMER, member.owner)
            if room.seat(player) and not (before and before.race and player in before.race.seats):
                self._send("HSETNX", player, member.own_name, Tier.NEWCOMER, member.owner)

    async def consume(self, race: FinishedRace) -> None:
        """Make up for any name that was lost as the race began, and keep those that its result needs."""
        tier = Tier.KEPT if race.person_banked or race.open_race else Tier.NEWCOMER
        await asyncio.gather(
            *(
                self._write("HSETNX", row.player, row.name, tier, race.owners.get(row.player, ""))
                for row in race.results
                if row.name
            )
        )

    async def evict(self, item: Item) -> bool:
        """The item is a name, or the mark of an erased player."""
        key = item.partition.key(f"{item.kind}s")
        command = "evict_field", item.key, key, item.id, int(item.tier), item.time
        return bool(await atomic_batch.run(self._router, item.partition, command))

    async def _read(self, partition: Partition, players: list[str]) -> dict[str, str]:
        names, banned = await asyncio.gather(
            self._router.call(partition, ("HMGET", names_key(partition), *players)),
            self._router.call(partition, ("SMISMEMBER", bans.key(partition), *players)),
        )
        found = zip(players, names, banned, strict=True)
        return {player: name.decode() if name and not masked else UNNAMED for player, name, masked in found}

    def _send(self, verb: str, player: str, name: str, tier: Tier, owner: str) -> None:
        """Nothing waits for this, since a room must go on while another partition's server is away."""
        with contextlib.suppress(StoreDown):
            self._write(verb, player, name, tier, owner).add_done_callback(
                lambda sent: sent.cancelled() or sent.exception()
            )

    def _write(self, verb: str, player: str, name: str, tier: Tier, owner: str) -> asyncio.Future[object]:
        partition = partition_of(player)
        return atomic_batch.run(
            self._router,
            partition,
            ("put_name", names_key(partition), verb, player, name.encode(), int(tier), owner),
        )


def names_key(partition: Partition) -> str:
    return partition.key("names")
