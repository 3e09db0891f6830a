"""The requests by which a player replaces their token, downloads their data and erases it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from demonrace import protocol as p
from demonrace.protocol import CloseCode, Reason
from demonrace.server.net.dispatch import Handlers
from demonrace.server.rooms.handlers.client import Client
from demonrace.server.rooms.store import mentions

from . import histories
from .cleanups import Cleanups, Job, Mentions
from .handlers import history
from .service import PlayerService

_LOOKUPS = 10


@dataclass
class IdentityService:
    players: PlayerService
    cleanups: Cleanups
    exporters: list[Callable[[p.MyData, Mentions], Awaitable[None]]] = field(default_factory=list)
    """Each adds what a feature keeps of the player."""


async def replace_token(identities: IdentityService, client: Client, request: p.ReplaceToken) -> p.Token:
    _take_turn(client)
    tokens = identities.players.tokens
    token = await tokens.offer_replacement(client.player, client.token)

    async def use_it() -> None:
        client.token = token
        await tokens.owner(token)

    client.connection.once_read = use_it
    return p.Token(player=client.player, token=token)


async def my_data(identities: IdentityService, client: Client, request: p.GetMyData) -> p.MyData:
    _take_turn(client)
    players, player, core = identities.players, client.player, client.core
    found, kept = (
        await mentions.find(core.store.router, player),
        await history(players, client, p.GetHistory()),
    )
    client.quota.lookups.spend(len(found[mentions.ROOM]))

    async def own_room(code: str) -> p.OwnRoom:
        lines = (line for line in await core.chat.lines(code) if line.player == player)
        return p.OwnRoom(code=code, chat=[p.SaidLine(text=line.text, at=line.at) for line in lines])

    data = p.MyData(
        player=player,
        name=await players.names.stored(player),
        banned=await players.bans.has(player, player),
        races=kept.races,
        bests=kept.bests,
        games=await histories.stats_of(players.histories, player),
        rooms=await asyncio.gather(*map(own_room, sorted(found[mentions.ROOM]))),
    )
    for add in identities.exporters:
        await add(data, found)
    return data


async def erase(identities: IdentityService, client: Client, request: p.Erase) -> p.Erased:
    _take_turn(client)
    await identities.cleanups.begin(Job.ERASE, client.player)
    client.sender.close(CloseCode.TOKEN_REVOKED, Reason.PLAYER_ERASED)
    await identities.cleanups.carry_out(Job.ERASE, client.player)
    return p.Erased()


def _take_turn(client: Client) -> None:
    client.require_not_onlooker()
    client.quota.lookups.take()
    client.quota.lookups.spend(_LOOKUPS)


HANDLERS: Handlers = [replace_token, my_data, erase]
