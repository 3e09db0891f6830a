"""Renders the manual's page of options from the declarations of `demonrace serve`."""

import typer
from typer.core import TyperGroup

from demonrace.cli import app
from demonrace.cli.option_groups import GroupedCommand, OptionRow

_INTRODUCTION = """\
<!-- scripts/generate writes this page from the options in server/demonrace/cli/. -->

# Options

Each option of `demonrace serve` is also a variable: `--rooms-in-all` is `DEMONRACE_ROOMS_IN_ALL`, and
`--no-daily` is `DEMONRACE_DAILY=false`. The option wins. Give all the nodes of a [deployment](hosting.md)
the same values, except for where they listen. An option that names sites or proxies may be repeated, or take
a list with commas.

Quotes or a carriage return that an env file leaves on a value are ignored. Only in a key, a password or a
folder do quotes count, and `serve` warns of them."""

_NOTES = {
    "Limits": """\
Limits for an address are counted on each node, and an IPv6 address counts as its /64. Each full 1,000 of
`--connections-per-address` also gives an address one share of the node's time. Nodes learn of each other's
rooms once a second, so together they can pass `--rooms-in-all` by a second's worth.
[Errors](errors.md#limits) says what a client meets at each limit.""",
    "Times": "All are in seconds.",
}


def options_page() -> str:
    commands = typer.main.get_command(app)
    assert isinstance(commands, TyperGroup)
    serve = commands.commands["serve"]
    assert isinstance(serve, GroupedCommand)
    parts = [_INTRODUCTION]
    for title, rows in serve.option_groups().items():
        parts += [f"## {title}", _NOTES.get(title, ""), _table(rows)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _table(rows: list[OptionRow]) -> str:
    lines = [f"| `{row.flag}` | {row.default} | {row.meaning} |".replace("*", r"\*") for row in rows]
    return "\n".join(["| option | default | meaning |", "| --- | --- | --- |", *lines])
