"""One client's conversation: each request read, checked and answered in turn."""

import asyncio
import contextlib
import time

from websockets.exceptions import ConnectionClosed

from demonrace import protocol as p
from demonrace.engine import GAMES
from demonrace.protocol import CloseCode, ErrorCode
from demonrace.protocol.codec import MalformedRequest

from . import identity
from .bucket import Bucket
from .door import Door, Person
from .errors import Refusal, StoreDown, WorkerDown
from .hub import Action
from .outlet import Outlet, Push, Socket
from .quotas import Quota
from .rooms import actions
from .rooms.state import RoomState
from .services import Services
from .vetting import vet

ANSWER_TIMEOUT_S = 4.0


class Connection:
    """A connection is nobody until `hello`, and in one room at most."""

    def __init__(self, socket: Socket, quota: Quota, services: Services) -> None:
        self.outlet = Outlet(socket)
        self._socket = socket
        self._quota = quota
        self._services = services
        self._limits = limits = services.config.limits
        self._requests = Bucket(limits.request_burst, limits.requests_per_s, "requests_per_s", "requests")
        self._chats = Bucket.per_minute(limits, "chats_per_minute", "chat lines")
        self._door: Door | None = None
        self._stalled_at = 0.0
        self._hello_deadline = asyncio.get_running_loop().call_later(limits.hello_timeout_s, self._no_hello)

    async def run(self) -> None:
        try:
            with contextlib.suppress(ConnectionClosed):
                async for frame in self._socket:
                    if not self.outlet.closing:
                        self.outlet.busy, began = True, time.monotonic()
                        answer = await self._answer(frame)
                        self.outlet.answer(answer)
                        self._services.metrics.count(answer, time.monotonic() - began)
        finally:
            self._hello_deadline.cancel()
            if self._door:
                self._door.drop()

    def announce(self, push: Push) -> None:
        if self._door:
            self.outlet.push(push)

    def _no_hello(self) -> None:
        self._services.metrics.limits.labels("hello_timeout_s").inc()
        self.outlet.close(
            CloseCode.NO_HELLO, f"hello_timeout_s: send `hello` within {self._limits.hello_timeout_s} s."
        )

    async def _answer(self, frame: str | bytes) -> p.Message:
        request: p.AnyRequest | p.Error
        try:
            request = self.outlet.codec.decode_request(frame)
        except MalformedRequest as fault:
            request = fault.answer
        try:
            self._requests.take()
            answer = (
                request if isinstance(request, p.Error) else await self._handle(vet(request, self._limits))
            )
        except Refusal as refusal:
            answer = refusal.answer
        except StoreDown:
            answer = p.Error(
                code=ErrorCode.UNAVAILABLE,
                message="The server cannot reach its store. The request may have taken effect: `sync` tells.",
            )
        answer.re = request.re if isinstance(request, p.Error) else str(request.__struct_config__.tag)
        if request.ref is not None:
            answer.ref = request.ref
        if isinstance(answer, p.Error):
            # A refusal may not have waited for anything, and a flood of them must not hold up other clients.
            await asyncio.sleep(0)
        return answer

    async def _handle(self, request: p.AnyRequest) -> p.Message:
        if isinstance(request, p.Hello):
            return self._hello(request)
        if self._door is None:
            raise Refusal(ErrorCode.HELLO_FIRST, "Send `hello` first.")
        if isinstance(request, p.Ping):
            return p.Pong(client_time=request.client_time, server_time=self._services.store.now())
        if self._socket.heard_at < self._stalled_at:
            # This request has already waited out one stall behind another.
            raise StoreDown
        began = time.monotonic()
        try:
            async with asyncio.timeout(ANSWER_TIMEOUT_S):
                return await self._handle_stored(request, self._door)
        except WorkerDown:
            raise Refusal(ErrorCode.UNAVAILABLE, "The server's worker process failed. Try again.") from None
        except (StoreDown, TimeoutError):
            if time.monotonic() - began > 0.5:
                # With its queue full the socket is not read, so what comes next may be just as old.
                self._stalled_at = time.monotonic() + (0 if self._socket.transport.is_reading() else 0.25)
            raise StoreDown from None

    async def _handle_stored(self, request: p.AnyRequest, door: Door) -> p.Message:
        if isinstance(request, p.Create):
            return await door.create(request)
        if isinstance(request, p.Join):
            return await door.join(request)
        if isinstance(request, p.GetRecap | p.GetReplay | p.GetDirectory | p.GetHistory):
            self._quota.lookups.take()
            return await self._services.desk.answer(request, door.person.player)
        visit = door.visit
        if visit is None:
            raise Refusal(ErrorCode.NOT_IN_ROOM, "Create or join a room first.")
        match request:
            case p.Move():
                return await visit.move(request)
            case p.Sync():
                return await visit.resume()
            case p.Follow():
                return await visit.follow(request.player)
            case p.Unfollow():
                return visit.unfollow()
            case p.Say():
                return await visit.say(request.text, self._chats)
            case p.Leave():
                await door.leave()
                return p.Left()
            case p.Configure():
                return await visit.act(await door.configuring(request.settings))
            case p.GetLeaderboard():
                self._quota.lookups.take()
                return await self._services.desk.leaderboard(visit.hub.code, visit.room(), request.game)
        return await visit.act(_action(request, door.person.player))

    def _hello(self, hello: p.Hello) -> p.Welcome:
        if self._door:
            raise Refusal(ErrorCode.BAD_MESSAGE, "`hello` comes once on each connection.")
        token = hello.token or identity.new_token()
        person = Person(identity.player_id(token), hello.name, hello.kind or p.Kind.HUMAN)
        self._door = Door(person, self.outlet, self._quota, self._services)
        self._hello_deadline.cancel()
        return p.Welcome(
            player=person.player,
            name=hello.name,
            token=token,
            protocol=p.VERSION,
            server_time=self._services.store.now(),
            games=list(GAMES),
            limits=self._limits,
            needs_key=bool(self._services.config.create_key),
        )


def _action(request: p.AnyRequest, player: str) -> Action:
    """Give the change that a request asks of the room."""

    def act(room: RoomState, now: int) -> None:
        match request:
            case p.Ready():
                actions.ready(room, player, request.ready is not False)
            case p.Start():
                actions.start(room, player)
            case p.Resign():
                actions.resign(room, player, now)
            case p.Kick():
                actions.kick(room, player, request.player, now)
            case p.Promote():
                actions.promote(room, player, request.player)
            case p.End():
                actions.end(room, player, now)

    return act
