"""The numeric options of `serve`. Each is a field of Limits or Config, with its default."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import typer

from demonrace.protocol import Limits
from demonrace.server.config import Config

Command = TypeVar("Command", bound=Callable[..., None])

# The groups in which the help and the manual show the options.
ACCESS, NODE, LIMITS, TIMES, STORAGE = "Access", "Running a node", "Limits", "Times", "Storage and deals"

_LIMITS = {
    "frame_bytes": "The size of an incoming frame.",
    "name_length": "Characters in a name.",
    "chat_length": "Characters in a chat line.",
    "chats_per_minute": "Chat lines from each connection.",
    "requests_per_s": "Requests from each connection, after the burst.",
    "request_burst": "Requests that a connection may send at once.",
    "moves_per_race": "Moves for each player in a race.",
    "hello_timeout_s": "Seconds that a new connection has to say hello.",
    "connections_per_address": "Connections from each address to this node.",
    "connections_per_node": "Connections to this node.",
    "rooms_per_minute": "New rooms from each address on this node.",
    "open_races_per_minute": "New open races from each address on this node.",
    "entries_per_minute": "New runs of open races from each address on this node.",
    "guesses_per_minute": "Wrong codes, passwords and keys from each address on this node.",
    "lookups_per_minute": "Replays, downloads, leaderboards and such for each address on this node.",
    "rooms_in_all": "Rooms in the store.",
    "spectators_per_room": "Spectators in a room.",
    "club_limit": "Clubs that players have founded. With 0, only the operator makes clubs.",
}
_TIMES = {
    "host_absence_s": "How long a host may be offline before another takes over.",
    "drop_wait_s": "How long a room waits for a player who drops before they are ready.",
    "offline_wait_s": "How long those who have finished a race wait for racers who are all offline.",
    "match_wait_s": "How long those who sit out a knockout wait for a race that does not start.",
    "host_wait_s": "How long a room waits for its host once all the others are ready.",
    "place_kept_s": "How long a full room keeps the place of a player who is offline.",
    "room_expiry_s": "How long a room lasts with nobody online and no race running.",
    "unused_room_expiry_s": "The same, for a room that never held a race.",
    "unused_club_expiry_s": "The same, for a player's club that has held no race that counts.",
    "club_expiry_s": "The same, for any club that a player founded. 0 is for ever.",
    "record_expiry_s": "How long the record of a race is kept. 0 is for as long as the budget allows.",
    "open_race_expiry_s": "How long an open race and its standings are kept after it closes. 0 is for ever.",
    "history_expiry_s": "How long a player's history is kept after their last race. 0 is for ever.",
}
_STORAGE = {
    "archive_mb": "The budget of each Redis primary. 0 is half its maxmemory, or else a quarter of its RAM.",
    "club_mb": "Megabytes of past races that each club keeps.",
    "stock": "Winnable deals to keep ready for each game. With none left, a start waits for the solver.",
}
_NODE_TIMES = {
    "node_timeout_s": "How long a node may be silent before its players count as offline.",
    "keepalive_s": "The time between pings on a quiet connection.",
    "drain_s": "How long a stopping node stays unready before it closes its connections.",
}
_CONFIG_GROUPS = {NODE: _NODE_TIMES, TIMES: _TIMES, STORAGE: _STORAGE}
# A node sends a heartbeat once a second, so a shorter time-out would take live nodes for dead.
_LEAST = {
    "frame_bytes": 1024,
    "drain_s": 0,
    "stock": 0,
    "archive_mb": 0,
    "club_limit": 0,
    "club_expiry_s": 0,
    "record_expiry_s": 0,
    "open_race_expiry_s": 0,
    "history_expiry_s": 0,
    "node_timeout_s": 2,
}
_MOST = 10**10


WaitForReplicas = Annotated[
    bool,
    typer.Option(
        envvar="DEMONRACE_WAIT_FOR_REPLICAS",
        rich_help_panel=NODE,
        help="Without waiting for Redis's replicas, a failover can lose the last moves.",
    ),
]


def with_tuning(command: Command) -> Command:
    """Turn a command's `**tuning` into an option for each limit and time."""
    limits = [_option(name, meaning, getattr(Limits(), name), LIMITS) for name, meaning in _LIMITS.items()]
    others = [option for group, names in _CONFIG_GROUPS.items() for option in _config_options(names, group)]
    return _with_options(command, limits + others)


def config_fields(tuning: dict[str, int]) -> dict[str, Any]:
    """Sort the options' values into keywords for Config."""
    others = {name: value for name, value in tuning.items() if name not in _LIMITS}
    return {"limits": Limits(**{name: tuning[name] for name in _LIMITS}), **others}


def _with_options(command: Command, options: list[inspect.Parameter]) -> Command:
    signature = inspect.signature(command)
    *own, _ = signature.parameters.values()
    command.__signature__ = signature.replace(parameters=own + options)  # type: ignore[attr-defined]
    command.__annotations__ = {option.name: option.annotation for option in own + options}
    return command


def _config_options(meanings: dict[str, str], group: str) -> list[inspect.Parameter]:
    return [_option(name, meaning, getattr(Config, name), group) for name, meaning in meanings.items()]


def _option(name: str, meaning: str, default: int, group: str) -> inspect.Parameter:
    option = typer.Option(
        envvar=f"DEMONRACE_{name.upper()}",
        min=_LEAST.get(name, 1),
        max=_MOST,
        metavar="SECONDS" if name.endswith("_s") and "_per_" not in name else "N",
        rich_help_panel=group,
        help=meaning,
    )
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[int, option]
    )
