"""Open races, which each entrant plays once when they like, and the daily deal."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from .fields import (
    KNOWN_GAMES,
    Banked,
    ClosesAt,
    Count,
    Day,
    Game,
    MoveCount,
    OpenRaceId,
    OpenRaceTitle,
    PlayerId,
    PlayerName,
    PlayerStatus,
    RunTime,
)
from .frames import Message, Request
from .results import TooFast
from .rooms import Room


class OpenStanding(Struct, frozen=True, kw_only=True):
    """A run that is over, in an open race."""

    player: PlayerId
    name: PlayerName
    place: Annotated[
        int, "The place so far, from 1, by `score` and then `reached_ms`. Those level on both share one."
    ]
    status: PlayerStatus
    score: Banked
    moves: MoveCount
    time_ms: RunTime = None
    reached_ms: Annotated[int | None, "When the run first reached its score. Null if it banked nothing."] = (
        None
    )
    id: Annotated[str | UnsetType | None, "The id of the run's record. Absent until the race is closed."] = (
        UNSET
    )


class ClubPlace(Struct, frozen=True, kw_only=True):
    """Your run's place among those of a club's members."""

    club: Annotated[str, "The club's name."]
    title: Annotated[str, "The club's title."]
    place: Annotated[int, "Your place so far among them, from 1."]
    finished: Annotated[int, "How many members are on the standings, counting you."]


class OpenEntry(Struct, frozen=True, kw_only=True):
    """How you stand with an open race."""

    opened: Annotated[bool, "Whether you opened it."]
    may_close: Annotated[bool, "Whether it is open, and `close_race` would close it."] = False
    may_enter: Annotated[bool, "Whether `enter` would begin or resume your run."]
    run: Annotated[str, "How far your one run is.", ("not_entered", "running", "over")]
    room: Annotated[str | None, "The code of your run's room, while it is `running`."] = None
    standing: Annotated[
        OpenStanding | None, "Your row, once your run is `over`. A bot has none in a daily deal."
    ] = None
    too_fast: TooFast = UNSET
    cut_short: Annotated[
        bool | UnsetType | None, "True if the closing ended your run. Otherwise it is absent."
    ] = UNSET
    clubs: Annotated[
        list[ClubPlace] | UnsetType | None,
        "Your place in each of the `clubs` asked for that you belong to. Absent without a `standing`.",
    ] = UNSET


class TimeBand(Struct, frozen=True, kw_only=True):
    """The runs that cleared the deal within a span of time."""

    from_ms: Annotated[int, "The least time in the band."]
    to_ms: Annotated[int | None, "Where the next band begins. Null for the last."] = None
    runs: Annotated[int, "The number of runs."]


class OpenRace(Message, kw_only=True, tag="open_race"):
    """An open race, with a page of its standings."""

    id: OpenRaceId
    game: Game
    title: OpenRaceTitle = None
    day: Day = None
    club: Annotated[
        str | None, "The club whose members it is for. Only they are told, unless the club is listed."
    ] = None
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


class CreateOpenRace(Request[OpenRace], frozen=True, tag="open_race"):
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


class Enter(Request[Room], frozen=True):
    """Begin your one run of an open race, in a room of its own, or resume it. Your `board` follows.

    It is `not_allowed` once the run or the race is over. If it succeeds, you leave the room that you were in.
    """

    id: OpenRaceId


class CloseRace(Request[OpenRace], frozen=True, tag="close_race"):
    """Close an open race now. Runs that are going end, and count.

    A club's race is for its present organisers to close, and any other for whoever opened it.
    """

    id: OpenRaceId


class GetOpenStandings(Request[OpenRace], frozen=True, tag="open_standings"):
    """Ask for an open race, with a page of its standings and your own entry. This does not enter you."""

    id: OpenRaceId
    offset: Annotated[Count | None, "The number of rows to skip. A page has 50."] = None
    clubs: Annotated[
        Annotated[list[str], Meta(max_length=12)] | None, "The names of clubs in which you want your place."
    ] = None


class OpenRaces(Message, kw_only=True, tag="open_races"):
    """Open races that have not expired, without the daily deals."""

    races: Annotated[list[OpenRace], "Up to 30, the one that closes last coming first."]


class GetOpenRaces(Request[OpenRaces], frozen=True, tag="open_races"):
    """Ask for the latest open races that you opened or entered, or those of a club."""

    club: Annotated[str | None, "A club's name, as in `club`. Leave it out for your own."] = None


class Daily(Message, kw_only=True):
    """A game's daily deal."""

    today: Annotated[OpenRace, "Today's, by the day in UTC, with its first page."]
    streak: Annotated[int, "How many of this game's you have entered since you last missed two in a row."]
    earlier: Annotated[list[OpenRace], "Those of the days asked for that had one, the latest first."]


class GetDaily(Request[Daily], frozen=True, tag="daily"):
    """Ask for today's daily deal of a game, with your streak. This does not enter you."""

    game: Annotated[str | None, "One of `welcome.games`. It is `demon-fan` if left out.", KNOWN_GAMES] = None
    earlier: Annotated[
        Annotated[int, Meta(ge=0, le=30)] | None, "How many days to look back as well. It is 0 if left out."
    ] = None
