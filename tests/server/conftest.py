"""Rooms on the default node, ready for a test to act in."""

import pytest

from harness.races import gather, start


@pytest.fixture
def lobby(connect, server):
    """`await lobby("Ada", "Bo", undo="free")` gives those players in a new room, the host first."""
    return lambda *names, **settings: gather(connect, [server], *names, **settings)


@pytest.fixture
def race(lobby):
    """As `lobby`, with the race begun and every opening board taken."""

    async def race(*names, **settings):
        clients = await lobby(*names, **settings)
        await start(*clients)
        return clients

    return race


@pytest.fixture
def enter(connect, server):
    """`await enter(ada, "Bo", watch=True)` gives a newcomer who has joined Ada's room."""

    async def enter(member, name, **join):
        client = await connect(server, name)
        await client.do("join", code=member.room["code"], **join)
        return client

    return enter
