"""`demonrace serve`: one node, on its own Redis or on one that is given."""

import logging
import os
import re
from collections.abc import Iterator
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any

import typer

from demonrace.cli.environment import is_quoted
from demonrace.cli.logs import LogFormat, LogLevel, start_logging
from demonrace.cli.tuning import ACCESS, NODE, WaitForReplicas, config_fields, with_tuning


def _listed(values: list[str] | None) -> list[str]:
    return [item for value in values or () for item in value.replace(",", " ").split()]


def _origins(values: list[str] | None, option: str) -> tuple[str, ...]:
    """Give each as a browser sends it."""
    origins = []
    for text in _listed(values):
        match = re.fullmatch(r"([a-z][\w+.-]*://[^/]+)(/.*)?|(\*|null)", text.lower())
        if match is None:
            raise typer.BadParameter("write it as https://example.org, or * for any", param_hint=option)
        origins.append(re.sub(r"^(https://.*):443$|^(http://.*):80$", r"\1\2", match[1] or match[3]))
    return tuple(origins)


def _frame_origins(values: list[str] | None) -> tuple[str, ...]:
    """They go into a security policy, which has no word for some origins."""
    origins = _origins(values, "--frame-origin")
    if not all(re.fullmatch(r"\*|https?://(\*\.)?[a-z0-9.-]+(:[0-9]+)?", origin) for origin in origins):
        raise typer.BadParameter("write it as https://example.org, or * for any", param_hint="--frame-origin")
    return origins


def _networks(values: list[str] | None) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(text, strict=False) for text in _listed(values))
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--trusted-proxy") from None


def _doubts(
    redis: str | None, data: Path | None, create_key: str | None, club_key: str | None
) -> Iterator[str]:
    """What the server will do as it was told, though that is unlikely to be what was meant."""
    for option, value in (("--create-key", create_key), ("--club-key", club_key), ("--data", data)):
        if is_quoted(str(value).strip()):
            yield f"{option} starts and ends with a quote, and both count as part of it. Take them out."
    if not redis and os.environ.get("REDIS_URL"):
        yield "REDIS_URL is set, but this server runs its own Redis. To use that one, set DEMONRACE_REDIS."


