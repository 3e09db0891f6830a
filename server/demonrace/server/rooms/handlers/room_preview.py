"""`preview` and `vacate`: the requests about a room that the connection is not in."""

from demonrace import protocol as p

from ..coordinator.changes import Action
from ..push import messages
from ..rules import absences, access, codes
from ..rules.state import RoomState
from . import admission
from .client import Client
from .room_session import RoomSession


async def preview(client: Client, request: p.GetPreview) -> p.Preview:
    return await _preview(client, request.code)


async def vacate(client: Client, request: p.Vacate) -> p.Preview:
    client.require_not_onlooker()
    return await _preview(client, request.code, lambda room, now: absences.vacate(room, client.player, now))


async def change_from_outside(client: Client, code: str, action: Action | None) -> RoomState:
    session = RoomSession(code, client.player, client.sender, client.core)
    try:
        return await session.change(action)
    finally:
        session.end()


async def _preview(client: Client, text: str, action: Action | None = None) -> p.Preview:
    client.quota.lookups.take()
    with admission.counting_guesses(client):
        code = codes.require_key(text)
        enrolled = await admission.look_up(client, code)
        room = await change_from_outside(client, code, action)
    access.require_not_banned(room, client.player)
    room.policy.require_may_enter(room, client.player, client.identity.kind)
    if not access.belongs(room, client.player, enrolled):
        client.quota.guesses.check()
    return messages.preview(room, client.person, enrolled)
