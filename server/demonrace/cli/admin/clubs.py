"""The commands about clubs."""

from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from demonrace.cli.options import GAME_HELP
from demonrace.protocol import SettingsChange
from demonrace.protocol.text import isolated

from .app import PlayerIds, command

if TYPE_CHECKING:
    from demonrace.server.admin import Admin

_SWITCHES = {"on": True, "yes": True, "off": False, "no": False}
Club = Annotated[str, typer.Argument(help="A club's name or link.")]
Clubs = Annotated[list[str], typer.Argument(metavar="NAME...", help="One or more clubs' names or links.")]


@command
async def clubs(deployment: "Admin") -> None:
    """List the clubs with their titles and founders, and which of them ask to be on the front page."""
    found = await deployment.clubs.all()
    names = await deployment.names.labels(club.founder for _, club, _ in found if club.founder)
    print(f"{'CLUB':<32} {'LISTED':<6}  {'FOUNDER':<20}  NAME: TITLE")
    for room, club, listed in found:
        listing = "yes" if listed else "asks" if club.asks_listing else "no"
        founder = f"{club.founder or '-':<20}  {isolated(names.get(club.founder, '-'))}"
        print(f"{room.code:<32} {listing:<6}  {founder}: {isolated(club.title)}")


@command
async def allow(deployment: "Admin", names: Clubs) -> None:
    """Put clubs that ask for it on the front page. `stand NAME --unlisted` takes one off."""
    await deployment.clubs.allow(*names)
    print("Listed on the front page.")


@command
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
    room = await deployment.clubs.stand(name, change, public, title=title, pause_s=pause_s, idle_s=idle_s)
    print(f"The club is at /r/{room.code}")


@command
async def members(deployment: "Admin", club: Club) -> None:
    """List a club's members, online or not, with their ids."""
    entries = await deployment.clubs.members(club)
    print(f"{'ID':<20}  {'ROLE':<9} NAME")
    for entry, organiser in entries:
        print(f"{entry.player}  {'organiser' if organiser else 'member':<9} {isolated(entry.name)}")


@command
async def appoint(deployment: "Admin", club: Club, players: PlayerIds) -> None:
    """Make members organisers of a club."""
    await deployment.clubs.appoint(club, players, True)
    print("They are an organiser." if len(players) == 1 else "They are organisers.")


@command
async def dismiss(deployment: "Admin", club: Club, players: PlayerIds) -> None:
    """Unmake organisers of a club. They stay members."""
    await deployment.clubs.appoint(club, players, False)
    print("They are not an organiser." if len(players) == 1 else "They are not organisers.")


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
