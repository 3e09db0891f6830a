"""Clubs: their directory, leaderboards, seasons, past races and members."""

from typing import Annotated

from msgspec import Struct

from .fields import (
    KNOWN_GAMES,
    AutoStart,
    ClubName,
    ClubTitle,
    Count,
    EndedAt,
    Game,
    HasPassword,
    PlayerId,
    PlayerName,
    RecordId,
    RoomCode,
    RoomPhase,
)
from .frames import Message, Request
from .results import Standing
from .rooms import Room


class Listing(Struct, frozen=True, kw_only=True):
    """A public club."""

    code: RoomCode
    title: Annotated[str, "The room's title."]
    game: Game
    phase: RoomPhase
    online: Annotated[int, "The number of players who are online."]
    has_password: HasPassword


class Directory(Message, kw_only=True):
    """The public clubs, the busiest first."""

    rooms: Annotated[list[Listing], "The rooms that are listed."]


class GetDirectory(Request[Directory], frozen=True, tag="directory"):
    """Ask for the public clubs."""


Tag = Annotated[
    str | None, "The start of the player's id, if someone else on the leaderboard has a name like theirs."
]


Updating = Annotated[bool, "Whether the tables are still being worked out. If so, ask again soon."]


class MostWins(Struct, frozen=True, kw_only=True):
    """A player's wins."""

    player: PlayerId
    name: PlayerName
    wins: Annotated[int, "The number of wins."]
    id: Annotated[str, "The id of the record of the latest."]
    ended_at: Annotated[int | None, "When that race ended."] = None
    tag: Tag = None


class BestTime(Struct, frozen=True, kw_only=True):
    """A player's best time."""

    player: PlayerId
    name: PlayerName
    time_ms: Annotated[int, "The time in which they cleared the deal, in milliseconds."]
    id: RecordId
    ended_at: Annotated[int | None, "When that race ended."] = None
    tag: Tag = None


class Ranking(Struct, frozen=True, kw_only=True):
    """The ten best of a period, by wins and by time."""

    wins: Annotated[list[MostWins], "By wins, the most first."]
    times: Annotated[list[BestTime], "By time, the fastest first."]


class Leaderboard(Message, kw_only=True):
    """A club's best players at one game."""

    game: Game
    week: Annotated[str, "The ISO week in UTC, such as `2026-W52`."]
    this_week: Annotated[Ranking, "The best of that week."]
    all_time: Annotated[Ranking, "The best of all time."]
    updating: Updating = False


class GetLeaderboard(Request[Leaderboard], frozen=True, tag="leaderboard"):
    """Ask for a club's leaderboard, for its own game or another."""

    game: Annotated[str | None, "One of `welcome.games`. It is the room's game if left out.", KNOWN_GAMES] = (
        None
    )
    club: Annotated[str | None, "A club's name, as in `club`. Leave it out for the one that you are in."] = (
        None
    )


class SeasonRow(Struct, frozen=True, kw_only=True):
    """How a person stands in a season."""

    player: PlayerId
    name: PlayerName
    place: Annotated[int, "The place, from 1, by points and then wins. Those level on both share one."]
    races: Annotated[int, "The season's races that they were in."]
    wins: Annotated[int, "Their wins, with bots left out."]
    points: Annotated[int, "In each race, one for each person placed lower and one for clearing the deal."]
    rating: Annotated[int, "Their rating after their latest race of the season. A newcomer has 1000."]
    provisional: Annotated[bool, "Whether the rating has yet to settle, which takes about 20 races."]


class SeasonTitle(Struct, frozen=True, kw_only=True):
    """One of a club's seasons."""

    number: Annotated[int, "Its number, from 1."]
    title: ClubTitle


class Season(SeasonTitle, frozen=True, kw_only=True):
    """A season, with a page of its table."""

    races: Annotated[int, "The number of races that it counts."]
    players: Annotated[int, "The number of rows in the whole table."]
    table: Annotated[list[SeasonRow], "The rows from `offset` on, by place."]
    next_offset: Annotated[int | None, "The `offset` of the next page, if there is one."] = None


class Club(Message, kw_only=True):
    """A club, with one of its seasons."""

    name: Annotated[str, "The name in its links, which is what to `join` with."]
    title: ClubTitle
    game: Game
    online: Annotated[int, "The number of players who are online."]
    has_password: HasPassword
    public: Annotated[bool, "Whether `directory` lists it."]
    asks_listing: Annotated[bool, "Whether it waits for the operator to allow its listing."] = False
    auto_start: AutoStart
    organiser: Annotated[bool, "Whether you are one of its organisers."]
    seasons: Annotated[list[SeasonTitle], "All its seasons, the running one last."]
    season: Annotated[Season, "The season that was asked for."]
    updating: Updating
    revision: Annotated[str, "It changes whenever a race or a correction changes the club's tables."] = ""


