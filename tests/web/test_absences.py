"""What the page says when people idle, vanish or end a race early."""

import itertools

import pytest
from playwright.async_api import expect

from demonrace.engine import deal
from harness.races import ending, gather, play, start, up_to_score
from harness.web.screens import button, confirm, enter, heading, link, open_as, playable_board, players

pytestmark = pytest.mark.slow

FAN, WIN = ending("fan-won")


async def test_an_ace_that_is_dealt_on_top_wins_nobody_a_race(pages, server, connect):
    seed = next(
        seed for seed in map(str, itertools.count()) if any("-f" in m for m in deal("demon-fan", seed).legal)
    )
    [ada] = await gather(connect, [server], "Ada", seed=seed)
    page = await pages.open(link(server, ada))
    await page.get_by_label("Your name").fill("Bo")
    await page.keyboard.press("Enter")
    await expect(players(page)).to_have_count(2)
    await start(ada)
    await expect(playable_board(page)).to_be_visible()
    await ada.do("resign")
    await confirm(page, "Resign")
    await expect(heading(page, "No winner")).to_be_visible()
    await expect(page.get_by_text("Nobody banked a card, so it does not count.").first).to_be_visible()
    assert [row["moves"] for row in (await ada.expect("results"))["standings"]] == [0, 0]


async def test_a_finisher_sees_who_was_dealt_in_offline_and_then_the_countdown(pages, nodes, connect):
    node = await nodes.start(offline_wait_s=3)
    ada, bo = await gather(connect, [node], "Ada", "Bo", **FAN)
    page = await enter(pages, node, ada, "Cy", phone=True)
    await bo.do("ready")
    await bo.drop()
    await expect(players(page).filter(has_text="Bo")).to_contain_text("Offline, dealt in")
    await start(ada)
    await play(ada, up_to_score(FAN, WIN, 3))
    await ada.do("resign")
    await button(page, "Menu").tap()
    await confirm(page, "Resign")
    await expect(page.get_by_text("All who are still racing are offline.").first).to_be_visible()
    await expect(heading(page, "Ada wins!")).to_be_visible()
    assert (await ada.expect("results"))["outcome"]["end_reason"] == "offline"


async def test_ending_a_race_says_beforehand_whether_it_will_count(pages, server, connect):
    ada, bo = await gather(connect, [server], "Ada", "Bo", **FAN)
    page = await open_as(pages, link(server, ada), "Ada", token=ada.token)
    await button(page, "Start race").click()
    await bo.expect("board")
    await play(bo, WIN[:-1])
    await button(page, "End race").click()
    await expect(page.get_by_role("dialog")).to_contain_text("the race will not count")
    await button(page, "Cancel").click()
    await play(bo, WIN[-1:], len(WIN))
    await expect(page.get_by_text("Bo cleared").or_(page.get_by_text("Bo finished")).first).to_be_attached()
    await button(page, "End race").click()
    await expect(page.get_by_role("dialog")).to_contain_text("The race counts")
