"""`move` and `bank`: a move is checked on the cached board, stored, and only then answered."""

import asyncio

from msgspec import Struct

from demonrace import engine
from demonrace import protocol as p
from demonrace.engine import IllegalMove
from demonrace.protocol import Reason
from demonrace.server.errors import Refusal, illegal_move

from ..push import messages
from ..push.cached_board import CachedBoard
from ..rules import actions
from ..rules.state import Tally
from ..store.moves import Receipt
from .client import Client
from .room_session import RoomSession

Play = p.Move | p.Bank


class Attempt(Struct, gc=False):
    """Moves that the rules allow, on their way to the store."""

    session: RoomSession
    request: Play
    cached: CachedBoard
    board: engine.Board
    run: list[p.Moved]
    receipt: asyncio.Future[Receipt]


async def move(client: Client, request: p.Move) -> p.Moved:
    session = client.require_session()
    cached = await _checked_board(session, request, client.limits)
    try:
        attempt = send(session, request, cached)
    except IllegalMove as fault:
        raise illegal_move(fault) from None
    return await finish(attempt, client.limits)


async def bank(client: Client, request: p.Bank) -> p.BankedRun:
    """The run is stored whole or not at all. Each card counts as a request."""
    session = client.require_session()
    cached = await _checked_board(session, request, client.limits)
    run, board = [], cached.board
    for seq in range(request.seq, client.limits.moves_per_race + 1):
        if not (text := next((text for text in board.legal if text.endswith("-f")), None)):
            break
        before, board = board, board.play(text)
        run.append(messages.moved(cached.race, client.player, seq, before, board))
    if not run:
        raise Refusal(Reason.NOTHING_TO_BANK)
    client.requests.spend(len(run) - 1)
    await finish(_append(session, request, cached, board, run), client.limits)
    return p.BankedRun(race=cached.race, moves=run)


def trusted_board(session: RoomSession, request: Play) -> CachedBoard | None:
    """Give the cached board if it is known to be the stored one, in the race that the move is for."""
    cached = session.subscriber.cached
    return cached if cached and not cached.doubtful and request.race in (None, cached.race) else None


def require_next(cached: CachedBoard, request: Play, limits: p.Limits) -> None:
    if request.seq != cached.seq + 1:
        raise Refusal(Reason.BAD_SEQ, expected=cached.seq + 1)
    if request.seq > limits.moves_per_race:
        raise Refusal(Reason.TOO_MANY_MOVES, most=limits.moves_per_race)


def send(session: RoomSession, request: p.Move, cached: CachedBoard) -> Attempt:
    """Check a move against the rules and send it to the store, which says whether the race is still open."""
    board = cached.board.play(request.move)
    moved = messages.moved(cached.race, session.subscriber.player, request.seq, cached.board, board)
    return _append(session, request, cached, board, [moved])


def accept(attempt: Attempt, receipt: Receipt) -> bool:
    """Take in the moves if the store did, and say whether."""
    if isinstance(receipt, bytes):
        return False
    cached, last = attempt.cached, attempt.run[-1]
    cached.seq, cached.board, cached.doubtful = last.seq, attempt.board, False
    time_ms, order = receipt
    for moved in attempt.run:
        tally = Tally(
            moved.seq, moved.score, time_ms, order + moved.seq - last.seq, moved.status, moved.stuck
        )
        attempt.session.coordinator.moved(cached.race, moved.player, tally, moved.move)
    return True


async def finish(attempt: Attempt, limits: p.Limits) -> p.Moved:
    """Wait for the store, and give the last move's answer or raise the reason for its rejection."""
    if accept(attempt, await attempt.receipt):
        return attempt.run[-1]
    await _reload(attempt.session)
    _check(attempt.session, attempt.request, limits)
    raise Refusal(Reason.RACE_CLOSED_TO_MOVES)


def _append(
    session: RoomSession, request: Play, cached: CachedBoard, board: engine.Board, run: list[p.Moved]
) -> Attempt:
    receipt = session.writer.append(run)
    cached.doubtful = True
    return Attempt(session, request, cached, board, run, receipt)


async def _checked_board(session: RoomSession, request: Play, limits: p.Limits) -> CachedBoard:
    if trusted_board(session, request) is None:
        await _reload(session)
    return _check(session, request, limits)


async def _reload(session: RoomSession) -> None:
    """Make the cached board the stored one, and send it first if the client cannot know it."""
    subscriber = session.subscriber
    snapshot, stored = await session.coordinator.board_of(subscriber.player)
    if snapshot.room and subscriber.presence:
        session.broadcaster.catch_up(subscriber)
        if subscriber.cached and stored and subscriber.cached.seq != stored.seq:
            subscriber.send_board(snapshot.room, stored)
        elif subscriber.cached:
            subscriber.cached.doubtful = False
    subscriber.sender.release()


def _check(session: RoomSession, request: Play, limits: p.Limits) -> CachedBoard:
    """Make the checks that come before the rules."""
    actions.require_racing(session.room(), session.subscriber.player)
    cached = session.subscriber.cached
    if cached is None:
        raise Refusal(Reason.HANDICAP_RUNNING)
    if request.race not in (None, cached.race):
        raise Refusal(Reason.OTHER_RACE, race=cached.race)
    if cached.board.won or cached.board.lost:
        raise Refusal(Reason.OWN_RACE_OVER)
    require_next(cached, request, limits)
    return cached
