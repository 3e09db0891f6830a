"""Names and standings as a terminal shows them."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from demonrace.protocol import GhostRun, Outcome, Standing
from demonrace.protocol.result_words import caveat, ghost_label, verdict
from demonrace.protocol.text import clock, isolated, plain


def name_text(name: str) -> Text:
    """A name that is never read as markup."""
    return Text(isolated(name))


def status_text(status: str) -> Text:
    return Text(plain(status).replace("_", " "), style="green" if status == "won" else "")


def verdict_text(standings: Sequence[Standing], outcome: Outcome) -> Text:
    """Who has the win, or why nobody has."""
    return Text(f"{verdict(None, standings, [], outcome)} {caveat(outcome, standings)}".strip())


def standings_table(standings: Iterable[Standing], ghosts: Iterable[GhostRun] = ()) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    # The name comes last: terminals disagree on the width of emoji, and there it can shift no column.
    for heading in ("Place", "Time", "Score", "Moves"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Result", no_wrap=True)
    table.add_column("Player", overflow="fold")
    for row in standings:
        numbers = str(row.place), clock(row.time_ms), str(row.score), str(row.moves)
        table.add_row(*numbers, status_text(row.status), name_text(row.name))
    for run in ghosts:
        table.add_row(
            "",
            clock(run.time_ms),
            "",
            str(run.moves),
            ghost_label(run.player),
            name_text(run.name),
            style="dim",
        )
    return table
