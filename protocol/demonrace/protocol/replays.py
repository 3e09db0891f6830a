"""Looking back on a finished race: its outline, and the boards of a run."""

from typing import Annotated

from msgspec import UNSET, Struct

from .fields import (
    Banked,
    Base,
    ChangedPiles,
    EndedAt,
    Game,
    MoveCount,
    Piles,
    Played,
    PlayerId,
    PlayerKind,
    PlayerName,
    PlayerStatus,
    RecordId,
    Redeals,
    RunTime,
    Seed,
)
from .frames import Message, Request
from .results import Outcome, Removed, TooFast

SOLVER = "solver"
"""In place of a player in `replay`, this asks for the solver's line."""


class Run(Struct, frozen=True, kw_only=True):
    """One player's or ghost's way through a deal."""

    player: PlayerId
    name: PlayerName
    kind: PlayerKind
    status: PlayerStatus
    score: Banked
    moves: MoveCount
    time_ms: RunTime = None
    place: Annotated[int | None, "The place, from 1. A ghost has none."] = None
    too_fast: TooFast = UNSET
    removed: Removed = UNSET
    banked: Annotated[list[tuple[int, int]], "`[time_ms, score]` at the start and at each change of score."]
    redeals: Annotated[list[int], "The `time_ms` of each redeal."]


class Recap(Message, kw_only=True):
    """A finished race in outline, to draw as a chart."""

    id: RecordId
    game: Game
    seed: Seed
    starts_at: Annotated[int, "When the race started."]
    ended_at: EndedAt
    runs: Annotated[list[Run], "The racers by place, then the ghosts."]
    outcome: Annotated[Outcome, "Who won, and whether the race counts."]
    open_race: Annotated[str | None, "The id of the open race, if this was one run of it."] = None


class GetRecap(Request[Recap], frozen=True, tag="recap"):
    """Ask for the outline of a finished race, to draw as a chart."""

    id: RecordId


class Step(Struct, frozen=True, kw_only=True):
    """A move of a replay, with what it changed."""

    time_ms: Annotated[int, "Milliseconds from the start of the race."]
    move: Played
    piles: ChangedPiles
    score: Banked
    redeals: Redeals


class Replay(Message, kw_only=True):
    """One run of a finished race: the opening board, and each move with what it changed."""

    id: RecordId
    player: Annotated[str, "Whose run it is."]
    base: Base
    piles: Piles
    score: Annotated[int, "The score of the opening board."]
    redeals: Annotated[int, "The redeals left on the opening board."]
    steps: Annotated[list[Step], "Every move, in order."]


class GetReplay(Request[Replay], frozen=True, tag="replay"):
    """Ask for the boards of one run in a finished race. The player `solver` gives a winning line."""

    id: RecordId
    player: Annotated[str, "The id of a racer or ghost in that race, or `solver`."]
