"""Terminal clients under Textual's pilot, and SDK clients to race them."""

import contextlib

import pytest

from tests.games.conftest import twelve_node as twelve_node


@pytest.fixture
def identity_file(tmp_path):
    return tmp_path / "data" / "terminal.json"


@pytest.fixture
def terminal(identity_file, monkeypatch):
    """`async with terminal(room=link, name="Ada") as ada` gives a `Driver` at 80 by 24."""
    from demonrace.terminal.app import Terminal
    from demonrace.terminal.identity import Identity
    from harness.terminal import Driver

    monkeypatch.delenv("NO_COLOR", raising=False)

    @contextlib.asynccontextmanager
    async def terminal(size=(80, 24), **options):
        async with Terminal(Identity(identity_file), **options).run_test(size=size) as pilot:
            yield Driver(pilot)

    return terminal


@pytest.fixture
def no_pace(monkeypatch):
    """For a test that types a whole game, and is not about the pace."""
    monkeypatch.setattr("demonrace.terminal.move_queue.REVEAL_MS", 0)


@pytest.fixture
async def room(server):
    """`await room(**settings)` gives the `Race` of Bob, who hosts a new room with no countdown."""
    from demonrace.sdk import connect

    async with contextlib.AsyncExitStack() as stack:

        async def room(name="Bob", **settings):
            client = await stack.enter_async_context(connect(server.ws, name=name))
            return await client.create(**{"countdown_s": 0, **settings})

        yield room