@with_tuning
def serve(
    context: typer.Context,
    lan: Annotated[
        bool,
        typer.Option(
            "--lan",
            envvar="DEMONRACE_LAN",
            help="Let in everyone on your network, by listening on every address.",
        ),
    ] = False,
    port: Annotated[
        int,
        typer.Option(
            envvar="DEMONRACE_PORT",
            min=0,
            max=65535,
            metavar="PORT",
            help="The port to listen on. 0 takes any free one.",
        ),
    ] = 8765,
    host: Annotated[
        str | None,
        typer.Option(
            envvar="DEMONRACE_HOST",
            metavar="ADDRESS",
            show_default="127.0.0.1",
            help="The address to listen on.",
        ),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="DEMONRACE_DATA",
            metavar="DIR",
            readable=False,
            show_default="your user data folder",
            help="Where the embedded Redis keeps rooms and races.",
        ),
    ] = None,
    redis: Annotated[
        str | None,
        typer.Option(
            envvar="DEMONRACE_REDIS",
            metavar="URL",
            help="The URL of a Redis to use instead of the embedded one.",
        ),
    ] = None,
    workers: Annotated[
        int,
        typer.Option(
            envvar="DEMONRACE_WORKERS",
            min=1,
            max=256,
            metavar="N",
            help="Nodes on the one port, on Linux. Each has its own limits, and one that dies is replaced.",
        ),
    ] = 1,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="DEMONRACE_TRUSTED_PROXY",
            metavar="CIDR",
            help="The address or network of a proxy whose X-Forwarded-For is believed. "
            "A node that listens only on loopback believes one on this machine.",
        ),
    ] = None,
    origin: Annotated[
        list[str] | None,
        typer.Option(
            envvar="DEMONRACE_ORIGIN",
            metavar="URL",
            help="Another site whose pages may connect, or * for any.",
        ),
    ] = None,
    create_key: Annotated[
        str | None,
        typer.Option(
            envvar="DEMONRACE_CREATE_KEY",
            metavar="KEY",
            help="A key that is needed to create a room or an open race, but not to join one.",
        ),
    ] = None,
    log_level: Annotated[
        LogLevel,
        typer.Option(
            envvar="DEMONRACE_LOG_LEVEL",
            metavar="LEVEL",
            case_sensitive=False,
            help="The least that is logged: info, warning or error.",
        ),
    ] = LogLevel.INFO,
    club_key: Annotated[
        str | None,
        typer.Option(
            envvar="DEMONRACE_CLUB_KEY",
            metavar="KEY",
            rich_help_panel=ACCESS,
            help="A key that is needed to found a club, in place of any --create-key.",
        ),
    ] = None,
    frame_origin: Annotated[
        list[str] | None,
        typer.Option(
            envvar="DEMONRACE_FRAME_ORIGIN",
            metavar="URL",
            rich_help_panel=ACCESS,
            help="Another site that may show overlays in a frame, or * for any.",
        ),
    ] = None,
    public_metrics: Annotated[
        bool,
        typer.Option(
            "--public-metrics",
            envvar="DEMONRACE_PUBLIC_METRICS",
            rich_help_panel=ACCESS,
            help="Give /metrics to anyone, and not only to a direct caller on a private network.",
        ),
    ] = False,
    about: Annotated[
        Path | None,
        typer.Option(
            envvar="DEMONRACE_ABOUT",
            metavar="FILE",
            readable=False,
            rich_help_panel=ACCESS,
            help="Plain text in UTF-8 with the server's rules and a contact. The front page links to it.",
        ),
    ] = None,
    daily: Annotated[
        bool, typer.Option(envvar="DEMONRACE_DAILY", rich_help_panel=ACCESS, help="Offer no daily deal.")
    ] = True,
    quick_race: Annotated[
        bool,
        typer.Option(
            envvar="DEMONRACE_QUICK_RACE",
            rich_help_panel=ACCESS,
            help="Seat no strangers together. A --create-key has the same effect.",
        ),
    ] = True,
    floor: Annotated[
        bool,
        typer.Option(
            envvar="DEMONRACE_FLOOR",
            rich_help_panel=ACCESS,
            help="Without the floor, a run of any speed can be a person's. That is for tests.",
        ),
    ] = True,
    log_format: Annotated[
        LogFormat,
        typer.Option(
            envvar="DEMONRACE_LOG_FORMAT",
            metavar="FORMAT",
            case_sensitive=False,
            rich_help_panel=NODE,
            help="text, json, or auto, which is text only on a terminal.",
        ),
    ] = LogFormat.AUTO,
    wait_for_replicas: WaitForReplicas = True,
    **tuning: int,
) -> None:
    """Start the server. It needs no options: it runs a Redis of its own and listens on this machine.

    Each option is also a variable: --port is DEMONRACE_PORT, and --no-daily is DEMONRACE_DAILY=false.
    """
    from demonrace.cli.process import fail, run
    from demonrace.server.errors import StartupError, TaskFailure

    if context.args:
        # Typer's own message would repeat the argument, which is most likely a URL with a password.
        fail("serve takes only options, such as --redis URL. See demonrace serve --help.")
    if lan and host:
        fail("--lan and --host both choose where to listen. Give one of them.")
    options = {
        "host": "0.0.0.0" if lan else host or "127.0.0.1",
        "port": port,
        "origins": _origins(origin, "--origin"),
        "frame_origins": _frame_origins(frame_origin),
        "trusted_proxies": _networks(trusted_proxy),
        "public_metrics": public_metrics,
        "create_key": (create_key or "").strip() or None,
        "club_key": (club_key or "").strip() or None,
        "about": _about(about) if about else "",
        "daily": daily,
        "quick_race": quick_race,
        "floor": floor,
        "wait_for_replicas": wait_for_replicas,
        **config_fields(tuning),
    }
    start_logging(log_format, log_level)
    for doubt in _doubts(redis, data, create_key, club_key):
        logging.getLogger("demonrace").warning("%s", doubt)
    run(
        _serve(redis, data, options, workers=workers, logs=(log_format, log_level)), StartupError, TaskFailure
    )


def _about(file: Path, most: int = 20_000) -> str:
    try:
        with file.open(encoding="utf-8-sig") as text:
            about = text.read(most + 1)
    except OSError as fault:
        raise typer.BadParameter(f"cannot read {file}: {fault.strerror}", param_hint="--about") from None
    except UnicodeError:
        raise typer.BadParameter(f"save {file} as UTF-8", param_hint="--about") from None
    if len(about) > most or not about.strip() or "\0" in about:
        raise typer.BadParameter(f"give 1 to {most:,} characters of text in UTF-8", param_hint="--about")
    return about.strip()


async def _serve(
    redis: str | None,
    data: Path | None,
    options: dict[str, Any],
    *,
    workers: int,
    logs: tuple[LogFormat, LogLevel],
) -> None:
    import asyncio
    from contextlib import AsyncExitStack

    from demonrace.cli.banner import print_banner
    from demonrace.cli.process import allow_many_sockets, collect_rarely, on_stop_signal, say
    from demonrace.cli.storage import data_folder
    from demonrace.cli.workers import serve_in_workers
    from demonrace.server import node
    from demonrace.server.config import Config
    from demonrace.server.embedding import own_redis

    allow_many_sockets()
    async with AsyncExitStack() as stack:
        folder = None
        if not redis:
            folder = data_folder(data)
            redis = await stack.enter_async_context(own_redis(folder, say))
        config = Config(redis=redis, **options)
        if workers > 1:
            port = await stack.enter_async_context(serve_in_workers(config, workers, logs))
        else:
            port = (await stack.enter_async_context(node.serve(config))).port
        collect_rarely()
        stop = asyncio.Event()
        on_stop_signal(lambda _: stop.set())
        if logs[0] != LogFormat.JSON:
            print_banner(options["host"], port, folder)
        else:
            logging.getLogger("demonrace").info("Serving on http://%s:%d", options["host"], port)
        await stop.wait()
