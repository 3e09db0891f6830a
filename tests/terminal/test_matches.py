"""Matches, teams and handicaps."""

import pytest

from demonrace.protocol import Match, MatchRow, TeamRow
from demonrace.terminal.match_table import match_lines
from demonrace.terminal.match_words import headline, listed
from tests.sdk.conftest import player as player
from tests.sdk.steps import finish_in_order, next_race, until


def row(name, place, points=0, **fields):
    fields = {"out": "out_after" in fields, "wins": 0, "gained": 0} | fields
    return MatchRow(player=name, name=name, place=place, points=points, **fields)


def match(*table, **fields):
    return Match(
        **{"format": "points", "races": 3, "played": 2, "over": False, "teams": []} | fields, table=table
    )


@pytest.mark.parametrize(
    ("shown", "words"),
    [
        (match(row("Ada", 1, 4), row("Bo", 2, 3)), "You lead by 1 point."),
        (match(row("Bo", 1, 4, wins=1), row("Ada", 2, 4)), "Bo leads on wins. You are in place 2 of 2."),
        (match(row("Bo", 1, 4), row("Cy", 2, 4), over=True), "Bo wins the match on the latest race!"),
        (match(row("Ada", 1), row("Bo", 1), over=True), "Ada and Bo share the match."),
        (match(row("Ada", 1), row("Bo", 1), format="knockout"), "Nobody went out. You are still in."),
        (
            match(
                row("Bo", 1),
                row("Di", 2),
                row("Cy", 3, out_after=2),
                row("Ada", 4, out_after=1),
                format="knockout",
            ),
            "Cy went out.",
        ),
    ],
)
def test_the_headline_says_who_leads_and_why(shown, words):
    assert headline(shown, "Ada") == words


def test_a_long_list_of_names_is_cut_short():
    assert [listed(names) for names in ("", "A", "ABC", "ABCDE")] == [
        "",
        "A",
        "A, B and C",
        "A, B and 3 others",
    ]


def test_the_table_shows_what_changed_and_fits_whatever_the_names():
    long = "\x1b[2J" + "寿" * 24
    table = (
        row("Ada", 1, 7, gained=4, place_before=3, team=long),
        row(long, 2, 5, place_before=1),
        row("Cy", 2),
    )
    teams = [TeamRow(team=long, place=1, points=10 / 3)]
    lines = match_lines(match(*table, over=True, teams=teams), "Ada", 73)
    assert all(line.cell_len <= 73 and "\x1b" not in line.plain for line in lines)
    assert [line.plain.split()[:5] for line in (lines[1], lines[-3])] == [
        ["2", "players", "1"],
        ["▸", "1", "↑2", "7", "+4"],
    ]
    assert lines[-5].plain.split()[:2] == ["1", "3.33"]


@pytest.mark.slow
async def test_a_host_runs_a_match_in_teams_to_its_podium(terminal, server, player):
    async with terminal(server=server.ws, name="Ada") as ada:
        await ada.clicks("Create a room")
        await ada.sees("m sets a match")
        race = ada.app.session.race
        bob, cy = [await (await player(server, name)).join(race.code) for name in ("Bob", "Cy")]
        await race.configure(countdown_s=0)
        for races, answer in (
            ("51", "A match has from 1 to 50 races."),
            ("2", "Each race is worth up to 3 points."),
        ):
            ada.types("m")
            await ada.clicks("another number")
            await ada.answers("Races, from 1 to 50:", races)
            await ada.sees(answer)
        ada.types("m")
        await ada.clicks("Draw teams")
        await ada.clicks("2 teams")
        await ada.sees("Blue")
        # The draw is random, and the rest depends on who is alone.
        for member in race.room.players:
            await race.assign(member.player, team="Red" if member.name == "Bob" else "Blue")

        await next_race(race, bob, cy)
        await ada.sees("Race 1 of 2")
        await finish_in_order(bob, cy, race)
        await ada.sees("Bob leads by 1 point. You are in place 3 of 3. The last race is")
        await ada.sees("n Next race")
        ada.types("m")
        await ada.clicks("Knockout")
        await ada.sees("Its table will be lost.")
        ada.types("n")
        await ada.stops_seeing("Its table will be lost.")

        await next_race(race, bob, cy)
        await finish_in_order(race, bob, cy)
        await ada.sees("Red wins the match! On your own points you are in place 2.")
        await ada.sees("▸ 2 ↑1       2   +2    1")
        steps = [line.split() for line in ada.lines]
        assert steps[steps.index(["Bob"]) :][:4] == [["Bob"], ["Ada", "1"], ["2", "Cy"], ["3"]]
        ada.types("b")
        await ada.clicks("Scores")
        await ada.sees("Last Wins")


@pytest.mark.slow
async def test_someone_who_is_knocked_out_is_told_and_is_not_asked_to_be_ready(
    terminal, room, server, player
):
    bob = await room(match={"format": "knockout"})
    cy = await (await player(server, "Cy")).join(bob.code)
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Knockout. After each race, the better half stays in.")
        race = ada.app.session.race
        await next_race(bob, cy, race)
        await finish_in_order(bob, cy, race)
        await ada.sees("Ada went out. The final decides it.")
        await ada.sees("You are out of the knockout, in place 3.")
        assert "Next race" not in ada.lines[-1]
        ada.types("b")
        await ada.sees("· out")
        assert "Ready" not in ada.lines[-1]
        await next_race(bob, cy)
        await ada.sees("You race again when the match is over.")
        await finish_in_order(cy, bob)
        await ada.sees("Cy wins the match!")
        await ada.sees("n Rematch")


@pytest.mark.slow
async def test_a_handicap_is_set_waited_out_and_can_be_resigned_in(terminal, server, player):
    async def set_handicap(text):
        ada.types("m")
        await ada.clicks("a team or a handicap")
        await ada.sees("Whose team or handicap?")
        ada.types("enter")
        await ada.clicks("Set the handicap")
        await ada.answers("How long Ada waits", text)

    async with terminal(server=server.ws, name="Ada") as ada:
        await ada.clicks("Create a room")
        await ada.sees("Players: 1")
        race = ada.app.session.race
        bob = await (await player(server, "Bob")).join(race.code)
        await race.configure(countdown_s=0, winnable=False)
        await set_handicap("11:00")
        await ada.sees("A handicap is ten minutes at most.")
        await set_handicap("10:00")
        await ada.sees("+600s")
        await ada.clicks("Bob")
        await ada.clicks("Set the team")
        await ada.answers("A team for Bob", "Owls")
        await ada.sees("Owls         Bob")
        await race.start()
        await ada.sees("Your handicap: the others have begun.")
        await ada.clicks("Resign")
        await ada.clicks("Resign (y)")
        await ada.sees("Your race is over.")
        await until(bob, lambda: bob.board)
        await bob.resign()
        await ada.sees("n Rematch")
        await set_handicap("1")
        await ada.until(lambda: race.me.handicap_s == 1)
        await race.start()
        await ada.sees("z Undo")
