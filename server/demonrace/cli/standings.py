"""Names and standings as a terminal shows them."""

from collections.abc import Iterable

from rich import box
from rich.table import Table
from rich.text import Text

from demonrace.protocol import GhostRun, Standing
from demonrace.terminal.ghosts import label
from demonrace.terminal.text import clock, isolated, plain


def name_text(name: str) -> Text:
    """A name that is never read as markup."""
    return Text(isolated(name))


def status_text(status: str) -> Text:
    return Text(plain(status).replace("_", " "), style="green" if status == "won" else "")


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
            "", clock(run.time_ms), "", str(run.moves), label(run.player), name_text(run.name), style="dim"
        )
    return table
