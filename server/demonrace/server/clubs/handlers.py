"""The requests that found a club, and those that read one."""

import logging

from msgspec.structs import replace

from demonrace import protocol as p
from demonrace.protocol import Reason
from demonrace.server.errors import Refusal
from demonrace.server.net.dispatch import Handlers
from demonrace.server.rooms.handlers import admission, join
from demonrace.server.rooms.handlers.client import Client
from demonrace.server.rooms.handlers.validation import validate_game
from demonrace.server.rooms.rules import codes
from demonrace.server.rooms.rules.state import RoomState
from demonrace.server.rooms.rules.text import clean_title

from . import founding
from .rules import organisers
from .rules.policy import club_of
from .service import ClubService

log = logging.getLogger("demonrace")

_ROWS_PER_PAGE = 100
_BYTES_PER_RESULT = 160


async def create(clubs: ClubService, client: Client, request: p.Create) -> p.Room:
    """Found a club if one is asked for, and leave any other room to the core."""
    if request.club is None:
        return await join.create(client, request)
    config, directory, choice = client.core.config, clubs.store.directory, request.club
    choice = replace(
        choice,
        title=clean_title(choice.title) if choice.title else None,
        name=organisers.club_name(choice.name),
    )
    client.require_not_onlooker()
    admission.require_key(client, request.key, config.club_key or config.create_key)
    configure, code = await join.prepare_new_room(client, request), codes.require_key(choice.name)
    async with clubs.founding:
        client.quota.guesses.check()
        await founding.require_place(client.core, directory, client.player, client.limits)
        room, watch = organisers.found(choice, client.player), bool(request.watch)
        answer = None if codes.could_be_drawn(code) else await join.create_as(client, room, configure, watch)
    if answer is None:
        client.quota.guesses.take()
        raise Refusal(Reason.CLUB_NAME_TAKEN)
    fields = {"club": choice.name, "player": client.player}
    log.info("The club %(club)s was founded by %(player)s", fields, extra={"fields": fields})
    return answer


async def directory(clubs: ClubService, client: Client, request: p.GetDirectory) -> p.Directory:
    client.quota.lookups.take()
    return p.Directory(rooms=await clubs.public.listings())


async def leaderboard(clubs: ClubService, client: Client, request: p.GetLeaderboard) -> p.Leaderboard:
    game = validate_game(request.game)
    key, room = await _room_to_read(clubs, client, request.club)
    if club_of(room) is None:
        raise Refusal(Reason.NOT_A_CLUB)
    return await clubs.pages.leaderboard(key, game or room.settings.game)


async def club(clubs: ClubService, client: Client, request: p.GetClub) -> p.Club:
    client.quota.lookups.take()
    return await club_page(clubs, client, request)


async def club_page(clubs: ClubService, client: Client, request: p.GetClub) -> p.Club:
    found = await clubs.pages.find(request.name, client.player, client.quota.guesses)
    return await clubs.pages.club(found, client.player, request.season, request.offset or 0, _ROWS_PER_PAGE)


async def past_races(clubs: ClubService, client: Client, request: p.GetPastRaces) -> p.PastRaces:
    key, room = await _room_to_read(clubs, client, request.club)
    brief_for = client.person if request.brief else None
    answer = await clubs.races.page(key, room, request.before, request.after, brief_for)
    results = sum(len(race.standings) for race in answer.races)
    client.quota.downloads.take(client.sender, results * _BYTES_PER_RESULT)
    return answer


async def _room_to_read(clubs: ClubService, client: Client, club: str | None) -> tuple[str, RoomState]:
    """Give the key and state of the club that is named, or else of the client's own room."""
    client.quota.lookups.take()
    if club is None:
        session = client.require_session()
        return session.code, session.room()
    return (await clubs.pages.find(club, client.player, client.quota.guesses))[:2]


HANDLERS: Handlers = [create, directory, leaderboard, club, past_races]
