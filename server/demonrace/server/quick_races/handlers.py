"""`quick_race`."""

from demonrace import protocol as p
from demonrace.protocol import Reason
from demonrace.server.errors import NoSuchRoom, Refusal, ServerFull, StoreFull
from demonrace.server.net.dispatch import Handlers
from demonrace.server.players import histories
from demonrace.server.players.service import PlayerService
from demonrace.server.rooms.handlers import join
from demonrace.server.rooms.handlers.client import Client
from demonrace.server.rooms.handlers.validation import validate_game
from demonrace.server.rooms.rules.state import RoomState

from . import places
from .rules.policy import QuickPolicy, new_room


class _NoPlace(Exception):
    """The room is full, has begun without the player, or is not a quick race of that game."""


async def quick_race(players: PlayerService, client: Client, request: p.QuickRace) -> p.Room:
    core, kind = client.core, client.identity.kind
    game = validate_game(request.game) or p.Settings().game
    if not core.config.has_quick_race:
        raise Refusal(Reason.NO_QUICK_RACE)
    client.require_not_onlooker()
    client.quota.entries.check()
    await players.bans.require_not_banned(client.player, client.player)
    stats = await histories.stats_of(players.histories, client.player)
    typical_ms = next((each.typical_ms for each in stats if each.game == game), None)

    def expect(room: RoomState, now: int) -> None:
        policy = room.policy
        if not isinstance(policy, QuickPolicy) or room.settings.game != game:
            raise _NoPlace
        if not policy.has_place_for(room, client.player, now):
            raise _NoPlace
        policy.expect(room, client.player, typical_ms)

    async def enter(code: str) -> p.Room:
        while True:
            try:
                return await join.enter(client, code, first=expect)
            except NoSuchRoom:
                join.require_room_for_another(client)
                room = new_room(code, game, kind)
                assert isinstance(room.policy, QuickPolicy)
                room.policy.expect(room, client.player, typical_ms)
                if answer := await join.enter_new(client, room):
                    client.quota.entries.spend()
                    core.sweep.count_new_room()
                    return answer

    current = client.session.broadcaster.room if client.session else None
    code = (
        client.session.code if client.session and current and isinstance(current.policy, QuickPolicy) else ""
    )
    while True:
        try:
            if code:
                return await enter(code)
        except _NoPlace:
            pass
        try:
            code = await places.take(core.store.router, game, kind, client.player, stale=code)
        except StoreFull:
            raise ServerFull from None


HANDLERS: Handlers = [quick_race]
