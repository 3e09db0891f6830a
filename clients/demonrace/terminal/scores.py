"""How a finished race and a leaderboard are put to a player."""

from collections.abc import Sequence

from rich.text import Text

from demonrace.protocol import (
    BestTime,
    EndReason,
    GhostRun,
    Kind,
    Leaderboard,
    MostWins,
    Outcome,
    Recap,
    Run,
    Standing,
    Status,
)

from .games import title
from .ghosts import ghost_name
from .palette import GOLD, GREY
from .text import clock, cropped, isolated, plain

_ENDS: dict[str, str] = {
    EndReason.IDLE: "The race ended because nobody had moved for a while.",
    EndReason.TIME_LIMIT: "Time ran out.",
    EndReason.HOST: "The host ended the race.",
    EndReason.OPERATOR: "The server's operator ended the race.",
}
_NO_RECORDS = {
    "chosen_seed": "Times set no records, since the deal could be known.",
    "relaxed": "Times set no records, since the room is relaxed.",
}


def status_word(status: str) -> str:
    """To clear the table is not always to win, so the protocol's `won` is never shown."""
    return "cleared" if status == Status.WON else plain(status).replace("_", " ")


def verdict(
    me: str, standings: Sequence[Standing | Run], ghosts: Sequence[GhostRun | Run], outcome: Outcome
) -> str:
    mine = next((row for row in standings if row.player == me), None)
    winner = next((row for row in standings if row.player == outcome.winner), None)
    cleared = mine is not None and mine.status == Status.WON
    sentences = []
    if winner is not None:
        sentences.append("You won!" if winner is mine else f"{isolated(winner.name)} won.")
    elif len(standings) > 1:
        sentences.append("Nobody won.")
    if mine is not None:
        deed = f"You cleared the table in {clock(mine.time_ms)}" if cleared else f"You banked {mine.score}"
        sentences.append(f"{deed}: place {mine.place} of {len(standings)}." if winner else f"{deed}.")
    ghost = min(ghosts, key=lambda run: run.time_ms or 0, default=None)
    if ghost and mine and (not cleared or (ghost.time_ms or 0) < (mine.time_ms or 0)):
        sentences.append(f"{isolated(ghost_name(ghost.player, ghost.name))} was faster.")
    return " ".join(sentences) or "The race is over."


def caveat(outcome: Outcome) -> str:
    """Why a race ended early, and why it or its times do not count."""
    counting = _NO_RECORDS.get(outcome.no_records or "", "")
    if not outcome.counts:
        counting = "It does not count, since nobody had cleared the deal."
    return f"{_ENDS.get(outcome.end_reason, '')} {counting}".strip()


def recap_lines(recap: Recap, me: str) -> list[Text]:
    racers = [run for run in recap.runs if run.kind != Kind.GHOST]
    ghosts = [run for run in recap.runs if run.kind == Kind.GHOST]
    lines = [Text(verdict(me, racers, ghosts, recap.outcome), f"bold {GOLD}")]
    if words := caveat(recap.outcome):
        lines.append(Text(words, GREY))
    for run in recap.runs:
        name = ghost_name(run.player, run.name) if run.kind == Kind.GHOST else run.name
        columns = f"{run.place or '':>3} {clock(run.time_ms):>11} {run.score:>4} {status_word(run.status):10}"
        lines.append(named_row(columns, name, run.player == me))
    return lines


def leaderboard_lines(board: Leaderboard, me: str) -> list[Text]:
    lines = []
    for period, ranking in (("this week", board.this_week), ("of all time", board.all_time)):
        tables: dict[str, Sequence[MostWins | BestTime]] = {"Wins": ranking.wins, "Best times": ranking.times}
        for heading, rows in tables.items():
            lines += [Text(), Text(f"{heading} {period}: {title(board.game)}", f"bold {GOLD}")]
            for place, row in enumerate(rows, 1):
                figure = clock(row.time_ms) if isinstance(row, BestTime) else row.wins
                lines.append(named_row(f"{place:>3} {figure:>11}  ", row.name, row.player == me, row.tag))
            if not rows:
                lines.append(Text("None yet.", GREY))
    return lines[1:]


def named_row(columns: str, name: str, mine: bool, tag: str | None = None) -> Text:
    row = Text(f"{'▸' if mine else ' '}{columns}{cropped(name, 32)}", "bold" if mine else "")
    return row.append(f" #{plain(tag)}", GREY) if tag else row
