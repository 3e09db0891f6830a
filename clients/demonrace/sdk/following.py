"""Watching another racer's board."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress

from demonrace.protocol import Board, ErrorCode, Follow, Status, Unfollow

from .errors import DemonraceError, Refused
from .membership import Membership
from .session import InDoubt, Session
from .view import Followed, copy_board, ended

_UNFOLLOW_S = 1


async def follow(session: Session, membership: Membership, player: str) -> AsyncGenerator[Board, None]:
    view, race = membership.view, membership.view.room.race
    followed = Followed(player, race)

    def is_dropped() -> bool:
        return membership.followed is not followed or membership.ended_by_us

    def is_over() -> bool:
        return is_dropped() or view.room.race != race or view.is_over(race) or bool(followed.end(view.room))

    membership.followed = followed
    membership.wake()
    try:
        await session.ask_with_retries(Follow(player=player), membership)
        while True:
            await membership.until(lambda: bool(followed.boards) or followed.lapsed or is_over())
            if followed.boards:
                yield copy_board(followed.boards.popleft())
            elif is_over():
                break
            else:
                followed.lapsed = False
                await _renew(session, membership, player)
        # Resigning or running out of time brings no board of its own.
        board, status = followed.board, followed.end(view.room)
        if board is not None and board.status == Status.RACING and status and not is_dropped():
            yield copy_board(ended(board, status))
    finally:
        if membership.followed is followed:
            membership.followed = None
            await _unfollow(session, membership)


async def _renew(session: Session, membership: Membership, player: str) -> None:
    try:
        await session.ask_with_retries(Follow(player=player), membership)
    except Refused as refusal:
        if refusal.code != ErrorCode.WRONG_PHASE:
            raise
        membership.followed = None  # The race ended meanwhile.


async def _unfollow(session: Session, membership: Membership) -> None:
    """A failure does no harm: the moves that still come are dropped."""
    with suppress(DemonraceError, InDoubt, TimeoutError):
        async with asyncio.timeout(_UNFOLLOW_S):
            if session.online:
                await session.ask(Unfollow(), membership)
