"""The `demonrace` command. Each subcommand has a module, and imports what is slow only when it runs."""

import io
import os
import sys
from typing import Annotated

import typer

from demonrace.cli.admin import admin
from demonrace.cli.bot import bot
from demonrace.cli.deal import deal
from demonrace.cli.demo import demo
from demonrace.cli.doctor import doctor
from demonrace.cli.environment import tidy
from demonrace.cli.identity import identity
from demonrace.cli.loadtest import loadtest
from demonrace.cli.option_groups import GroupedCommand
from demonrace.cli.play import play
from demonrace.cli.schema import schema
from demonrace.cli.serve import serve
from demonrace.cli.solve import solve
from demonrace.cli.spar import spar
from demonrace.cli.verify import verify

__all__ = ["main"]

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # Plain tracebacks, because Typer's own can show locals, and those hold passwords, tokens and seeds.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command(cls=GroupedCommand, context_settings={"allow_extra_args": True})(serve)
app.command(context_settings={"allow_extra_args": True})(doctor)
app.command()(play)
app.command()(demo)
app.command()(bot)
app.command()(spar)
app.command()(deal)
app.command()(solve)
app.command()(verify)
app.command()(loadtest)
app.command()(schema)
app.add_typer(identity, name="identity")
app.add_typer(admin, name="admin")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"demonrace {version('demonrace')}")
        raise typer.Exit


@app.callback()
def _demonrace(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A multiplayer solitaire race: one deal, many players, every move checked."""
    tidy(os.environ)


def main() -> None:
    """Run the command line."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Lines reach a pipe as they happen, and a name that the terminal cannot encode is no crash.
        sys.stdout.reconfigure(line_buffering=True, errors="replace")
    app(prog_name="demonrace")
