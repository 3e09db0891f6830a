"""What follows an open race's closing time: ending its runs, counting it for its club, unpinning records.

The seal and the refusal of moves and entries depend on the time alone, and wait for none of this. Each step
is small and may be taken twice, so any node's sweep can carry on where another stopped.
"""

import asyncio
import contextlib
import logging

from msgspec.structs import replace

from demonrace.server.clubs import season_tables
from demonrace.server.clubs.race_numbers import index_command
from demonrace.server.clubs.rules import policy
from demonrace.server.clubs.rules.policy import club_of
from demonrace.server.clubs.store import ClubStore
from demonrace.server.errors import StoreDown, Unavailable
from demonrace.server.redis.keys import Partition
from demonrace.server.rooms.core import Core
from demonrace.server.rooms.rules import codes
from demonrace.server.rooms.store import past_races

from .rules.open_race import MAX_CLUB_ENTRANTS, club_line
from .store import OpenRaceSnapshot, OpenRaceStore, mark_counted_command

log = logging.getLogger("demonrace")

_SET_ASIDE_MS = 60_000
_MOST_AT_ONCE = 8
# Runs that end together do their work in the same rounds of the event loop.
_RUNS_AT_ONCE = 10


class Closer:
    def __init__(self, core: Core, races: OpenRaceStore, clubs: ClubStore) -> None:
        self._now = core.store.now
        self._registry = core.registry
        self._races = races
        self._clubs = clubs
        self._due: dict[str, None] = {}
        self._wake = asyncio.Event()

    def finish_soon(self, race_ids: list[str]) -> None:
        for race_id in race_ids:
            self._due[race_id] = None
            self._wake.set()

    async def sweep(self, partition: Partition) -> None:
        self.finish_soon(await self._races.closed(partition, self._now()))

    async def run(self) -> None:
        """Closed races take turns, so that a large one holds up no other."""
        while True:
            await self._wake.wait()
            turn = list(self._due)[:_MOST_AT_ONCE]
            for race_id in turn:
                del self._due[race_id]
            if not self._due:
                self._wake.clear()
            await asyncio.gather(*map(self._take_turn, turn))

    async def settle(self, race: OpenRaceSnapshot) -> None:
        """Take the next step towards final places, in a race that is closed."""
        if race.running:
            await self._end_some_runs(race.config.id)
        if race.config.club:
            await self._count_for_club(race.config.id, codes.require_key(race.config.club))

    async def _take_turn(self, race_id: str) -> None:
        try:
            if await self._step(race_id):
                self.finish_soon([race_id])
        except Unavailable:
            pass  # The sweep reports the outage, and brings the race back after it.
        except Exception:
            log.exception("Open race %s could not be closed, and is set aside", race_id)
            with contextlib.suppress(StoreDown):
                await self._races.postpone(race_id, self._now() + _SET_ASIDE_MS)

    async def _step(self, race_id: str) -> bool:
        """Say whether to go straight on."""
        stored = self._races
        _, race = await stored.read(race_id)
        if race is None:
            await stored.forget(race_id)
            return False
        if not race.closed:
            return False
        await self.settle(race)
        if race.running:
            # A room that cannot be brought up to date is tried again at the sweep's pace.
            _, after = await stored.read(race_id)
            return after is not None and after.running < race.running
        if await stored.unseal_some(race_id):
            return True
        await stored.retire(race)
        return False

    async def _end_some_runs(self, race_id: str) -> None:
        async def end(code: str) -> None:
            if not await self._registry[code].refreshed():
                await self._races.forget_run(race_id, code)

        running = await self._races.some_running(race_id)
        for first in range(0, len(running), _RUNS_AT_ONCE):
            await asyncio.gather(*map(end, running[first : first + _RUNS_AT_ONCE]))

    async def _count_for_club(self, race_id: str, club: str) -> None:
        """The line and the mark are committed with the club's room, so the race is counted once."""
        store = self._clubs
        while True:
            before = await store.rooms.load(club)
            found = club_of(before.room)
            if found is None or await self._races.is_counted(race_id):
                return
            # The club's tables leave out the banned, and take them back after an unban.
            _, race = await self._races.read(race_id, count=MAX_CLUB_ENTRANTS, with_banned=True)
            if race is None or race.running or not race.rows or race.config.club_id != found.id:
                return
            room = before.draft()
            room.extra_races += 1
            policy.note_use(room, before.now)
            standings = [replace(result.row, place=place) for place, result in race.rows]
            line = club_line(race.config, race.closes_at, standings, room.races_listed)
            writes = [
                *past_races.line_commands(club, line),
                index_command(club, line),
                mark_counted_command(race_id),
            ]
            done, _ = await store.rooms.commit(club, before, room, writes)
            if done:
                await season_tables.take_steps(store, club)
                return
