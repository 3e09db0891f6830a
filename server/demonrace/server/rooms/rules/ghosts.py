"""Ghosts and pacers. Both are a timed log, which any node can read off the clock."""

import bisect
import random

from demonrace.engine import Board
from demonrace.protocol import GhostRun

from .logs import GhostLog, LogEntry
from .state import Ghost, Race, Tally

SECONDS_PER_MOVE = {"slow": 4.0, "steady": 2.2, "fast": 1.2}


def timed(line: list[str], pace: str, salt: str) -> list[tuple[int, str]]:
    """Give a line a human rhythm: uneven, quick on draws and runs of banking, slow after a redeal."""
    chance, clock, log, last = random.Random(f"{salt}|{pace}"), 0.0, [], "redeal"
    for move in line:
        easy = move == "draw" or (move.endswith("-f") and last.endswith("-f"))
        clock += (
            SECONDS_PER_MOVE[pace]
            * (2.5 if last == "redeal" else 0.5 if easy else 1.2)
            * chance.uniform(0.6, 1.4)
        )
        log.append((round(clock * 1000), move))
        last = move
    return log


def ghost(name: str, opening: Board, log: list[tuple[int, str]], runner: str | None = None) -> Ghost:
    board, entries = opening, []
    for time_ms, move in log:
        board = board.play(move)
        entries.append(LogEntry(time_ms, 0, board.score, move))
    return Ghost(name=name, log=GhostLog.of(entries), runner=runner)


def summary(player: str, runner: Ghost) -> GhostRun:
    return GhostRun(player=player, name=runner.name, moves=len(runner.log), time_ms=runner.log[-1].time_ms)


def tallies(race: Race, now: int) -> dict[str, Tally]:
    """Give the tally of each ghost that has made a move by now."""
    found = {}
    for player, runner in race.ghosts.items():
        if seq := _moves_made(runner, now - race.starts_at):
            found[player] = runner.tally(seq)
    return found


def next_move_at(race: Race, now: int) -> int | None:
    made = [(runner.log, _moves_made(runner, now - race.starts_at)) for runner in race.ghosts.values()]
    return min((race.starts_at + log[seq].time_ms for log, seq in made if seq < len(log)), default=None)


def finish_times(race: Race) -> dict[str, int]:
    """Say when each ghost that is still racing will finish."""
    return {
        player: race.starts_at + runner.log[-1].time_ms
        for player, runner in race.ghosts.items()
        if player not in race.finishes
    }


def _moves_made(runner: Ghost, time_ms: int) -> int:
    return bisect.bisect(runner.log, time_ms, key=lambda entry: entry.time_ms)
