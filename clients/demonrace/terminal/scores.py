"""A finished race and a leaderboard as lines of a table."""

from collections.abc import Sequence

from rich.text import Text

from demonrace.protocol import (
    BestTime,
    Kind,
    Leaderboard,
    MostWins,
    Recap,
)
from demonrace.protocol.result_words import caveat, ghost_name, status_word, verdict
from demonrace.protocol.text import clock, plain

from .games import title
from .palette import GOLD, GREY
from .text import cropped


def recap_lines(recap: Recap, me: str) -> list[Text]:
    racers = [run for run in recap.runs if run.kind != Kind.GHOST]
    ghosts = [run for run in recap.runs if run.kind == Kind.GHOST]
    lines = [Text(verdict(me, racers, ghosts, recap.outcome), f"bold {GOLD}")]
    if words := caveat(recap.outcome, racers):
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
