"""Clubs' leaderboards. These structs are the storage format: add to them only with defaults."""

import msgspec
from msgspec import Struct

from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router

# Far longer than a race can wait in the outbox of a deployment that is running.
_REMEMBERED_S = 30 * 24 * 3600


class Career(Struct, kw_only=True):
    """What one player has done in a period. `won_at` and `best_at` settle ties for whoever was first.

    Someone who has won without ever clearing a deal, or only in a relaxed room, has no `best_ms`.
    """

    name: str
    best_ms: int | None = None
    best_id: str = ""
    best_at: int = 0
    wins: int = 0
    won_id: str = ""
    won_at: int = 0


class Leaders(Struct, kw_only=True):
    """A club's players at one game."""

    week: str = ""
    this_week: dict[str, Career] = {}
    all_time: dict[str, Career] = {}


class LeaderboardStore:
    def __init__(self, router: Router) -> None:
        self._call = router.call

    async def read(self, club: str, game: str) -> Leaders:
        partition = partition_of(club)
        stored = await self._call(partition, ("GET", partition.key("leaders", club, game)))
        return msgspec.json.decode(stored, type=Leaders) if stored else Leaders()

    async def has_counted(self, club: str, race_id: str) -> bool:
        partition = partition_of(club)
        return bool(await self._call(partition, ("EXISTS", partition.key("counted", race_id))))

    def replace_commands(self, club: str, game: str, leaders: Leaders, race_id: str) -> list[Command]:
        """Give the commands that replace a leaderboard with one that has counted a race."""
        partition = partition_of(club)
        return [
            ("SET", partition.key("leaders", club, game), msgspec.json.encode(leaders)),
            ("SET", partition.key("counted", race_id), 1, "EX", _REMEMBERED_S),
        ]

    def remove_command(self, club: str, game: str) -> Command:
        return "DEL", partition_of(club).key("leaders", club, game)
