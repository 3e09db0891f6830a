"""An organiser who founds clubs, strikes their races while the faults go on, and reads their seasons."""

import asyncio
import contextlib
import itertools
from dataclasses import dataclass, field

from websockets import WebSocketException

from harness.client import Client

_BETWEEN_STRIKES_S = 2
# The harness's client asserts that a request is answered, and not refused.
_FAILURES = AssertionError, OSError, WebSocketException


@dataclass
class Club:
    """`struck` has the races whose strike was acknowledged. The rest is read at the end."""

    name: str
    struck: set[str] = field(default_factory=set)
    races: list[dict] = field(default_factory=list)
    table: list[dict] = field(default_factory=list)
    token: str | None = None


class Organiser:
    """Each visit is on a new connection, as a spectator. Each club has a founder of its own."""

    def __init__(self, address):
        self._address = address
        self.clubs = []

    async def found(self, name, settings):
        async with self._connected(club := Club(name)) as client:
            await client.do("create", club={"name": name}, settings=settings, watch=True)
        self.clubs.append(club)

    async def keep_striking(self):
        """Strike each club's even races, so that its tables are worked out again and again."""
        for club in itertools.cycle(self.clubs):
            await asyncio.sleep(_BETWEEN_STRIKES_S / len(self.clubs))
            with contextlib.suppress(*_FAILURES):
                await self._strike(club)

    async def read(self):
        for club in self.clubs:
            async with self._connected(club) as client:
                page = {"more": True}
                while page["more"]:
                    before = club.races[-1]["number"] if club.races else None
                    page = await client.do("past_races", club=club.name, before=before)
                    club.races += page["races"]
                while (answer := await client.do("club", name=club.name))["updating"]:
                    pass
                club.table = answer["season"]["table"]

    async def _strike(self, club):
        async with self._connected(club) as client:
            for race in (await client.do("past_races", club=club.name))["races"]:
                if race["number"] % 2 == 0 and race["id"] not in club.struck:
                    await client.do("join", code=club.name, watch=True)
                    await client.do("strike", id=race["id"])
                    club.struck.add(race["id"])

    @contextlib.asynccontextmanager
    async def _connected(self, club):
        client = await Client.open(self._address)
        try:
            club.token = (await client.do("hello", name="Organiser", token=club.token))["token"]
            yield client
        finally:
            await client.drop()
