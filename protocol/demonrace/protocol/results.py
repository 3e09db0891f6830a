"""How a race came out."""

from typing import Annotated

from msgspec import UNSET, Struct, UnsetType

from .fields import Banked, MoveCount, Place, PlayerId, PlayerName, PlayerStatus, RaceNumber, RunTime, Seed
from .frames import Message
from .vocabulary import EndReason

NoRecords = Annotated[
    str | None,
    "Why the race's times set no records, or null if they do: a player could know the deal, the room was "
    "`relaxed`, or the race does not count.",
    ("chosen_seed", "relaxed", "cut_short", "unknown"),
]

TooFast = Annotated[
    bool | UnsetType | None,
    "True if the run was quicker than a person's can be, and so counts as a bot's. Otherwise it is absent.",
]

Removed = Annotated[
    bool | UnsetType | None,
    "True if they were put out during the race. They come last, and the race is judged as if they had not "
    "been in it. Otherwise it is absent.",
]


class Outcome(Struct, frozen=True, kw_only=True):
    """What a finished race comes to."""

    end_reason: Annotated[str, "Why the race ended.", (*map(str, EndReason), "unknown")]
    counts: Annotated[bool, "Whether it goes into matches, tables and stats."]
    not_counted: Annotated[
        str | UnsetType | None,
        "Why it does not count: the host or the operator ended it before anyone had cleared the deal, nobody "
        "banked a card, or all who did were put out. It is absent if it counts, and before version 0.3.0.",
        ("ended_early", "nobody_banked", "removed"),
    ] = UNSET
    winner: Annotated[
        str | None,
        "Who has the win, if anyone: an unshared first place, with a card banked, in a race that counts and "
        "has another racer. A ghost is not a racer.",
    ] = None
    podium: Annotated[
        list[str],
        "Who gets a medal: the `winner`, then the second and the third if they banked a card. It is empty "
        "with no winner.",
    ] = []
    no_records: NoRecords = None


class GhostRun(Struct, frozen=True, kw_only=True):
    """A ghost's or pacer's whole run, which always wins. It takes no place."""

    player: Annotated[str, "`ghost`, `pacer-slow`, `pacer-steady` or `pacer-fast`."]
    name: Annotated[str, "The name to show."]
    moves: MoveCount
    time_ms: Annotated[int, "Milliseconds from the start to the winning move."]


class Standing(Struct, frozen=True, kw_only=True):
    """A player's result in a race."""

    player: PlayerId
    name: PlayerName
    status: PlayerStatus
    score: Banked
    moves: MoveCount
    time_ms: RunTime = None
    place: Place
    too_fast: TooFast = UNSET
    removed: Removed = UNSET


class Results(Message, kw_only=True):
    """A race is over.

    It is pushed after the last `finished`, once the record can be read, and after a `join` or `sync` in the
    lobby.
    """

    race: RaceNumber
    id: Annotated[str, "The id of the record, for `recap`, `replay` and `/api/races/ID`."]
    seed: Seed
    standings: Annotated[list[Standing], "Every racer, by place."]
    ghosts: Annotated[list[GhostRun], "The whole run of each ghost and pacer."]
    outcome: Annotated[Outcome, "Who won, and whether the race counts."]
