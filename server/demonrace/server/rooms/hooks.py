"""Where the core calls the features. `wiring.py` fills these lists."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from demonrace.protocol import GhostChoice, Record
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import Partition

from .rules.finished_race import FinishedRace
from .rules.logs import LogEntry
from .rules.policy import Policy
from .rules.race_line import RaceLine
from .rules.state import Challenge, RoomState


class RaceEnd(NamedTuple):
    """A race that is about to be committed as finished. `room` is back in its lobby."""

    code: str
    room: RoomState
    record: Record
    logs: dict[str, list[LogEntry]]
    line: RaceLine
    event: FinishedRace


FinishCommands = Callable[[RaceEnd], list[Command]]


@dataclass(frozen=True)
class Hooks:
    """Commands go into the room's own commit, so they may touch only its partition."""

    policies: list[type[Policy]]
    """Every kind of room that may be stored."""
    challenge: Callable[[GhostChoice], Awaitable[Challenge]]
    """Finds the recorded run that a host has chosen to race against."""
    name_of: Callable[[str], Awaitable[str]]
    """Gives the name that is shown for a player who is not in the room."""
    entry_checks: list[Callable[[str, str], Awaitable[None]]] = field(default_factory=list)
    """Each is given a room's key and a person, and may raise Refusal."""
    enrolments: list[Callable[[str, str], Awaitable[bool]]] = field(default_factory=list)
    """Each says whether a room that lists its members has a person on that list."""
    committing: list[Callable[[RoomState | None, RoomState], None]] = field(default_factory=list)
    """Each is given the room before and after, just ahead of a commit that may yet fail."""
    commit_commands: list[Callable[[str, RoomState | None, RoomState, int], list[Command]]] = field(
        default_factory=list
    )
    """Each is given the key, the room before and after, and the time. They run first, and may stop it."""
    finish_commands: list[FinishCommands] = field(default_factory=list)
    """These may run in a worker, so they must pickle."""
    finished: list[Callable[[FinishedRace], None]] = field(default_factory=list)
    """These are called on the node that has committed a race's end."""
    put_out: list[Callable[[str, str], Awaitable[None]]] = field(default_factory=list)
    """Each is given a room's key and a person whom its host has just put out."""
    removal_commands: list[Callable[[str, RoomState], Awaitable[list[Command]]]] = field(default_factory=list)
    updates: dict[str, Callable[[str], None]] = field(default_factory=dict)
    """By their kind, these take the updates that `Rooms.tell_nodes` sends."""
    resubscribed: list[Callable[[], None]] = field(default_factory=list)
    """These are called when such updates may have been lost."""
    sweeps: list[Callable[[Partition], Awaitable[None]]] = field(default_factory=list)
    """Each looks, once a second, for work in a partition that no node has done."""
