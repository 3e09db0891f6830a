"""`review`, `practice` and `hint`. Each starts from a finished race's record, and never from a room."""

from collections.abc import Iterator
from contextlib import contextmanager

from demonrace import protocol as p
from demonrace.engine import IllegalMove
from demonrace.protocol import ErrorCode
from demonrace.server import worker
from demonrace.server.errors import Refusal
from demonrace.server.rooms.handlers.client import Client

from . import practice as practising


async def review(client: Client, request: p.GetReview) -> p.Review:
    client.quota.lookups.take()
    player = request.player or client.person
    run = await client.services.replays.run(request.id, player)
    return await client.services.reviewer.review(request.id, player, run, client.quota)


async def practice(client: Client, request: p.GetPractice) -> p.Practice:
    run = await _run_to_practise(client, request)
    with _refusing_bad_moves():
        return await worker.run(
            practising.cost_ms(run, request), practising.board, run, request, client.player
        )


async def hint(client: Client, request: p.GetHint) -> p.Hint:
    run = await _run_to_practise(client, request)
    with _refusing_bad_moves():
        async with worker.REVIEW.turn() as runner:
            return await runner.run(practising.hint, run, request)


async def _run_to_practise(client: Client, request: p.GetPractice | p.GetHint) -> bytes:
    client.quota.lookups.take()
    # A run's room goes while its entrant is still connected.
    room = client.session.broadcaster.room if client.session else None
    race = room.running if room else None
    if race and (seat := race.seats.get(client.person)) and seat.open:
        raise Refusal(ErrorCode.NOT_ALLOWED, "There is no practice and no hint while you are racing.")
    return await client.services.replays.run(
        request.id, (request.player or client.person) if request.seq else None
    )


@contextmanager
def _refusing_bad_moves() -> Iterator[None]:
    try:
        yield
    except IllegalMove as fault:
        raise Refusal(ErrorCode.ILLEGAL_MOVE, str(fault)) from None
    except practising.PastTheEnd as fault:
        raise Refusal(ErrorCode.BAD_MESSAGE, str(fault)) from None
