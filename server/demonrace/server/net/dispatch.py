"""The way from each request to its handler."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, Protocol, get_type_hints

from demonrace import protocol as p
from demonrace.protocol import Reason
from demonrace.protocol.codec import MalformedRequest
from demonrace.protocol.requests import REQUESTS, answer_of
from demonrace.server.errors import Refusal

from .connection import Connection
from .limits.gate import Gate
from .limits.quotas import Quota
from .limits.rate_limit import RateLimit

Handler = Callable[..., Awaitable[p.Message]]
"""It takes its feature's service if it has one, the client, and a `request` whose annotation says which."""
Handlers = Sequence[Handler]
_CHEAP = p.Move, p.Bank, p.Hello, p.Ping
_REQUESTS_AT_ONCE = 32


class Requester(Protocol):
    connection: Connection
    quota: Quota
    requests: RateLimit
    limits: p.Limits

    @property
    def identified(self) -> bool: ...

    @property
    def in_room(self) -> bool: ...


class Dispatcher:
    """`validate` gives a request in its normal form, or raises Refusal."""

    def __init__(self, validate: Callable[[p.AnyRequest, p.Limits], p.AnyRequest]) -> None:
        self._validate = validate
        self._handlers: dict[type[Any], Handler] = {}
        # Those who are in rooms do not wait behind a rush of those who are not.
        self._gates = {in_room: Gate(_REQUESTS_AT_ONCE) for in_room in (False, True)}

    def add(self, handlers: Handlers, *service: object) -> None:
        """A handler takes the place of an earlier one for the same request."""
        for handler in handlers:
            types = get_type_hints(handler)
            if types["return"] is not answer_of(types["request"]):
                raise TypeError(f"{handler.__name__} does not give the answer that its request declares.")
            self._handlers[types["request"]] = partial(handler, *service)

    def require_complete(self) -> None:
        if missing := [request.__name__ for request in REQUESTS if request not in self._handlers]:
            raise TypeError(f"These requests have no handler: {', '.join(missing)}.")

    async def answer(self, client: Requester, request: p.AnyRequest | MalformedRequest) -> p.Message:
        """Wait for the request's turn, make the checks that all requests share, and run the handler."""
        if isinstance(request, _CHEAP):
            async with client.quota.moves.turn():
                return await self._answer(client, request)
        async with client.connection.queued(client.quota.requests, self._gates[client.in_room]):
            return await self._answer(client, request)

    async def _answer(self, client: Requester, request: p.AnyRequest | MalformedRequest) -> p.Message:
        client.requests.take()
        if isinstance(request, MalformedRequest):
            return request.answer
        request = self._validate(request, client.limits)
        if not client.identified and not isinstance(request, p.Hello):
            raise Refusal(Reason.HELLO_FIRST)
        handle = partial(self._handlers[type(request)], client, request)
        # These two are answered even while the store is stalled, unless there is a token to check.
        return await (
            handle() if isinstance(request, p.Hello | p.Ping) else client.connection.in_time(handle)
        )
