"""`demonrace verify`: whether a race's record is true to itself."""

import re
from typing import Annotated

import typer


def _digest(text: str | None) -> str | None:
    if text is None:
        return None
    digest = "".join(text.lower().split())
    if not re.fullmatch("[0-9a-f]{64}", digest):
        raise typer.BadParameter("a commitment is 64 hex digits")
    return digest


def verify(
    source: Annotated[
        str, typer.Argument(metavar="FILE|URL", help="A saved record, or a link to a record or a replay.")
    ],
    commitment: Annotated[
        str | None,
        typer.Option(callback=_digest, metavar="HEX", help="The commitment that you saw before the race."),
    ] = None,
) -> None:
    """Replay a race's record and work out its standings again. Exit 1, naming the first fault, if any."""
    from rich.console import Console

    from demonrace.cli.process import fail
    from demonrace.cli.standings import standings_table, verdict_text
    from demonrace.protocol.text import plain
    from demonrace.server.rooms.rules import outcome
    from demonrace.verify.checker import Fault, check, shown
    from demonrace.verify.reader import read_record

    try:
        record = read_record(source)
        check(record)
    except Fault as fault:
        fail(plain(str(fault)))
    if commitment not in (None, record.commitment):
        fail(f"`commitment` is {record.commitment}, not the one that you saw: this is another deal")

    print("The record is true: every log replays, and the standings follow from the logs.")
    facts = {
        "Race": f"{shown(record.id)}, {record.profile}",
        "Seed": shown(record.seed) + (", which someone may have known" if record.seed_chosen else ""),
        "Commitment": record.commitment + (", as you saw it" if commitment else ""),
        "End": record.end_reason.replace("_", " "),
        "Ghosts": ", ".join(shown(ghost.name) for ghost in record.ghosts),
    }
    for heading, text in facts.items():
        if text:
            print(f"{heading:11}{plain(text)}")
    if record.standings:
        Console().print(verdict_text(record.standings, outcome.of_record(record)))
        Console().print(standings_table(record.standings))
    else:
        print("Nobody raced.")
