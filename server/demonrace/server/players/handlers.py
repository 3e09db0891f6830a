"""`hello` and `ping`: the requests that need neither a room nor the store."""

import secrets

from demonrace import protocol as p
from demonrace.engine import GAMES
from demonrace.protocol import ErrorCode
from demonrace.server.errors import Refusal
from demonrace.server.rooms.handlers.client import Client, Identity
from demonrace.server.rooms.rules.state import ONLOOKER_MARK

from . import tokens


def hello(client: Client, request: p.Hello) -> p.Welcome:
    if client.identified:
        raise Refusal(ErrorCode.BAD_MESSAGE, "`hello` comes once on each connection.")
    token = request.token or tokens.new_token()
    person = tokens.player_id(token)
    player = person + ONLOOKER_MARK + secrets.token_hex(4) if request.onlooker else person
    client.identify(Identity(player, request.name, request.kind or p.Kind.HUMAN))
    config = client.services.config
    return p.Welcome(
        player=client.player,
        name=request.name,
        token=token,
        protocol=p.VERSION,
        server_time=client.services.store.now(),
        games=list(GAMES),
        limits=client.limits,
        needs_key=bool(config.create_key),
        may_found=client.limits.club_limit > 0,
        club_needs_key=bool(config.club_key or config.create_key),
        has_daily=config.daily,
        person=person if request.onlooker else None,
    )


def ping(client: Client, request: p.Ping) -> p.Pong:
    return p.Pong(client_time=request.client_time, server_time=client.services.store.now())
