"""The keys of rooms, and their Lua."""

import secrets

from demonrace.server.redis.keys import Partition, drawn_beside, partition_of
from demonrace.server.redis.scripts import LuaFolder

LUA = LuaFolder("demonrace.server.rooms", keys=["ghost-logs", "mentions"])


def room(code: str) -> str:
    return partition_of(code).key("room", code)


def log(code: str, player: str) -> str:
    return partition_of(code).key("log", code, player)


def chat(code: str) -> str:
    return partition_of(code).key("chat", code)


def past_races(code: str) -> str:
    return partition_of(code).key("past-races", code)


def ghost_logs(partition: Partition) -> str:
    return partition.key("ghost-logs")


def deadlines(partition: Partition) -> str:
    return partition.key("deadlines")


def heartbeats(partition: Partition) -> str:
    return partition.key("heartbeats")


def served_by(partition: Partition, node: str) -> str:
    return partition.key("served", node)


def uncounted(partition: Partition) -> str:
    """The rooms that do not count against `rooms_in_all`, since a feature limits them."""
    return partition.key("uncounted-rooms")


def new_race_id(code: str) -> str:
    """Draw an id in the room's own partition, so that results and record are written in one step."""
    return drawn_beside(code, lambda: secrets.token_hex(16))
