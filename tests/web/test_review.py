"""The review of a run, from the results and from the replay, and practice with hints."""

import re

import pytest
from playwright.async_api import expect

from harness.races import boards_along, ending, gather, play, start
from harness.reviews import reviewed
from harness.reviews import steps as steps
from harness.web import board_driver
from harness.web.screens import button, enter, heading, open_as, playable_board, shows
from tests.server.open_races import steps as open_races
from tests.server.steps import finish_race

pytestmark = pytest.mark.slow

WON, WINNING = ending("fan-won")
LOST, LOSING = ending("stuck-no-undo")
FREE = {"undo": "free"}


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def hint_words(page):
    return page.get_by_role("main").get_by_role("status")


async def test_a_racer_goes_from_the_results_to_the_review_and_tries_the_deal_again(
    pages, server, connect, audit, steps
):
    [ben] = await gather(connect, [server], "<b>Ben</b>", pacers=["fast"], **WON)
    room = await enter(pages, server, ben, "Ada", phone=True)
    await start(ben)
    await play(ben, WINNING)
    await board_driver.play(room, WINNING[:2], board_driver.touch)
    await board_driver.settled(room, 2)
    await ben.do("end")
    async with room.expect_popup() as popup:
        await room.get_by_role("link", name="Review", exact=True).click()
    page = await popup.value
    await expect(page.get_by_role("progressbar", name="Progress of the review")).to_be_visible()
    steps.go.set()

    await expect(region(page, "The last win in sight")).to_contain_text(
        "still finds a win where the run ended"
    )
    await expect(region(page, "The last win in sight")).to_contain_text("sees every card")
    await shows(page, WON, WINNING[:2])
    columns = page.get_by_role("table", name="Splits").get_by_role("columnheader")
    await expect(columns).to_have_text(["Cards", "Ada", "<b>Ben</b>", "Gap"])
    await page.get_by_label("Against").select_option(index=1)
    await expect(columns.nth(2)).to_contain_text("pacer")
    await audit(page, heading(page, "Review"))
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    await page.get_by_role("link", name="Try this deal again").click()
    await shows(page, WON, [])
    await expect(hint_words(page)).to_be_empty()
    await board_driver.play(page, WINNING[:3], board_driver.touch)
    await shows(page, WON, WINNING[:3])
    await page.wait_for_function("() => history.state?.moves.length === 3")
    await page.reload()
    await shows(page, WON, WINNING[:3])
    await button(page, "Hint").click()
    await expect(hint_words(page)).to_contain_text("The solver, seeing every card")
    await audit(page, playable_board(page))
    move = await playable_board(page).get_attribute("data-choice")
    await page.touchscreen.tap(*(await board_driver.aim(page, move.partition("-")[0]))["tap"])
    await shows(page, WON, [*WINNING[:3], move])
    await button(page, "Start over").click()
    await shows(page, WON, [])
    await expect(button(room, "Rematch")).to_be_visible()


async def test_a_stranger_goes_from_the_replay_to_where_a_run_went_wrong(pages, server, connect):
    [ada] = await gather(connect, [server], "Ada", **LOST)
    await start(ada)
    await play(ada, LOSING)
    id = (await ada.expect("results"))["id"]
    found = await reviewed(ada, id)
    seq = found["last_winnable"]["seq"]
    row, pause = next((row, pause) for row, pause in enumerate(found["pauses"]) if pause["move"])
    page = await open_as(pages, f"{server.http}/replay/{id}")
    await page.get_by_role("link", name="Review").click()
    last = region(page, "The last win in sight")
    await expect(last).to_contain_text(f"after move {seq},")
    await expect(last.get_by_role("term")).to_have_text(["Played", "The solver"])
    await expect(page.get_by_role("main")).not_to_contain_text(re.compile(r"\b(is|was) lost\b|unwinnable"))

    await region(page, "Longest pauses").get_by_role("link").nth(row).click()
    await shows(page, LOST, LOSING[: pause["seq"]])
    await expect(button(page, "Play it")).to_be_visible()
    await page.go_back()
    await page.get_by_role("link", name="Play on from here").click()
    await shows(page, LOST, LOSING[:seq])
    for count in 1, 2:
        await button(page, "Play it").press("Enter")
        await shows(page, LOST, LOSING[:seq] + found["line"][:count])
        await page.keyboard.press("Enter")

    await page.goto(f"{server.http}/replay/{id}?run={ada.player}&practice=99999")
    await shows(page, LOST, LOSING)
    await button(page, "Hint").click()
    await expect(hint_words(page)).to_contain_text("The solver finds no win. Its search is limited")
    await button(page, "Undo").click()
    await shows(page, LOST | FREE, [*LOSING, "undo"])
    await page.get_by_role("link", name="Back to the review").click()
    await expect(last).to_be_visible()

    await page.goto(f"{server.http}/replay/gone?review")
    await expect(heading(page, "No such review")).to_be_visible()


async def test_practice_is_won_across_a_lost_connection(pages, server, connect, relay):
    seq = len(WINNING) - 4
    assert all(move.endswith("-f") for move in WINNING[seq:])
    id, link = await finish_race(connect, server, moves=seq), await relay(server)
    page = await open_as(pages, f"{link.http}/replay/{id}?practice={seq}")
    await shows(page, WON, WINNING[:seq])
    pages.allow_outage()
    link.cut()
    await button(page, "Bank all").click()
    await expect(hint_words(page)).to_have_text("Cleared, in 4 moves of practice.")
    assert await board_driver.piles(page) == boards_along(WON, WINNING)[-1].view()


async def test_an_open_race_is_reviewed_against_its_leader_once_it_has_closed(redis, pages, server, connect):
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    race_id = await open_races.open_race(ada)
    await open_races.run(redis, ada, race_id)
    id = (await open_races.run(redis, bo, race_id, 8))["id"]
    page = await open_as(pages, f"{server.http}/replay/{id}?review")
    await expect(page.get_by_role("main")).to_contain_text("sealed")
    await ada.do("close_race", id=race_id)
    await button(page, "Try again").click()
    await expect(page.get_by_role("columnheader")).to_have_text(["Cards", "Bo", "Ada", "Gap"])
