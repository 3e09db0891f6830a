"""What a player's races add up to. These structs are the storage format: add only at the end."""

from msgspec import Struct, field

from demonrace.protocol import PastRace


class Counts(Struct, array_like=True):
    races: int = 0
    cleared: int = 0
    contested: int = 0
    wins: int = 0
    best_ms: int | None = None


class Month(Struct, array_like=True):
    """`times` has the second at which each race ended, and its time. `typical_ms` outlasts those."""

    counts: Counts = field(default_factory=Counts)
    times: list[tuple[int, int]] = []
    typical_ms: int | None = None


class GameTotals(Struct, array_like=True):
    counts: Counts = field(default_factory=Counts)
    months: dict[str, Month] = {}


class PlayerTotals(Struct, array_like=True):
    """`seen` has the starts of the ids of the races that were added last."""

    games: dict[str, GameTotals] = {}
    seen: list[str] = []


class PlayerHistory(Struct, array_like=True):
    """`bests` is by game, and `races` has the latest first."""

    totals: PlayerTotals = field(default_factory=PlayerTotals)
    bests: dict[str, PastRace] = {}
    races: list[PastRace] = []
