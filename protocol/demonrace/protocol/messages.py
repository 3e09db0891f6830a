"""What the server sends: answers to requests, and pushes."""

from typing import Annotated

from msgspec import UNSET, Struct, UnsetType

from .archive import GhostRun, Listing, Outcome, PastRace, Ranking, Run, Step
from .clubs import AutoStart, ClubMember, RoomClub, Season, SeasonTitle
from .fields import (
    Banked,
    Base,
    CanUndo,
    ChangedPiles,
    ClubTitle,
    EndedAt,
    Game,
    HasPassword,
    Legal,
    MoveCount,
    OpenRaceId,
    Piles,
    Place,
    Played,
    PlayerId,
    PlayerKind,
    PlayerName,
    PlayerStatus,
    RaceNumber,
    RecordId,
    Redeals,
    RoomCode,
    RoomPhase,
    RunTime,
    Seed,
    Stuck,
    Team,
)
from .figures import GameFigures
from .matches import Match
from .open_races import ClosesAt, Day, OpenEntry, OpenRaceTitle, OpenStanding, RoomOpenRace, TimeBand
from .reviews import Findings
from .settings import Settings
from .vocabulary import ErrorCode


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
    entries_per_minute: Annotated[int, "New runs of open races from each address."] = 600


class Player(Struct, frozen=True, kw_only=True):
    """A player in a room, and how they stand in the running race or, in the lobby, the last one."""

    player: PlayerId
    name: PlayerName
    kind: PlayerKind
    online: Annotated[bool, "Whether they are connected. One who drops keeps seat, board and clock."]
    ready: Annotated[bool, "Whether they are ready for the next race."]
    status: PlayerStatus
    score: Banked
    moves: MoveCount
    time_ms: RunTime = None
    place: Annotated[int | None, "The place, from 1, once it is known. A ghost has none."] = None
    wins: Annotated[int, "The races in this room whose `outcome` named them as the `winner`."]
    team: Team = None
    handicap_s: Annotated[int, "How long after `starts_at` their board comes."] = 0


class Score(Struct, frozen=True, kw_only=True):
    """How far a player has come."""

    player: PlayerId
    score: Banked
    moves: MoveCount


class Standing(Struct, frozen=True, kw_only=True):
    """A player's result in a race."""

    player: PlayerId
    name: PlayerName
    status: PlayerStatus
    score: Banked
    moves: MoveCount
    time_ms: RunTime = None
    place: Place


class ListedStanding(Standing, frozen=True, kw_only=True):
    """A player's result in a past race."""

    kind: Annotated[str, "What was behind the player at the start of the race.", ("human", "bot")]
    points: Annotated[int | None, "What it added to their points, if it is in a season's table."] = None


class ListedRace(Struct, frozen=True, kw_only=True):
    """A room's finished race. It can outlast its record."""

    id: RecordId
    number: Annotated[
        int, "Its number in the room's list, from 1. A club's open races take numbers there too."
    ]
    game: Game
    ended_at: EndedAt
    counts: Annotated[bool, "False if the host or the operator ended it before anyone had cleared the deal."]
    winner: Annotated[str | None, "Who has the win, as in `outcome`."] = None
    season: Annotated[int | None, "The club's season that counts it, or would if it were not struck."] = None
    struck: Annotated[bool, "Whether an organiser has struck it from the season."]
    standings: Annotated[list[ListedStanding], "Every racer, by place."]
    open_race: Annotated[
        bool, "Whether it was an open race. If so, `id` is that race's, and no record's."
    ] = False


class Person(Struct, frozen=True, kw_only=True):
    """Someone whom a host may want to act on."""

    player: PlayerId
    name: PlayerName


class ChatLine(Struct, frozen=True, kw_only=True):
    """A line of chat from earlier."""

    player: Annotated[str, "Who said it."]
    name: Annotated[str, "Their name at the time."]
    text: Annotated[str, "What they said. Show it as text, never as markup."]
    at: Annotated[int, "When they said it."]


