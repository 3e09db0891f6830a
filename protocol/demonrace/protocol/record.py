"""The record of a finished race, from which its standings can be worked out again."""

from msgspec import UNSET, Struct, UnsetType

from .results import GhostRun, Outcome, Standing
from .settings import Settings

RECORD_FORMAT = 1


class RecordEntry(Standing, frozen=True, kw_only=True):
    """A player's result with its evidence.

    `log` holds `[time_ms, move]` for each move. `order` is the store's number for the move that settles the
    place: the one that first reached the final score.
    """

    kind: str
    log: list[tuple[int, str]]
    resigned_ms: int | None = None
    order: int | None = None


class RecordGhost(GhostRun, frozen=True, kw_only=True):
    """A ghost's or pacer's run with its log, which may go on past the end of the race.

    `runner` is the id of the player whose run it was. Versions before 0.3.0 did not store it.
    """

    log: list[tuple[int, str]]
    runner: str | None = None


class Record(Struct, frozen=True, kw_only=True):
    """A finished race. `solution` is a line that wins the deal, if the server had one.

    `race` is the race's number in its room, which version 0.1.0 did not store.
    `open_race` is the id of the open race that it was a run of.
    Versions before 0.3.0 did not store `outcome`.
    """

    format: int
    id: str
    profile: str
    seed: str
    seed_chosen: bool
    commitment: str
    settings: Settings
    starts_at: int
    ended_at: int
    end_reason: str
    standings: list[RecordEntry]
    ghosts: list[RecordGhost] = []
    solution: list[str] | None = None
    race: int | None = None
    open_race: str | None = None
    outcome: Outcome | UnsetType = UNSET
