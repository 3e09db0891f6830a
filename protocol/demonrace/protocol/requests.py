"""What a client sends. Each request gets exactly one answer."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from .clubs import ClubChoice
from .fields import KNOWN_GAMES, ClubName, OpenRaceId, RecordId
from .reviews import MOST_PRACTICE_MOVES
from .settings import SettingsChange

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class Request(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type", tag=str.lower):
    """What all requests share: a `ref`, which the answer repeats."""

    ref: Annotated[str | int | None, "Anything that you like. The answer repeats it."] = None


class Hello(Request, frozen=True):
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


class Create(Request, frozen=True):
    """Make a room and become its host, as a player or, with `watch`, as a spectator.

    If it succeeds, you leave the room that you were in.
    """

    settings: Annotated[SettingsChange | None, "The settings that differ from the defaults."] = None
    watch: Annotated[bool | None, "Whether to be a spectator."] = None
    key: Annotated[str | None, "The operator's key, needed if `welcome.needs_key` is true."] = None
    club: Annotated[ClubChoice | None, "Make the room a club, with you as its first organiser."] = None


class Join(Request, frozen=True):
    """Enter a room by its code or invitation link. Joining again is how a player resumes.

    Your `board` follows if you are in the running race, and the last `results` follow in the lobby. If it
    succeeds, you leave the room that you were in.
    """

    code: Annotated[
        str, "The room's code, in any case and with any spaces or dashes, or a whole invitation link."
    ]
    watch: Annotated[
        bool | None, "Whether to be a spectator. Someone with a seat in the running race stays a player."
    ] = None
    password: Annotated[str | None, "Needed if the room has one, unless you dropped and are coming back."] = (
        None
    )


class Ready(Request, frozen=True):
    """Say that you are ready for the next race or, with `ready` false, that you are not.

    The countdown begins when two or more players are online and all of those are ready. Outside the lobby
    this has no effect.
    """

    ready: Annotated[bool | None, "It is true if left out."] = None


class Start(Request, frozen=True):
    """As the host, start the countdown without waiting for anyone. One player is enough.

    From `room.others_start_at` on, any player who is ready may do this too.
    """


class Move(Request, frozen=True):
    """Play a move. It is answered once Redis has it."""

    seq: Annotated[
        int,
        "The number of this move, from 1 in each race. Only the next is taken, so no move is played twice.",
    ]
    move: Annotated[str, "One of `legal`, or `undo` or `restart`. Case and surrounding spaces do not matter."]
    race: Annotated[
        int | None,
        "The race that the move is for. Send it, so that a late resend cannot land in the rematch.",
    ] = None


class Bank(Request, frozen=True):
    """Play the first of `legal` that goes to a foundation, again and again until there is none.

    Each card is an ordinary move, with its own `seq`. With no card to bank, this is an `illegal_move`.
    """

    seq: Annotated[int, "The number of the first move."]
    race: Annotated[int | None, "The race that the moves are for."] = None


class Resign(Request, frozen=True):
    """Give up the running race, and stay in the room.

    Your status becomes `stuck` if your board is, and otherwise `resigned`.
    """


class Sync(Request, frozen=True):
    """Ask for the room again. As after `join`, your `board` or the last `results` follow."""


class Configure(Request, frozen=True):
    """As the host, change settings. If that changes the race, nobody is ready afterwards.

    During a race only `locked`, `password` and `chat` may change.
    """

    settings: Annotated[SettingsChange, "Only the settings that change."]


class Assign(Request, frozen=True):
    """As the host, give a player a team or a handicap, between races. What is left out stays as it is."""

    player: Annotated[str, "The player's id."]
    team: Annotated[str | UnsetType | None, "The team's name, under the rules for names. Null clears it."] = (
        UNSET
    )
    handicap_s: Annotated[
        Annotated[int, Meta(ge=0, le=600)] | UnsetType | None,
        "How long after `starts_at` their board comes. It must be below the time limit. Null is 0.",
    ] = UNSET


class DrawTeams(Request, frozen=True, tag="draw_teams"):
    """As the host, put all the players in teams that are even in size and in wins, between races."""

    teams: Annotated[int, "The number of teams, from 2 to 8, or 0 to have none."]


class Kick(Request, frozen=True):
    """As the host, put a player or a spectator out of the room. They resign, and cannot return unasked."""

    player: Annotated[str, "The id of the one to put out."]


class Readmit(Request, frozen=True):
    """As the host, let someone who was put out join again, past any lock or password."""

    player: Annotated[str, "An id from `people.removed`."]


class Mute(Request, frozen=True):
    """As the host, keep a player or a spectator from chatting or, with `muted` false, let them again."""

    player: Annotated[str, "Their id."]
    muted: Annotated[bool | None, "It is true if left out."] = None


class GetPeople(Request, frozen=True, tag="people"):
    """As the host, ask who is watching, and who was put out."""


class Rename(Request, frozen=True):
    """Change your name. This has to wait while you are in a running race."""

    name: Annotated[str, "The new name, under the rules of `hello`."]


class Promote(Request, frozen=True):
    """As the host, hand that role to someone else who is online in the room.

    In a club, this makes them an organiser too.
    """

    player: Annotated[str, "The id of the new host."]


class End(Request, frozen=True):
    """As the host, end the countdown or the race now."""


class Follow(Request, frozen=True):
    """Watch another racer's board, in place of any that you were following.

    Each of their moves is then pushed as `moved`, until you `unfollow` or the race or the connection ends.
    Your status must be `won` or `stuck`. With `open_boards`, anyone who is not racing may follow.
    """

    player: Annotated[str, "The id of the racer to watch."]


class Unfollow(Request, frozen=True):
    """Stop watching a board."""


class Say(Request, frozen=True, tag="chat"):
    """Send a line of chat. The others in the room get it as a push."""

    text: Annotated[str, "The line, within `chat_length`."]


class GetChatHistory(Request, frozen=True, tag="chat_history"):
    """Ask for the room's latest chat."""


