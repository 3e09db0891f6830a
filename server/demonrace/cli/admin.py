"""`demonrace admin`: look at and steer a running deployment, through its Redis."""

import re
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from demonrace.cli.backup import backup, restore
from demonrace.cli.options import GAME_HELP
from demonrace.cli.tuning import WaitForReplicas
from demonrace.protocol import Kind, SettingsChange
from demonrace.protocol.text import isolated

if TYPE_CHECKING:
    from demonrace.server.admin import Admin
    from demonrace.server.storage.budget import Usage

admin = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

_ADDRESSES_SHOWN = 5
_SWITCHES = {"on": True, "yes": True, "off": False, "no": False}
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}
_REDIS_HELP = "The Redis that the nodes use."
_DATA_HELP = "The folder of a server that runs its own Redis."
# A subcommand's copies read no environment variable, so that what is typed wins in either place.
Redis = Annotated[str | None, typer.Option(metavar="URL", help=_REDIS_HELP)]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help=_DATA_HELP)]
Code = Annotated[str, typer.Argument(help="A room's code or invitation link.")]
Club = Annotated[str, typer.Argument(help="A club's name or link.")]


def _check_player(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{20}", text := text.strip().lower()):
        raise typer.BadParameter("give the id that `demonrace admin players CODE` shows, not the name")
    return text


PlayerId = Annotated[
    str, typer.Argument(callback=_check_player, help="An id from `admin players` or `admin members`.")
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


def _command(function: Callable[..., Awaitable[None]]) -> None:
    """Register a coroutine that takes an Admin first. `--redis` and `--data` may come before or after it."""
    import inspect

    def command(context: typer.Context, redis: Redis = None, data: Data = None, **arguments: object) -> None:
        from demonrace.cli.process import run
        from demonrace.cli.storage import running_redis
        from demonrace.server.admin import administer
        from demonrace.server.config import Config
        from demonrace.server.errors import Refusal, StartupError, StoreDown

        async def main() -> None:
            earlier_redis, earlier_data, options = context.obj
            url = redis or (None if data else earlier_redis) or running_redis(data or earlier_data)
            async with administer(Config(redis=url, **options)) as deployment:
                await function(deployment, **arguments)

        run(main(), Refusal, StartupError, StoreDown)

    context, *places, _ = inspect.signature(command).parameters.values()
    _, *own = inspect.signature(function).parameters.values()
    command.__signature__ = inspect.Signature([context, *own, *places])  # type: ignore[attr-defined]
    command.__annotations__ = {option.name: option.annotation for option in (context, *own, *places)}
    admin.command(function.__name__, help=function.__doc__)(command)


@_command
async def rooms(deployment: "Admin") -> None:
    """List the rooms."""
    print(f"{'ROOM':<16} {'PHASE':<9} {'RACE':>5} {'ONLINE':>7} {'WATCHING':>8}  {'GAME':<18}  HOST")
    async for room in deployment.rooms():
        people = [player for player in room.players if player.kind != Kind.GHOST]
        online = f"{sum(player.online for player in people)}/{len(people)}"
        host = next((isolated(player.name) for player in room.players if player.player == room.host), "-")
        figures = f"{room.race:>5} {online:>7} {room.spectators:>8}"
        print(f"{room.code:<16} {room.phase:<9} {figures}  {room.settings.game:<18}  {host}")


@_command
async def players(deployment: "Admin", code: Code) -> None:
    """List a room's players and spectators, with their ids."""
    members = await deployment.members(code)
    print(f"{'ID':<20}  {'ROLE':<9} {'ONLINE':<6}  NAME")
    for player, member in members.items():
        role = "spectator" if member.watching else "player"
        print(f"{player}  {role:<9} {'yes' if member.presence else 'no':<6}  {isolated(member.name)}")


@_command
async def stand(
    deployment: "Admin",
    name: Annotated[str, typer.Argument(help="The name in its link, such as friday-club.")],
    title: Annotated[str | None, typer.Option(help="What players see.")] = None,
    game: Annotated[str | None, typer.Option(help=GAME_HELP)] = None,
    public: Annotated[
        bool | None,
        typer.Option("--public/--unlisted", help="Whether the front page lists it. At first not."),
    ] = None,
    pause_s: Annotated[
        int | None, typer.Option(min=0, max=3600, show_default="20", help="The seconds between races.")
    ] = None,
    idle_s: Annotated[
        int | None,
        typer.Option(
            min=1, max=86400, show_default="90", help="How long idle racers may keep others waiting."
        ),
    ] = None,
    setting: Annotated[
        list[str] | None,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="A room setting, such as max_players=50 or pacers=slow,fast."
        ),
    ] = None,
) -> None:
    """Make a club that never expires and starts its own races, or change any club."""
    change = _settings([*(setting or ()), *([f"game={game}"] if game else ())])
    room = await deployment.stand(name, change, public, title=title, pause_s=pause_s, idle_s=idle_s)
    print(f"The club is at /r/{room.code}")


@_command
async def members(deployment: "Admin", club: Club) -> None:
    """List a club's members, online or not, with their ids."""
    entries = await deployment.club_members(club)
    print(f"{'ID':<20}  {'ROLE':<9} NAME")
    for entry, organiser in entries:
        print(f"{entry.player}  {'organiser' if organiser else 'member':<9} {isolated(entry.name)}")


@_command
async def appoint(deployment: "Admin", club: Club, player: PlayerId) -> None:
    """Make a member an organiser of a club."""
    await deployment.appoint(club, player, True)
    print("They are an organiser.")


@_command
async def dismiss(deployment: "Admin", club: Club, player: PlayerId) -> None:
    """Unmake an organiser of a club. They stay a member."""
    await deployment.appoint(club, player, False)
    print("They are not an organiser.")


def _settings(pairs: list[str]) -> SettingsChange:
    fields: dict[str, object] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise typer.BadParameter("write each as KEY=VALUE", param_hint="--set")
        key = key.strip().lower().replace("-", "_")
        word = value.strip().lower()
        if key == "pacers":
            fields[key] = [] if word == "none" else word.replace(",", " ").split()
        else:
            fields[key] = value.strip() if key == "password" else _SWITCHES.get(word, word)
    try:
        return msgspec.convert(fields, SettingsChange, strict=False)
    except msgspec.ValidationError as fault:
        raise typer.BadParameter(str(fault), param_hint="--set") from None


@_command
async def close(
    deployment: "Admin",
    code: Annotated[str, typer.Argument(help="A room's code, an open race's id, or a link to either.")],
) -> None:
    """End a room's race and delete the room, or close an open race."""
    if await deployment.close_open_race(code):
        print("The open race is closed.")
        return
    await deployment.close(code)
    print("The room is closed.")


@_command
async def ban(deployment: "Admin", player: PlayerId) -> None:
    """Put a player out of every room, and keep them out."""
    print(f"Banned. Rooms that they were put out of: {await deployment.ban(player)}.")


@_command
async def unban(deployment: "Admin", player: PlayerId) -> None:
    """Lift a ban. The rooms that the player was put out of stay closed to them."""
    print("The ban is lifted." if await deployment.unban(player) else "That player was not banned.")


@_command
async def notice(
    deployment: "Admin",
    text: Annotated[str, typer.Argument(help="One line.")],
    room: Annotated[str | None, typer.Option(metavar="CODE", help="Show it in this room only.")] = None,
) -> None:
    """Show a line to everyone who is connected."""
    await deployment.notice(text, room)
    print("The notice is posted.")


@_command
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


@_command
async def purge(
    deployment: "Admin",
    older_than: Annotated[float, typer.Option(parser=_seconds, metavar="AGE", help="Such as 12h or 7d.")],
) -> None:
    """Delete the records of old races, except those that a leaderboard shows or an open race seals."""
    deleted, pinned = await deployment.purge(older_than)
    print(f"Records deleted: {deleted:,}. Kept because they are pinned: {pinned:,}.")


admin.command()(backup)
admin.command()(restore)
