"""What concerns a connection in any room or none: the greeting, the limits, the time and notices."""

from typing import Annotated, Literal

from msgspec import Struct

from .frames import Message, Request


class Limits(Struct, frozen=True, kw_only=True):
    """The limits in force. A refusal names the one that was reached."""

    frame_bytes: Annotated[int, "The size of a frame that a client may send."] = 16 * 1024
    name_length: Annotated[int, "Characters in a name, as a reader counts them."] = 24
    chat_length: Annotated[int, "Characters in a line of chat, as a reader counts them."] = 500
    requests_per_s: Annotated[int, "Requests a second from each connection, after the burst."] = 100
    request_burst: Annotated[int, "Requests that a connection may send at once."] = 1000
    moves_per_race: Annotated[int, "Moves for each player in a race."] = 5000
    chats_per_minute: Annotated[int, "Lines of chat from each connection."] = 60
    hello_timeout_s: Annotated[int, "Seconds that a new connection has to say `hello`."] = 30
    connections_per_address: Annotated[int, "Connections from each address."] = 1000
    connections_per_node: Annotated[int, "Connections to each node."] = 20_000
    rooms_per_minute: Annotated[int, "New rooms from each address."] = 120
    guesses_per_minute: Annotated[int, "Wrong codes, passwords or keys from each address."] = 120
    lookups_per_minute: Annotated[int, "Replays, leaderboards and such for each address."] = 1200
    rooms_in_all: Annotated[int, "Rooms on the server."] = 10_000
    spectators_per_room: Annotated[int, "Spectators in each room."] = 1000
    club_limit: Annotated[int, "Clubs that players have founded on the server."] = 200
    open_races_per_minute: Annotated[int, "New open races from each address."] = 30
    entries_per_minute: Annotated[int, "New runs of open races, and new quick races, from each address."] = (
        600
    )


class Welcome(Message, kw_only=True):
    """Who you are. Keep the token, and keep it secret: it is your identity."""

    player: Annotated[str, "Your id."]
    name: Annotated[str, "Your name, as the server has tidied it."]
    token: Annotated[str, "Send it in a later `hello` to be this player again."]
    protocol: Annotated[int, "The version of the protocol."]
    server_time: Annotated[int, "The time now. Take your clock's offset from it."]
    games: Annotated[list[str], "The games that a room may play."]
    limits: Annotated[Limits, "The limits in force on this server."]
    needs_key: Annotated[bool, "Whether `create` needs a `key`."]
    may_found: Annotated[bool, "Whether players may found clubs here."]
    club_needs_key: Annotated[bool, "Whether founding a club needs a `key`."]
    has_daily: Annotated[bool, "Whether this server has a daily deal."]
    has_quick_race: Annotated[bool, "Whether this server takes `quick_race`."] = False
    online: Annotated[int, "How many people were in its rooms a moment ago."] = 0
    has_about: Annotated[bool, "Whether `/about` has the operator's rules and contact, as text."] = False
    person: Annotated[str | None, "For an `onlooker`, the id of the token's owner, which its chat has."] = (
        None
    )


class Hello(Request[Welcome], frozen=True):
    """Say who you are: first, and once. The token from an earlier `welcome` makes you that player again."""

    name: Annotated[str, "What others see: visible, with no control characters, and within `name_length`."]
    token: Annotated[str | None, "The token of an earlier `welcome`, to be that player."] = None
    kind: Annotated[
        Literal["human", "bot"] | None, "What is behind the player. It is `human` if left out."
    ] = None
    onlooker: Annotated[
        bool | None,
        "Whether this is a further screen of the token's owner. It only watches, and takes over no seat.",
    ] = None


class Pong(Message, kw_only=True):
    """The server's time, with the time that you sent."""

    client_time: Annotated[int | float | None, "What the `ping` held."] = None
    server_time: Annotated[int, "The time now."]


class Ping(Request[Pong], frozen=True):
    """Ask for the server's time."""

    client_time: Annotated[int | float | None, "Your own clock's time, which `pong` repeats."] = None


class Queued(Message, kw_only=True):
    """Your oldest unanswered request is waiting for its turn. Begin again to time its answer."""


class Notice(Message, kw_only=True):
    """A line from the server's operator. It can come in a room or outside one."""

    text: Annotated[str, "What the operator posted."]
    at: Annotated[int, "When it was posted."]
