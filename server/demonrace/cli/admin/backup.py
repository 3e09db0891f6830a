"""`demonrace admin backup` and `restore`, which work on the folder of a server that runs its own Redis."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from .app import admin

Folder = Annotated[
    Path | None,
    typer.Option(metavar="DIR", readable=False, help="The folder of a server that runs its own Redis."),
]


@admin.command()
def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(readable=False, help="A new file.")],
    data: Folder = None,
) -> None:
    """Copy everything that the embedded Redis has to a file, while play goes on."""
    from demonrace.cli.process import run, say
    from demonrace.server.errors import StartupError, TaskFailure

    async def main() -> None:
        folder = _folder(context, data)
        from demonrace.server.redis.embedded.backup import back_up

        await back_up(folder, file, say)
        print(f"The backup is in {file}. Keep it private: it has the deals of races that are not over.")

    run(main(), StartupError, TaskFailure)


@admin.command()
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(readable=False, help="A file from `admin backup`.")],
    data: Folder = None,
) -> None:
    """Make a backup the data of a stopped server. What it had is moved aside."""
    from demonrace.cli.process import run, say
    from demonrace.server.errors import StartupError, TaskFailure

    async def main() -> None:
        folder = _folder(context, data)
        from demonrace.server.redis.embedded.backup import restore

        replaced = await restore(folder, file, say)
        print(f"The backup is now the data in {folder}. Start the server.")
        if replaced:
            print(f"The data that was there is in {replaced}. Delete that once you are sure.")

    run(main(), StartupError, TaskFailure)


def _folder(context: typer.Context, data: Path | None) -> Path:
    from demonrace.cli.storage import data_folder
    from demonrace.server.errors import StartupError

    given = context.parent.params if context.parent else {}
    if sys.platform == "win32" or (given.get("redis") and not data):
        raise StartupError(
            "This command is for the embedded Redis, whose folder --data names. "
            "A Redis of your own is backed up with its own tools."
        )
    chosen = data or given.get("data")
    return data_folder(Path(chosen) if chosen else None)
