"""The parts of the answers that look back on races, and out over a server's standing rooms."""

from msgspec import Struct

SOLVER = "solver"
"""In place of a player in `replay`, this asks for the solver's line."""


class Run(Struct, frozen=True, kw_only=True):
    """One player's or ghost's way through a deal.

    `banked` holds `[time_ms, score]` at the start and at each change of score;
    `redeals` holds the time of each redeal.
    """

    player: str
    name: str
    kind: str
    status: str
    score: int
    moves: int
    time_ms: int | None = None
    place: int | None = None
    banked: list[tuple[int, int]]
    redeals: list[int]


class Step(Struct, frozen=True, kw_only=True):
    """A move of a replay. `piles` has those that changed, each whole."""

    time_ms: int
    move: str
    piles: dict[str, list[str]]
    score: int
    redeals: int


class Listing(Struct, frozen=True, kw_only=True):
    """A public standing room. `online` counts its players."""

    code: str
    title: str
    game: str
    phase: str
    online: int
    has_password: bool


class MostWins(Struct, frozen=True, kw_only=True):
    """A player's wins. `id` is the record of the latest."""

    player: str
    name: str
    wins: int
    id: str


class BestTime(Struct, frozen=True, kw_only=True):
    """A player's best time. `id` is its record."""

    player: str
    name: str
    time_ms: int
    id: str


class Ranking(Struct, frozen=True, kw_only=True):
    """The ten best of a period, by wins and by time."""

    wins: list[MostWins]
    times: list[BestTime]


class PastRace(Struct, frozen=True, kw_only=True):
    """How a player did in a race. Only one that is `counted` can be a personal best."""

    id: str
    game: str
    ended_at: int
    status: str
    score: int
    time_ms: int | None = None
    place: int
    racers: int
    counted: bool
