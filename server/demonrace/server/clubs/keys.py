"""The keys of a club that lie beside its room, and its Lua."""

from demonrace.server.redis.keys import Partition, partition_of
from demonrace.server.redis.scripts import LuaFolder

LUA = LuaFolder(__package__)


def club_key(club: str, part: str) -> str:
    return partition_of(club).key("club", club, part)


def figures_key(club: str, copy: str) -> str:
    return club_key(club, f"figures:{copy}")


def clubs_key(partition: Partition) -> str:
    """Each club, with its founder and their address's tag unless it is the operator's."""
    return partition.key("clubs")
