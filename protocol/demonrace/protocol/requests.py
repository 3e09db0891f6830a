"""Every request, with its answer, gathered from the features' modules."""

from typing import get_args

from . import (
    chat,
    clubs,
    connection,
    identities,
    open_races,
    players,
    quick_races,
    races,
    replays,
    reviews,
    rooms,
)
from .frames import AnyRequest, Message, Request

_FEATURES = (
    connection,
    rooms,
    races,
    chat,
    replays,
    reviews,
    players,
    clubs,
    open_races,
    quick_races,
    identities,
)

REQUESTS: tuple[type[AnyRequest], ...] = tuple(
    value
    for feature in _FEATURES
    for value in vars(feature).values()
    if isinstance(value, type) and issubclass(value, Request) and value.__module__ == feature.__name__
    # One that leaves its answer open is only a base of others.
    if not vars(value)["__parameters__"]
)


def answer_of(request: type[AnyRequest]) -> type[Message]:
    """Give the message that answers a request which is not refused: `Room` for a `Request[Room]`."""
    [base] = vars(request)["__orig_bases__"]
    answer: type[Message] = get_args(base)[0]
    return answer
