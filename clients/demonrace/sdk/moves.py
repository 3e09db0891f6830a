"""Numbers our moves, and plays each exactly once and in order, whatever happens to the connection."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from demonrace.protocol import Bank, Board, ErrorCode, Move, Status, Sync

from .errors import DemonraceError, Refused
from .membership import Membership
from .session import InDoubt, Session
from .settling import settle
from .view import copy_board

Result = TypeVar("Result")
_OUT_OF_STEP = (ErrorCode.BAD_SEQ, ErrorCode.WRONG_PHASE)
_NO_BOARD = "You have no board to play on yet."


class Moves:
    """Moves are settled one at a time. One whose number is known is also sent ahead of its turn."""

    def __init__(self, session: Session, membership: Membership) -> None:
        self.attempts = 0
        self._session, self._membership, self._view = session, membership, membership.view
        self._turn = asyncio.Lock()
        self._in_doubt = False
        self._unsettled = 0
        self._tasks: set[asyncio.Task[Any]] = set()
        # The race and number of the move after those that are unsettled. A `play` or `bank` hides it.
        self._next: tuple[int, int] | None = None

    @property
    def busy(self) -> bool:
        return self._unsettled > 0

    async def play(self, move: str, offered: Board | None) -> Board:
        self._unsettled, self._next = self._unsettled + 1, None
        try:
            # Those that were sent before this call have yet to run, and must take their turns first.
            if self._tasks:
                await asyncio.sleep(0)
            async with self._session.in_time(), self._turn:
                await self._catch_up()
                board = self._view.last_board if offered else self._view.board
                if board is None:
                    self._membership.check()
                    if offered is None:
                        raise Refused(ErrorCode.WRONG_PHASE, _NO_BOARD)
                    return copy_board(offered)
                if offered is None or (board.race == offered.race and board.seq >= offered.seq):
                    await self._settle(Move(seq=board.seq + 1, move=move, race=board.race))
                return copy_board(self._view.last_board or board)
        finally:
            self._count_settled()

    def send(self, move: str) -> asyncio.Task[Board]:
        board, number = self._number()
        self._next = number and (number[0], number[1] + 1)

        async def play() -> Board:
            played = await self._play_ahead(move, number)
            return played[0] if played else copy_board(self._view.last_board or board)

        return self._start(play())

    def bank(self) -> asyncio.Task[list[Board]]:
        (_, number), self._next = self._number(), None
        return self._start(self._play_ahead(None, number))

    def _number(self) -> tuple[Board, tuple[int, int] | None]:
        if (board := self._view.last_board) is None:
            raise Refused(ErrorCode.WRONG_PHASE, _NO_BOARD)
        return board, self._next if self.busy or self._in_doubt else (board.race, board.seq + 1)

    def _start(self, work: Coroutine[None, None, Result]) -> asyncio.Task[Result]:
        self._unsettled += 1
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: self._count_settled())
        return task

    def _count_settled(self) -> None:
        self._unsettled -= 1
        self.attempts += 1
        if not self.busy:
            self._next = None
        self._membership.wake()

    async def _play_ahead(self, move: str | None, number: tuple[int, int] | None) -> list[Board]:
        """Play a move, or with None bank a run, and give the board after each card that moved."""
        ahead = asyncio.create_task(self._try(_request(move, *number))) if number else None
        try:
            async with self._session.in_time(), self._turn:
                # From here on the move may be on its way, so a cancellation leaves it in doubt.
                was_in_doubt, self._in_doubt = self._in_doubt, True
                outcome = await ahead if ahead else False
                self._in_doubt = was_in_doubt or outcome is None
                if isinstance(outcome, DemonraceError):
                    raise outcome
                if not outcome:
                    await self._catch_up()
                if (board := self._view.last_board) is None:
                    return []
                race, seq = number or (board.race, board.seq + 1)
                if not outcome and self._is_next(race, seq):
                    await self._settle(_request(move, race, seq))
                # A run that was cut short goes on.
                while move is None and (board := self._view.board) and _is_in_run(board, race, seq):
                    await self._settle(Bank(seq=board.seq + 1, race=race))
                    if self._view.board == board:
                        break
                return self._view.boards_from(race, seq)
        finally:
            if ahead is not None and ahead.cancel():
                self._in_doubt = True

    async def _try(self, request: Move | Bank) -> bool | DemonraceError | None:
        """Send once. Give True if it landed, False if it was cut off, None if `sync` tells, or why not."""
        if not self._session.online:
            return False
        try:
            await self._session.ask(request, self._membership)
        except InDoubt as doubt:
            return None if isinstance(doubt.error, Refused) else False
        except DemonraceError as fault:
            return None if isinstance(fault, Refused) and fault.code in _OUT_OF_STEP else fault
        return True

    async def _catch_up(self) -> None:
        if self._in_doubt:
            await self._session.ask_with_retries(Sync(), self._membership)
            self._in_doubt = False

    def _is_next(self, race: int | None, seq: int) -> bool:
        board = self._view.board
        return board is not None and (board.race, board.seq + 1, board.status) == (race, seq, Status.RACING)

    async def _settle(self, request: Move | Bank) -> None:
        def is_settled() -> bool:
            return not self._is_next(request.race, request.seq)

        self._in_doubt = True
        try:
            await settle(self._session, self._membership, request, is_settled)
        except Refused as refusal:
            if refusal.code not in _OUT_OF_STEP:
                self._in_doubt = False
                raise
            if not is_settled():
                await self._catch_up()
        self._in_doubt = False


def _request(move: str | None, race: int, seq: int) -> Move | Bank:
    return Bank(seq=seq, race=race) if move is None else Move(seq=seq, move=move, race=race)


def _is_in_run(board: Board, race: int, first_seq: int) -> bool:
    return board.race == race and board.seq >= first_seq and any(move.endswith("-f") for move in board.legal)
