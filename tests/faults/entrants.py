"""One open race after another, whose entrants enter, play, resume and finish while the faults go on."""

import asyncio
import contextlib
import itertools
import math
import random
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from demonrace.protocol import CloseCode, ErrorCode, Finished, OpenRace, OpenStanding
from demonrace.sdk import DemonraceError, Disconnected, Refused, connect
from demonrace.sdk.strategy import Strategy
from tests.faults.journal import Journal, now_ms

CLUB = "open-club"
_BETWEEN_RACES_S, _OPEN_FOR_S, _PATIENCE_S = 4, 7, 45
_PASSING = ErrorCode.UNAVAILABLE, ErrorCode.RATE_LIMITED
# What an entrant does after a few moves. All but the last first resume on a new connection.
_PLANS = "hurry", "resign", "play on", "vanish"


class Sight(NamedTuple):
    """An open race as an answer showed it. Times are by `now_ms`."""

    asked_at: float
    answered_at: float
    page: OpenRace


@dataclass
class Attempt:
    """One player's side of one open race. `rooms` has the code that each `enter` gave."""

    journal: Journal
    rooms: list[str] = field(default_factory=list)
    entered_when_over: bool = False
    record_shown_at: float | None = None


@dataclass
class HeldRace:
    """`opened` is the opener's answer, and an `early` race is closed by them, by `closed_by` at the latest.

    `final`, its `rows` and `in_club`, the number of times that the club lists it, are read at the end.
    """

    opened: OpenRace
    early: bool
    closed_by: float = math.inf
    attempts: list[Attempt] = field(default_factory=list)
    sights: list[Sight] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    final: OpenRace | None = None
    rows: list[OpenStanding] = field(default_factory=list)
    in_club: int = 0


class Entrants:
    """A context manager, which does nothing if `count` is 0. Every third race is for the entrants' club."""

    def __init__(self, address, count, pace, seed):
        self.races = []
        self._address = address
        self._count = count
        self._pace = pace
        self._rng = random.Random(seed)
        self.tokens, self._players = {}, {}
        self._opening = None
        self._tasks = {}

    async def __aenter__(self):
        if self._count:
            await self._visit("Opener", lambda client: client.found_club(CLUB, watch=True))
            for number in range(self._count):
                await self._visit(f"Entrant {number}", self._join_club)
            self._opening = asyncio.create_task(self._keep_opening())
        return self

    async def __aexit__(self, *_):
        tasks = [task for task in (self._opening, *self._tasks) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def coming_closing(self):
        """Give the closing time of a race that has been entered, if it is yet to close by itself."""
        for race in self.races:
            entered = any(attempt.rooms for attempt in race.attempts)
            if entered and not race.early and race.opened.closes_at > now_ms():
                return race.opened.closes_at
        return None

    async def finish(self):
        """Open no more, let the rest close, and read how each ended."""
        if self._opening:
            self._opening.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await self._opening
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_PATIENCE_S)
        for task, (race, name) in self._tasks.items():
            if not task.done() or task.exception():
                race.failures.append(
                    f"{name} failed with {task.exception()!r}" if task.done() else f"{name} hung"
                )
        if self.races:
            await asyncio.wait_for(self._visit("Opener", self._read_all), _PATIENCE_S + len(self.races))

    async def _join_club(self, client):
        await (await client.join(CLUB)).leave()
        self._players[client.name] = client.player

    async def _keep_opening(self):
        for number in itertools.count():
            race = await self._visit("Opener", partial(self._open, number))
            self.races.append(race)
            self._start(race, "Opener", self._see_closed(race))
            for name, player in self._players.items():
                attempt = Attempt(Journal(name, player, race.opened.id))
                race.attempts.append(attempt)
                self._start(race, name, self._take_part(race, attempt))
            await asyncio.sleep(_BETWEEN_RACES_S)

    def _start(self, race, name, work):
        self._tasks[asyncio.create_task(work)] = race, name

    async def _open(self, number, client):
        early = number % 2 == 1
        opened = await client.open_race(
            3600 if early else _OPEN_FOR_S,
            game=self._rng.choice(client.games),
            countdown_s=self._rng.choice([0, 1]),
            time_limit_s=self._rng.choice([4, 60]),
            club=CLUB if number % 3 == 0 else None,
        )
        return HeldRace(opened, early)

    async def _see_closed(self, race):
        """Watch the race until it has closed and its last runs are in."""
        closing_at = now_ms() + _OPEN_FOR_S * 1000

        async def watch(client):
            while not (page := await _look(race, client.open_standings)).closed or page.running:
                await asyncio.sleep(0.5)
                if race.early and now_ms() > closing_at:
                    await _look(race, client.close_race)
                    race.closed_by = min(race.closed_by, now_ms())

        await self._visit("Opener", watch)

    async def _take_part(self, race, attempt):
        """Some come too late, and some in the last moments."""
        rng, come = self._rng, partial(self._visit, attempt.journal.name)
        await asyncio.sleep(rng.uniform(0, _OPEN_FOR_S + 0.5))
        await come(partial(_play, race, attempt, self._pace, rng.randint(0, 3), False))
        match rng.choice(_PLANS):
            case "hurry":
                await come(partial(_play, race, attempt, 0, 300, True))
            case "resign":
                await come(partial(_play, race, attempt, self._pace, 1, True))
            case "play on":
                await come(partial(_play, race, attempt, self._pace, math.inf, True))
            case "vanish":
                return
        await come(partial(_try_for_more, race, attempt))

    async def _read_all(self, client):
        for race in self.races:
            with unless_refused(ErrorCode.NO_SUCH_ROOM):
                page = race.final = await _look(race, client.open_standings)
                race.rows = list(page.standings)
                while page.next_offset:
                    page = await client.open_standings(page.id, page.next_offset)
                    race.rows += page.standings
        listed = [line.id async for line in client.past_races(CLUB)]
        for race in self.races:
            race.in_club = listed.count(race.opened.id)

    def _visit(self, name, work):
        return visit(self._address, self.tokens, name, work)


