"""What one racer asked for and was told, kept as evidence for the checker."""

import time
from collections import defaultdict
from dataclasses import dataclass, field
from types import SimpleNamespace

from demonrace.protocol import Board, Finished, Match, Moved, Phase, Results, Room, Status
from demonrace.sdk import Offline, Online, Skipped

REDIS_CLOCK = SimpleNamespace(ahead_ms=0)


def now_ms():
    """Give the time on Redis's clock, which is the machine's until it is made to jump."""
    return time.time() * 1000 + REDIS_CLOCK.ahead_ms


@dataclass
class Seat:
    """One racer's side of one race."""

    sent: set[tuple[int, str]] = field(default_factory=set)
    """Each move given to `play`, with the number that it was to have."""
    boards: list[Board | Moved] = field(default_factory=list)
    commitments: set[str] = field(default_factory=set)
    finishes: list[Finished] = field(default_factory=list)
    results: list[Results] = field(default_factory=list)
    matches: list[Match] = field(default_factory=list)
    """The match as each `room` showed it after this race."""
    seed_shown_at: float | None = None
    """When a `results` first had the seed, by `now_ms`."""
    taken_back: list[str] = field(default_factory=list)
    """Each time that the race, or a run in it, was going on again after we had been told of its end."""

    def note_room(self, room):
        if room.match and room.phase == Phase.LOBBY and room.match not in self.matches:
            self.matches.append(room.match)
        finished = {told.player for told in self.finishes}
        if self.results and room.phase != Phase.LOBBY:
            self.taken_back.append(f"the race was in its {room.phase} phase after its results")
        elif any(p.player in finished and p.status == Status.RACING for p in room.players):
            self.taken_back.append("someone was racing again after their finish")


@dataclass
class Outage:
    """A lost connection, in monotonic seconds. `race` is the one being played, if any."""

    at: float
    race: int | None
    back_at: float | None = None
    moved_at: float | None = None


@dataclass
class Journal:
    """`ending` says what stopped the racer, if not the end of the run."""

    name: str
    player: str
    room: str
    seats: dict[int, Seat] = field(default_factory=lambda: defaultdict(Seat))
    outages: list[Outage] = field(default_factory=list)
    ending: str | None = None

    def note(self, event, racing=None):
        """Write down an event of the SDK. `racing` is the race in which we can move now."""
        now = time.monotonic()
        match event:
            case Room() if event.commitment:
                self.seats[event.race].commitments.add(event.commitment)
                self.seats[event.race].note_room(event)
            case Board():
                self.seats[event.race].boards.append(event)
            case Moved():
                self.seats[event.race].boards.append(event)
                for outage in self.outages:
                    if outage.race == event.race and outage.moved_at is None:
                        outage.moved_at = now
            case Finished():
                self.seats[event.race].finishes.append(event)
            case Results():
                seat = self.seats[event.race]
                seat.results.append(event)
                if event.seed:
                    seat.seed_shown_at = seat.seed_shown_at or now_ms()
            case Offline():
                self.outages.append(Outage(now, racing))
            case Online():
                self.outages[-1].back_at = now
            case Skipped():
                self.ending = f"left {event.count} events out of its journal"
