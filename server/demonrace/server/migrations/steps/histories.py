"""Format 1 kept a player's history with no totals, and gave its lines no outcome."""

import asyncio
from typing import Any

from msgspec import convert as typed
from msgspec import json, msgpack

from demonrace.engine import deal
from demonrace.protocol import PastRace
from demonrace.server.migrations.step import Item
from demonrace.server.players import stats
from demonrace.server.players.totals import PlayerTotals
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import name_of

GAMES = "demon-fan", "demon-fan-hard", "demons-and-thieves"
_UNKNOWN = "unknown"


async def convert(item: Item) -> list[Command]:
    _, player = name_of(item.key)
    if ":" in player:  # Another of the player's lists.
        return []
    totals = item.partition.key("totals", player)
    bests = [item.partition.key("best", player, game) for game in GAMES]
    sets = [item.key, *bests]
    contents = await asyncio.gather(*(item.read("ZRANGE", key, 0, -1) for key in sets))
    commands: list[Command] = []
    lines = []
    for key, members in zip(sets, contents, strict=True):
        for stored in members:
            line = json.decode(stored)
            if "outcome" not in line:
                line["outcome"] = outcome_of(line, player)
                score = line["ended_at"] if key == item.key else line["time_ms"]
                commands += [("ZADD", key, score, json.encode(line)), ("ZREM", key, stored)]
            lines.append(line)
    if not commands:
        return []

    added = PlayerTotals()
    stats.add(added, player, typed(lines, list[PastRace]))
    if added.games:
        commands.append(("SET", totals, msgpack.encode(added), "NX"))
    return commands


def outcome_of(line: dict[str, Any], player: str) -> dict[str, Any]:
    """Give an outcome by which the line counts, and is a win, just if it was for version 0.2.0.

    A line does not say why its race ended, who else won it, or why it was not `counted`.
    """
    counts = line["counted"] or line["status"] == "won"
    # Only those who banked nothing share a place, and a game's deals all open with the same score.
    anyone_banked = line["place"] > 1 or line["score"] > deal(line["game"], "any").score
    has_winner = counts and line["racers"] > 1 and anyone_banked
    podium = [_UNKNOWN if line["place"] > 1 else player] if has_winner else []
    return {
        "end_reason": _UNKNOWN,
        "counts": counts,
        "winner": podium[0] if podium else None,
        "podium": podium,
        "no_records": None if line["counted"] else _UNKNOWN,
    }
