"""A node starts only if each request has a handler that gives the answer which it declares."""

import pytest

from demonrace import protocol as p
from demonrace.server.net.dispatch import Dispatcher
from demonrace.server.rooms.handlers.table import HANDLERS
from demonrace.server.rooms.handlers.validation import validate


def test_a_request_with_no_handler_is_named():
    dispatcher = Dispatcher(validate)
    dispatcher.add(HANDLERS)
    with pytest.raises(TypeError, match="no handler") as fault:
        dispatcher.require_complete()
    assert "GetReview" in str(fault.value)
    assert "Kick" not in str(fault.value)


def test_a_handler_that_gives_another_answer_is_refused():
    async def kick(client, request: p.Kick) -> p.Left: ...

    with pytest.raises(TypeError, match="kick does not give the answer"):
        Dispatcher(validate).add([kick])
