"""Format 2 had a room's kind in the fields `maker`, `standing` and `run`, and other names for a few more."""

import secrets
from collections import defaultdict
from typing import Any

from msgspec import json

from demonrace.server.clubs.rules.policy import ClubPolicy
from demonrace.server.migrations.step import Item
from demonrace.server.open_races.rules.runs import RunPolicy
from demonrace.server.redis.connection import Command
from demonrace.server.rooms.rules.friends import FriendsPolicy
from demonrace.server.rooms.rules.logs import GhostLog
from demonrace.server.rooms.rules.state import RoomState
from demonrace.server.rooms.store.room_layout import read_room


async def convert(item: Item) -> list[Command]:
    stored, open_race = await item.read("HMGET", item.key, "state", "open")
    if stored is None or "policy" in (room := json.decode(stored)):
        return []
    room["policy"] = _take_policy(room)
    room["returning"] = room.pop("dropped_spectators")
    room["extra_races"] = room.pop("open_races_counted", 0)
    if match := room.get("match"):
        _share_team_points(match, room.get("teams", {}))
    for member in room["members"].values():
        if link := member.pop("link", None):
            member["presence"] = {"node": link["node"], "fence": link["token"], "since": link["since"]}
    commands: list[Command] = [("HSET", item.key, "state", json.encode(room), "rev", secrets.token_hex(8))]
    if open_race:
        commands += [("HSET", item.key, "closer", open_race), ("HDEL", item.key, "open")]
    return commands


def read(converted: str) -> RoomState:
    """Give a room without its ghosts' logs."""
    unread: dict[str, GhostLog] = defaultdict(lambda: GhostLog("", b""))
    return read_room(converted, unread, FriendsPolicy | ClubPolicy | RunPolicy)


def _share_team_points(match: dict[str, Any], teams: dict[str, str]) -> None:
    """Points were kept by a team's name. Its members share them by their own points, or else equally."""
    match["teams"], match["team_shares"] = teams, {}
    for team, total in match.pop("team_points", {}).items():
        own = {p: match["entrants"].get(p, {}).get("points", 0) for p in teams if teams[p] == team}
        for player, points in own.items():
            part = points / sum(own.values()) if any(own.values()) else 1 / len(own)
            match["team_shares"][player] = total * part


def _take_policy(room: dict[str, Any]) -> dict[str, Any]:
    maker, club, run = (room.pop(field, None) for field in ("maker", "standing", "run"))
    if club:
        return {"type": "club", **club}
    if run:
        return {"type": "run", **run}
    # Format 1 did not say who made a room, and in format 2 a later host could ban them.
    return {"type": "friends", "maker": maker if maker and maker not in room["banned"] else room["host"]}