class Message(Struct, kw_only=True, tag_field="type", tag=str.lower):
    """What all messages share. An answer has `re`, and the `ref` of its request. A push has neither."""

    re: Annotated[
        str | UnsetType | None,
        "The type of the request that this answers, or `?` if that could not be read. A push has none.",
    ] = UNSET
    ref: Annotated[str | int | UnsetType | None, "The request's `ref`, if it had one."] = UNSET


class Welcome(Message, kw_only=True):
    """Who you are. Keep the token, and keep it secret: it is your identity."""

    player: Annotated[str, "Your id."]
    name: Annotated[str, "Your name, as the server has tidied it."]
    token: Annotated[str, "Send it in a later `hello` to be this player again."]
    protocol: Annotated[int, "The version of the protocol."]
    server_time: Annotated[int, "The time now. Take your clock's offset from it."]
    games: Annotated[list[str], "The games that a room may play."]
    limits: Annotated[Limits, "The limits in force on this server."]
    needs_key: Annotated[bool, "Whether `create` needs a `key`."] = False
    may_found: Annotated[bool, "Whether players may found clubs here."] = False
    club_needs_key: Annotated[bool, "Whether founding a club needs a `key`."] = False
    has_daily: Annotated[bool, "Whether this server has a daily deal."] = False
    person: Annotated[str | None, "For an `onlooker`, the id of the token's owner, which its chat has."] = (
        None
    )


class Room(Message, kw_only=True):
    """The whole room. Each replaces the one before.

    It is pushed when anything but a score changes. Pushes are merged to about five a second, so you may not
    see every step, and the one that returns to the lobby can come just before the last `finished` and the
    `results`.
    """

    code: RoomCode
    version: Annotated[int, "It rises as the room changes, and never goes down."]
    phase: RoomPhase
    race: Annotated[int, "The number of the running or last race. It is 0 until the first countdown."]
    host: Annotated[
        str | None, "The host's id. Null until there is one, and in a club with no organiser online."
    ] = None
    maker: Annotated[
        str | None, "The id of whoever is its host whenever they are online. A club has none."
    ] = None
    settings: Annotated[Settings, "The settings in force."]
    seed_chosen: Annotated[bool, "Whether someone chose the seed, and so may know the deal."]
    has_password: HasPassword = False
    profile: Annotated[str, "The frozen rules that the game is played by, such as `demon-fan/1`."]
    winning_score: Annotated[int, "The score that clears a deal of that profile."] = 0
    commitment: Annotated[
        str | None, "A hash of profile and seed that fixes the deal. The countdown sets it."
    ] = None
    starts_at: Annotated[int | None, "When the countdown ends and the race starts."] = None
    ends_at: Annotated[int | None, "When the race ends at the latest."] = None
    players: Annotated[
        list[Player],
        "The players and, in a race, its ghosts. Someone who leaves a race is listed until it ends.",
    ]
    spectators: Annotated[int, "The number of spectators who are online."]
    ghost: Annotated[GhostRun | None, "The run to beat, if the `ghost` setting names one."] = None
    title: Annotated[str | None, "The title of a club."] = None
    next_race_at: Annotated[int | None, "When a club's next countdown begins, once a player is online."] = (
        None
    )
    last_record: Annotated[str | None, "The id of the record of the last race that is over."] = None
    idle_ends_at: Annotated[int | None, "When the race will end as `idle`, unless a racer moves."] = None
    waits_for: Annotated[list[str], "The players who dropped, and for whom the race is held back."] = []
    waits_until: Annotated[int | None, "When the countdown begins without those in `waits_for`."] = None
    others_start_at: Annotated[
        int | None, "When those who are ready may `start` without the host, for whom they are waiting."
    ] = None
    muted: Annotated[list[str], "The ids of those whom the host keeps from chatting."] = []
    match: Annotated[Match | None, "The match that is being played, or has just ended."] = None
    club: Annotated[RoomClub | None, "The club, if the room is one."] = None
    open_race: Annotated[
        RoomOpenRace | None,
        "The open race, if the room holds a run of one. Its ghosts are then earlier runs, with only their "
        "scores, and may end with any final status. The room goes soon after its `results`.",
    ] = None


