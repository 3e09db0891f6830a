"""`follow` and `unfollow`: watching another racer's board."""

from demonrace import protocol as p

from ..rules import access
from .client import Client


async def follow(client: Client, request: p.Follow) -> p.Board:
    session, target = client.require_session(), request.player
    # Checked once before `target` goes into a key, and again on the room that its log was read with.
    await session.change()
    access.require_may_follow(session.room(), client.player, target)
    snapshot, stored = await session.coordinator.board_of(target)
    access.require_may_follow(session.room(), client.player, target)
    assert stored is not None
    board = session.broadcaster.followed.follow(session.subscriber, target, snapshot, stored)
    session.coordinator.catch_up_followed()
    return board


async def unfollow(client: Client, request: p.Unfollow) -> p.Room:
    session = client.require_session()
    session.room()
    session.broadcaster.followed.unfollow(session.subscriber)
    return session.broadcaster.answer(session.subscriber)
