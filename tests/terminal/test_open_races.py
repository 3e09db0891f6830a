"""Open races, the daily deal and a player's own figures, at 80 by 24."""

import json
import time

import pytest
from msgspec.structs import replace

from demonrace import sdk
from demonrace.protocol import OpenRace, OpenStanding
from demonrace.protocol.examples import EXAMPLES
from demonrace.terminal.open_race_words import closing, standing_lines
from harness.waiting import eventually
from tests.server.open_races.steps import run, secrets_of
from tests.server.steps import CLUB, delivered, found_club

pytestmark = pytest.mark.slow

DAY_MS = 24 * 3600 * 1000
EXAMPLE = next(example for example in EXAMPLES if isinstance(example, OpenRace))


async def begin(driver, warning="You have one attempt, and this spends it."):
    await driver.sees("p Play")
    driver.types("p")
    await driver.sees(warning)
    driver.types("y")
    await driver.dealt()


async def begin_and_resign(driver):
    await begin(driver)
    driver.types("ctrl+l")
    await driver.sees("Leaving resigns your one run.")
    driver.types("y")


@pytest.fixture
async def opener(server):
    async with sdk.connect(server.ws, name="Olga") as client:
        yield client


async def test_an_open_race_from_its_link_to_its_seed(terminal, server, redis, connect, opener):
    opened = await opener.open_race(3 * 86400 + 3600, title="[b]Sunday[/]", countdown_s=0)
    link = opener.open_race_link(opened.id)
    await run(redis, await connect(server, "Bob"), opened.id, cards=1)
    async with terminal(room=link, name="Ada") as ada:
        await ada.sees("[b]Sunday[/]  Demon Fan, opened by Olga")
        await ada.sees("in 3 days. 1 entered.")
        ada.types("p")
        await ada.sees("this spends it")
        await ada.until(lambda: ada.app.focused)
        ada.types("enter")
        await ada.stops_seeing("this spends it")
        assert (await opener.open_standings(link)).entrants == 1

        await begin(ada)
        await ada.sees("Earlier: Bob")
        assert not any("Chat" in line or "Muted" in line for line in ada.lines)
        ada.types("ctrl+t")
        await ada.sees("resigned  Bob")
        ada.types("escape")
        await ada.stops_seeing("resigned  Bob")
        race, (seed, moves) = ada.app.session.race, secrets_of(redis, opened.id)
        for move in moves:
            await race.play(move)
        await ada.sees("place 1 of 2 so far.")
        await ada.sees("The deal is sealed")
        await ada.sees("Cleared, by minutes")
        assert not any("Play " in line or seed in line for line in ada.lines)
        ada.types("c")
        await ada.sees("Copied")
        assert ada.app.clipboard.startswith("Demonrace: [b]Sunday[/], Demon Fan\nI cleared the table in ")
        assert ada.app.clipboard.endswith(f"\n{link}")

        await opener.close_race(link)
        await delivered(redis)
        ada.types("b")
        await ada.clicks("Your figures")
        await ada.sees("1 race, 1 cleared (100%).")
        ada.types("right")
        await ada.sees(link)
        ada.types("escape")
        await ada.stops_seeing(link)
        await ada.clicks("Open races")
        await ada.sees("closed place 1 of 2")
        await ada.until(lambda: ada.app.focused)
        ada.types("enter")
        await ada.sees(f"Seed {seed}")
        await ada.sees(f"The replays are at {link}")


async def test_a_run_is_resumed_after_quitting_and_ends_when_the_race_closes(terminal, opener, identity_file):
    opened = await opener.open_race(600, countdown_s=0)
    link = opener.open_race_link(opened.id)
    async with terminal(room=link, name="Ada") as ada:
        await begin(ada)
    async with terminal(room=link) as ada:
        await ada.sees("Your run has begun, and its clock is running.")
        await ada.sees("p Resume")
    async with terminal() as ada:
        await ada.dealt()
        await opener.close_race(link)
        await ada.sees("You banked 0: place 1 of 1.")
        await ada.sees("Closed ")
    assert json.loads(identity_file.read_text())["room"] == ""


