"""`chat`, `delete_chat` and `chat_history`: lines for everyone in the room."""

from copy import copy

from demonrace import protocol as p
from demonrace.protocol import Reason
from demonrace.server.errors import Refusal
from demonrace.server.net.sender import Push

from ..rules import access
from .client import Client


async def say(client: Client, request: p.Say) -> p.Chat:
    session = client.require_session()
    room = session.room()
    if not room.settings.chat:
        raise Refusal(Reason.CHAT_OFF)
    access.require_not_muted(room, client.player)
    client.chats.take()
    speaker = room.members.get(client.person) or room.members[client.player]
    line = p.Chat(player=client.person, name=speaker.name, text=request.text, at=0)
    line.at = await client.core.chat.add(session.code, line)
    session.broadcaster.broadcast(Push(copy(line)), but=session.subscriber)
    return line


async def delete(client: Client, request: p.DeleteChat) -> p.ChatDeleted:
    session = client.require_session()
    access.require_host(session.room(), client.player)
    client.quota.lookups.take()
    if not (request.player and await client.core.chat.delete(session.code, request.player, request.at)):
        raise Refusal(Reason.NO_SUCH_LINE)
    deleted = p.ChatDeleted(player=request.player, at=request.at)
    await client.core.rooms.publish(session.code, p.encode(deleted))
    session.broadcaster.broadcast(Push(copy(deleted)), but=session.subscriber)
    return deleted


async def history(client: Client, request: p.GetChatHistory) -> p.ChatHistory:
    session = client.require_session()
    client.quota.lookups.take()
    lines = await client.core.chat.lines(session.code)
    banned = {*session.room().banned, *session.room().expelled}
    return p.ChatHistory(lines=[line for line in lines if line.player not in banned])
