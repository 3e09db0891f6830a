"""`create`, `join`, `sync` and `leave`: how a connection gets into a room, and out of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from demonrace import protocol as p
from demonrace.protocol import Reason
from demonrace.server.errors import Refusal

from ..coordinator.changes import Action
from ..rules import codes
from ..rules.friends import FriendsPolicy
from ..rules.state import RoomState
from . import admission
from .admission import Admission
from .client import Client
from .room_actions import prepare_settings
from .room_session import RoomSession


async def create(client: Client, request: p.Create) -> p.Room:
    client.require_not_onlooker()
    admission.require_key(client, request.key, client.core.config.create_key)
    configure = await prepare_new_room(client, request)
    while True:
        room = RoomState(code=codes.new_code(), host=client.player, policy=FriendsPolicy(maker=client.player))
        if answer := await create_as(client, room, configure, bool(request.watch)):
            return answer


async def prepare_new_room(client: Client, request: p.Create) -> Action:
    """Count a new room against the limits, and give the action that sets it up as asked."""
    client.quota.rooms.take()
    require_room_for_another(client)
    client.core.sweep.count_new_room()
    return await prepare_settings(client, request.settings or p.SettingsChange())


async def join(client: Client, request: p.Join) -> p.Room:
    with admission.counting_guesses(client):
        return await enter(client, codes.require_key(request.code), request.password, bool(request.watch))


async def sync(client: Client, request: p.Sync) -> p.Room:
    return await client.require_session().resume()


async def leave(client: Client, request: p.Leave) -> p.Left:
    await client.require_session().leave()
    client.end_session()
    client.sender.discard()
    return p.Left()


async def enter_new(
    client: Client, room: RoomState, *, watch: bool = False, then: Action | None = None
) -> p.Room | None:
    """Store a new room with the client in it, and `then` applied. Give None if the store did not take it."""
    session = RoomSession(codes.require_key(room.code), client.player, client.sender, client.core)
    room.owner = client.core.budget.deployment.caller()
    admit = Admission(client, session, watch, room.password)
    with _ended_unless_entered(client, session):
        created = await session.coordinator.create(room, _in_turn(admit, then))
        return await _switch_to(client, session) if created else None


async def create_as(client: Client, room: RoomState, configure: Action, watch: bool) -> p.Room | None:
    configure(room, 0)
    await client.core.require_may_enter(codes.require_key(room.code), client.person)
    return await enter_new(client, room, watch=watch)


async def enter(
    client: Client, code: str, password: str | None = None, watch: bool = False, first: Action | None = None
) -> p.Room:
    """Enter a stored room, with `first` applied in the same commit."""
    current = client.session
    enrolled = await admission.look_up(client, code)
    rejoining = current if current and current.code == code else None
    session = rejoining or RoomSession(code, client.player, client.sender, client.core)
    with _ended_unless_entered(client, session):
        password_hash = await admission.check_password(client, session, password, enrolled)
        admit = Admission(client, session, watch, password_hash, enrolled)
        if current and not rejoining:
            await session.change(_in_turn(first, admit))
            return await _switch_to(client, session)
        answer = await session.resume(_in_turn(first, admit), admit.adds_no_player)
        client.session = session
        return answer


async def _switch_to(client: Client, session: RoomSession) -> p.Room:
    """The old room is left only once the new one has said yes, so that a refusal changes nothing."""
    if client.session:
        await leave(client, p.Leave())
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


def require_room_for_another(client: Client) -> None:
    if client.core.sweep.rooms_in_all >= client.limits.rooms_in_all:
        raise Refusal(Reason.ROOMS_FULL)


def _in_turn(*actions: Action | None) -> Action:
    def apply(room: RoomState, now: int) -> None:
        for action in filter(None, actions):
            action(room, now)

    return apply
