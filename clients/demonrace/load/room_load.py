"""The racers of one room, who play a known winning line again and again."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from time import perf_counter
from typing import Any, Literal

import msgspec

from demonrace import protocol as p

from .meter import Meter
from .websocket import LoadError, LoadSocket, Unavailable, open_socket

_PATIENCE_S = 60


@dataclass(frozen=True)
class Line:
    """A deal and the moves that win it. Knowing them lets a racer move without waiting for an answer."""

    game: str
    seed: str
    moves: list[str]

    def first_banked(self, start: int, stop: int) -> int | None:
        """Give the index of the first move in a range to change the score."""
        return next((index for index in range(start, stop) if self.moves[index].endswith("-f")), None)


class Racer:
    """One connection. `due_times` holds when each move of this race was due.

    `done` counts those that are answered, and `shown` those that the host has seen in a `progress`.
    """

    socket: LoadSocket

    def __init__(self, room: "RoomLoad") -> None:
        self.room = room
        self.player = self.token = ""
        self.race = 0
        self.due_times: list[float] = []
        self.done = self.shown = 0
        self.asked: deque[asyncio.Future[bytes]] = deque()

    def move(self, due: float) -> None:
        """Send the next move, unless this racer is between races."""
        if self.race and len(self.due_times) < len(self.room.line.moves):
            self.due_times.append(due)
            self.room.send_move(self)

    def answered(self) -> None:
        room, now = self.room, perf_counter()
        room.meter().answers.append(now - self.due_times[self.done])
        self.done += 1
        if room.flat_out:
            self.move(now)

    def dealt(self, race: int) -> None:
        self.race, self.due_times, self.done, self.shown = race, [], 0, 0
        if self.room.flat_out:
            self.move(perf_counter())


class RoomLoad:
    """Speaks Demonrace's protocol. The first racer is the host, and the one whose pushes are measured."""

    time_limit_s = 7200
    kind: Literal["human", "bot"] = "bot"
    limits: p.Limits

    def __init__(self, url: str, line: Line, meter: Callable[[], Meter], key: str | None = None) -> None:
        self.url = url
        self.line = line
        self.meter = meter
        self.flat_out = False
        self.code = ""
        self.racers: list[Racer] = []
        self.spectators: list[Racer] = []
        self._key = key
        self._ending = False
        self._by_player: dict[str, Racer] = {}

    async def fill(self, racers: int, spectators: int) -> None:
        self.racers, self.spectators = (
            [Racer(self) for _ in range(racers)],
            [Racer(self) for _ in range(spectators)],
        )
        host = self.racers[0]
        await self.connect(host)
        settings = p.SettingsChange(
            game=self.line.game,
            countdown_s=0,
            max_players=racers,
            grace_s=3600,
            time_limit_s=self.time_limit_s,
        )
        room = await self.ask(host, p.Create(settings=settings, key=self._key))
        self.code = msgspec.json.decode(room, type=p.Room).code
        for guest in self.racers[1:] + self.spectators:
            await self.connect(guest)
            await self.join(guest)

    async def connect(self, racer: Racer) -> None:
        racer.socket = await open_socket(self.url, lambda frame: self.receive(racer, frame))
        hello = p.Hello(name=f"Load {len(self._by_player) + 1}", kind=self.kind, token=racer.token or None)
        welcome = msgspec.json.decode(await self.ask(racer, hello), type=p.Welcome)
        racer.player, racer.token = welcome.player, welcome.token
        self._by_player[racer.player] = racer
        self.limits = welcome.limits

    async def join(self, racer: Racer) -> None:
        await self.ask(racer, p.Join(code=self.code, watch=racer in self.spectators))

    def start(self) -> None:
        host = self.racers[0].socket
        host.put(p.encode(p.Configure(settings=p.SettingsChange(seed=self.line.seed))))
        host.put(p.encode(p.Start()))

    async def end(self) -> None:
        """End any race that is running, with no rematch."""
        self._ending = True
        if self.code:
            with suppress(LoadError):
                await self.ask(self.racers[0], p.End())

    def send_move(self, racer: Racer) -> None:
        seq = len(racer.due_times)
        racer.socket.put(p.encode(p.Move(seq=seq, move=self.line.moves[seq - 1], race=racer.race)))

    def receive(self, racer: Racer, frame: bytes) -> None:
        # Decoding every push for every client would cost more than the server spends.
        kind = frame[9 : frame.index(b'"', 9)]
        if kind == b"moved":
            racer.answered()
        elif racer.asked and frame.startswith(b'","re"', 9 + len(kind)):
            racer.asked.popleft().set_result(frame)
        elif kind == b"board":
            board = msgspec.json.decode(frame, type=p.Board)
            if board.race != racer.race:
                racer.dealt(board.race)
            racer.done = board.seq
        elif kind == b"error":
            error = msgspec.json.decode(frame, type=p.Error)
            self.meter().errors[error.limit or error.code] += 1
        elif racer is self.racers[0]:
            self._observe(kind, frame)

    def _observe(self, kind: bytes, frame: bytes) -> None:
        meter, now = self.meter(), perf_counter()
        meter.pushes += kind in (b"room", b"progress")
        if kind == b"progress":
            progress = msgspec.json.decode(frame, type=p.Progress)
            for score in progress.players:
                mover = self._by_player.get(score.player)
                if mover and mover.race == progress.race and score.moves <= len(mover.due_times):
                    # A push may merge several changes, and the first of them has waited longest.
                    oldest, mover.shown = self.line.first_banked(mover.shown, score.moves), score.moves
                    if oldest is not None and mover.due_times[oldest] >= meter.began:
                        meter.broadcasts.append(now - mover.due_times[oldest])
        elif kind == b"results":
            meter.races += 1
            if not self._ending:
                self.start()

    async def ask(self, racer: Racer, request: p.AnyRequest) -> bytes:
        answer: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        racer.asked.append(answer)
        racer.socket.put(p.encode(request))
        closed = asyncio.create_task(racer.socket.wait_closed())
        endings: list[asyncio.Future[Any]] = [answer, closed]
        try:
            await asyncio.wait(endings, timeout=_PATIENCE_S, return_when=asyncio.FIRST_COMPLETED)
        finally:
            closed.cancel()
        if not answer.done():
            raise LoadError(f"The server gave no answer. {racer.socket.close_reason or ''}")
        if answer.result().startswith(b'{"type":"error"'):
            error = msgspec.json.decode(answer.result(), type=p.Error)
            kind = Unavailable if error.code == p.ErrorCode.UNAVAILABLE else LoadError
            raise kind(f"The server refused ({error.limit or error.code}): {error.message}")
        return answer.result()
