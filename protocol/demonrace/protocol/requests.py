"""What a client sends. Each request gets exactly one answer."""

from typing import Literal

from msgspec import Struct

from .settings import SettingsChange


class Request(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=str.lower):
    """What all requests share: a `ref`, which the answer repeats."""

    ref: str | int | None = None


class Hello(Request, frozen=True):
    """Say who you are: first, and once. The token from an earlier `welcome` makes you that player again."""

    name: str
    token: str | None = None
    kind: Literal["human", "bot"] | None = None


class Create(Request, frozen=True):
    """Make a room and become its host, as a player or, with `watch`, as a spectator."""

    settings: SettingsChange | None = None
    watch: bool | None = None
    key: str | None = None


class Join(Request, frozen=True):
    """Enter a room by its code or invitation link. Joining again is how a player resumes."""

    code: str
    watch: bool | None = None
    password: str | None = None


class Ready(Request, frozen=True):
    """Say that you are ready for the next race or, with `ready` false, that you are not."""

    ready: bool | None = None


class Start(Request, frozen=True):
    """As the host, start the countdown without waiting for anyone."""


class Move(Request, frozen=True):
    """Play a move. `seq` numbers your moves in a race from 1."""

    seq: int
    move: str
    race: int | None = None


class Resign(Request, frozen=True):
    """Give up the running race, and stay in the room."""


class Sync(Request, frozen=True):
    """Ask for the room again, followed by your board or the last results."""


class Configure(Request, frozen=True):
    """As the host, change settings in the lobby. Everyone has to be ready anew."""

    settings: SettingsChange


class Kick(Request, frozen=True):
    """As the host, put someone out of the room for good."""

    player: str


class Promote(Request, frozen=True):
    """As the host, hand that role to someone else who is online in the room."""

    player: str


class End(Request, frozen=True):
    """As the host, end the race now."""


class Follow(Request, frozen=True):
    """Watch another player's board for the rest of this race, in place of any that you were following."""

    player: str


class Unfollow(Request, frozen=True):
    """Stop watching a board."""


class Say(Request, frozen=True, tag="chat"):
    """Send a line of chat to the room."""

    text: str


class Leave(Request, frozen=True):
    """Leave the room. During a race this resigns."""


class GetRecap(Request, frozen=True, tag="recap"):
    """Ask for the outline of a finished race, by its record's id."""

    id: str


class GetReplay(Request, frozen=True, tag="replay"):
    """Ask for the boards of one run in a finished race. The player `solver` gives a winning line."""

    id: str
    player: str


class GetDirectory(Request, frozen=True, tag="directory"):
    """Ask for the public standing rooms."""


class GetLeaderboard(Request, frozen=True, tag="leaderboard"):
    """Ask for the leaderboard of the standing room that you are in, for its game or another."""

    game: str | None = None


class GetHistory(Request, frozen=True, tag="history"):
    """Ask for your own recent races and personal bests."""


class Ping(Request, frozen=True):
    """Ask for the server's time."""

    client_time: int | float | None = None


AnyRequest = (
    Hello
    | Create
    | Join
    | Ready
    | Start
    | Move
    | Resign
    | Sync
    | Configure
    | Kick
    | Promote
    | End
    | Follow
    | Unfollow
    | Say
    | Leave
    | GetRecap
    | GetReplay
    | GetDirectory
    | GetLeaderboard
    | GetHistory
    | Ping
)
