"""Format 1 kept wins with a room's members and ghosts' moves in the room, and gave its races no outcome."""

import secrets
from typing import Any

from msgspec import convert as typed
from msgspec import json

from demonrace.server.migrations.step import Item
from demonrace.server.redis.connection import Command
from demonrace.server.rooms.rules.logs import GhostLog, LogEntry


async def convert(item: Item) -> list[Command]:
    if (stored := await item.read("HGET", item.key, "state")) is None:
        return []
    room = json.decode(stored)
    for player, member in room["members"].items():
        if wins := member.pop("wins", 0):
            room.setdefault("wins", {})[player] = wins
    races = [race for race in (room["race"], room["previous"]) if race]
    for race in races:
        if race["standings"] is not None and not race.get("outcome"):
            race["outcome"] = _outcome(race)
    ghosts = [ghost for race in races for ghost in race["ghosts"].values()]
    logs = _take_logs(ghosts + ([room["challenge"]["ghost"]] if room["challenge"] else []))
    if room == json.decode(stored):
        return []
    commands: list[Command] = [("HSET", item.key, "state", json.encode(room), "rev", secrets.token_hex(8))]
    if logs:
        commands.append(("HSET", item.key, "ghosts", " ".join(sorted(log.digest for log in logs))))
        commands += [("hold_log", item.partition.key("ghost-logs"), log.digest, log.packed) for log in logs]
    return commands


def _take_logs(ghosts: list[dict[str, Any]]) -> set[GhostLog]:
    """Put digests in the place of the moves. A room has the moves of all its ghosts, or of none."""
    logs = set()
    for ghost in ghosts:
        if isinstance(ghost["log"], list):
            log = GhostLog.of(typed(ghost["log"], list[LogEntry]))
            ghost["log"] = log.digest
            logs.add(log)
    return logs


def _outcome(race: dict[str, Any]) -> dict[str, Any]:
    """Give what version 0.2.0 showed for it, whatever today's rules are."""
    standings = race["standings"]
    cleared = any(row["status"] == "won" for row in standings)
    counts = cleared or race["end_reason"] not in ("host", "operator")
    banked = [row["player"] for row in standings if row["score"] > race["opening_score"]]
    podium = banked[:3] if counts and len(standings) > 1 else []
    return {
        "end_reason": race["end_reason"],
        "counts": counts,
        "winner": podium[0] if podium else None,
        "podium": podium,
        "no_records": "chosen_seed" if race["seed_chosen"] else None if counts else "cut_short",
    }
