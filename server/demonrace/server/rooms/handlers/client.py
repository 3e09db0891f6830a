"""What the handlers know of one connection: who is on it, its limits, and the room that it is in."""

import asyncio
from typing import NamedTuple

from demonrace.protocol import CloseCode, Reason
from demonrace.server.errors import Refusal
from demonrace.server.net.connection import Connection
from demonrace.server.net.limits.quotas import Quota
from demonrace.server.net.limits.rate_limit import RateLimit

from ..core import Core
from ..rules.state import person_of
from .room_session import RoomSession


class Identity(NamedTuple):
    player: str
    name: str
    kind: str


class Client:
    """A client is nobody until `hello`, and in one room at most."""

    def __init__(self, connection: Connection, quota: Quota, core: Core) -> None:
        self.connection = connection
        self.sender = connection.sender
        self.quota = quota
        self.core = core
        self.limits = limits = core.config.limits
        self.requests = RateLimit(limits.request_burst, limits.requests_per_s, Reason.TOO_MANY_REQUESTS)
        self.chats = RateLimit.per_minute(limits, Reason.TOO_MANY_CHATS)
        self.session: RoomSession | None = None
        self.token = ""
        self.token_ids: set[str] = set()
        """The players whose token it may be. Both are set while `hello` is still being checked."""
        self._identity: Identity | None = None
        self._hello_deadline = asyncio.get_running_loop().call_later(limits.hello_timeout_s, self._no_hello)

    @property
    def identified(self) -> bool:
        return self._identity is not None

    @property
    def in_room(self) -> bool:
        return self.session is not None

    @property
    def identity(self) -> Identity:
        assert self._identity is not None, "no handler but hello's runs before hello"
        return self._identity

    @property
    def player(self) -> str:
        return self.identity.player

    @property
    def person(self) -> str:
        """The id of the token's owner. It differs from `player` only for an onlooker."""
        return person_of(self.player)

    def require_not_onlooker(self) -> None:
        if self.player != self.person:
            raise Refusal(Reason.ONLOOKER)

    def identify(self, identity: Identity) -> None:
        self._identity = identity
        self._hello_deadline.cancel()

    def require_session(self) -> RoomSession:
        if self.session is None:
            raise Refusal(Reason.NOT_IN_ROOM)
        return self.session

    def end_session(self) -> None:
        """Go offline, keeping any seat."""
        if self.session:
            self.session.end()
            self.session = None

    def disconnected(self) -> None:
        self._hello_deadline.cancel()
        self.end_session()

    def _no_hello(self) -> None:
        self.core.metrics.limits.labels("hello_timeout_s").inc()
        self.sender.close(
            CloseCode.NO_HELLO, f"hello_timeout_s: send `hello` within {self.limits.hello_timeout_s} s."
        )
