"""The requests that only a club's organisers may make."""

from demonrace import protocol as p
from demonrace.server.records import handlers
from demonrace.server.rooms.handlers.client import Client
from demonrace.server.rooms.rules import access
from demonrace.server.rooms.rules.state import RoomState

from . import season_tables
from .rules import organisers

_MEMBERS_PER_PAGE = 200
_LOOKUPS_PER_RECOUNT = 10


async def edit(client: Client, request: p.EditClub) -> p.Room:
    session = client.require_session()
    answer = await session.act(lambda room, now: organisers.edit(room, client.player, request))
    if request.public is not None:
        await client.services.store.directory.set_listed(session.code, request.public)
    return answer


async def appoint(client: Client, request: p.Appoint) -> p.Room:
    session, target, organiser = client.require_session(), request.player, request.organiser is not False
    enrolled = await client.services.store.roster.name_of(session.code, target) is not None
    return await session.act(
        lambda room, now: organisers.appoint(room, client.player, target, organiser, enrolled)
    )


async def members(client: Client, request: p.GetMembers) -> p.Members:
    code, room = await _organised(client, "see its members")
    entries, total = await client.services.store.roster.page(code, request.offset or 0, _MEMBERS_PER_PAGE)
    rows = [
        p.ClubMember(
            **entry._asdict(),
            organiser=entry.player in room.organisers,
            online=room.link(entry.player) is not None,
        )
        for entry in entries
    ]
    return p.Members(members=rows, total=total)


async def new_season(client: Client, request: p.NewSeason) -> p.Club:
    code, _ = await _organised(client, "begin a season")
    await season_tables.begin_season(client.services.store, code, request.title)
    return await handlers.club_page(client, p.GetClub(name=code))


async def strike(client: Client, request: p.Strike) -> p.Club:
    code, _ = await _organised(client, "strike a race")
    client.quota.lookups.spend(_LOOKUPS_PER_RECOUNT)
    await season_tables.strike(client.services.store, code, request.id, request.struck is not False)
    return await handlers.club_page(client, p.GetClub(name=code))


async def merge(client: Client, request: p.Merge) -> p.Club:
    code, room = await _organised(client, "merge two players")
    client.quota.lookups.spend(_LOOKUPS_PER_RECOUNT)
    # An organiser stays on the list of members, where they can be unmade.
    organises = request.player in room.organisers
    await season_tables.merge(
        client.services.store, code, request.player, request.into, keep_member=organises
    )
    return await handlers.club_page(client, p.GetClub(name=code))


async def export(client: Client, request: p.ExportClub) -> p.ClubExport:
    code, room = await _organised(client, "download all its results")
    answer = await client.services.clubs.export(code, room, request.after)
    client.quota.downloads.take(client.sender, len(answer.csv))
    return answer


async def _organised(client: Client, deed: str) -> tuple[str, RoomState]:
    """Give the key and the stored state of the club that the client is in, if they organise it."""
    session = client.require_session()
    client.quota.lookups.take()
    await session.change()
    access.require_organiser(session.room(), client.player, deed)
    return session.code, session.room()
