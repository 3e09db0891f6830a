"""Repeats a request that may have been lost, until the room shows what became of it."""

import asyncio
from collections.abc import Callable

from demonrace.protocol import AnyRequest, Sync

from .backoff import delays
from .errors import Refused
from .membership import Membership
from .session import InDoubt, Session


async def settle(
    session: Session, membership: Membership, request: AnyRequest, is_settled: Callable[[], bool]
) -> None:
    """Send a request until it is accepted, or the room shows that it landed or has lost its point."""
    if not session.online:
        await session.until_online()
        membership.check()
        if is_settled():
            return
    for attempt, delay in enumerate(delays()):
        try:
            await session.ask(request, membership)
            return
        except InDoubt as doubt:
            if isinstance(doubt.error, Refused):
                await asyncio.sleep(delay)
                await session.ask_with_retries(Sync(), membership)
            else:
                await session.until_online()
                membership.check()
            if is_settled():
                return
        except Refused:
            if attempt:  # An earlier attempt may have landed late, and be the reason.
                await session.ask_with_retries(Sync(), membership)
                if is_settled():
                    return
            raise
