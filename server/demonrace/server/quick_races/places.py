"""Hands out the places in the room that is gathering for each game, on whichever node they are asked for."""

from demonrace.server.redis.keys import partition_of
from demonrace.server.redis.router import Router
from demonrace.server.redis.scripts import LuaFolder
from demonrace.server.rooms.rules import codes

from .rules.policy import GATHER_MS, SEATS

LUA = LuaFolder(__package__)
# For so long, a request whose answer was lost leads to the same room.
_KEPT_MS = 60_000


async def take(router: Router, game: str, kind: str, player: str, stale: str) -> str:
    """Give a room's code. The room may not be made yet. `stale` is one that had no place for the player."""
    partition = partition_of(queue := f"{game}:{kind}")
    keys = [partition.key("gathering", queue), partition.key("gathering", f"{queue}:{player}")]
    code = await router.run(
        partition, "take_place", keys, (stale, codes.new_code(), SEATS, GATHER_MS, _KEPT_MS)
    )
    return str(code.decode())
