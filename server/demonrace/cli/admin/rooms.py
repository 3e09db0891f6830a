"""The commands about rooms and open races."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from demonrace.protocol import Kind
from demonrace.protocol.text import isolated

from .app import command

if TYPE_CHECKING:
    from demonrace.server.admin import Admin

Code = Annotated[str, typer.Argument(help="A room's code or invitation link.")]


@command
async def rooms(deployment: "Admin") -> None:
    """List the rooms."""
    print(f"{'ROOM':<16} {'PHASE':<9} {'RACE':>5} {'ONLINE':>7} {'WATCHING':>8}  {'GAME':<18}  HOST")
    async for room in deployment.rooms():
        people = [player for player in room.players if player.kind != Kind.GHOST]
        online = f"{sum(player.online for player in people)}/{len(people)}"
        host = next((isolated(player.name) for player in room.players if player.player == room.host), "-")
        figures = f"{room.race:>5} {online:>7} {room.spectators:>8}"
        print(f"{room.code:<16} {room.phase:<9} {figures}  {room.settings.game:<18}  {host}")


@command
async def players(deployment: "Admin", code: Code) -> None:
    """List a room's players and spectators, with their ids."""
    members = await deployment.members(code)
    print(f"{'ID':<20}  {'ROLE':<9} {'ONLINE':<6}  NAME")
    for player, member in members.items():
        role = "spectator" if member.watching else "player"
        print(f"{player}  {role:<9} {'yes' if member.presence else 'no':<6}  {isolated(member.name)}")


@command
async def open_races(deployment: "Admin") -> None:
    """List the players' open races that have not closed, with their titles and openers."""
    print(f"{'ID':<16}  {'CLOSES (UTC)':<16} {'ENTRANTS':>8}  {'OPENER':<20}  NAME: TITLE")
    for race, opener in await deployment.open_races():
        closes = f"{datetime.fromtimestamp(race.closes_at // 1000, UTC):%Y-%m-%d %H:%M}"
        words = f"{isolated(race.opened_by or '')}: {isolated(race.title or '-')}"
        print(f"{race.id}  {closes} {race.entrants:>8}  {opener}  {words}")


@command
async def close(
    deployment: "Admin",
    codes: Annotated[
        list[str],
        typer.Argument(metavar="CODE...", help="Rooms' codes, open races' ids, or links to either."),
    ],
) -> None:
    """End a room's race and delete the room, or close an open race."""
    for was_a_room in await deployment.close(*codes):
        print("The room is closed." if was_a_room else "The open race is closed.")


@command
async def notice(
    deployment: "Admin",
    text: Annotated[str, typer.Argument(help="One line.")],
    room: Annotated[str | None, typer.Option(metavar="CODE", help="Show it in this room only.")] = None,
) -> None:
    """Show a line to everyone who is connected."""
    await deployment.notice(text, room)
    print("The notice is posted.")
