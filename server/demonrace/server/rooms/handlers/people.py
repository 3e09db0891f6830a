"""The requests about the people in a room. Their rules are in `rules.membership`."""

from demonrace import protocol as p

from ..push import messages
from ..rules import access, membership
from ..rules.state import person_of
from .client import Client


async def rename(client: Client, request: p.Rename) -> p.Room:
    session = client.require_session()
    # A new name is put before everyone, as a line of chat is.
    client.chats.take()
    answer = await session.act(lambda room, now: membership.rename(room, client.player, request.name))
    client.identify(client.identity._replace(name=request.name))
    return answer


async def kick(client: Client, request: p.Kick) -> p.Room:
    session = client.require_session()
    enrolled = await client.core.is_enrolled(session.code, request.player)
    name = await client.core.hooks.name_of(request.player) if enrolled else None
    answer = await session.act(
        lambda room, now: membership.kick(room, client.player, request.player, now, name)
    )
    for hook in client.core.hooks.put_out:
        await hook(session.code, person_of(request.player))
    return answer


async def readmit(client: Client, request: p.Readmit) -> p.Room:
    return await client.require_session().act(
        lambda room, now: membership.readmit(room, client.player, request.player)
    )


async def mute(client: Client, request: p.Mute) -> p.Room:
    return await client.require_session().act(
        lambda room, now: membership.mute(room, client.player, request.player, request.muted is not False)
    )


async def promote(client: Client, request: p.Promote) -> p.Room:
    return await client.require_session().act(
        lambda room, now: membership.promote(room, client.player, request.player)
    )


async def unlisted(client: Client, request: p.GetPeople) -> p.People:
    session = client.require_session()
    client.quota.lookups.take()
    await session.change()
    room = session.room()
    access.require_host(room, client.player)
    return messages.people(room)
