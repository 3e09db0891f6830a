"""Watching another racer's board."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

from demonrace.protocol import Board, ErrorCode, Follow, Status, Unfollow

from .errors import DemonraceError, Refused
from .session import InDoubt, Session
from .stay import Stay
from .view import Followed, copy_board, ended

_UNFOLLOW_S = 1


async def follow(session: Session, stay: Stay, player: str) -> AsyncGenerator[Board, None]:
    view, race = stay.view, stay.view.room.race
    followed = Followed(player, race)

    def is_dropped() -> bool:
        return stay.followed is not followed or stay.ended_by_us

    def is_over() -> bool:
        return is_dropped() or view.room.race != race or view.is_over(race) or bool(followed.end(view.room))

    stay.followed = followed
    stay.wake()
    try:
        await session.insist(Follow(player=player), stay)
        while True:
            await stay.until(lambda: bool(followed.boards) or followed.lapsed or is_over())
            if followed.boards:
                yield copy_board(followed.boards.popleft())
            elif is_over():
                break
            else:
                followed.lapsed = False
                await _renew(session, stay, player)
        # Resigning or running out of time brings no board of its own.
        board, status = followed.board, followed.end(view.room)
        if board is not None and board.status == Status.RACING and status and not is_dropped():
            yield copy_board(ended(board, status))
    finally:
        if stay.followed is followed:
            stay.followed = None
            await _unfollow(session, stay)


async def _renew(session: Session, stay: Stay, player: str) -> None:
    try:
        await session.insist(Follow(player=player), stay)
    except Refused as refusal:
        if refusal.code != ErrorCode.WRONG_PHASE:
            raise
        stay.followed = None  # The race ended meanwhile.


async def _unfollow(session: Session, stay: Stay) -> None:
    """A failure does no harm: the moves that still come are dropped."""
    with suppress(DemonraceError, InDoubt, TimeoutError):
        async with asyncio.timeout(_UNFOLLOW_S):
            if session.online:
                await session.ask(Unfollow(), stay)
