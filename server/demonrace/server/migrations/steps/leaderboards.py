"""Formats 1 and 2 kept a club's leaderboards apart from its list of races, which lacked some of their races.

What the list cannot account for becomes the fold's starting value. A stored state has no `basis`, so each
club's next step starts a recount, which also works its ratings out again.
"""

import contextlib
import zlib
from collections.abc import Iterable
from typing import Any

from msgspec import convert as typed
from msgspec import json
from msgspec.structs import replace

from demonrace.protocol import Status
from demonrace.server.clubs import race_numbers, season_store
from demonrace.server.clubs.rules import leaderboards
from demonrace.server.clubs.rules.leaderboards import Career, Leaders
from demonrace.server.clubs.rules.seasons import Tables
from demonrace.server.clubs.season_store import SeasonState
from demonrace.server.migrations.step import MOST_COMMANDS, Item
from demonrace.server.redis.connection import Command
from demonrace.server.redis.keys import name_of
from demonrace.server.rooms.rules.race_line import RaceLine
from demonrace.server.rooms.store import keys, past_races

from ..step import UNREADABLE
from . import names


async def complete_lines(item: Item) -> list[Command]:
    """Add to a club's lines what only the leaderboards needed."""
    _, club = name_of(item.key)
    if not await item.read("EXISTS", race_numbers.key(club)):
        return []
    commands: list[Command] = []
    careers: dict[str, Any] = {}
    for line in await _lines(item, club):
        if line.game not in careers:
            stored = await item.read("GET", item.partition.key("leaders", club, line.game))
            careers[line.game] = json.decode(stored)["all_time"] if stored else {}
        if not line.sets_records and (complete := await _completed(item, line, careers[line.game])) != line:
            commands += past_races.line_commands(club, complete)
        if len(commands) >= MOST_COMMANDS:
            break
    return commands


async def convert(item: Item) -> list[Command]:
    if not (stored := await item.read("GET", item.key)):
        return []
    club, game = name_of(item.key)[1].split(":")
    old = json.decode(stored)
    times = {player: max(c["best_at"], c["won_at"]) for player, c in old["all_time"].items()}
    await names.seed(item, [(player, c["name"], times[player]) for player, c in old["all_time"].items()])

    text = await item.read("HGET", season_store.state_key(club), "state")
    state = json.decode(text, type=SeasonState) if text else SeasonState()
    waiting = await _waiting(item)
    lines = [line for line in await _lines(item, club) if line.game == game and line.id not in waiting]
    base = _without(old, lines)
    for lost, into in state.seasons.merges.items():
        leaderboards.merge(base, lost, into)
    shown = _without(old, (line for line in lines if line.number > state.counted))
    return [
        *season_store.table_commands(club, "base", Tables(leaders={game: base})),
        *season_store.table_commands(club, state.shown, Tables(leaders={game: shown})),
        ("DEL", item.key),
    ]


async def _lines(item: Item, club: str) -> list[RaceLine]:
    """Give the races that a leaderboard could have had."""
    lines = [json.decode(line, type=RaceLine) async for line in item.members(keys.past_races(club))]
    return [line for line in lines if line.counts and not line.combined]


async def _completed(item: Item, line: RaceLine, careers: dict[str, Any]) -> RaceLine:
    """Where the record has gone, times set records unless the leaderboard shows that they did not."""
    cleared = [row for row in line.standings if row.status == Status.WON and row.kind == "human"]
    if stored := await item.read("GET", item.partition.key("record", line.id)):
        record = json.decode(zlib.decompressobj().decompress(stored.partition(b"\n")[2]))
        bots = {entry["player"] for entry in record["standings"] if entry["kind"] == "bot"}
        rows = [replace(row, taken_over=row.kind == "human" and row.player in bots) for row in line.standings]
        return replace(
            line, standings=rows, sets_records=line.secret and not record["settings"].get("relaxed")
        )
    bests = [(careers.get(row.player, {}).get("best_ms"), row.time_ms) for row in cleared]
    taken = all(best is not None and best <= time_ms for best, time_ms in bests)
    return replace(line, sets_records=line.secret and bool(cleared) and taken)


async def _waiting(item: Item) -> set[str]:
    """Give the races in the outbox that have not reached their leaderboard."""
    waiting = set()
    for entry in await item.read("SMEMBERS", item.partition.key("races", "outbox")):
        with contextlib.suppress(*UNREADABLE):
            race_id = json.decode(entry)["id"]
            if not await item.read("EXISTS", item.partition.key("counted", race_id)):
                waiting.add(race_id)
    return waiting


def _without(old: dict[str, Any], lines: Iterable[RaceLine]) -> Leaders:
    """Give a stored leaderboard less what these races added to it."""
    weeks = {old["week"]: old["this_week"]} if old["week"] else {}
    leaders = typed({"weeks": weeks, "all_time": old["all_time"]}, Leaders)
    for line in lines:
        for careers in leaders.all_time, leaders.weeks.get(leaderboards.week_of(line.ended_at), {}):
            for row in (row for row in line.standings if row.player in careers):
                earned = leaderboards.earned_by(line, row, won=row.player == line.winner)
                careers[row.player] = _less(careers[row.player], earned)
    return leaders


def _less(career: Career, earned: Career) -> Career:
    if earned.best_id == career.best_id:
        career = replace(career, best_ms=None, best_id="", best_at=0)
    return replace(career, wins=max(0, career.wins - earned.wins))
