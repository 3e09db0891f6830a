"""The requests by which a player says who they are, and reads their own history and stats."""

import secrets
from functools import partial

from demonrace import protocol as p
from demonrace.engine import GAMES
from demonrace.protocol import Reason
from demonrace.server.errors import Refusal
from demonrace.server.net.dispatch import Handlers
from demonrace.server.rooms.handlers.client import Client, Identity
from demonrace.server.rooms.rules.state import ONLOOKER_MARK
from demonrace.server.rooms.rules.text import clean_name

from . import histories, tokens
from .service import PlayerService

_BYTES_PER_TIME = 30


async def hello(players: PlayerService, client: Client, request: p.Hello) -> p.Welcome:
    if request.token is not None and not tokens.is_token(request.token):
        raise Refusal(Reason.BAD_TOKEN)
    name = clean_name(request.name, client.limits.name_length)
    if client.identified:
        raise Refusal(Reason.SECOND_HELLO)
    client.token = token = request.token or tokens.new_token()
    client.token_ids = set(tokens.possible_owners(token))
    person = tokens.player_id(token)
    if request.token:
        try:
            person = await client.connection.in_time(partial(players.tokens.owner, token))
        except BaseException:
            client.token = ""
            raise
    player = person + ONLOOKER_MARK + secrets.token_hex(4) if request.onlooker else person
    client.identify(Identity(player, name, request.kind or p.Kind.HUMAN))
    config = client.core.config
    return p.Welcome(
        player=client.player,
        name=name,
        token=token,
        protocol=p.VERSION,
        server_time=client.core.store.now(),
        games=list(GAMES),
        limits=client.limits,
        needs_key=bool(config.create_key),
        may_found=client.limits.club_limit > 0,
        club_needs_key=bool(config.club_key or config.create_key),
        has_daily=config.daily,
        has_quick_race=config.has_quick_race,
        online=players.headcount.total(),
        has_about=bool(config.about),
        person=person if request.onlooker else None,
    )


async def ping(players: PlayerService, client: Client, request: p.Ping) -> p.Pong:
    return p.Pong(client_time=request.client_time, server_time=client.core.store.now())


async def history(players: PlayerService, client: Client, request: p.GetHistory) -> p.History:
    client.quota.lookups.take()
    kept = await histories.read(players.histories, client.person)
    bests = [kept.bests[game] for game in GAMES if game in kept.bests]
    races, bests = [await histories.shown(each, players.names) for each in (kept.races, bests)]
    return p.History(races=races, bests=bests, player=client.player)


async def stats(players: PlayerService, client: Client, request: p.GetFigures) -> p.Figures:
    client.quota.lookups.take()
    games = await histories.stats_of(players.histories, client.person)
    times = sum(len(month.times) for game in games for month in game.months)
    client.quota.downloads.take(client.sender, times * _BYTES_PER_TIME)
    return p.Figures(games=games)


HANDLERS: Handlers = [hello, ping, history, stats]