async def visit(address, tokens, name, work):
    """Do something on a new connection, and again if a fault that will pass is in the way."""
    while True:
        try:
            async with connect(address, name=name, token=tokens.get(name), kind="human") as client:
                tokens[name] = client.token
                return await work(client)
        except Disconnected as fault:
            if fault.code in (CloseCode.REPLACED, CloseCode.KICKED):
                raise
        except Refused as refusal:
            if refusal.code not in _PASSING:
                raise
        await asyncio.sleep(0.25)


async def _look(race, ask):
    asked_at = now_ms()
    page = await ask(race.opened.id)
    race.sights.append(Sight(asked_at, now_ms(), page))
    return page


async def _enter(race, attempt, client):
    """Give None if the run or the race is over."""
    with unless_refused(ErrorCode.NOT_ALLOWED, ErrorCode.NO_SUCH_ROOM):
        run = await client.enter(race.opened.id)
        attempt.rooms.append(run.code)
        return run
    return None


async def _play(race, attempt, pace, moves, to_the_end, client):
    """Begin or resume, and play so many moves. Then resign and wait for the results, or just go."""
    journal, strategy = attempt.journal, Strategy()
    if not (run := await _enter(race, attempt, client)):
        return
    journal.note(run.room)
    journal.note(run.board)
    listening = asyncio.create_task(_listen(journal, run.events()))
    try:
        # The room goes soon after the run's end, which someone who is cut off may miss.
        with unless_refused(ErrorCode.NO_SUCH_ROOM):
            async for board in run.boards():
                if not moves or not (move := strategy.choose(board, race.opened.game)):
                    break
                await asyncio.sleep(pace)
                journal.seats[1].sent.add((board.seq + 1, move))
                await run.play(move)
                moves -= 1
            if to_the_end:
                await run.resign()
                journal.note(await run.results())
    finally:
        await asyncio.sleep(0)  # The listener takes what has come.
        listening.cancel()


async def _listen(journal, events):
    with contextlib.suppress(DemonraceError):  # The player meets the same error.
        async for event in events:
            is_of_a_bar = isinstance(event, Finished) and event.player != journal.player
            if not is_of_a_bar:
                journal.note(event)


async def _try_for_more(race, attempt, client):
    """After a run, ask for the standings, for its record and for another run."""
    await _look(race, client.open_standings)
    for results in attempt.journal.seats[1].results[:1]:
        with unless_refused(ErrorCode.NOT_ALLOWED):
            await client.recap(results.id)
            attempt.record_shown_at = attempt.record_shown_at or now_ms()
    attempt.entered_when_over |= await _enter(race, attempt, client) is not None


@contextlib.contextmanager
def unless_refused(*codes):
    try:
        yield
    except Refused as refusal:
        if refusal.code not in codes:
            raise
