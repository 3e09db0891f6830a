"""`create`, `join`, `sync` and `leave`: how a connection gets into a room, and out of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from demonrace import protocol as p
from demonrace.protocol import ErrorCode
from demonrace.server.clubs.rules import organisers
from demonrace.server.errors import Refusal

from ..coordinator.room_coordinator import Action
from ..rules import codes
from ..rules.state import RoomState
from . import admission
from .admission import Admission
from .client import Client
from .room_actions import prepare_settings
from .room_session import RoomSession


async def create(client: Client, request: p.Create) -> p.Room:
    client.require_not_onlooker()
    admission.require_create_key(client, request)
    client.quota.rooms.take()
    _count_new_room(client)
    configure = await prepare_settings(client, request.settings or p.SettingsChange())
    if request.club:
        return await _found(client, request.club, configure, bool(request.watch))
    while True:
        room = RoomState(code=codes.new_code(), host=client.player, maker=client.player)
        if answer := await _create(client, room, configure, bool(request.watch)):
            return answer


async def join(client: Client, request: p.Join) -> p.Room:
    with admission.counting_guesses(client):
        return await _join(client, request)


async def sync(client: Client) -> p.Room:
    return await client.require_session().resume()


async def leave(client: Client) -> p.Left:
    await client.require_session().leave()
    client.end_session()
    client.sender.discard()
    return p.Left()


async def enter_new(
    client: Client, room: RoomState, *, watch: bool = False, then: Action | None = None
) -> p.Room | None:
    """Store a new room with the client in it, and `then` applied. Give None if the store did not take it."""
    session = RoomSession(codes.require_key(room.code), client.player, client.sender, client.services)
    admit = Admission(client, session, watch, room.password, client.connection.began)

    def prepare(room: RoomState, now: int) -> None:
        admit(room, now)
        if then:
            then(room, now)

    with _ended_unless_entered(client, session):
        return await _switch_to(client, session) if await session.coordinator.create(room, prepare) else None


async def _found(client: Client, choice: p.ClubChoice, configure: Action, watch: bool) -> p.Room:
    directory, code = client.services.store.directory, codes.require_key(choice.name)
    async with client.services.founding:
        client.quota.guesses.check()
        _require_space_for_club(await directory.founded(), client.limits.club_limit)
        room = organisers.found(choice, client.player)
        answer = None if codes.could_be_drawn(code) else await _create(client, room, configure, watch)
    if answer is None:
        client.quota.guesses.take()
        raise Refusal(ErrorCode.NAME_TAKEN, "That name is taken, or could be a room's code. Choose another.")
    await directory.set_listed(code, bool(choice.public))
    return answer


async def _create(client: Client, room: RoomState, configure: Action, watch: bool) -> p.Room | None:
    configure(room, 0)
    await admission.require_not_banned_from_server(client, codes.require_key(room.code))
    return await enter_new(client, room, watch=watch)


async def _join(client: Client, request: p.Join) -> p.Room:
    code, current = codes.require_key(request.code), client.session
    enrolled = await admission.look_up(client, code)
    rejoining = current if current and current.code == code else None
    session = rejoining or RoomSession(code, client.player, client.sender, client.services)
    with _ended_unless_entered(client, session):
        password_hash = await admission.check_password(client, session, request.password, enrolled)
        admit = Admission(
            client, session, bool(request.watch), password_hash, client.connection.began, enrolled
        )
        if current and not rejoining:
            await session.change(admit)
            return await _switch_to(client, session)
        answer = await session.resume(admit)
        client.session = session
        return answer


async def _switch_to(client: Client, session: RoomSession) -> p.Room:
    """The old room is left only once the new one has said yes, so that a refusal changes nothing."""
    if client.session:
        await leave(client)
    answer = await session.resume()
    client.session = session
    return answer


@contextmanager
def _ended_unless_entered(client: Client, session: RoomSession) -> Iterator[None]:
    try:
        yield
    finally:
        if client.session is not session:
            session.end()


def _count_new_room(client: Client) -> None:
    if client.services.sweep.rooms_in_all >= client.limits.rooms_in_all:
        raise Refusal(
            ErrorCode.RATE_LIMITED, "This server has all the rooms it can hold.", limit="rooms_in_all"
        )
    client.services.sweep.count_new_room()


def _require_space_for_club(founded: int, most: int) -> None:
    if not most:
        raise Refusal(ErrorCode.NOT_ALLOWED, "Only the operator can make a club on this server.")
    if founded >= most:
        raise Refusal(
            ErrorCode.RATE_LIMITED, "This server has all the clubs it can hold.", limit="club_limit"
        )
