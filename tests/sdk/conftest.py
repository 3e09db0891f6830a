"""SDK clients that are closed when the test ends."""

import contextlib

import pytest


@pytest.fixture
async def player(nodes):
    """`await player(node, "Ada")` gives an SDK client. A relay will do for the node."""
    from demonrace.sdk import connect

    async with contextlib.AsyncExitStack() as stack:
        yield lambda node, name, **hello: stack.enter_async_context(connect(node.ws, name=name, **hello))
