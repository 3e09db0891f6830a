"""One client's conversation: each request read, checked and answered in turn."""

import asyncio
import contextlib
import time
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed

from demonrace import protocol as p
from demonrace.engine import GAMES
from demonrace.protocol import ErrorCode
from demonrace.protocol.codec import MalformedRequest, decode_request

from . import codes, identity
from .attendee import Attendee
from .bucket import Bucket
from .config import Config
from .errors import Refusal, StoreDown
from .hub import Action
from .hubs import Hubs
from .outlet import Outlet, Socket
from .rooms import actions
from .rooms.state import Link, RoomState
from .store.store import Store
from .vetting import vet
from .visit import Visit, no_such_room

ANSWER_TIMEOUT_S = 4.0


class Person(NamedTuple):
    player: str
    name: str
    kind: str


class _CodeTaken(Exception):
    pass


class Connection:
    """A connection is nobody until `hello`, and in one room at most."""

    def __init__(self, socket: Socket, hubs: Hubs, store: Store, config: Config) -> None:
        self.outlet = Outlet(socket)
        self._socket = socket
        self._hubs = hubs
        self._store = store
        self._limits = config.limits
        self._requests = Bucket(config.limits.request_burst, config.limits.requests_per_s)
        self._person: Person | None = None
        self._visit: Visit | None = None
        self._stalled_at = 0.0

    async def run(self) -> None:
        try:
            with contextlib.suppress(ConnectionClosed):
                async for frame in self._socket:
                    if not self.outlet.closing:
                        self.outlet.busy = True
                        self.outlet.answer(await self._answer(frame))
        finally:
            if self._visit:
                self._visit.end()

    async def _answer(self, frame: str | bytes) -> p.Message:
        request: p.AnyRequest | p.Error
        try:
            request = decode_request(frame)
        except MalformedRequest as fault:
            request = fault.answer
        try:
            self._requests.take("requests_per_s", "You are sending requests too fast.")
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
        if self._person is None:
            raise Refusal(ErrorCode.HELLO_FIRST, "Send `hello` first.")
        if isinstance(request, p.Ping):
            return p.Pong(client_time=request.client_time, server_time=self._store.now())
        if self._socket.heard_at < self._stalled_at:
            # This request has already waited out one stall behind another.
            raise StoreDown
        began = time.monotonic()
        try:
            async with asyncio.timeout(ANSWER_TIMEOUT_S):
                return await self._handle_stored(request, self._person)
        except (StoreDown, TimeoutError):
            if time.monotonic() - began > 0.5:
                # With its queue full the socket is not read, so what comes next may be just as old.
                self._stalled_at = time.monotonic() + (0 if self._socket.transport.is_reading() else 0.25)
            raise StoreDown from None

    async def _handle_stored(self, request: p.AnyRequest, person: Person) -> p.Message:
        if isinstance(request, p.Create):
            return await self._create(request, person)
        if isinstance(request, p.Join):
            return await self._join(request, person)
        visit = self._visit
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
                return await visit.say(request.text)
            case p.Leave():
                await visit.leave()
                self._end_visit()
                return p.Left()
        return await visit.act(_action(request, person.player))

    def _hello(self, hello: p.Hello) -> p.Welcome:
        if self._person:
            raise Refusal(ErrorCode.BAD_MESSAGE, "`hello` comes once on each connection.")
        token = hello.token or identity.new_token()
        self._person = Person(identity.player_id(token), hello.name, hello.kind or p.Kind.HUMAN)
        return p.Welcome(
            player=self._person.player,
            name=hello.name,
            token=token,
            protocol=p.VERSION,
            server_time=self._store.now(),
            games=list(GAMES),
            limits=self._limits,
        )

    async def _create(self, request: p.Create, person: Person) -> p.Room:
        while True:
            new = RoomState(code=codes.new_code(), host=person.player)
            actions.configure(new, person.player, request.settings or p.SettingsChange())
            with contextlib.suppress(_CodeTaken):
                return await self._enter(new.code, person, bool(request.watch), new)

    async def _join(self, request: p.Join, person: Person) -> p.Room:
        code = codes.room_key(request.code)
        if code is None:
            raise no_such_room()
        return await self._enter(code, person, bool(request.watch))

    async def _enter(self, code: str, person: Person, watch: bool, new: RoomState | None = None) -> p.Room:
        old = self._visit
        if old and old.hub.code == code:
            visit = old
        else:
            visit = Visit(self._hubs[code], Attendee(person.player, self.outlet), self._store, self._limits)

        def join(room: RoomState, now: int) -> None:
            if new and room is not new:
                raise _CodeTaken
            link = visit.attendee.link or Link(self._store.node, visit.attendee.token, now)
            actions.join(room, *person, watch, link)

        if visit is old:
            return await visit.resume(join)
        try:
            # The old room is left only once the new one has said yes, so that a refusal changes nothing.
            if old:
                if (await visit.hub.change(join, new=new)).room is None:
                    raise no_such_room()
                await old.leave()
                self._end_visit()
            answer = await (visit.resume() if old else visit.resume(join, new))
        except BaseException:
            visit.end()
            raise
        self._visit = visit
        return answer

    def _end_visit(self) -> None:
        assert self._visit is not None
        self._visit.end()
        self._visit = None
        self.outlet.discard()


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
            case p.Configure():
                actions.configure(room, player, request.settings)
            case p.Kick():
                actions.kick(room, player, request.player, now)
            case p.End():
                actions.end(room, player, now)

    return act
