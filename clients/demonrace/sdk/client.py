"""The way in: connect to a server, then create or join a room."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal, cast

from demonrace.protocol import Create, Join, Limits, SettingsChange

from .address import Address
from .race import Race
from .session import InDoubt, Session


@asynccontextmanager
async def connect(
    address: str, *, name: str, token: str | None = None, kind: Literal["human", "bot"] | None = None
) -> AsyncIterator["Client"]:
    """Connect as `name` and, with the `token` of an earlier client, as that same player.

    `address` is a ws(s) or http(s) URL, `host:port` or an invitation link. The first attempt raises
    Disconnected or Refused if it fails. From then on the client reconnects by itself. Leaving the block
    closes the connection but keeps the seat.
    """
    session = Session(Address.parse(address), name, token, kind)
    await session.open()
    try:
        yield Client(session)
    finally:
        await session.close()


class Client:
    """A player on a server, in one room at most. Get one from `connect`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._entering = asyncio.Lock()

    def __repr__(self) -> str:
        return f"<Client {self.name!r} at {self._session.address.socket}>"

    @property
    def player(self) -> str:
        """Our public id, as rooms and results show it."""
        return self._session.welcome.player

    @property
    def name(self) -> str:
        """Our name, as the server took it."""
        return self._session.welcome.name

    @property
    def token(self) -> str:
        """The secret that makes a later client this same player."""
        return self._session.welcome.token

    @property
    def limits(self) -> Limits:
        """What the server lets one client send."""
        return self._session.welcome.limits

    @property
    def games(self) -> list[str]:
        """The games that the server offers."""
        return list(self._session.welcome.games)

    @property
    def needs_key(self) -> bool:
        """Whether `create` takes the operator's key on this server."""
        return self._session.welcome.needs_key

    @property
    def online(self) -> bool:
        """False while the client is reconnecting, and once it is closed."""
        return self._session.online

    def now(self) -> int:
        """Give the server's time in milliseconds since the epoch, whatever the local clock says."""
        return self._session.clock.now()

    async def create(self, *, watch: bool = False, key: str | None = None, **settings: object) -> Race:
        """Make a room and host it, leaving any other. A lost answer raises: it is never sent twice.

        `key` goes only to a server that asks for one.
        """
        key = key if self.needs_key else None
        # The server alone checks settings, so those of a newer server work too.
        request = Create(settings=cast(SettingsChange, settings), watch=watch or None, key=key)
        async with self._entering:
            try:
                await self._session.ask(request)
            except InDoubt as doubt:
                raise doubt.error from None
            return self._race()

    async def join(self, code: str, *, watch: bool = False, password: str | None = None) -> Race:
        """Enter a room by its code or invitation link, leaving any other. `password` is kept for resuming."""
        async with self._entering:
            await self._session.insist(Join(code=code, watch=watch or None, password=password))
            return self._race()

    def _race(self) -> Race:
        assert self._session.stay is not None
        return Race(self._session, self._session.stay)
