"""A player's own history and stats."""

from typing import Annotated

from msgspec import UNSET, Struct, UnsetType

from .fields import Banked, EndedAt, Game, Place, PlayerStatus, RecordId, RunTime
from .frames import Message, Request
from .results import GhostRun, Outcome


class PastRace(Struct, frozen=True, kw_only=True):
    """How a player did in a race. Only one that is `counted` can be a personal best."""

    id: RecordId
    game: Game
    ended_at: EndedAt
    status: PlayerStatus
    score: Banked
    time_ms: RunTime = None
    place: Place
    racers: Annotated[int, "The number of players in the race."]
    counted: Annotated[bool, "Whether the race's times set records."]
    outcome: Annotated[
        Outcome, "For a race of version 0.1.0, its reasons and any other player who won it are `unknown`."
    ]
    faster_ghost: Annotated[
        GhostRun | UnsetType | None, "The fastest ghost or pacer, if it beat the player."
    ] = UNSET
    open_race: Annotated[
        str | UnsetType | None,
        "The id of the open race, if it was a run of one. That seals it until it closes.",
    ] = UNSET


class History(Message, kw_only=True):
    """Your latest races, newest first, and your best time in each game."""

    races: Annotated[list[PastRace], "Your last 20 races. One appears within about a second of its results."]
    bests: Annotated[list[PastRace], "Your fastest `counted` race in each game, with the deal cleared."]
    player: Annotated[str, "Your id, which names your run in a replay."]


class GetHistory(Request[History], frozen=True, tag="history"):
    """Ask for your last 20 races and your personal bests."""


class Totals(Struct, frozen=True, kw_only=True):
    """What a player did in the races that count. A time is that of a deal cleared in a `counted` race."""

    races: Annotated[int, "The number of races that count, alone or not."]
    cleared: Annotated[int, "The number of those in which the player cleared the deal."]
    contested: Annotated[int, "The number of those that had another racer, and so could be won."]
    wins: Annotated[int, "The number of wins. The win rate is this out of `contested`."]
    best_ms: Annotated[int | None, "The fastest time, if there is any."] = None
    typical_ms: Annotated[int | None, "The median of the latest 20 times, if there is any."] = None


class MonthFigures(Totals, frozen=True, kw_only=True):
    """A player's races at one game in one month."""

    month: Annotated[str, "The month in UTC, such as `2026-12`."]
    times: Annotated[
        list[tuple[int, int]],
        "`[ended_at, time_ms]` of its latest 20 times, oldest first, dated to the second.",
    ]


class GameFigures(Totals, frozen=True, kw_only=True):
    """All of a player's races at one game."""

    game: Game
    months: Annotated[list[MonthFigures], "The latest 24 months that had a race, oldest first."]


class Figures(Message, kw_only=True):
    """What your races add up to. A race is in them by the time that it is in your `history`."""

    games: Annotated[
        list[GameFigures], "Each game in which you have a race that counts, the most played first."
    ]


class GetFigures(Request[Figures], frozen=True, tag="figures"):
    """Ask for your races, wins and times in each game, in all and by month."""
