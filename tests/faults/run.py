"""One fault run from start to verdict."""

import asyncio
import contextlib
import math
from dataclasses import dataclass

from demonrace.protocol import Moved, Record
from harness.waiting import eventually
from tests.faults.checker import Violation, check
from tests.faults.deployment import Deployment
from tests.faults.earnings import Regular, check_stats, check_streaks, read_stats
from tests.faults.entrants import Entrants, HeldRace
from tests.faults.faults import Faults
from tests.faults.journal import Journal
from tests.faults.open_race_checker import check_open_races
from tests.faults.organiser import Club
from tests.faults.racers import Racers
from tests.faults.season_checker import check_season

PACE_S = 0.5
CRASH = "node crashed"


@dataclass
class Outcome:
    journals: list[Journal]
    records: list[Record]
    clubs: list[Club]
    open_races: list[HeldRace]
    runs: list[Record]
    regular: Regular
    kills: list[tuple[float, float]]
    dropped_replies: int
    violations: list[Violation]

    @property
    def acknowledged(self):
        seats = [seat for journal in self.journals for seat in journal.seats.values()]
        return sum(isinstance(told, Moved) for seat in seats for told in seat.boards)

    def recoveries(self):
        """Give the seconds from a kill until each of the node's players was back, and until each had moved.

        Only those who went on to move in the race that they were in have the second.
        """
        back, moved = [], []
        for began, until in self.kills:
            for journal in self.journals:
                if outage := next((o for o in journal.outages if began <= o.at < until), None):
                    back.append((outage.back_at or math.inf) - began)
                    if outage.moved_at:
                        moved.append(outage.moved_at - began)
        return back, moved


async def run(
    folder,
    names,
    *,
    seed,
    bots,
    redis="single",
    wait_for_replicas=True,
    pace=PACE_S,
    command=None,
    progress=lambda *_: None,
):
    """Inflict the faults of these names on racing bots. `progress` gets each one's number and name."""
    options = () if wait_for_replicas else ("--no-wait-for-replicas",)
    async with (
        Deployment(folder, redis, options, command) as site,
        Racers(site.balancer.ws, bots, pace) as racers,
        Entrants(site.balancer.ws, max(8, bots // 10), pace, seed) as entrants,
    ):
        faults = Faults(site, racers, entrants, seed, wait_for_replicas)
        regular, address = Regular(), site.balancer.ws
        meanwhile = racers.organiser.keep_striking(), regular.keep_playing(address)
        tasks = list(map(asyncio.create_task, meanwhile))
        try:
            for number, name in enumerate(names, 1):
                progress(number, name)
                await faults.inject(name)
            await faults.end_of_pause()
        finally:
            faults.resume()
            for task in tasks:
                task.cancel()
        for task in tasks:
            with contextlib.suppress(asyncio.CancelledError):
                await task
        await asyncio.gather(racers.finish(), entrants.finish(), regular.finish(address))
        await racers.organiser.read()
        await eventually(site.has_delivered, 30)
        stored = site.records()
        tokens = {racer.client.name: racer.client.token for racer in racers.racers}
        stats = await read_stats(address, tokens | entrants.tokens | regular.tokens)
    records = [record for record in stored if not record.open_race]
    runs = [record for record in stored if record.open_race and not record.open_race.startswith("daily")]
    crashes = [
        f"node {number} logged a traceback" for number, n in enumerate(site.nodes) if "Traceback" in n.log
    ]
    crashes += [f"a node exited with {status} on SIGTERM" for status in faults.exit_statuses if status]
    violations = check(racers.journals, records) + [Violation(CRASH, crash) for crash in crashes]
    clubs = racers.organiser.clubs
    for club in clubs:
        violations += check_season(club, _held_in(club.name, racers.journals, records))
    violations += check_stats(stats, stored) + check_streaks(regular)
    violations += check_open_races(entrants.races, runs)
    return Outcome(
        racers.journals,
        records,
        clubs,
        entrants.races,
        runs,
        regular,
        faults.kills,
        faults.dropped_replies,
        violations,
    )


def _held_in(room, journals, records):
    """A record does not name its room, and each deal has a commitment of its own."""
    seats = [seat for journal in journals if journal.room == room for seat in journal.seats.values()]
    told = set().union(*(seat.commitments for seat in seats))
    return [record for record in records if record.commitment in told]
