"""The keys of a club that lie beside its room, and its Lua."""

from demonrace.server.redis.keys import Partition, partition_of
from demonrace.server.redis.scripts import LuaFolder

LUA = LuaFolder(__package__)


def club_key(club: str, part: str) -> str:
    return partition_of(club).key("club", club, part)


def founded_key(partition: Partition) -> str:
    return partition.key("founded")
