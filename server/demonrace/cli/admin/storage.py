"""The commands about Redis's memory."""

import re
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from .app import command

if TYPE_CHECKING:
    from demonrace.server.admin import Admin
    from demonrace.server.storage.budget import Usage

_ADDRESSES_SHOWN = 5
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}


@command
async def memory(deployment: "Admin") -> None:
    """Show what takes Redis's memory, who filled it, and what was lately refused or evicted."""
    reports = await deployment.memory()
    for number, report in enumerate(reports, 1):
        name = f"Primary {number} of {len(reports)}" if len(reports) > 1 else "Redis"
        limit = f"of its {_megabytes(report.limit)}" if report.limit else "and has no maxmemory"
        use = f"uses {_megabytes(report.used)} {limit}" if report.used else "does not tell how much it uses"
        print(f"{name} {use}{': it is full' if report.full else ''}.")
        _print_budget(report.budget)
        rows = {what: (f"{share.keys:,}", share.size) for what, share in report.shares.items()}
        if (rest := report.used - sum(share.size for share in report.shares.values())) > 0:
            rows["Redis itself, and other programs' keys"] = "", rest
        print(f"{'MEMORY':>12} {'KEYS':>9}  WHAT")
        for what, (keys, size) in sorted(rows.items(), key=lambda row: -row[1][1]):
            print(f"{_megabytes(size):>12} {keys:>9}  {what}")
    for at, text in await deployment.storage_notices():
        print(f"{datetime.fromtimestamp(at // 1000, UTC):%Y-%m-%d %H:%M} UTC  {text}")


def _print_budget(usage: "Usage") -> None:
    from demonrace.server.storage.notices import contents

    print(f"The budget of {_megabytes(usage.allowed)} holds {contents(usage.survey.total)}.")
    if usage.is_full():
        print("That fills it, so what is new is refused. Raise --archive-mb or maxmemory.")
    print(f"An address may have {_megabytes(usage.share)} and {usage.rooms:,} rooms.")
    for owner, account in list(usage.survey.owners.items())[:_ADDRESSES_SHOWN]:
        refused = ", and is refused what is new" if usage.refuses(account) else ""
        print(f"The address {owner} has {contents(account)}{refused}.")


def _megabytes(size: int) -> str:
    return f"{size / 2**20:,.2f} MB"


def _seconds(age: str) -> float:
    units = "s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?"
    match = re.fullmatch(rf"(\d{{1,9}}(?:\.\d+)?) *({units})", age.strip().lower())
    if match is None:
        raise typer.BadParameter("give a number and its unit, such as 90m, 12h, 7d or 2w")
    return float(match[1]) * _SECONDS[match[2][0]]


@command
async def purge(
    deployment: "Admin",
    older_than: Annotated[float, typer.Option(parser=_seconds, metavar="AGE", help="Such as 12h or 7d.")],
) -> None:
    """Delete the records of old races, except those that a leaderboard shows or an open race seals."""
    deleted, pinned = await deployment.purge(older_than)
    print(f"Records deleted: {deleted:,}. Kept because they are pinned: {pinned:,}.")