class Board(Message, kw_only=True):
    """A whole board, with its legal moves.

    It is pushed at the start of a race, on resuming, and whenever the server finds that the one you hold
    may be out of date. It replaces that one.
    """

    race: RaceNumber
    player: Annotated[str, "Whose board it is."]
    seq: Annotated[int, "The number of moves that have landed. The next move takes this plus 1."]
    piles: Piles
    legal: Legal
    score: Banked
    redeals: Redeals
    base: Base
    status: PlayerStatus
    stuck: Stuck
    can_undo: CanUndo


class Moved(Message, kw_only=True):
    """A move is stored: yours or, in a push, that of the player whom you follow."""

    race: RaceNumber
    player: Annotated[str, "Who moved."]
    seq: Annotated[int, "The number of this move."]
    move: Played
    piles: ChangedPiles
    legal: Legal
    score: Banked
    redeals: Redeals
    status: PlayerStatus
    stuck: Stuck
    can_undo: CanUndo


class BankedRun(Message, kw_only=True, tag="banked"):
    """A run of cards is banked and stored."""

    race: RaceNumber
    moves: Annotated[list[Moved], "One or more moves, in order, each as `move` would have answered it."]


class Progress(Message, kw_only=True):
    """The scores that changed, as totals.

    It is pushed within 250 ms of a change of score. Pushes are merged to about five a second.
    """

    race: RaceNumber
    players: Annotated[list[Score], "Only the players whose score changed."]


class Finished(Message, kw_only=True):
    """A player has won, got stuck or resigned."""

    race: RaceNumber
    player: PlayerId
    status: PlayerStatus
    score: Banked
    moves: MoveCount
    time_ms: RunTime = None
    place: Annotated[int | None, "A winner's place. The others get theirs in `results`."] = None


class Results(Message, kw_only=True):
    """A race is over.

    It is pushed after the last `finished`, once the record can be read, and after a `join` or `sync` in the
    lobby.
    """

    race: RaceNumber
    id: Annotated[str, "The id of the record, for `recap`, `replay` and `/api/races/ID`."]
    seed: Seed
    standings: Annotated[list[Standing], "Every racer, by place."]
    ghosts: Annotated[list[GhostRun], "The whole run of each ghost and pacer."] = []
    outcome: Annotated[Outcome | None, "Who won, and whether the race counts."] = None


class Chat(Message, kw_only=True):
    """A line of chat: an answer to its sender, and a push to the others."""

    player: Annotated[str, "Who said it."]
    name: PlayerName
    text: Annotated[str, "What they said. Show it as text, never as markup."]
    at: Annotated[int, "When they said it."]


class ChatHistory(Message, kw_only=True, tag="chat_history"):
    """The room's latest chat, without the lines of those who were put out."""

    lines: Annotated[list[ChatLine], "Up to 100 lines, the oldest first."]


class People(Message, kw_only=True):
    """Those whom `room.players` does not list."""

    spectators: Annotated[list[Person], "Those who are watching, and are not also players."]
    removed: Annotated[list[Person], "Those who were put out, the latest last."]


class Preview(Message, kw_only=True):
    """A room from outside, and how you stand with it."""

    code: RoomCode
    title: Annotated[str | None, "The title of a club."] = None
    game: Game
    phase: RoomPhase
    online: Annotated[int, "The number of players who are online."]
    locked: Annotated[bool, "Whether the lock would keep you out."]
    has_password: Annotated[bool, "Whether you would need a password."]
    member: Annotated[bool, "Whether you have a place in the room."]
    racing: Annotated[bool, "Whether you are dealt into its running race, and have not finished."]


class Notice(Message, kw_only=True):
    """A line from the server's operator. It can come in a room or outside one."""

    text: Annotated[str, "What the operator posted."]
    at: Annotated[int, "When it was posted."]


