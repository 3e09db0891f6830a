"""The commands about people."""

import re
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from demonrace.protocol.text import isolated

from .app import PlayerIds, command

if TYPE_CHECKING:
    from demonrace.server.admin import Admin
    from demonrace.server.admin.people import Sighting

_FATES = {
    "deleted": "has no other member, and will be deleted",
    "unorganised": "will have no organiser, and start its own races until you appoint one",
}


@command
async def who(
    deployment: "Admin",
    name: Annotated[str | None, typer.Argument(help="A name or a part of one, in any case.")] = None,
) -> None:
    """List who is in a room now, or everyone who has a name, with their ids and where they are."""
    _print(await deployment.people.who(name), "Nobody has that name." if name else "Nobody is in a room.")


@command
async def bans(deployment: "Admin") -> None:
    """List the banned players."""
    _print(await deployment.people.bans(), "Nobody is banned.")


@command
async def ban(deployment: "Admin", players: PlayerIds) -> None:
    """Keep players out of every room and table, and hide their names, chat, clubs and open races."""
    await deployment.people.ban(*players)
    print(f"Banned: {' '.join(players)}")


@command
async def unban(deployment: "Admin", players: PlayerIds) -> None:
    """Lift bans, and show again what they hid."""
    await deployment.people.unban(*players)
    print(f"The ban is lifted: {' '.join(players)}")


@command
async def erase(
    deployment: "Admin",
    players: PlayerIds,
) -> None:
    """Delete players' names, chat, history, stats and memberships, for good. Their results stay, unnamed."""
    await deployment.people.require_known(players, unerased=True)
    clubs = await deployment.clubs.left_by(*players)
    for club in clubs:
        print(f"The club {club.name} {_FATES[club.if_erased or '']}.")
    if clubs and sys.stdin.isatty():
        typer.confirm("Go on?", abort=True)
    await deployment.people.erase(*players)
    print(f"Erased: {' '.join(players)}")


@command
async def reissue(
    deployment: "Admin",
    players: PlayerIds,
    site: Annotated[
        str, typer.Option(metavar="URL", help="The address at which players reach the server.")
    ] = "http://127.0.0.1:8765",
) -> None:
    """Print a new identity link for each player. All their earlier links stop working."""
    from demonrace.protocol.identity_links import IdentityLink

    if not re.fullmatch(r"https?://[^\s?#]+", site):
        raise typer.BadParameter("give an address such as https://race.example.org", param_hint="--site")
    for token, name in await deployment.people.reissue(*players):
        print(IdentityLink(site.rstrip("/"), token, name).text())


def _print(people: list["Sighting"], nobody: str) -> None:
    print(f"{'ID':<20}  {'STATE':<7} NAME: WHERE" if people else nobody)
    for each in people:
        state = "banned" if each.banned else "online" if each.online_in else "offline"
        places = [*each.online_in, *(f"({code})" for code in each.known_in)]
        print(f"{each.player}  {state:<7} {isolated(each.name)}: {' '.join(places) or '-'}")
