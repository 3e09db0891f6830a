"""A room's chat."""

from typing import Annotated

from msgspec import Meta, Struct

from .fields import PlayerName
from .frames import Message, Request


class Chat(Message, kw_only=True):
    """A line of chat: an answer to its sender, and a push to the others."""

    player: Annotated[str, "Who said it."]
    name: PlayerName
    text: Annotated[str, "What they said. Show it as text, never as markup."]
    at: Annotated[int, "When they said it."]


class Say(Request[Chat], frozen=True, tag="chat"):
    """Send a line of chat. The others in the room get it as a push."""

    text: Annotated[str, "The line, within `chat_length`."]


class ChatDeleted(Message, kw_only=True, tag="chat_deleted"):
    """Stop showing a line, or all of someone's. It is an answer to the host, and a push to the others."""

    player: Annotated[str, "Who said it."]
    at: Annotated[int | None, "When they said it. With null, all their lines go."] = None


class DeleteChat(Request[ChatDeleted], frozen=True, tag="delete_chat"):
    """As the host, delete one line of chat for everyone."""

    player: Annotated[str, "Who said it."]
    at: Annotated[int, "The line's `at`.", Meta(ge=0, le=2**53)]


class ChatLine(Struct, frozen=True, kw_only=True):
    """A line of chat from earlier."""

    player: Annotated[str, "Who said it."]
    name: Annotated[str, "Their name at the time."]
    text: Annotated[str, "What they said. Show it as text, never as markup."]
    at: Annotated[int, "When they said it."]


class ChatHistory(Message, kw_only=True, tag="chat_history"):
    """The room's latest chat, without the lines of those who were put out."""

    lines: Annotated[list[ChatLine], "Up to 100 lines, the oldest first."]


class GetChatHistory(Request[ChatHistory], frozen=True, tag="chat_history"):
    """Ask for the room's latest chat."""
