"""The room that holds one entrant's run of an open race."""

from demonrace.protocol import Kind
from demonrace.server.rooms.rules.race_line import RaceLine
from demonrace.server.rooms.rules.state import Ghost, GhostLog, LogEntry, RoomState, Run

from .open_race import Bar, FinishedRun, RunResult, Terms

BARS = 3
# The entrant's node works out the results from the room, and an entrant who dropped comes back for them.
_LINGER_MS, _LINGER_OFFLINE_MS = 3000, 60_000


def new_room(code: str, terms: Terms, closes_at: int, player: str) -> RoomState:
    run = Run(open_race=terms.id, title=terms.title, day=terms.day, closes_at=closes_at, player=player)
    return RoomState(code=code, settings=terms.settings, run=run)


def ghosts(bars: list[Bar]) -> dict[str, Ghost]:
    return {
        f"earlier-{number}": Ghost(
            name=bar.name,
            log=GhostLog.of([LogEntry(time_ms, 0, score, "") for time_ms, score in bar.scores]),
            status=bar.status,
        )
        for number, bar in enumerate(bars[:BARS], 1)
    }


def note_closing(room: RoomState, closes_at: int | None) -> None:
    """Take in the open race's closing time, which its opener may have brought forward."""
    if room.run and room.running and closes_at is not None:
        room.run.closes_at = closes_at


def advance(room: RoomState, now: int) -> None:
    run = room.run
    if run is None:
        return
    if race := room.running:
        race.ends_at, race.sealed = min(race.ends_at, run.closes_at), now < run.closes_at
    elif not room.members:
        run.goes_at = 0
    elif run.goes_at is None:
        run.goes_at = now + (_LINGER_MS if room.nodes else _LINGER_OFFLINE_MS)


def is_ranked(run: Run, kind: str) -> bool:
    return run.day is None or kind != Kind.BOT


def finished(room: RoomState, log: list[LogEntry]) -> FinishedRun:
    """Give what the open race keeps of a run that has just been concluded."""
    assert room.run is not None
    assert room.race is not None
    [placing] = RaceLine.of(room).standings
    reached: dict[int, int] = {}
    for entry in log:
        if room.race.opening_score < entry.score <= placing.score:
            reached.setdefault(entry.score, entry.time_ms)
    scores = [(time_ms, score) for score, time_ms in reached.items()]
    return FinishedRun(
        RunResult(placing, reached.get(placing.score), room.race.id),
        Bar(placing.player, placing.name, placing.status, scores),
        is_ranked(room.run, room.race.seats[placing.player].kind),
    )
