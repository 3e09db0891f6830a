"""The `admin` group, and the way from each of its commands to the deployment."""

import re
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from demonrace.cli.tuning import WaitForReplicas

if TYPE_CHECKING:
    pass

admin = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

_REDIS_HELP = "The Redis that the nodes use."
_DATA_HELP = "The folder of a server that runs its own Redis."
# A subcommand's copies read no environment variable, so that what is typed wins in either place.
Redis = Annotated[str | None, typer.Option(metavar="URL", help=_REDIS_HELP)]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help=_DATA_HELP)]


def _check_players(texts: list[str]) -> list[str]:
    players = [each for text in texts for each in text.lower().replace(",", " ").split()]
    if not players or not all(re.fullmatch("[0-9a-f]{20}", player) for player in players):
        raise typer.BadParameter("give the id that `demonrace admin who NAME` shows, not the name")
    return list(dict.fromkeys(players))


PlayerIds = Annotated[
    list[str],
    typer.Argument(callback=_check_players, metavar="ID...", help="One or more ids from `admin who`."),
]


@admin.callback()
def _admin(
    context: typer.Context,
    redis: Annotated[
        str | None, typer.Option(envvar="DEMONRACE_REDIS", metavar="URL", help=_REDIS_HELP)
    ] = None,
    data: Annotated[
        Path | None, typer.Option(envvar="DEMONRACE_DATA", metavar="DIR", help=_DATA_HELP)
    ] = None,
    wait_for_replicas: WaitForReplicas = True,
) -> None:
    """See and steer a running server. With no options, the one on this machine that runs its own Redis."""
    context.obj = redis, data, {"wait_for_replicas": wait_for_replicas}


def command(function: Callable[..., Awaitable[None]]) -> None:
    """Register a coroutine that takes an Admin first. `--redis` and `--data` may come before or after it."""
    import inspect

    def run_it(context: typer.Context, redis: Redis = None, data: Data = None, **arguments: object) -> None:
        from demonrace.cli.process import run
        from demonrace.cli.storage import running_redis
        from demonrace.server.admin import administer
        from demonrace.server.config import Config
        from demonrace.server.errors import AdminError, Refusal, StartupError, StoreDown

        async def main() -> None:
            earlier_redis, earlier_data, options = context.obj
            url = redis or (None if data else earlier_redis) or running_redis(data or earlier_data)
            async with administer(Config(redis=url, **options)) as deployment:
                await function(deployment, **arguments)

        run(main(), AdminError, Refusal, StartupError, StoreDown)

    context, *places, _ = inspect.signature(run_it).parameters.values()
    _, *own = inspect.signature(function).parameters.values()
    run_it.__signature__ = inspect.Signature([context, *own, *places])  # type: ignore[attr-defined]
    run_it.__annotations__ = {option.name: option.annotation for option in (context, *own, *places)}
    admin.command(function.__name__.replace("_", "-"), help=function.__doc__)(run_it)
