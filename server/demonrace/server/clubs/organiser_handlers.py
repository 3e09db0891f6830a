"""The requests that only a club's organisers may make."""

from functools import partial

from msgspec.structs import replace

from demonrace import protocol as p
from demonrace.protocol import Reason
from demonrace.server.errors import Refusal
from demonrace.server.net.dispatch import Handlers
from demonrace.server.rooms.coordinator.changes import Action
from demonrace.server.rooms.handlers.client import Client
from demonrace.server.rooms.rules.text import clean_title

from . import season_tables
from .handlers import club_page
from .pages import FoundClub
from .rules import organisers
from .service import ClubService

_MEMBERS_PER_PAGE = 200
_LOOKUPS_PER_RECOUNT = 10


async def edit(clubs: ClubService, client: Client, request: p.EditClub) -> p.Room:
    request = replace(request, title=_cleaned(request.title))
    session = client.require_session()
    club, directory = (
        organisers.require_organiser(await session.change(), client.player),
        clubs.store.directory,
    )
    listed = await directory.is_listed(session.code)
    await directory.set_listed(session.code, organisers.stays_listed(club, request, listed))
    return await session.act(lambda room, now: organisers.edit(room, client.player, request, listed))


async def appoint(clubs: ClubService, client: Client, request: p.Appoint) -> p.Room:
    session, target, organiser = client.require_session(), request.player, request.organiser is not False
    enrolled = await clubs.store.roster.has(session.code, target)
    return await session.act(
        lambda room, now: organisers.appoint(room, client.player, target, organiser, enrolled)
    )


async def members(clubs: ClubService, client: Client, request: p.GetMembers) -> p.Members:
    code, room, club = await _organised(client)
    entries, total = await clubs.store.roster.page(code, request.offset or 0, _MEMBERS_PER_PAGE)
    rows = [
        p.ClubMember(
            **entry._asdict(),
            organiser=entry.player in club.organisers,
            online=room.presence(entry.player) is not None,
        )
        for entry in entries
    ]
    return p.Members(members=rows, total=total)


async def new_season(clubs: ClubService, client: Client, request: p.NewSeason) -> p.Club:
    title = _cleaned(request.title)
    code, _, _ = await _organised(client, _LOOKUPS_PER_RECOUNT)
    await season_tables.begin_season(clubs.store, code, title)
    return await _corrected(clubs, client, organisers.note_correction)


async def strike(clubs: ClubService, client: Client, request: p.Strike) -> p.Club:
    code, _, _ = await _organised(client, _LOOKUPS_PER_RECOUNT)
    await season_tables.strike(clubs.store, code, request.id, request.struck is not False)
    return await _corrected(clubs, client, organisers.note_correction)


async def merge(clubs: ClubService, client: Client, request: p.Merge) -> p.Club:
    code, room, club = await _organised(client, _LOOKUPS_PER_RECOUNT)
    if request.player in club.organisers and request.into in room.banned:
        raise Refusal(Reason.MEMBER_REMOVED)
    await season_tables.merge(clubs.store, code, request.player, request.into)
    name = await clubs.store.names.label(request.into)
    return await _corrected(clubs, client, partial(organisers.merge, request.player, request.into, name))


async def export(clubs: ClubService, client: Client, request: p.ExportClub) -> p.ClubExport:
    code, room, _ = await _organised(client)
    answer = await clubs.races.export(code, room, request.after)
    client.quota.downloads.take(client.sender, len(answer.csv))
    return answer


async def _corrected(clubs: ClubService, client: Client, action: Action) -> p.Club:
    """The change to the room reaches everyone in it, on any node, and they read the tables again."""
    session = client.require_session()
    await session.change(action)
    return await club_page(clubs, client, p.GetClub(name=session.code))


async def _organised(client: Client, further_lookups: int = 0) -> FoundClub:
    """Give the stored state of the club that the client is in, if they organise it."""
    session = client.require_session()
    client.quota.lookups.take()
    await session.change()
    club = organisers.require_organiser(session.room(), client.player)
    client.quota.lookups.spend(further_lookups)
    return FoundClub(session.code, session.room(), club)


def _cleaned(title: str | None) -> str | None:
    return None if title is None else clean_title(title)


HANDLERS: Handlers = [edit, appoint, members, new_season, strike, merge, export]
