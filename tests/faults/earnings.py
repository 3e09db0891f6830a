"""What people earn outside a room: a regular's streak at the daily deal, and everyone's stats."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from demonrace.protocol import ErrorCode
from tests.faults.checker import Violation, counts
from tests.faults.entrants import unless_refused, visit

STATS, STREAK = "stat lost or counted twice", "streak lost or made up"


@dataclass
class Regular:
    """Enters each day's deal. Days are ordinals, and `streaks` has what was shown on each day once in."""

    tokens: dict[str, str] = field(default_factory=dict)
    tried: set[int] = field(default_factory=set)
    streaks: list[tuple[int, int]] = field(default_factory=list)

    async def keep_playing(self, address):
        while True:
            await visit(address, self.tokens, "Regular", self._play)
            await asyncio.sleep(0.5)

    async def finish(self, address):
        """Leave no run going."""
        while not await visit(address, self.tokens, "Regular", self._play):
            pass

    async def _play(self, client):
        """Say whether today's run was over already."""
        daily = await client.daily()
        today, day = daily.today, date.fromisoformat(daily.today.day).toordinal()
        if today.you.run == "over":
            self.streaks.append((day, daily.streak))
            return True
        self.tried.add(day)
        with unless_refused(ErrorCode.NOT_ALLOWED, ErrorCode.NO_SUCH_ROOM):
            run = await client.enter(today.id)
            await anext(run.boards(), None)
            await run.resign()
        return False


def check_streaks(regular):
    """An entry that a fault cut short may count or not."""
    entered = {day for day, _ in regular.streaks}
    return [
        Violation(STREAK, f"it was {shown} on day {day}, after entries on {sorted(entered)}")
        for day, shown in sorted(set(regular.streaks))
        if not _streak(entered, day) <= shown <= _streak(regular.tried, day)
    ]


async def read_stats(address, tokens):
    """Give each player's races, wins and cleared deals, by their id and the game."""

    async def read(client):
        games = await client.figures()
        return {(client.player, game.game): (game.races, game.wins, game.cleared) for game in games}

    found = {}
    for name in tokens:
        found |= await visit(address, tokens, name, read)
    return found


def check_stats(stats, records):
    """`stats` must be those of everyone who raced as a person."""
    races, wins, cleared = Counter(), Counter(), Counter()
    for record in filter(counts, records):
        for entry in (entry for entry in record.standings if entry.kind == "human"):
            key = entry.player, record.settings.game
            races[key] += 1
            wins[key] += entry.place == 1 and entry.order is not None and len(record.standings) > 1
            cleared[key] += entry.status == "won"
    expected = {key: (races[key], wins[key], cleared[key]) for key in races}
    return [
        Violation(STATS, f"{key} has {stats.get(key)}, and the records give {expected.get(key)}")
        for key in sorted(stats.keys() | expected.keys())
        if stats.get(key) != expected.get(key)
    ]


def _streak(days, day):
    """One missed deal does not end it."""
    before = day - 1 if day - 1 in days else day - 2
    return 1 + (_streak(days, before) if before in days else 0)