class GetClub(Request[Club], frozen=True, tag="club"):
    """Ask about a club and its season, from anywhere. One with a password answers only its members."""

    name: ClubName
    season: Annotated[Count | None, "A season's number. It is the running one if left out."] = None
    offset: Annotated[Count | None, "The number of the table's rows to skip. A page has 100."] = None


class NewSeason(Request[Club], frozen=True, tag="new_season"):
    """As an organiser, end the season and begin the next. A race that is running counts in the new one."""

    title: Annotated[str | None, "Its title, in up to 60 characters. By default it is numbered."] = None


class Strike(Request[Club], frozen=True):
    """As an organiser, take a race out of the club's tables or, with `struck` false, put it back."""

    id: RecordId
    struck: Annotated[bool | None, "It is true if left out."] = None


class Merge(Request[Club], frozen=True):
    """As an organiser, give one player's races, role and seat to another. This cannot be undone."""

    player: Annotated[str, "The id that was lost."]
    into: Annotated[str, "The id that the member has now."]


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
    counts: Annotated[bool, "Whether it counts, as in `outcome`."]
    winner: Annotated[str | None, "Who has the win, as in `outcome`."] = None
    season: Annotated[int | None, "The club's season that counts it, or would if it were not struck."] = None
    struck: Annotated[bool, "Whether an organiser has struck it from the club's tables."]
    standings: Annotated[list[ListedStanding], "Every racer, by place, unless `brief` left some out."]
    racers: Annotated[int, "How many raced."] = 0
    open_race: Annotated[
        bool, "Whether it was an open race. If so, `id` is that race's, and no record's."
    ] = False
    link: Annotated[
        str, "The path of its replay, or of an open race's page, to follow the server's address."
    ] = ""


class PastRaces(Message, kw_only=True, tag="past_races"):
    """A page of a room's finished races."""

    races: Annotated[
        list[ListedRace],
        "Up to 20, fewer if they are large: the newest first or, with `after`, the oldest.",
    ]
    more: Annotated[bool, "Whether there are more. Ask with the last one's `number` as `before` or `after`."]


class GetPastRaces(Request[PastRaces], frozen=True, tag="past_races"):
    """Ask for a page of the finished races of a club, or of the room that you are in."""

    club: Annotated[str | None, "A club's name, as in `club`. Leave it out for your room."] = None
    before: Annotated[Count | None, "Give only races with a lower `number` than this."] = None
    after: Annotated[Count | None, "Give only races with a higher `number` than this, the oldest first."] = (
        None
    )
    brief: Annotated[
        bool | None, "Whether to give only the first ten rows of an open race, and your own."
    ] = None


class EditClub(Request[Room], frozen=True, tag="edit_club"):
    """As an organiser, change the club that you are in. What is left out stays as it is."""

    title: Annotated[str | None, "What players see, in up to 60 characters."] = None
    public: Annotated[bool | None, "Whether `directory` is to list it, once the operator allows that."] = None
    auto_start: Annotated[bool | None, "Whether it starts its own races while no organiser is online."] = None


class Appoint(Request[Room], frozen=True):
    """As an organiser, make a member an organiser or, with `organiser` false, unmake one but the last."""

    player: Annotated[str, "The member's id. They need not be online."]
    organiser: Annotated[bool | None, "It is true if left out."] = None


class ClubMember(Struct, frozen=True, kw_only=True):
    """Someone who has joined a club, and has not been removed."""

    player: PlayerId
    name: PlayerName
    organiser: Annotated[bool, "Whether they are an organiser."]
    online: Annotated[bool, "Whether they are in the room now."]
    seen_at: Annotated[int, "When they last joined the room."]


class Members(Message, kw_only=True):
    """A page of a club's members. `people` has those who were removed."""

    members: Annotated[list[ClubMember], "The members from `offset` on, the last to be seen first."]
    total: Annotated[int, "The number of members."]


class GetMembers(Request[Members], frozen=True, tag="members"):
    """As an organiser, ask for the club's members, online or not."""

    offset: Annotated[Count | None, "The number of members to skip. A page has 200."] = None


class ClubExport(Message, kw_only=True, tag="club_export"):
    """A part of a club's results. The parts, joined as they are, make one CSV file, the oldest race first."""

    csv: Annotated[str, "A row for each racer. The first part begins with a byte-order mark and the heading."]
    next: Annotated[int | None, "The `after` that gives the next part, if there is one."] = None


class ExportClub(Request[ClubExport], frozen=True, tag="export_club"):
    """As an organiser, ask for all of the club's results as CSV, a part at a time."""

    after: Annotated[Count | None, "The `next` of the part before. Leave it out for the first."] = None
