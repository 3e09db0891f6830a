"""`review`, `practice` and `hint`. Each starts from a finished race or a lesson, and never from a room."""

from collections.abc import Iterator
from contextlib import contextmanager

from demonrace import protocol as p
from demonrace.engine import IllegalMove
from demonrace.protocol import Reason
from demonrace.server import worker
from demonrace.server.errors import Refusal, illegal_move
from demonrace.server.net.dispatch import Handlers
from demonrace.server.rooms.handlers.client import Client

from . import practice as practising
from .lessons import LESSONS
from .reviewer import Reviewer


async def review(reviewer: Reviewer, client: Client, request: p.GetReview) -> p.Review:
    client.quota.lookups.take()
    player = request.player or client.person
    run = await reviewer.replays.run(request.id, player)
    return await reviewer.review(request.id, player, run, client.quota)


async def practice(reviewer: Reviewer, client: Client, request: p.GetPractice) -> p.Practice:
    run = await _run_to_practise(reviewer, client, request)
    with _refusing_bad_moves():
        return await worker.SMALL.run(practising.board, run, request, client.player)


async def hint(reviewer: Reviewer, client: Client, request: p.GetHint) -> p.Hint:
    run = await _run_to_practise(reviewer, client, request)
    with _refusing_bad_moves():
        return await worker.REVIEW.run(practising.hint, run, request)


async def _run_to_practise(reviewer: Reviewer, client: Client, request: p.GetPractice | p.GetHint) -> bytes:
    client.quota.lookups.take()
    # A run's room goes while its entrant is still connected.
    room = client.session.broadcaster.room if client.session else None
    race = room.running if room else None
    if race and (seat := race.seats.get(client.person)) and seat.open:
        raise Refusal(Reason.PRACTICE_WHILE_RACING)
    if lesson := LESSONS.get(request.id):
        return lesson
    return await reviewer.replays.run(request.id, (request.player or client.person) if request.seq else None)


@contextmanager
def _refusing_bad_moves() -> Iterator[None]:
    try:
        yield
    except IllegalMove as fault:
        raise illegal_move(fault) from None
    except practising.PastTheEnd as fault:
        raise Refusal(Reason.PAST_END_OF_RUN, moves=fault.args[0]) from None


HANDLERS: Handlers = [review, practice, hint]
