"""`demonrace doctor`: what is wrong with a deployment, and what to do about it."""

import re
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from demonrace.protocol.text import plain

if TYPE_CHECKING:
    from demonrace.doctor.findings import Finding


def doctor(
    context: typer.Context,
    url: Annotated[
        str | None, typer.Argument(help="The address that players use, such as https://race.example.org.")
    ] = None,
    redis: Annotated[
        str | None,
        typer.Option(envvar="DEMONRACE_REDIS", metavar="URL", help="The Redis that the nodes use."),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(
            envvar="DEMONRACE_DATA",
            metavar="DIR",
            readable=False,
            help="The folder of a server that runs its own Redis.",
        ),
    ] = None,
) -> None:
    """Check Redis and the public address, and say what to put right. A problem exits with 1.

    It changes nothing. With no --redis, it checks that of the server on this machine, if one is running.
    """
    from demonrace.cli.process import fail, run
    from demonrace.sdk import DemonraceError
    from demonrace.server.errors import StartupError

    if context.args:
        # Typer's own message would repeat the argument, which may be a URL with a password.
        fail("doctor takes one address. Give Redis's as --redis URL.")
    if url and re.match(r"\s*(redis|valkey|unix)[\w+]*://", url, re.IGNORECASE):
        url, redis = None, url
    levels: Counter[str] = Counter()
    run(_examine(url, redis, data, levels), StartupError, DemonraceError)
    counts = [f"{levels[word]} {word}{'s' * (levels[word] != 1)}" for word in ("problem", "warning")]
    print(f"{' and '.join(counts)}.")
    if levels["problem"]:
        raise typer.Exit(1)


async def _examine(url: str | None, redis: str | None, data: Path | None, levels: Counter[str]) -> None:
    from demonrace.cli.storage import running_redis
    from demonrace.doctor.redis_checks import check_redis
    from demonrace.doctor.site_checks import check_site
    from demonrace.sdk.address import Address
    from demonrace.server.errors import StartupError

    site = Address.parse(url) if url else None
    try:
        redis = redis or running_redis(data)
    except StartupError:
        if site is None:
            raise
        print("Redis was not checked. To check it, run this beside the server, or give --redis URL.\n")
    if redis:
        async for heading, findings in check_redis(redis):
            levels += _report(heading, findings)
    if site:
        levels += _report(f"Site at {site.link('/')}", await check_site(site))
    else:
        print("The site was not checked. To check it, give the address that players use.\n")


def _report(heading: str, findings: "list[Finding]") -> Counter[str]:
    print(plain(heading))
    for finding in findings:
        print(f"  {finding.level:<8} {finding.topic:<12} {plain(finding.fact)}")
        if finding.advice:
            print(f"{'':24}{plain(finding.advice)}")
    print()
    return Counter(finding.level.lower() for finding in findings)
