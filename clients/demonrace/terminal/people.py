"""The host's menus for players, spectators and those who were removed."""

from functools import partial
from typing import TYPE_CHECKING

from demonrace.protocol import Kind, Person, Phase, Player
from demonrace.protocol.text import isolated

from .dialogs import Choices
from .match_menus import assignments
from .text import cropped

if TYPE_CHECKING:
    from .page import Page


async def list_people(page: "Page") -> None:
    people, room, me = await page.race.people(), page.race.room, page.session.client.player
    players = [player for player in room.players if player.kind != Kind.GHOST]
    groups = (("player", players), ("spectator", people.spectators), ("removed", people.removed))
    choices: Choices = [
        (
            f"{'muted' if person.player in room.muted and role != 'removed' else '':6}"
            f"{role:10}{cropped(person.name, 36)}",
            partial(_offer_return if role == "removed" else offer, page, person),
        )
        for role, group in groups
        for person in group
        if person.player != me
    ]
    if choices:
        page.choose("People", choices)
    else:
        page.tell("Nobody else is here.", alarm=False)


def offer(page: "Page", person: Player | Person) -> None:
    race, name, muted = page.race, isolated(person.name), person.player in page.race.room.muted
    question = (
        f"Remove {name}? They stay out until you let them back, but could return as a new player. "
        "Lock the room to prevent that."
    )
    remove = partial(page.ask, lambda: race.kick(person.player))
    club = race.room.club
    choices: Choices = []
    if person.player not in (race.room.maker, *(club.organisers if club else ())):
        choices += [
            ("Unmute" if muted else "Mute", lambda: page.ask(lambda: race.mute(person.player, not muted))),
            ("Remove from the room", lambda: page.confirm(question, "Remove", remove)),
        ]
    if club is None:
        choices.append(("Make host", lambda: page.ask(lambda: race.promote(person.player))))
    else:
        making = person.player not in club.organisers
        appoint = partial(page.ask, lambda: race.organiser.appoint(person.player, making))
        choices.append(("Make organiser" if making else "Unmake organiser", appoint))
    if isinstance(person, Player) and race.room.phase == Phase.LOBBY:
        choices += assignments(page, person)
    page.choose(name, choices)


def _offer_return(page: "Page", person: Player | Person) -> None:
    readmit = partial(page.ask, lambda: page.race.readmit(person.player))
    page.confirm(f"Let {isolated(person.name)} join again?", "Readmit", readmit)