class Recap(Message, kw_only=True):
    """A finished race in outline, to draw as a chart."""

    id: RecordId
    game: Game
    seed: Seed
    starts_at: Annotated[int, "When the race started."]
    ended_at: EndedAt
    runs: Annotated[list[Run], "The racers by place, then the ghosts."]
    outcome: Annotated[Outcome | None, "Who won, and whether the race counts."] = None
    open_race: Annotated[str | None, "The id of the open race, if this was one run of it."] = None


class Replay(Message, kw_only=True):
    """One run of a finished race: the opening board, and each move with what it changed."""

    id: RecordId
    player: Annotated[str, "Whose run it is."]
    base: Base
    piles: Piles
    score: Annotated[int, "The score of the opening board."]
    redeals: Annotated[int, "The redeals left on the opening board."]
    steps: Annotated[list[Step], "Every move, in order."]


class Review(Message, kw_only=True):
    """The review of one run in a finished race, or how far the server has come with it."""

    id: RecordId
    player: Annotated[str, "Whose run it is."]
    percent: Annotated[int, "How much of the work is done. It is 0 while the review waits for its turn."]
    retry_ms: Annotated[int | None, "When to ask again, while there are no `findings`."] = None
    findings: Annotated[Findings | None, "The review, once it is done."] = None


class Practice(Message, kw_only=True):
    """A board that counts for nothing. Its `race` is 0."""

    id: RecordId
    game: Game
    board: Annotated[Board, "The board after all the moves, those in `banked` included."]
    banked: Annotated[list[Moved], "The moves that `bank` made. Add them to your `moves`."] = []


class Hint(Message, kw_only=True):
    """What the solver, which sees every card, makes of a position in practice."""

    move: Annotated[str | None, "The first of `line` or else a move that gains something, if any does."] = (
        None
    )
    line: Annotated[
        list[str],
        "Moves that win. If it is empty the solver found none, which does not show that there are none. Keep "
        "to one line: the next `hint` may choose another, and the two can lead in a circle.",
    ]


class Directory(Message, kw_only=True):
    """The public clubs, the busiest first."""

    rooms: Annotated[list[Listing], "The rooms that are listed."]


class Leaderboard(Message, kw_only=True):
    """A club's best players at one game."""

    game: Game
    week: Annotated[str, "The ISO week in UTC, such as `2026-W52`."]
    this_week: Annotated[Ranking, "The best of that week."]
    all_time: Annotated[Ranking, "The best of all time."]


class History(Message, kw_only=True):
    """Your latest races, newest first, and your best time in each game."""

    races: Annotated[list[PastRace], "Your last 20 races. One appears within about a second of its results."]
    bests: Annotated[list[PastRace], "Your fastest `counted` race in each game, with the deal cleared."]
    player: Annotated[str | None, "Your id, which names your run in a replay."] = None


class Figures(Message, kw_only=True):
    """What your races add up to. A race is in them by the time that it is in your `history`."""

    games: Annotated[
        list[GameFigures], "Each game in which you have a race that counts, the most played first."
    ]


class Club(Message, kw_only=True):
    """A club, with one of its seasons."""

    name: Annotated[str, "The name in its links, which is what to `join` with."]
    title: ClubTitle
    game: Game
    online: Annotated[int, "The number of players who are online."]
    has_password: HasPassword
    public: Annotated[bool, "Whether `directory` lists it."]
    auto_start: AutoStart
    organiser: Annotated[bool, "Whether you are one of its organisers."]
    seasons: Annotated[list[SeasonTitle], "All its seasons, the running one last."]
    season: Annotated[Season, "The season that was asked for."]
    updating: Annotated[bool, "Whether the tables are still being worked out. If so, ask again soon."]


class PastRaces(Message, kw_only=True, tag="past_races"):
    """A page of a room's finished races."""

    races: Annotated[list[ListedRace], "Up to 20 races, the newest first."]
    more: Annotated[bool, "Whether there are earlier ones. Ask with the last one's `number` as `before`."]


