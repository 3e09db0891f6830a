"""The fast path: an ordinary move is checked, stored and answered without waking a task.

It saves about a third of a move's CPU. It refuses nothing: a frame that it declines takes the ordinary path.
"""

import asyncio
from functools import partial

from demonrace.engine import IllegalMove
from demonrace.server.errors import Refusal, StoreDown

from . import moves
from .client import Client
from .moves import Attempt


class FastMoves:
    __slots__ = ("_client", "_finishing")

    def __init__(self, client: Client) -> None:
        self._client = client
        self._finishing: asyncio.Task[None] | None = None

    def take(self, frame: bytes) -> bool:
        """Send the frame's move to the store if nothing is known against it, and say whether."""
        client = self._client
        sender, session, gate = client.sender, client.session, client.quota.moves
        if session is None or sender.busy or sender.closing or not (gate.open and client.requests.has_turn()):
            return False
        request = sender.codec.decode_move(frame)
        if request is None or (cached := moves.trusted_board(session, request)) is None:
            return False
        try:
            moves.require_next(cached, request, client.limits)
            attempt = moves.send(session, request, cached)
        except (Refusal, IllegalMove, StoreDown):
            return False
        client.requests.spend()
        client.connection.begin()
        attempt.receipt.add_done_callback(partial(self._answer, attempt, gate.enter()))
        return True

    def _answer(self, attempt: Attempt, period: float, _: object) -> None:
        connection, receipt = self._client.connection, attempt.receipt
        self._client.quota.moves.leave(period)
        try:
            if receipt.exception() is None and moves.accept(attempt, receipt.result()):
                connection.reply(attempt.run[0], "move", attempt.request.ref)
            else:
                self._finishing = asyncio.create_task(self._answer_slowly(attempt))
        except Exception:
            connection.fail()

    async def _answer_slowly(self, attempt: Attempt) -> None:
        connection = self._client.connection
        try:
            finish = partial(moves.finish, attempt, self._client.limits)
            await connection.answer(partial(connection.in_time, finish), "move", attempt.request.ref)
        except Exception:
            connection.fail()
