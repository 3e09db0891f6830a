"""How a room lies in Redis: reading its hash and logs, and the commands that write a change to it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from demonrace.protocol import Phase
from demonrace.server.clubs import roster, season_store
from demonrace.server.config import Config
from demonrace.server.open_races import lists, store
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import partition_of

from ..rules import lifecycle
from ..rules.state import GhostLog, LogEntry, RoomState, Tally
from . import past_races


@dataclass
class Snapshot:
    """A room at one instant of the store's clock, with one seat's log if it was asked for."""

    now: int
    fields: dict[str, str]
    room: RoomState | None
    tallies: dict[str, Tally]
    log_key: str
    log: bytes
    ghost_logs: Mapping[str, GhostLog]
    closes_at: int | None = None
    """The closing time of the open race that the room is for."""

    @property
    def revision(self) -> str:
        return self.fields.get("rev", "")

    def draft(self) -> RoomState:
        """Give a copy of the room to change."""
        return _read_room(self.fields["state"], self.ghost_logs)


def read_fields(flat: list[bytes]) -> dict[str, str]:
    words = [word.decode() for word in flat]
    return dict(zip(words[::2], words[1::2], strict=True))


def digests(fields: dict[str, str]) -> list[str]:
    """Name the ghosts' logs that a stored room refers to."""
    return fields.get("ghosts", "").split()


def read_snapshot(
    now: int,
    fields: dict[str, str],
    log_key: str,
    log: bytes | None,
    ghost_logs: Mapping[str, GhostLog],
    closes_at: bytes,
) -> Snapshot:
    tallies = {
        name.removeprefix("tally:"): read_tally(value)[0]
        for name, value in fields.items()
        if name.startswith("tally:")
    }
    room = _read_room(fields["state"], ghost_logs) if fields else None
    return Snapshot(
        now, fields, room, tallies, log_key, log or b"", ghost_logs, int(closes_at) if closes_at else None
    )


def _read_room(state: str, ghost_logs: Mapping[str, GhostLog]) -> RoomState:
    def ghost_log(_: type, stored: Any) -> GhostLog:
        """Data format 1 has the moves in place of their digest."""
        if isinstance(stored, str):
            return ghost_logs[stored]
        return GhostLog.of(msgspec.convert(stored, list[LogEntry]))

    return msgspec.json.decode(state, type=RoomState, dec_hook=ghost_log)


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
    key = partition.rooms + code
    fields = _fields(room)
    if before.fields.get("race") == fields.get("race"):
        stale = [name for name in before.fields if name.startswith("writer:") and name not in fields]
        changed = {name: value for name, value in fields.items() if before.fields.get(name) != value}
        commands: list[Command] = [("HDEL", key, *stale)] if stale else []
    else:
        changed, commands = fields, [("DEL", key)]
    commands.append(("HSET", key, *(word for field in changed.items() for word in field)))

    deadline = lifecycle.deadline(room, config)
    commands.append(("ZADD", partition.deadlines, "+inf" if deadline is None else deadline, code))
    if room.club:
        commands += roster.writes(code, before.room, room, before.now)
    if room.club and room.club.founded and before.room is None:
        commands.append(("SADD", partition.founded, code))
    if room.run and before.room is None:
        commands[:0] = store.beginning(code, room)
    return (
        commands + _ghost_writes(code, before, room.ghost_logs) + _node_writes(code, before, room.nodes, node)
    )


def can_wait(before: RoomState | None, room: RoomState) -> bool:
    """Say whether a full Redis may refuse a change: a new room, ghost or player, which no race needs."""
    if before is None:
        return room.club is None or room.club.founded
    newcomers = room.players.keys() - before.members.keys() - set(before.returning)
    return bool(newcomers) or room.challenge not in (None, before.challenge)


def removal(code: str, before: Snapshot, node: str) -> list[Command]:
    """Give the commands that leave nothing of a room but its records."""
    partition = partition_of(code)
    logs = [partition.log(code, player) for player in before.tallies]
    return [
        ("DEL", partition.rooms + code, partition.chat + code, *logs),
        (
            "DEL",
            *past_races.keys(code),
            *roster.keys(code),
            *season_store.keys(code),
            lists.club_key(code),
        ),
        ("SREM", partition.founded, code),
        ("SREM", partition.run_rooms, code),
        ("ZREM", partition.deadlines, code),
        *_ghost_writes(code, before, set()),
        *_node_writes(code, before, set(), node),
    ]


def _fields(room: RoomState) -> dict[str, str]:
    """Give the room itself, and beside it the little that the scripts need to know of it."""
    fields = {
        # Random, because a counter can repeat after Redis has lost writes.
        "rev": secrets.token_hex(8),
        "state": msgspec.json.encode(room, enc_hook=lambda log: log.digest).decode(),
        "ghosts": " ".join(sorted(log.digest for log in room.ghost_logs)),
        "nodes": " ".join(sorted(room.nodes)),
    }
    if room.run:
        fields["open"] = store.keys(room.run.open_race).state
    if race := room.race:
        fields |= {
            "race": str(race.number),
            "opens": str(race.starts_at),
            "closes": str(race.ends_at),
            "grace": str(room.settings.grace_s * 1000),
        }
        if room.phase == Phase.RACING and not race.end_reason:
            for player, seat in race.seats.items():
                if seat.open and not seat.handicap_s and (link := room.link(player)):
                    fields[f"writer:{player}"] = link.fence
    return fields


def _ghost_writes(code: str, before: Snapshot, logs: set[GhostLog]) -> list[Command]:
    key, old = partition_of(code).ghost_logs, set(digests(before.fields))
    return [
        *(("hold_log", key, log.digest, log.packed) for log in logs if log.digest not in old),
        *(("release_log", key, digest) for digest in old - {log.digest for log in logs}),
    ]


def _node_writes(code: str, before: Snapshot, nodes: set[str], me: str) -> list[Command]:
    """Keep each node's list of rooms, and tell the others that this one changed."""
    partition = partition_of(code)
    old = set(before.fields.get("nodes", "").split())
    commands: list[Command] = [("SREM", partition.served_by + node, code) for node in old - nodes]
    for node in nodes - old:
        commands += [
            ("SADD", partition.served_by + node, code),
            ("ZADD", partition.heartbeats, before.now, node),
        ]
    return commands + [("SPUBLISH", partition.channels + node, f"room {code}") for node in old - {me}]
