"""Who won, whether it counts, and getting to the results at any time."""

from types import SimpleNamespace

import pytest

from demonrace.protocol import GhostRun, Outcome, Standing
from demonrace.protocol.result_words import caveat, verdict
from demonrace.sdk import connect
from harness.waiting import eventually
from tests.sdk.steps import define_club, win_by_a_card
from tests.server.steps import stored_race


def row(name, status="resigned", score=0, place=1, time_ms=None):
    return Standing(player=name, name=name, status=status, score=score, moves=1, place=place, time_ms=time_ms)


CLEARED = row("Ada", "won", 52, time_ms=60_000)


@pytest.mark.parametrize(
    ("standings", "ghost_ms", "winner", "words"),
    [
        ([row("Ada")], None, None, "You banked 0."),
        ([row("Ada"), row("Bob")], None, None, "Nobody won. You banked 0."),
        ([row("Bob", score=3), row("Ada", place=2)], None, "Bob", "Bob won. You banked 0: place 2 of 2."),
        ([CLEARED], 59_000, None, "You cleared the table in 1:00.000. Ghost of Eve was faster."),
        ([CLEARED], 61_000, None, "You cleared the table in 1:00.000."),
        ([row("Bob", score=3), row("Cy", place=2)], None, "Bob", "Bob won."),
    ],
)
def test_only_the_outcome_names_a_winner(standings, ghost_ms, winner, words):
    ghosts = [GhostRun(player="ghost", name="Eve", moves=70, time_ms=ghost_ms)] if ghost_ms else []
    assert (
        verdict("Ada", standings, ghosts, Outcome(end_reason="finished", counts=True, winner=winner)) == words
    )


def test_a_run_below_the_floor_is_named():
    row = Standing(player="Imp", name="Imp", status="won", score=52, moves=84, place=1, too_fast=True)
    words = caveat(Outcome(end_reason="finished", counts=True), [row])
    assert words == "The run by Imp was faster than a person can play, so it counts as a bot's."


def test_a_race_that_counts_in_full_needs_no_note():
    assert caveat(Outcome(end_reason="finished", counts=True), []) == ""


@pytest.mark.parametrize(
    ("settings", "end", "why"),
    [
        ({"relaxed": True, "winnable": True}, "resign", "Times set no records, since the room is relaxed."),
        ({"seed": "1", "pacers": ["slow"]}, "resign", "Times set no records, since the deal could be known."),
        ({"winnable": False}, "end", "The host ended the race. It does not count, since nobody had cleared"),
    ],
)
@pytest.mark.slow
async def test_the_results_say_why_a_race_does_not_count(terminal, room, redis, settings, end, why):
    bob = await room(**settings)
    async with terminal(room=bob.link, name="Ada") as ada:
        await ada.sees("Players: 2")
        await bob.start()
        await ada.dealt()
        await ada.app.session.race.resign()
        await anext(bob.boards())
        for move in (
            stored_race(redis, SimpleNamespace(room={"code": bob.code}))["solution"]
            if end == "resign"
            else ()
        ):
            if (await bob.play(move)).score:
                break
        await getattr(bob, end)()
        await ada.sees(why)


@pytest.mark.slow
async def test_an_idle_race_warns_and_its_results_can_be_read_during_the_next(terminal, server):
    await define_club(server, pause_s=0, idle_s=3)
    async with (
        terminal(room="friday-club", server=server.ws, name="Ada") as ada,
        connect(server.ws, name="Bob") as bob,
    ):
        await ada.dealt()
        await bob.join("friday-club")
        await ada.sees("Nobody is moving. The race ends in 0:0")
        await ada.until(lambda: ada.board and ada.board.race == 2)
        await ada.dealt()
        ada.types("ctrl+t")
        await ada.sees("The race ended because nobody had moved for a while.")
        await ada.clicks("Leaderboard")
        await ada.sees("Best times this week")


@pytest.mark.slow
async def test_namesakes_on_a_leaderboard_can_be_told_apart(terminal, server):
    await define_club(server, pause_s=100)
    ids = []
    for _ in range(2):
        async with connect(server.ws, name="Nora") as nora, connect(server.ws, name="Bob") as bob:
            race, rival = await nora.join("friday-club"), await bob.join("friday-club")
            ids.append(nora.player)
            await win_by_a_card(race, rival)
            await race.leave()
            await rival.leave()
    async with terminal(room="friday-club", server=server.ws, name="Ada") as ada:
        await ada.sees("Players: 1")
        await eventually(lambda: has_two_winners(ada.app.session.race))
        await ada.clicks("Scores")
        await ada.clicks("Leaderboard")
        for player in ids:
            await ada.sees(f"Nora #{player[:2]}")


async def has_two_winners(race):
    return len((await race.leaderboard()).this_week.wins) == 2
