"""How a room lies in Redis: reading its hash and logs, and the commands that write a change to it."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from demonrace.protocol import Phase
from demonrace.server.config import Config
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of
from demonrace.server.storage.ledger import Tier

from ..rules import lifecycle
from ..rules.logs import GhostLog, LogEntry
from ..rules.state import RoomState, Tally
from . import keys, mentions

_BYTES_PER_MOVE, _SIZE_STEP = 30, 1024


@dataclass
class Snapshot:
    """A room at one instant of the store's clock, with the logs that were asked for, by player."""

    now: int
    fields: dict[str, str]
    room: RoomState | None
    tallies: dict[str, Tally]
    logs: dict[str, bytes]
    draft: Callable[[], RoomState]
    """Gives a copy of the room to change."""
    closes_at: int | None = None
    """The `closes` of the hash that the room's field `closer` names. No move is taken after it."""

    @property
    def revision(self) -> str:
        return self.fields.get("rev", "")


def read_fields(flat: list[bytes]) -> dict[str, str]:
    words = [word.decode() for word in flat]
    return dict(zip(words[::2], words[1::2], strict=True))


def digests(fields: dict[str, str]) -> list[str]:
    """Name the ghosts' logs that a stored room refers to."""
    return fields.get("ghosts", "").split()


def read_room(state: str, ghost_logs: Mapping[str, GhostLog], policies: Any) -> RoomState:
    """`policies` is the union of their types."""

    def decoded(kind: type, stored: Any) -> object:
        return ghost_logs[stored] if kind is GhostLog else msgspec.convert(stored, policies)

    return msgspec.json.decode(state, type=RoomState, dec_hook=decoded)


def read_tallies(fields: dict[str, str]) -> dict[str, Tally]:
    return {
        name.removeprefix("tally:"): read_tally(value)[0]
        for name, value in fields.items()
        if name.startswith("tally:")
    }


def read_tally(text: str) -> tuple[Tally, str]:
    """Give a tally and the move that made it."""
    seq, time_ms, order, score, status, stuck, move = text.split()
    return Tally(int(seq), int(score), int(time_ms), int(order), status, stuck == "1"), move


def read_log(text: bytes) -> list[LogEntry]:
    lines = map(str.split, text.decode().splitlines())
    return [LogEntry(int(time_ms), int(order), int(score), move) for time_ms, order, score, move in lines]


def read_moves(text: bytes) -> list[str]:
    """Give the last of each line's four words. That is all a resume needs, and far cheaper than entries."""
    return text.decode().split()[3::4]


def writes(code: str, before: Snapshot, room: RoomState, node: str, config: Config) -> list[Command]:
    """Give the commands that turn `before` into `room`."""
    partition = partition_of(code)
    key = keys.room(code)
    fields = _fields(room)
    if before.fields.get("race") == fields.get("race"):
        stale = [name for name in before.fields if name.startswith("writer:") and name not in fields]
        changed = {name: value for name, value in fields.items() if before.fields.get(name) != value}
        commands: list[Command] = [("HDEL", key, *stale)] if stale else []
    else:
        changed, commands = fields, [("DEL", key)] if before.room else []
    commands.append(("HSET", key, *(word for field in changed.items() for word in field)))

    commands.append(deadline_command(code, lifecycle.deadline(room, config)))
    people = room.people
    commands += mentions.room_commands(code, before.room.people if before.room else set(), people)
    state_bytes = len(fields["state"]) + mentions.BYTES * len(people)
    commands.append(ledger_command(code, room, state_bytes, before.tallies))
    if room.policy.single_race and before.room is None:
        commands.append(("SADD", keys.uncounted(partition), code))
    return (
        commands + _ghost_writes(code, before, room.ghost_logs) + _node_writes(code, before, room.nodes, node)
    )


def deadline_command(code: str, deadline: int | None) -> Command:
    return "ZADD", keys.deadlines(partition_of(code)), "+inf" if deadline is None else deadline, code


