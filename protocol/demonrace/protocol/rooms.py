"""A room: entering and leaving it, its lobby, and what its host may do."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from .fields import (
    AutoStart,
    Banked,
    ClosesAt,
    Day,
    Game,
    HasPassword,
    MoveCount,
    OpenRaceId,
    OpenRaceTitle,
    PlayerId,
    PlayerKind,
    PlayerName,
    PlayerStatus,
    RoomCode,
    RoomPhase,
    RunTime,
    Team,
)
from .frames import Message, Request
from .matches import Match
from .results import GhostRun
from .settings import Settings, SettingsChange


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
    handicap_s: Annotated[int, "How long after `starts_at` their board comes."]


class RoomClub(Struct, frozen=True, kw_only=True):
    """The club that a room is."""

    name: Annotated[str, "The name in its links, which is also the room's code."]
    organisers: Annotated[list[str], "The ids of its organisers. Each may do all that a host can."]
    auto_start: AutoStart
    corrections: Annotated[
        int, "It rises with each strike, merge, new season, ban or unban. Read the tables again."
    ] = 0


class RoomOpenRace(Struct, frozen=True, kw_only=True):
    """The open race that a room holds one run of."""

    id: OpenRaceId
    title: OpenRaceTitle = None
    day: Day = None
    closes_at: ClosesAt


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
    has_password: HasPassword
    profile: Annotated[str, "The frozen rules that the game is played by, such as `demon-fan/1`."]
    winning_score: Annotated[int, "The score that clears a deal of that profile."]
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
    offline_ends_at: Annotated[
        int | None, "When the race will end as `offline`, unless someone who is still racing comes back."
    ] = None
    counts_if_ended: Annotated[bool | None, "In a race, whether it would count if the host ended it now."] = (
        None
    )
    waits_for: Annotated[list[str], "The players who dropped, and for whom the race is held back."]
    waits_until: Annotated[int | None, "When the countdown begins without those in `waits_for`."] = None
    others_start_at: Annotated[
        int | None, "When those who are ready may `start` without the host, for whom they are waiting."
    ] = None
    muted: Annotated[list[str], "The ids of those whom the host keeps from chatting."]
    match: Annotated[Match | None, "The match that is being played, or has just ended."] = None
    club: Annotated[RoomClub | None, "The club, if the room is one."] = None
    quick: Annotated[bool | None, "True in the room of a quick race, which starts at `next_race_at`."] = None
    open_race: Annotated[
        RoomOpenRace | None,
        "The open race, if the room holds a run of one. Its ghosts are then earlier runs, with only their "
        "scores, and may end with any final status. The room goes soon after its `results`.",
    ] = None


class ClubChoice(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The club to found."""

    name: Annotated[str, "The name in its links: 3 to 32 letters a to z, digits, and dashes or spaces."]
    title: Annotated[str | None, "What players see, in up to 60 characters. By default, its name."] = None
    public: Annotated[bool | None, "Whether to ask the operator to list it. It is false if left out."] = None


class Create(Request[Room], frozen=True):
    """Make a room and become its host, as a player or, with `watch`, as a spectator.

    If it succeeds, you leave the room that you were in.
    """

    settings: Annotated[SettingsChange | None, "The settings that differ from the defaults."] = None
    watch: Annotated[bool | None, "Whether to be a spectator."] = None
    key: Annotated[str | None, "The operator's key, needed if `welcome.needs_key` is true."] = None
    club: Annotated[ClubChoice | None, "Make the room a club, with you as its first organiser."] = None


class Join(Request[Room], frozen=True):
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


class Ready(Request[Room], frozen=True):
    """Say that you are ready for the next race or, with `ready` false, that you are not.

    The countdown begins when two or more players are online and all of those are ready. Outside the lobby
    this has no effect.
    """

    ready: Annotated[bool | None, "It is true if left out."] = None


class Start(Request[Room], frozen=True):
    """As the host, start the countdown without waiting for anyone. One player is enough.

    From `room.others_start_at` on, any player who is ready may do this too.
    """


class Sync(Request[Room], frozen=True):
    """Ask for the room again. As after `join`, your `board` or the last `results` follow."""


class Configure(Request[Room], frozen=True):
    """As the host, change settings. If that changes the race, nobody is ready afterwards.

    During a race only `locked`, `password` and `chat` may change.
    """

    settings: Annotated[SettingsChange, "Only the settings that change."]


class Assign(Request[Room], frozen=True):
    """As the host, give a player a team or a handicap, between races. What is left out stays as it is."""

    player: Annotated[str, "The player's id."]
    team: Annotated[str | UnsetType | None, "The team's name, under the rules for names. Null clears it."] = (
        UNSET
    )
    handicap_s: Annotated[
        Annotated[int, Meta(ge=0, le=600)] | UnsetType | None,
        "How long after `starts_at` their board comes. It must be below the time limit. Null is 0.",
    ] = UNSET


class DrawTeams(Request[Room], frozen=True, tag="draw_teams"):
    """As the host, put all the players in teams that are even in size and in wins, between races."""

    teams: Annotated[int, "The number of teams, from 2 to 8, or 0 to have none."]


class Kick(Request[Room], frozen=True):
    """As the host, put a player or a spectator out of the room. They resign, and cannot return unasked."""

    player: Annotated[str, "The id of the one to put out."]


class Readmit(Request[Room], frozen=True):
    """As the host, let someone who was put out join again, past any lock or password."""

    player: Annotated[str, "An id from `people.removed`."]


class Mute(Request[Room], frozen=True):
    """As the host, keep a player or a spectator from chatting or, with `muted` false, let them again."""

    player: Annotated[str, "Their id."]
    muted: Annotated[bool | None, "It is true if left out."] = None


class Rename(Request[Room], frozen=True):
    """Change your name. This has to wait while you are in a running race."""

    name: Annotated[str, "The new name, under the rules of `hello`."]


class Promote(Request[Room], frozen=True):
    """As the host, hand that role to someone else who is online in the room.

    In a club, this makes them an organiser too.
    """

    player: Annotated[str, "The id of the new host."]


class End(Request[Room], frozen=True):
    """As the host, end the countdown or the race now."""


class Person(Struct, frozen=True, kw_only=True):
    """Someone whom a host may want to act on."""

    player: PlayerId
    name: PlayerName


class People(Message, kw_only=True):
    """Those whom `room.players` does not list."""

    spectators: Annotated[list[Person], "Those who are watching, and are not also players."]
    removed: Annotated[list[Person], "Those who were put out, the latest last."]


class GetPeople(Request[People], frozen=True, tag="people"):
    """As the host, ask who is watching, and who was put out."""


class Left(Message, kw_only=True):
    """You are out of the room."""


class Leave(Request[Left], frozen=True):
    """Leave the room. During a race this resigns."""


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


class GetPreview(Request[Preview], frozen=True, tag="preview"):
    """Ask about a room without joining it. A wrong code counts as a guess."""

    code: Annotated[str, "The room's code, as in `join`."]


class Vacate(Request[Preview], frozen=True):
    """Give up your place in a room where you are offline, unless you are still racing there.

    The answer shows whether you have it still. You may come back, past any lock or password.
    """

    code: Annotated[str, "The room's code, as in `join`."]
