"""One player's session with a server, which outlives its connections: it reconnects and resumes."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast

from msgspec.structs import replace
from websockets.frames import CloseCode as SocketCode

from demonrace.protocol import (
    Answer,
    AnyRequest,
    BankedRun,
    CloseCode,
    CloseRace,
    Create,
    CreateOpenRace,
    Enter,
    Error,
    ErrorCode,
    GetClub,
    GetDaily,
    GetOpenRaces,
    GetOpenStandings,
    GetPastRaces,
    GetPreview,
    Hello,
    Join,
    Leave,
    Left,
    Message,
    Notice,
    Ping,
    Pong,
    QuickRace,
    Rename,
    Request,
    Room,
    Sync,
    Token,
    Vacate,
    Welcome,
)

from .address import Address
from .backoff import delays
from .clock import Clock
from .connection import Asked, ConnectionToServer
from .errors import DemonraceError, Disconnected, Refused, TimedOut
from .events import Event, Listeners, Offline, Online
from .membership import Membership

_log = logging.getLogger("demonrace.sdk")
_FINAL_CLOSES = (CloseCode.REPLACED, CloseCode.KICKED, CloseCode.TOKEN_REVOKED, SocketCode.PROTOCOL_ERROR)
_TRANSIENT = (ErrorCode.UNAVAILABLE, ErrorCode.RATE_LIMITED)
_OUT_OF_ROOM = (ErrorCode.NO_SUCH_ROOM, ErrorCode.BANNED)
_OVERLOADED_WAIT_S = 1.0


class InDoubt(Exception):
    """A request may or may not have taken effect. `error` is what to raise if that cannot be settled."""

    def __init__(self, error: DemonraceError) -> None:
        self.error = error


class Session:
    """Sends requests on whichever connection is up, and routes messages to the current membership."""

    welcome: Welcome
    _connection: ConnectionToServer
    _reconnector: asyncio.Task[None]

    def __init__(
        self, address: Address, hello: Hello, timeout: float | None, reconnect_for: float | None
    ) -> None:
        self.address = address
        self.clock = Clock()
        self.membership: Membership | None = None
        self.listeners = Listeners()
        self._hello = hello
        self._timeout, self._reconnect_for = timeout, reconnect_for
        self._resuming = False
        self._ended: DemonraceError | None = None
        self._changed = asyncio.Event()

    @property
    def online(self) -> bool:
        return self._ended is None and not self._resuming and self._connection.lost is None

    @asynccontextmanager
    async def in_time(self) -> AsyncIterator[None]:
        """Bound a request by the client's time-out, with all its waits and repeats."""
        try:
            async with asyncio.timeout(self._timeout):
                yield
        except TimeoutError:
            raise TimedOut(f"The server gave no answer within {self._timeout:g} s.") from None

    async def open(self) -> None:
        async with self.in_time():
            await self._connect()
        self._reconnector = asyncio.create_task(self._keep_connected())

    async def close(self) -> None:
        self._end(Disconnected(SocketCode.NORMAL_CLOSURE, "The client is closed."), by_us=True)
        self._reconnector.cancel()
        await self._connection.close()
        await asyncio.wait([self._reconnector])

    async def until_online(self) -> None:
        while not self.online:
            if self._ended is not None:
                raise self._ended
            await self._changed.wait()

    async def ask(self, request: Request[Answer], membership: Membership | None = None) -> Answer:
        """Have a request accepted once, or raise Refused or InDoubt. The view sees its answer first."""
        while True:
            await self.until_online()
            if membership is not None:
                membership.check()
            try:
                answer = await _exchange(self._connection, request)
            except Disconnected as lost:
                raise InDoubt(lost) from None
            if not isinstance(answer, Error):
                return cast(Answer, answer)
            refusal = Refused.of(answer)
            if answer.code == ErrorCode.UNAVAILABLE:
                raise InDoubt(refusal)
            if answer.code != ErrorCode.RATE_LIMITED or answer.retry_ms is None:
                raise refusal
            await asyncio.sleep(answer.retry_ms / 1000)

    async def ask_once(self, request: Request[Answer], membership: Membership | None = None) -> Answer:
        """For requests that must not be repeated: a lost answer raises."""
        try:
            async with self.in_time():
                return await self.ask(request, membership)
        except InDoubt as doubt:
            raise doubt.error from None

    async def ask_with_retries(
        self, request: Request[Answer], membership: Membership | None = None
    ) -> Answer:
        """Ask until there is a sure answer. Only for requests that do no harm when repeated."""
        waits = delays()
        async with self.in_time():
            while True:
                try:
                    return await self.ask(request, membership)
                except InDoubt:
                    await asyncio.sleep(next(waits))

    async def _connect(self) -> None:
        connection = await ConnectionToServer.open(self.address.socket, self._receive)
        try:
            answer = await connection.ask(self._hello)
            if isinstance(answer, Error):
                raise Refused.of(answer)
            if not isinstance(answer, Welcome):
                raise Disconnected(SocketCode.PROTOCOL_ERROR, "The server does not speak this protocol.")
            connection.frame_bytes = answer.limits.frame_bytes
            await self._rejoin(connection)
        except BaseException:
            connection.abort()
            raise
        self._connection = connection

    async def _rejoin(self, connection: ConnectionToServer) -> None:
        if (membership := self.membership) is not None and membership.ended is None:
            answer = await _exchange(connection, membership.rejoin())
            if isinstance(answer, Error):
                refusal = Refused.of(answer)
                if answer.code in _TRANSIENT:
                    raise refusal
                membership.end(refusal)

    async def _keep_connected(self) -> None:
        try:
            while (lost := await self._connection.closed()).code not in _FINAL_CLOSES:
                _log.info("Reconnecting to %s after close code %s", self.address.socket, lost.code)
                self._resuming = True
                self._announce(Offline(lost.code))
                try:
                    async with asyncio.timeout(self._reconnect_for):
                        await self._reconnect(lost)
                except TimeoutError:
                    raise Disconnected(lost.code, f"{lost} The client has stopped reconnecting.") from None
                self._resuming = False
                self._announce(Online())
            self._end(lost)
        except DemonraceError as fault:
            self._end(fault)
        finally:
            self._end(Disconnected(SocketCode.ABNORMAL_CLOSURE, "The client has stopped reconnecting."))

    async def _reconnect(self, lost: Disconnected) -> None:
        for delay in delays(_OVERLOADED_WAIT_S) if lost.code == CloseCode.OVERLOADED else delays():
            await asyncio.sleep(delay)
            try:
                await self._connect()
                return
            except (Refused, Disconnected) as fault:
                if fault.code in _FINAL_CLOSES or (
                    isinstance(fault, Refused) and fault.code not in _TRANSIENT
                ):
                    raise
                _log.debug("Still offline: %r", fault.message)

    def _announce(self, event: Notice | Offline | Online) -> None:
        self.listeners.put(event)
        if self.membership is not None:
            self.membership.publish(event)
        self._wake()

    def _end(self, reason: DemonraceError, *, by_us: bool = False) -> None:
        self._ended = self._ended or reason
        self.listeners.close(None if by_us else reason)
        if self.membership is not None:
            self.membership.end(reason, by_us=by_us)
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    def _receive(self, message: Message, asked: Asked | None) -> None:
        request = asked.request if asked else None
        match message:
            case Welcome() | Pong():
                if asked is not None:
                    self.clock.measure(message.server_time, asked.at, afresh=isinstance(message, Welcome))
                if isinstance(message, Welcome):
                    self.welcome = message
                    self._hello = replace(self._hello, token=message.token)
            case Token():
                self.welcome = replace(self.welcome, token=message.token)
                self._hello = replace(self._hello, token=message.token)
            case Room() if isinstance(request, Create | Join | Enter | QuickRace):
                self._enter(message, request)
            case Room() if isinstance(request, Rename) and self.membership is not None:
                # The next connection's `hello` would bring the old name back.
                self._hello = replace(self._hello, name=request.name)
                self.welcome = replace(self.welcome, name=" ".join(request.name.split()))
                self.membership.publish(message)
            case BankedRun() if self.membership is not None:
                for moved in message.moves:
                    self.membership.publish(moved)
            case Left():
                self._leave()
            case Error():
                if message.code == ErrorCode.NOT_IN_ROOM and isinstance(request, Leave):
                    self._leave()
                elif self.membership and message.code in _OUT_OF_ROOM and not _names_a_room(request):
                    self.membership.end(Refused.of(message))
            case Notice():
                self._announce(message)
            case _ if self.membership is not None and isinstance(message, Event):
                self.membership.publish(message)

    def _enter(self, room: Room, request: Create | Join | Enter | QuickRace) -> None:
        if self.membership is not None and request is self.membership.asked_to_rejoin:
            self.membership.view.resume(room)
            self.membership.publish(room)
        else:
            self._leave()
            password = request.password if isinstance(request, Join) else None
            watch = isinstance(request, Create | Join) and bool(request.watch or self._hello.onlooker)
            self.membership = Membership(self.welcome.player, room, watch=watch, password=password)

    def _leave(self) -> None:
        if self.membership is not None:
            self.membership.end(Refused(ErrorCode.NOT_IN_ROOM, "You have left this room."), by_us=True)


def _names_a_room(request: AnyRequest | None) -> bool:
    """The refusal of such a request says nothing of the room that we are in."""
    if isinstance(request, GetPastRaces):
        return request.club is not None
    if isinstance(request, CreateOpenRace | Enter | CloseRace | GetOpenStandings | GetOpenRaces | GetDaily):
        return True
    return isinstance(request, Create | Join | QuickRace | GetPreview | Vacate | GetClub)


async def _exchange(connection: ConnectionToServer, request: AnyRequest) -> Message:
    answer = await connection.ask(request)
    if isinstance(request, Join | Enter | QuickRace | Sync) and isinstance(answer, Room):
        # The board or the results follow the answer. Once a later request is answered, they are in.
        await connection.ask(Ping())
    return answer
