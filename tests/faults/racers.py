"""The SDK's own bots, racing again and again in rooms of eight, each with a journal."""

import asyncio
import contextlib
import itertools
import math

from demonrace.protocol import Phase, Status
from demonrace.sdk import DemonraceError, Disconnected, connect, run_bot
from harness.waiting import eventually
from tests.faults.journal import Journal
from tests.faults.organiser import Organiser

ROOM_SIZE = 8
# Races are short, so that faults meet many starts and ends.
_SETTINGS = {"countdown_s": 1, "time_limit_s": 20, "grace_s": 3, "match": {"format": "points", "races": 50}}
_PATIENCE_S = 30


class Racer:
    """Once `last_race` is set it plays one move in each race and resigns, and stops after that race."""

    def __init__(self, client, race, pace):
        self.client = client
        self.race = race
        self.journal = Journal(client.name, client.player, race.code)
        self.last_race = math.inf
        self._play, race.play = race.play, self._play_and_note
        self.listening = asyncio.create_task(self._listen(race.events()))
        self.racing = asyncio.create_task(self._race(pace))

    async def _play_and_note(self, move):
        if board := self.race.board:
            self.journal.seats[board.race].sent.add((board.seq + 1, move))
        board = await self._play(move)
        if self.last_race < math.inf:
            await self.race.resign()
        return board

    async def _listen(self, events):
        with contextlib.suppress(DemonraceError):  # The bot meets the same error.
            async for event in events:
                room, me = self.race.room, self.race.me
                can_move = room.phase == Phase.RACING and me.status == Status.RACING
                self.journal.note(event, room.race if can_move else None)

    async def _race(self, pace):
        try:
            while results := await run_bot(self.race, pace=pace):
                if results[0].race >= self.last_race:
                    return
            self.journal.ending = "was told that it is not in the room"
        except Disconnected as fault:
            self.journal.ending = f"was closed with {fault.code}: {fault.message}"
        except Exception as fault:
            self.journal.ending = f"failed with {fault!r}"


class Racers:
    """A context manager. `count` is rounded up to fill the last room.

    Each room plays a match, and every second one is a club.
    """

    def __init__(self, address, count, pace):
        self._address = address
        self._rooms = math.ceil(count / ROOM_SIZE)
        self._pace = pace
        self.organiser = Organiser(address)
        self.racers = []
        self._clients = contextlib.AsyncExitStack()

    async def __aenter__(self):
        try:
            for number in range(self._rooms):
                await self._fill_room(number)
            await eventually(lambda: all(racer.race.board for racer in self.racers), _PATIENCE_S)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        tasks = [task for racer in self.racers for task in (racer.racing, racer.listening)]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._clients.aclose()

    @property
    def journals(self):
        return [racer.journal for racer in self.racers]

    async def until_online(self):
        """Wait for all who are still going. One who never comes back is named by `finish`."""
        with contextlib.suppress(TimeoutError):
            await eventually(
                lambda: all(r.client.online or r.racing.done() for r in self.racers), _PATIENCE_S
            )

    async def finish(self, patience_s=_PATIENCE_S):
        """Have every room end its race and run one more. Whoever does not get its results has hung."""
        await self.until_online()
        for _, group in itertools.groupby(self.racers, lambda racer: racer.race.code):
            room = list(group)
            last_race = max(racer.race.room.race for racer in room) + 1
            for racer in room:
                racer.last_race = last_race
        await asyncio.wait([racer.racing for racer in self.racers], timeout=patience_s)
        for racer in self.racers:
            if not racer.racing.done():
                room = racer.race.room
                racer.journal.ending = f"hung in the {room.phase} of race {room.race}, as {racer.race.me}"

    async def _fill_room(self, number):
        is_club = number % 2 == 1
        # A season leaves out those who say that they are bots.
        kind = "human" if is_club else "bot"
        host, *guests = clients = [
            await self._clients.enter_async_context(
                connect(self._address, name=f"Bot {number}.{seat}", kind=kind)
            )
            for seat in range(ROOM_SIZE)
        ]
        settings = _SETTINGS | {"game": host.games[number % len(host.games)]}
        if is_club:
            await self.organiser.found(f"club-{number}", settings)
        race = await (host.join(f"club-{number}") if is_club else host.create(**settings))
        races = [race, *[await guest.join(race.code) for guest in guests]]
        self.racers += [Racer(*pair, self._pace) for pair in zip(clients, races, strict=True)]
