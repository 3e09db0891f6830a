"""The latest open races of each player and each club, and each player's streaks at the daily deal.

A player's two keys are items of the kind `history` in the ledger.
"""

from datetime import date

from demonrace.server.clubs.keys import club_key
from demonrace.server.clubs.rules.policy import club_of
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import Partition, partition_of
from demonrace.server.rooms.rules.state import RoomState
from demonrace.server.storage.budget import Budget
from demonrace.server.storage.ledger import Tier

from .rules.daily import STREAK_GAP_DAYS

KEPT = 30


class OpenRaceLists:
    """A list may name an open race that has gone, or that a failure kept from being made or entered."""

    def __init__(self, budget: Budget) -> None:
        self._router = budget.store.router
        self._caller = budget.deployment.caller

    async def of_player(self, player: str) -> list[str]:
        return await self._read(*_history(player, "open"))

    async def of_club(self, club: str) -> list[str]:
        return await self._read(partition_of(club), club_key(club, "open"))

    async def add_for_player(self, player: str, race_id: str, now: int) -> None:
        partition, key = _history(player, "open")
        await atomic_batch.run(
            self._router, partition, *_add_commands(key, race_id, now), self._entry(key, Tier.REPLAY, now)
        )

    async def add_for_club(self, club: str, race_id: str, now: int) -> None:
        await atomic_batch.run(
            self._router, partition_of(club), *_add_commands(club_key(club, "open"), race_id, now)
        )

    async def streaks(self, player: str, game: str) -> list[tuple[int, int]]:
        """Give the ordinal of the last day of each of the player's latest streaks, and its length."""
        partition, key = _history(player, "streaks")
        numbers = [
            int(each) for each in (await self._router.call(partition, ("HGET", key, game)) or b"").split()
        ]
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    async def add_day(self, player: str, game: str, day: date, now: int) -> None:
        partition, key = _history(player, "streaks")
        command = "add_day", key, game, day.toordinal(), STREAK_GAP_DAYS
        await atomic_batch.run(self._router, partition, command, self._entry(key, Tier.KEPT, now))

    async def erase(self, player: str) -> None:
        for partition, key in _history(player, "open"), _history(player, "streaks"):
            await atomic_batch.run(self._router, partition, ("DEL", key), ("forget", key))

    async def _read(self, partition: Partition, key: str) -> list[str]:
        return [each.decode() for each in await self._router.call(partition, ("ZRANGE", key, 0, -1))]

    def _entry(self, key: str, tier: Tier, now: int) -> Command:
        return "enter_player_list", key, int(tier), now, self._caller()


async def removal_commands(code: str, room: RoomState) -> list[Command]:
    return [("DEL", club_key(code, "open"))] if club_of(room) else []


def _history(player: str, part: str) -> tuple[Partition, str]:
    partition = partition_of(f"{player}:{part}")
    return partition, partition.key("history", player, part)


def _add_commands(key: str, race_id: str, now: int) -> list[Command]:
    return [("ZADD", key, now, race_id), ("ZREMRANGEBYRANK", key, 0, -KEPT - 1)]
