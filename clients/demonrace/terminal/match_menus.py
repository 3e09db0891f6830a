"""The host's menus for a match's format, for teams and for handicaps."""

from functools import partial
from typing import TYPE_CHECKING

from demonrace.protocol import MatchChoice, Player
from demonrace.protocol.text import isolated, plain

from .dialogs import Choices
from .text import cropped, duration

if TYPE_CHECKING:
    from .page import Page

_LENGTHS = (3, 5, 7)
_MOST_TEAMS = 8


def offer_match(page: "Page") -> None:
    def points(races: int) -> None:
        _begin(page, MatchChoice(format="points", races=races))

    choices: Choices = [
        *((f"Points over {races} races", partial(points, races)) for races in _LENGTHS),
        ("Points over another number of races…", lambda: page.ask_number("Races, from 1 to 50", "", points)),
        ("Knockout", partial(_begin, page, MatchChoice(format="knockout"))),
        *([("Single races", partial(_begin, page, None))] if page.race.room.match else []),
        ("Draw teams…", partial(_offer_draw, page)),
        ("Give a player a team or a handicap…", partial(_offer_players, page)),
    ]
    page.choose("A match is several races with one table.", choices)


def assignments(page: "Page", player: Player) -> Choices:
    def ask_team() -> None:
        def typed(team: str) -> None:
            page.ask(lambda: page.race.assign(player.player, team=team or None))

        page.prompt(f"A team for {name}, or nothing for none:", plain(player.team or ""), typed)

    def ask_handicap() -> None:
        def typed(seconds: int) -> None:
            page.ask(lambda: page.race.assign(player.player, handicap_s=seconds))

        question = f"How long {name} waits for the cards, in seconds or as minutes:seconds"
        page.ask_number(question, duration(player.handicap_s), typed)

    name = isolated(player.name)
    return [("Set the team", ask_team), ("Set the handicap", ask_handicap)]


def _begin(page: "Page", choice: MatchChoice | None) -> None:
    match, configure = page.race.room.match, partial(page.configure, match=choice)
    if match and match.played and not match.over:
        page.confirm("Give up this match? Its table will be lost.", "Give it up", configure)
    else:
        configure()


def _offer_draw(page: "Page") -> None:
    players = page.race.room.players
    labels = {count: f"{count} teams" for count in range(2, min(len(players), _MOST_TEAMS) + 1)}
    if any(player.team for player in players):
        labels[0] = "No teams"
    choices: Choices = [
        (label, partial(page.ask, partial(page.race.draw_teams, count))) for count, label in labels.items()
    ]
    if choices:
        page.choose("Teams are drawn even in size and in wins.", choices)
    else:
        page.tell("Teams need two or more players.")


def _offer_players(page: "Page") -> None:
    choices: Choices = [
        (cropped(player.name, 50), partial(page.choose, isolated(player.name), assignments(page, player)))
        for player in page.race.room.players
    ]
    page.choose("Whose team or handicap?", choices)
