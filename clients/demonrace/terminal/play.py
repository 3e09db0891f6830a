"""Runs a queue of moves against the server and the clock."""

import asyncio
import math
from collections import deque
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

from demonrace.protocol import Board
from demonrace.sdk import DemonraceError

from .intents import Intent
from .move_queue import REVEAL_MS, MoveQueue, Sent
from .session import TerminalSession
from .words import move_refusal

_ROUND_TRIPS = 5


class Play:
    """Our play in one race. `lit` is the pile that the latest refusal names."""

    def __init__(
        self, session: TerminalSession, board: Board, changed: Callable[[], None], tell: Callable[[str], None]
    ) -> None:
        self.queue = MoveQueue(board, session.misses, relaxed=session.race.room.settings.relaxed)
        self.lit = ""
        self._race, self._now, self._changed, self._tell = session.race, session.client.now, changed, tell
        self._timer: asyncio.TimerHandle | None = None
        self._round_trips: deque[float] = deque([0] * _ROUND_TRIPS, maxlen=_ROUND_TRIPS)
        self._closed = False

    @property
    def frozen_ms(self) -> float:
        return max(self.queue.misses.frozen_until - self._now(), 0)

    @property
    def slow_connection_ms(self) -> int | None:
        """The usual wait for an answer, if it is long enough to hold the player up."""
        usual = median(self._round_trips)
        return round(usual) if usual > REVEAL_MS else None

    def add(self, intent: Intent) -> None:
        if not self.frozen_ms:
            self.lit = ""
            self._tell("")
        self.queue.add(intent, self._now())
        self._advance()

    def close(self) -> None:
        self._closed = True

    def _advance(self) -> None:
        if self._closed:
            return
        now = self._now()
        for sent in self.queue.advance(now):
            answer: asyncio.Future[Any] = (
                self._race.bank() if sent.move == "bank" else self._race.send(sent.move)
            )
            answer.add_done_callback(partial(self._answered, sent))
        if self._timer is not None:
            self._timer.cancel()
        if self.queue.due < math.inf:
            self._timer = asyncio.get_running_loop().call_later((self.queue.due - now) / 1000, self._advance)
        if refusal := self.queue.take_refusal():
            self._tell(refusal)
        self._changed()

    def _answered(self, sent: Sent, answer: asyncio.Future[Board | list[Board]]) -> None:
        if answer.cancelled():
            return
        try:
            played = answer.result()
            boards = played if isinstance(played, list) else [played]
        except DemonraceError as fault:
            boards, (words, self.lit) = [], move_refusal(fault, self.queue.board)
            if not self._closed:
                self._tell(words)
        now = self._now()
        self._round_trips.append(now - sent.at)
        self.queue.answer(sent, boards, now)
        self._advance()
