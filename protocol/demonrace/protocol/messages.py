"""What the server sends: answers to requests, and pushes."""

from msgspec import UNSET, Struct, UnsetType

from .archive import Listing, PastRace, Ranking, Run, Step
from .settings import Settings


class Limits(Struct, frozen=True, kw_only=True):
    """The limits in force. A refusal names the one that was reached."""

    frame_bytes: int = 16 * 1024
    name_length: int = 24
    chat_length: int = 500
    requests_per_s: int = 100
    request_burst: int = 1000
    moves_per_race: int = 5000
    chats_per_minute: int = 60
    hello_timeout_s: int = 30
    connections_per_address: int = 1000
    connections_per_node: int = 20_000
    rooms_per_minute: int = 120
    guesses_per_minute: int = 120
    lookups_per_minute: int = 1200
    rooms_in_all: int = 10_000
    spectators_per_room: int = 1000


class Player(Struct, frozen=True, kw_only=True):
    """A player in a room, and how they stand in the running race or, in the lobby, the last one."""

    player: str
    name: str
    kind: str
    online: bool
    ready: bool
    status: str
    score: int
    moves: int
    time_ms: int | None = None
    place: int | None = None
    wins: int


class Score(Struct, frozen=True, kw_only=True):
    """How far a player has come."""

    player: str
    score: int
    moves: int


class Standing(Struct, frozen=True, kw_only=True):
    """A player's result in a race."""

    player: str
    name: str
    status: str
    score: int
    moves: int
    time_ms: int | None = None
    place: int


class GhostRun(Struct, frozen=True, kw_only=True):
    """A ghost's or pacer's whole run, which always wins. It takes no place."""

    player: str
    name: str
    moves: int
    time_ms: int


class Message(Struct, kw_only=True, tag_field="type", tag=str.lower):
    """What all messages share. An answer has `re`, and the `ref` of its request. A push has neither."""

    re: str | UnsetType | None = UNSET
    ref: str | int | UnsetType | None = UNSET


class Welcome(Message, kw_only=True):
    """Who you are. Keep the token, and keep it secret: it is your identity."""

    player: str
    name: str
    token: str
    protocol: int
    server_time: int
    games: list[str]
    limits: Limits
    needs_key: bool = False


class Room(Message, kw_only=True):
    """The whole room. Each replaces the one before."""

    code: str
    version: int
    phase: str
    race: int
    host: str | None = None
    settings: Settings
    seed_chosen: bool
    has_password: bool = False
    profile: str
    commitment: str | None = None
    starts_at: int | None = None
    ends_at: int | None = None
    players: list[Player]
    spectators: int
    ghost: GhostRun | None = None
    title: str | None = None
    next_race_at: int | None = None


class Board(Message, kw_only=True):
    """A whole board, with its legal moves."""

    race: int
    player: str
    seq: int
    piles: dict[str, list[str]]
    legal: list[str]
    score: int
    redeals: int
    base: str
    status: str
    stuck: bool
    can_undo: bool


class Moved(Message, kw_only=True):
    """A move is stored: yours or, in a push, a followed player's. `piles` has those that changed."""

    race: int
    player: str
    seq: int
    move: str
    piles: dict[str, list[str]]
    legal: list[str]
    score: int
    redeals: int
    status: str
    stuck: bool
    can_undo: bool


class Progress(Message, kw_only=True):
    """The scores that changed. The values are totals, not steps."""

    race: int
    players: list[Score]


class Finished(Message, kw_only=True):
    """A player has won, got stuck or resigned. Only a winner has a place yet."""

    race: int
    player: str
    status: str
    score: int
    moves: int
    time_ms: int | None = None
    place: int | None = None


class Results(Message, kw_only=True):
    """A race is over. `id` names its record."""

    race: int
    id: str
    seed: str
    standings: list[Standing]
    ghosts: list[GhostRun] = []


class Chat(Message, kw_only=True):
    """A line of chat."""

    player: str
    name: str
    text: str
    at: int


class Notice(Message, kw_only=True):
    """A line from the server's operator. It can come in a room or outside one."""

    text: str
    at: int


class Recap(Message, kw_only=True):
    """A finished race in outline, to draw as a chart: the standings in order, then the ghosts."""

    id: str
    game: str
    seed: str
    starts_at: int
    ended_at: int
    runs: list[Run]


class Replay(Message, kw_only=True):
    """One run of a finished race: the opening board, and each move with what it changed."""

    id: str
    player: str
    base: str
    piles: dict[str, list[str]]
    score: int
    redeals: int
    steps: list[Step]


class Directory(Message, kw_only=True):
    """The public standing rooms, the busiest first."""

    rooms: list[Listing]


class Leaderboard(Message, kw_only=True):
    """A standing room's best players at one game. `week` is the ISO week, in UTC."""

    game: str
    week: str
    this_week: Ranking
    all_time: Ranking


class History(Message, kw_only=True):
    """Your latest races, newest first, and your best time in each game."""

    races: list[PastRace]
    bests: list[PastRace]


class Left(Message, kw_only=True):
    """You are out of the room."""


class Pong(Message, kw_only=True):
    """The server's time, with the time that you sent."""

    client_time: int | float | None = None
    server_time: int


class Error(Message, kw_only=True, omit_defaults=True):
    """A request was refused.

    `expected` comes with `bad_seq`. `limit` names a limit that was reached, and `retry_ms` says how long
    to wait where waiting helps.
    """

    code: str
    message: str
    expected: int | None = None
    limit: str | None = None
    retry_ms: int | None = None


AnyMessage = (
    Welcome
    | Room
    | Board
    | Moved
    | Progress
    | Finished
    | Results
    | Chat
    | Notice
    | Recap
    | Replay
    | Directory
    | Leaderboard
    | History
    | Left
    | Pong
    | Error
)