async def test_the_daily_deal_keeps_a_streak_over_a_midnight_that_ends_a_run(
    terminal, server, clock, connect
):
    bystander = await connect(server, "Bob")
    midnight = (clock.now() // DAY_MS + 2) * DAY_MS
    first, second = (time.strftime("%-d %B", time.gmtime(midnight / 1000 + shift)) for shift in (-1, 0))
    clock.set(midnight - 600_000)

    async def node_has_read_the_clock():
        return (await bystander.do("ping"))["server_time"] > midnight - DAY_MS

    await eventually(node_has_read_the_clock)
    async with terminal(server=server.ws, name="Ada") as ada:
        await ada.clicks("Open races")
        await ada.sees("You have opened or entered none.")
        await ada.clicks("Daily deal")
        await ada.sees(f"Daily deal, {first}")
        await ada.sees("Nobody has finished a run yet.")
        await begin(ada, "The race closes in")
        clock.set(midnight)
        await ada.sees("You banked 0: place 1 of 1.")
        ada.types("right")
        await ada.sees(f"Daily deal, {second}")
        await ada.sees("Streak: 1 day.")
    async with terminal(room=f"{server.http}/daily") as ada:
        await begin_and_resign(ada)
        await ada.sees("You banked 0: place 1 of 1 so far. Streak: 2 days.")
        await ada.clicks("Earlier")
        await ada.sees(f"Daily deal, {first}")


async def test_long_standings_turn_pages_and_a_race_may_close_under_the_question(
    terminal, server, redis, connect, opener
):
    opened = await opener.open_race(3600, countdown_s=0)
    for number in range(51):
        await run(redis, await connect(server, f"Racer {number}"), opened.id, cards=0)
    [last] = (await opener.open_standings(opened.id, 50)).standings
    async with terminal(room=opener.open_race_link(opened.id), name="Ada") as ada:
        await ada.clicks("More")
        await ada.sees("m Top")
        await ada.sees(last.name)
        ada.types("p")
        await ada.sees("this spends it")
        await opener.close_race(opened.id)
        ada.types("y")
        await ada.sees("Seed ")
        assert not any("Play " in line for line in ada.lines)


async def test_a_link_that_leads_nowhere_says_why_on_the_first_page(terminal, nodes):
    node = await nodes.start(daily=False)
    async with terminal(room=f"{node.http}/open/{'0' * 16}") as newcomer:
        await newcomer.sees("No open race has that id.")
    async with terminal(server=node.ws, name="Ada") as ada:
        await ada.clicks("Daily deal")
        await ada.sees("no daily deal")


def test_the_closing_time_is_in_the_readers_zone(monkeypatch):
    race = replace(EXAMPLE, closes_at=4 * DAY_MS)
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "EST5")
            time.tzset()
            assert (
                closing(race, race.closes_at - 5_400_000) == "Closes Sun 04 Jan at 19:00 EST, in 1 h 30 min."
            )
    finally:
        time.tzset()


def test_our_row_follows_a_page_that_lacks_it_and_names_stay_text():
    other = OpenStanding(player="x", name="\x1b[2J" + "W" * 60, place=51, status="won", score=52, moves=9)
    _, theirs, _, ours = (line.plain for line in standing_lines(replace(EXAMPLE, standings=[other]), 54))
    assert (len(theirs), "\x1b" in theirs) == (54, False)
    assert ours.split() == ["▸", "1", "0:01.840", "1", "resigned", "Ada"]


async def test_a_daily_run_is_placed_in_our_club_and_shows_in_our_figures(terminal, server, redis, connect):
    bo = await found_club(connect, server, "Bo")
    await run(redis, bo, (await bo.do("daily"))["today"]["id"], 1)
    async with terminal(server=server.ws, name="Ada", room=CLUB) as ada:
        await ada.sees("Friday Club")
    async with terminal(room=f"{server.http}/daily") as ada:
        await begin_and_resign(ada)
        await ada.sees("Place 2 of 2 in Friday Club.")
        await delivered(redis)
        ada.types("b")
        await ada.clicks("Your figures")
        await ada.sees("Daily deal streak: 1 day.")
        await ada.clicks("Recent races")
        await ada.sees("place 2 of 2")
        await ada.sees("Daily deal, ")
