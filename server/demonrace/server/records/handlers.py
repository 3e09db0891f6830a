"""`recap` and `replay`: a finished race, played again from its record."""

from demonrace import protocol as p
from demonrace.server.net.dispatch import Handlers
from demonrace.server.rooms.handlers.client import Client

from .replay_cache import size_of
from .service import RecordService


async def recap(records: RecordService, client: Client, request: p.GetRecap) -> p.Recap:
    client.quota.lookups.take()
    answer = await records.replays.recap(request.id, client.sender.codec.binary)
    client.quota.downloads.take(client.sender, size_of(answer))
    return answer


async def replay(records: RecordService, client: Client, request: p.GetReplay) -> p.Replay:
    client.quota.lookups.take()
    answer = await records.replays.replay(request.id, request.player, client.sender.codec.binary)
    client.quota.downloads.take(client.sender, size_of(answer))
    return answer


HANDLERS: Handlers = [recap, replay]
