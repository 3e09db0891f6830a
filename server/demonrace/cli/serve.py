"""`demonrace serve`: one node, on its own Redis or on one that is given."""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    context: typer.Context,
    host: Annotated[
        str | None,
        typer.Option(envvar="DEMONRACE_HOST", show_default="127.0.0.1", help="The address to listen on."),
    ] = None,
    port: Annotated[
        int,
        typer.Option(
            envvar="DEMONRACE_PORT", min=0, max=65535, metavar="PORT", help="0 takes any free port."
        ),
    ] = 8765,
    lan: Annotated[
        bool,
        typer.Option("--lan", envvar="DEMONRACE_LAN", help="Let in everyone on your network."),
    ] = False,
    redis: Annotated[
        str | None,
        typer.Option(envvar="DEMONRACE_REDIS", metavar="URL", help="A Redis to use instead of our own."),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="DEMONRACE_DATA",
            metavar="DIR",
            readable=False,
            show_default="your user data folder",
            help="Where our own Redis keeps rooms and races.",
        ),
    ] = None,
) -> None:
    """Start the server. It needs no options: it runs a Redis of its own and listens on this machine."""
    import logging

    from demonrace.cli.process import fail, run
    from demonrace.server.errors import StartupError

    if context.args:
        # Typer's own message would repeat the argument, which is most likely a URL with a password.
        fail("serve takes only options, such as --redis URL. See demonrace serve --help.")
    if lan and host:
        fail("--lan and --host both choose where to listen. Give one of them.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("demonrace").setLevel(logging.INFO)
    run(_serve("0.0.0.0" if lan else host or "127.0.0.1", port, redis, data), StartupError)


async def _serve(host: str, port: int, redis: str | None, data: Path | None) -> None:
    import asyncio
    from contextlib import AsyncExitStack

    from demonrace.cli.banner import print_banner
    from demonrace.cli.process import on_stop_signal
    from demonrace.cli.storage import data_folder, own_redis
    from demonrace.server import node
    from demonrace.server.config import Config

    async with AsyncExitStack() as stack:
        folder = None
        if not redis:
            folder = data_folder(data)
            redis = await stack.enter_async_context(own_redis(folder))
        running = await stack.enter_async_context(node.serve(Config(redis=redis, host=host, port=port)))
        stop = asyncio.Event()
        on_stop_signal(lambda _: stop.set())
        print_banner(host, running.port, folder)
        await stop.wait()
