"""The rules of an open race. These structs are the storage format: add to them only with defaults."""

import re
from typing import NamedTuple

from msgspec import Struct

from demonrace.protocol import Settings, Status
from demonrace.protocol.links import OPEN_RACE_ID
from demonrace.server.rooms.rules.race_line import RaceLine, ResultRow

MAX_CLUB_ENTRANTS = 1000
"""A club's open race becomes one line in its list of races, and is rated in one go."""
_MS_PER_CARD, _MOST_CARDS = 10**8, 1000


class OpenRaceConfig(Struct, frozen=True, kw_only=True):
    """All of an open race that never changes. `club` is the name of one, and `opener` a player's id."""

    id: str
    profile: str
    seed: str
    settings: Settings
    title: str | None = None
    day: str | None = None
    club: str | None = None
    club_id: str = ""
    opener: str | None = None


class Rights(NamedTuple):
    """What someone may do with an open race while it is open, and whether they are told its club's name."""

    enter: bool
    close: bool
    see_club: bool = False


class RunResult(Struct, frozen=True, array_like=True):
    """A run that is over, with the id of its record. `reached_ms` is None if it banked nothing.

    It is `cut_short` if the race's closing ended it.
    """

    row: ResultRow
    reached_ms: int | None
    record: str
    too_fast: bool = False
    cut_short: bool = False

    @property
    def sort_key(self) -> int:
        """The best run has the lowest. For a run that cleared the deal, it is the time."""
        missing = 0 if self.row.status == Status.WON else _MOST_CARDS - self.row.score
        return missing * _MS_PER_CARD + (self.reached_ms or 0)


class ScoreCurve(Struct, frozen=True, array_like=True):
    """All that a later entrant sees of a run: the time at which it first reached each score."""

    player: str
    status: str
    scores: list[tuple[int, int]]


class FinishedRun(NamedTuple):
    """A run that is not `ranked` stays off the standings."""

    result: RunResult
    curve: ScoreCurve
    ranked: bool


SPREAD_MS = (*(minutes * 60_000 for minutes in (0, 1, 2, 3, 4, 5, 7, 10, 15, 20, 30)), _MS_PER_CARD)
"""The edges of the bands of times, as sort keys."""


def run_settings(chosen: Settings) -> Settings:
    """Give the settings of each run's room, which take only the rules of play from `chosen`."""
    return Settings(
        game=chosen.game,
        undo=chosen.undo,
        time_limit_s=chosen.time_limit_s,
        countdown_s=chosen.countdown_s,
        max_players=1,
        chat=False,
    )


def is_id(text: str) -> bool:
    return re.fullmatch(OPEN_RACE_ID, text, re.ASCII) is not None


def club_line(config: OpenRaceConfig, closed_at: int, standings: list[ResultRow], number: int) -> RaceLine:
    """Give the one race that an open race is in its club's season."""
    firsts = [row for row in standings if row.place == 1]
    won = len(standings) > 1 and len(firsts) == 1 and firsts[0].banked
    return RaceLine(
        id=config.id,
        number=number,
        game=config.settings.game,
        ended_at=closed_at,
        counts=any(row.banked for row in standings),
        secret=True,
        winner=firsts[0].player if won else None,
        standings=standings,
        combined=True,
    )