class Members(Message, kw_only=True):
    """A page of a club's members. `people` has those who were removed."""

    members: Annotated[list[ClubMember], "The members from `offset` on, the last to be seen first."]
    total: Annotated[int, "The number of members."]


class ClubExport(Message, kw_only=True, tag="club_export"):
    """A part of a club's results. The parts, joined as they are, make one CSV file, the oldest race first."""

    csv: Annotated[str, "A row for each racer. The first part begins with a byte-order mark and the heading."]
    next: Annotated[int | None, "The `after` that gives the next part, if there is one."] = None


class OpenRace(Message, kw_only=True, tag="open_race"):
    """An open race, with a page of its standings."""

    id: OpenRaceId
    game: Game
    title: OpenRaceTitle = None
    day: Day = None
    club: Annotated[str | None, "The name of the club whose members it is for."] = None
    opened_by: Annotated[str | None, "The name of whoever opened it. A daily deal has none."] = None
    undo: Annotated[str, "As in a room's settings.", ("safe", "free")]
    time_limit_s: Annotated[int, "Seconds that each run may last."]
    countdown_s: Annotated[int, "Seconds from `enter` to the board."]
    commitment: Annotated[str, "A hash of profile and seed that fixes the deal."]
    closes_at: ClosesAt
    closed: Annotated[bool, "Whether it has closed."]
    seed: Annotated[str | UnsetType | None, "The seed of the deal. Absent until the race is closed."] = UNSET
    entrants: Annotated[int, "How many have entered. A daily deal counts no bots."]
    running: Annotated[int, "The runs that are going. Once it is closed and this is 0, the places are final."]
    finished: Annotated[int, "The number of rows in the whole standings."]
    standings: Annotated[list[OpenStanding], "The rows from `offset` on, by place. In a list, the first 3."]
    next_offset: Annotated[int | None, "The `offset` of the next page, if there is one."] = None
    spread: Annotated[list[TimeBand], "The times of those who cleared the deal. In a list it is empty."]
    you: Annotated[OpenEntry | None, "Your own entry. Over HTTP there is none."] = None


class OpenRaces(Message, kw_only=True, tag="open_races"):
    """Open races that have not expired, without the daily deals."""

    races: Annotated[list[OpenRace], "Up to 30, the one that closes last coming first."]


class Daily(Message, kw_only=True):
    """A game's daily deal."""

    today: Annotated[OpenRace, "Today's, by the day in UTC, with its first page."]
    streak: Annotated[int, "The days in a row, up to today or yesterday, on which you entered this game's."]
    earlier: Annotated[list[OpenRace], "Those of the days asked for that had one, the latest first."]


class Left(Message, kw_only=True):
    """You are out of the room."""


class Pong(Message, kw_only=True):
    """The server's time, with the time that you sent."""

    client_time: Annotated[int | float | None, "What the `ping` held."] = None
    server_time: Annotated[int, "The time now."]


class Error(Message, kw_only=True, omit_defaults=True):
    """A request was refused.

    The connection stays open and nothing has changed, except that after `unavailable` the request may have
    landed.
    """

    code: Annotated[str, "Why, for a program.", ErrorCode]
    message: Annotated[str, "Why, for a person. It names the field or the rule."]
    expected: Annotated[int | None, "With `bad_seq`, the number that the next move must have."] = None
    limit: Annotated[
        str | None, "The limit that was reached: a field of `welcome.limits`, `max_players` or `storage`."
    ] = None
    retry_ms: Annotated[int | None, "How long to wait, if waiting helps."] = None


AnyMessage = (
    Welcome
    | Room
    | Board
    | Moved
    | BankedRun
    | Progress
    | Finished
    | Results
    | Chat
    | ChatHistory
    | People
    | Preview
    | Notice
    | Recap
    | Replay
    | Review
    | Practice
    | Hint
    | Directory
    | Leaderboard
    | History
    | Figures
    | Club
    | PastRaces
    | Members
    | ClubExport
    | OpenRace
    | OpenRaces
    | Daily
    | Left
    | Pong
    | Error
)