def ledger_command(code: str, room: RoomState, state_bytes: int, tallies: dict[str, Tally]) -> Command:
    """The size is in whole steps, so that most changes to a room leave the ledger alone."""
    moves = sum(tally.seq for tally in tallies.values()) if room.running else 0
    size = state_bytes + _BYTES_PER_MOVE * moves + sum(len(log.packed) for log in room.ghost_logs)
    tier = Tier.IDLE if is_idle(room) else Tier.KEPT
    time = room.running.starts_at if room.running else room.empty_since or 0
    rounded = (size // _SIZE_STEP + 2) * _SIZE_STEP
    return "enter_room", _item(code, room), keys.past_races(code), rounded, int(tier), time, room.owner


def is_idle(room: RoomState) -> bool:
    """Say whether a room may go to make space."""
    return room.unused_until(0) is not None and not (room.policy.lasting or room.policy.single_race)


def can_wait(before: RoomState | None, room: RoomState) -> bool:
    """Say whether a full Redis may refuse a change: a new room, ghost or player, which no race needs."""
    if before is None:
        return not room.policy.essential
    newcomers = room.players.keys() - before.members.keys() - set(before.returning)
    return bool(newcomers) or (
        room.challenge is not None and room.challenge.ghost.log not in before.ghost_logs
    )


def removal(code: str, before: Snapshot, node: str) -> list[Command]:
    """Give the commands that leave nothing of a room but its records."""
    partition = partition_of(code)
    logs = [keys.log(code, player) for player in before.tallies]
    return [
        ("DEL", keys.room(code), keys.past_races(code), *logs),
        ("delete_chat", keys.chat(code), "", ""),
        *(("forget", key) for key in (_item(code, before.room), keys.past_races(code))),
        *mentions.room_commands(code, before.room.people if before.room else set(), set()),
        ("SREM", keys.uncounted(partition), code),
        ("ZREM", keys.deadlines(partition), code),
        *_ghost_writes(code, before, set()),
        *_node_writes(code, before, set(), node),
    ]


def _item(code: str, room: RoomState | None) -> str:
    """A room for a single race is of another kind in the ledger, since `rooms_in_all` leaves it out."""
    return partition_of(code).key("run" if room and room.policy.single_race else "room", code)


def _fields(room: RoomState) -> dict[str, str]:
    """Give the room itself, and beside it the little that the scripts need to know of it."""
    fields = {
        # Random, because a counter can repeat after Redis has lost writes.
        "rev": secrets.token_hex(8),
        "state": msgspec.json.encode(room, enc_hook=lambda log: log.digest).decode(),
        "ghosts": " ".join(sorted(log.digest for log in room.ghost_logs)),
        "nodes": " ".join(sorted(room.nodes)),
    }
    if race := room.race:
        fields |= {
            "race": str(race.number),
            "opens": str(race.starts_at),
            "closes": str(race.ends_at),
            "grace": str(room.settings.grace_s * 1000),
        }
        if room.phase == Phase.RACING and not race.end_reason:
            for player, seat in race.seats.items():
                if seat.open and not seat.handicap_s and (presence := room.presence(player)):
                    fields[f"writer:{player}"] = presence.fence
    return fields


def _ghost_writes(code: str, before: Snapshot, logs: set[GhostLog]) -> list[Command]:
    key, old = keys.ghost_logs(partition_of(code)), set(digests(before.fields))
    return [
        *(("hold_log", key, log.digest, log.packed) for log in logs if log.digest not in old),
        *(("release_log", key, digest) for digest in old - {log.digest for log in logs}),
    ]


def _node_writes(code: str, before: Snapshot, nodes: set[str], me: str) -> list[Command]:
    """Keep each node's list of rooms, and tell the others that this one changed."""
    partition = partition_of(code)
    old = set(before.fields.get("nodes", "").split())
    commands: list[Command] = [("SREM", keys.served_by(partition, node), code) for node in old - nodes]
    for node in nodes - old:
        commands += [
            ("SADD", keys.served_by(partition, node), code),
            ("ZADD", keys.heartbeats(partition), before.now, node),
        ]
    return commands + [("SPUBLISH", partition.channels + node, f"room {code}") for node in old - {me}]