class Leave(Request, frozen=True):
    """Leave the room. During a race this resigns."""


class GetPreview(Request, frozen=True, tag="preview"):
    """Ask about a room without joining it. A wrong code counts as a guess."""

    code: Annotated[str, "The room's code, as in `join`."]


class Vacate(Request, frozen=True):
    """Give up your place in a room where you are offline, unless you are still racing there.

    The answer shows whether you have it still. You may come back, past any lock or password.
    """

    code: Annotated[str, "The room's code, as in `join`."]


class GetRecap(Request, frozen=True, tag="recap"):
    """Ask for the outline of a finished race, to draw as a chart."""

    id: RecordId


class GetReplay(Request, frozen=True, tag="replay"):
    """Ask for the boards of one run in a finished race. The player `solver` gives a winning line."""

    id: RecordId
    player: Annotated[str, "The id of a racer or ghost in that race, or `solver`."]


class GetReview(Request, frozen=True, tag="review"):
    """Ask where a run in a finished race lost its time and its way. Ask again until there are `findings`."""

    id: RecordId
    player: Annotated[str | None, "The id of a racer or ghost in that race. It is yours if left out."] = None


class PracticePosition(Request, frozen=True, kw_only=True):
    """Names a position on the deal of a finished race."""

    id: RecordId
    player: Annotated[str | None, "Whose run `seq` counts the moves of. It is yours if left out."] = None
    seq: Annotated[_Count | None, "Start after so many moves of that run, and not at the opening."] = None
    moves: Annotated[
        Annotated[list[str], Meta(max_length=MOST_PRACTICE_MOVES)] | None,
        "All the moves that you have made from there. `undo` is free, and `restart` goes to the opening.",
    ] = None


class GetPractice(PracticePosition, frozen=True, tag="practice"):
    """Ask for a board on the deal of a finished race, to practise on. Nothing is stored or counted.

    It is refused while you are racing.
    """

    bank: Annotated[bool | None, "Whether to go on and bank every card that can be, as `bank` does."] = None


class GetHint(PracticePosition, frozen=True, tag="hint"):
    """Ask the solver about a position in practice. It is refused while you are racing."""


class GetDirectory(Request, frozen=True, tag="directory"):
    """Ask for the public clubs."""


class GetLeaderboard(Request, frozen=True, tag="leaderboard"):
    """Ask for the leaderboard of the club that you are in, for its game or another."""

    game: Annotated[str | None, "One of `welcome.games`. It is the room's game if left out.", KNOWN_GAMES] = (
        None
    )


class GetHistory(Request, frozen=True, tag="history"):
    """Ask for your last 20 races and your personal bests."""


class GetFigures(Request, frozen=True, tag="figures"):
    """Ask for your races, wins and times in each game, in all and by month."""


class GetClub(Request, frozen=True, tag="club"):
    """Ask about a club and its season, from anywhere. One with a password answers only its members."""

    name: ClubName
    season: Annotated[_Count | None, "A season's number. It is the running one if left out."] = None
    offset: Annotated[_Count | None, "The number of the table's rows to skip. A page has 100."] = None


class GetPastRaces(Request, frozen=True, tag="past_races"):
    """Ask for a page of the finished races of a club, or of the room that you are in."""

    club: Annotated[str | None, "A club's name, as in `club`. Leave it out for your room."] = None
    before: Annotated[_Count | None, "Give only races with a lower `number` than this."] = None


class EditClub(Request, frozen=True, tag="edit_club"):
    """As an organiser, change the club that you are in. What is left out stays as it is."""

    title: Annotated[str | None, "What players see, in up to 60 characters."] = None
    public: Annotated[bool | None, "Whether `directory` lists it."] = None
    auto_start: Annotated[bool | None, "Whether it starts its own races while no organiser is online."] = None


