"""The room that holds one entrant's run of an open race."""

from typing import ClassVar

from msgspec import Struct

from demonrace.protocol import EndReason, Kind, Reason, Room, RoomOpenRace
from demonrace.server.config import Config
from demonrace.server.errors import Refusal
from demonrace.server.rooms.rules.logs import GhostLog, LogEntry
from demonrace.server.rooms.rules.policy import Policy
from demonrace.server.rooms.rules.race_line import ResultRow
from demonrace.server.rooms.rules.state import Ghost, RoomState, Tally

from .open_race import FinishedRun, OpenRaceConfig, RunResult, ScoreCurve

CURVES = 3
# The entrant's node, however busy, works out the results from the room, and
# an entrant who dropped comes back for them.
_LINGER_MS = 60_000


class RunPolicy(Policy, Struct, kw_only=True, tag="run"):
    """One player's run of an open race, which is all that its room is for. The room goes at `goes_at`."""

    kind: ClassVar[str] = "run"
    single_race: ClassVar[bool] = True

    open_race: str
    title: str | None
    day: str | None
    closes_at: int
    player: str
    goes_at: int | None = None
    opener: str | None = None

    def require_may_enter(self, room: RoomState, player: str, kind: str) -> None:
        if player != self.player:
            raise Refusal(Reason.PRIVATE_RUN)

    def lets_in(self, person: str, enrolled: bool) -> bool:
        return person == self.player

    def on_masked(self, room: RoomState, person: str, masked: bool) -> None:
        if masked and person == self.opener:
            self.title = None

    def observe(self, room: RoomState, tallies: dict[str, Tally], closes_at: int | None, now: int) -> None:
        if room.running:
            # The open race may have been closed early.
            self.closes_at = closes_at or self.closes_at
        elif self.goes_at is None:
            # Only now are the results known to be stored. Concluding may have waited behind many other runs.
            self.goes_at = now + _LINGER_MS

    def advance(self, room: RoomState, now: int, config: Config) -> None:
        if race := room.running:
            race.ends_at, race.sealed = min(race.ends_at, self.closes_at), now < self.closes_at
        elif not room.members:
            self.goes_at = 0

    def deadline(self, room: RoomState, config: Config) -> int | None:
        return 0 if self.goes_at is None and not room.running else None

    def expires_at(self, room: RoomState, config: Config) -> int | None:
        return self.goes_at

    @property
    def people(self) -> list[str]:
        return [self.opener] if self.opener and self.title else []

    @property
    def has_reserve(self) -> bool:
        return self.day is not None

    @property
    def sealed_by(self) -> str:
        return self.open_race

    def describe(self, room: RoomState, message: Room) -> None:
        message.open_race = RoomOpenRace(
            id=self.open_race, title=self.title, day=self.day, closes_at=self.closes_at
        )

    def ranks(self, kind: str) -> bool:
        """Say whether a run by this kind of player goes on the standings."""
        return self.day is None or kind != Kind.BOT


def new_room(code: str, race: OpenRaceConfig, closes_at: int, player: str) -> RoomState:
    run = RunPolicy(open_race=race.id, title=race.title, day=race.day, closes_at=closes_at, player=player)
    run.opener = race.opener
    return RoomState(code=code, settings=race.settings, policy=run)


def ghosts(curves: list[ScoreCurve], names: dict[str, str]) -> dict[str, Ghost]:
    return {
        f"earlier-{number}": Ghost(
            name=names[curve.player],
            log=GhostLog.of([LogEntry(time_ms, 0, score, "") for time_ms, score in curve.scores]),
            status=curve.status,
            runner=curve.player,
        )
        for number, curve in enumerate(curves[:CURVES], 1)
    }


def finished(room: RoomState, run: RunPolicy, log: list[LogEntry]) -> FinishedRun:
    """Give what the open race keeps of a run that has just been concluded."""
    assert room.race is not None
    [standing] = room.race.standings or []
    row = ResultRow.of(room.race, standing)
    reached: dict[int, int] = {}
    for entry in log:
        if room.race.opening_score < entry.score <= row.score:
            reached.setdefault(entry.score, entry.time_ms)
    scores = [(time_ms, score) for score, time_ms in reached.items()]
    too_fast = bool(standing.too_fast)
    return FinishedRun(
        RunResult(
            row, reached.get(row.score), room.race.id, too_fast, room.race.end_reason == EndReason.CLOSED
        ),
        ScoreCurve(row.player, row.status, scores),
        run.ranks(room.race.seats[row.player].kind) and not standing.removed,
    )