class Appoint(Request, frozen=True):
    """As an organiser, make a member an organiser or, with `organiser` false, unmake one but the last."""

    player: Annotated[str, "The member's id. They need not be online."]
    organiser: Annotated[bool | None, "It is true if left out."] = None


class GetMembers(Request, frozen=True, tag="members"):
    """As an organiser, ask for the club's members, online or not."""

    offset: Annotated[_Count | None, "The number of members to skip. A page has 200."] = None


class NewSeason(Request, frozen=True, tag="new_season"):
    """As an organiser, end the season and begin the next. A race that is running counts in the new one."""

    title: Annotated[str | None, "Its title, in up to 60 characters. By default it is numbered."] = None


class Strike(Request, frozen=True):
    """As an organiser, take a race out of its season and the ratings or, with `struck` false, put it back."""

    id: RecordId
    struck: Annotated[bool | None, "It is true if left out."] = None


class Merge(Request, frozen=True):
    """As an organiser, count one player's races as another's, in every season. This cannot be undone."""

    player: Annotated[str, "The id that was lost."]
    into: Annotated[str, "The id that the member has now."]


class ExportClub(Request, frozen=True, tag="export_club"):
    """As an organiser, ask for all of the club's results as CSV, a part at a time."""

    after: Annotated[_Count | None, "The `next` of the part before. Leave it out for the first."] = None


class CreateOpenRace(Request, frozen=True, tag="open_race"):
    """Open a race on one secret, winnable deal, which each entrant plays once before it closes.

    This does not enter you, and you stay in any room that you are in.
    """

    closes_in_s: Annotated[int, "Seconds until it closes.", Meta(ge=1, le=14 * 86400)]
    game: Annotated[
        str | None, "One of `welcome.games`. By default it is the club's, or `demon-fan`.", KNOWN_GAMES
    ] = None
    title: Annotated[str | None, "What entrants see, in up to 60 characters."] = None
    undo: Annotated[Literal["safe", "free"] | None, "As in a room's settings."] = None
    time_limit_s: Annotated[
        Annotated[int, Meta(ge=1, le=86400)] | None,
        "Seconds that each run may last, as in a room's settings.",
    ] = None
    countdown_s: Annotated[
        Annotated[int, Meta(ge=0, le=60)] | None,
        "Seconds from `enter` to the board, as in a room's settings.",
    ] = None
    club: Annotated[
        str | None, "A club that you organise. The race is then for its members, and counts in its season."
    ] = None
    key: Annotated[str | None, "The operator's key, needed if `welcome.needs_key`, except for a club."] = None


class Enter(Request, frozen=True):
    """Begin your one run of an open race, in a room of its own, or resume it. Your `board` follows.

    It is `not_allowed` once the run or the race is over. If it succeeds, you leave the room that you were in.
    """

    id: OpenRaceId


class CloseRace(Request, frozen=True, tag="close_race"):
    """Close an open race that you opened, now. Runs that are going end, and count."""

    id: OpenRaceId


class GetOpenStandings(Request, frozen=True, tag="open_standings"):
    """Ask for an open race, with a page of its standings and your own entry. This does not enter you."""

    id: OpenRaceId
    offset: Annotated[_Count | None, "The number of rows to skip. A page has 50."] = None


class GetOpenRaces(Request, frozen=True, tag="open_races"):
    """Ask for the latest open races that you opened or entered, or those of a club."""

    club: Annotated[str | None, "A club's name, as in `club`. Leave it out for your own."] = None


class GetDaily(Request, frozen=True, tag="daily"):
    """Ask for today's daily deal of a game, with your streak. This does not enter you."""

    game: Annotated[str | None, "One of `welcome.games`. It is `demon-fan` if left out.", KNOWN_GAMES] = None
    earlier: Annotated[
        Annotated[int, Meta(ge=0, le=30)] | None, "How many days to look back as well. It is 0 if left out."
    ] = None


class Ping(Request, frozen=True):
    """Ask for the server's time."""

    client_time: Annotated[int | float | None, "Your own clock's time, which `pong` repeats."] = None


AnyRequest = (
    Hello
    | Create
    | Join
    | Ready
    | Start
    | Move
    | Bank
    | Resign
    | Sync
    | Configure
    | Assign
    | DrawTeams
    | Kick
    | Readmit
    | Mute
    | GetPeople
    | Rename
    | Promote
    | End
    | Follow
    | Unfollow
    | Say
    | GetChatHistory
    | Leave
    | GetPreview
    | Vacate
    | GetRecap
    | GetReplay
    | GetReview
    | GetPractice
    | GetHint
    | GetDirectory
    | GetLeaderboard
    | GetHistory
    | GetFigures
    | GetClub
    | GetPastRaces
    | EditClub
    | Appoint
    | GetMembers
    | NewSeason
    | Strike
    | Merge
    | ExportClub
    | CreateOpenRace
    | Enter
    | CloseRace
    | GetOpenStandings
    | GetOpenRaces
    | GetDaily
    | Ping
)
