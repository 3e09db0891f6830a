"""The table plays what was asked for and nothing else, whatever fingers and links do."""

import asyncio

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start
from harness.web import board_driver as driver
from harness.web.screens import button, enter, open_as, playable_board
from tests.web.table_steps import FAN, FREEZE, THIEVES, toasts
from tests.web.table_steps import sit as sit

pytestmark = pytest.mark.slow


def dead_fans(board):
    sources = {move.partition("-")[0] for move in board.legal}
    return [pile for pile, cards in board.view().items() if pile[0] == "t" and cards and pile not in sources]


def cut_off(table, pages):
    pages.allow_outage()
    table.network.refusing = True
    table.network.cut()


async def test_slips_made_offline_count_from_when_they_were_made_and_drop_no_move(sit, pages):
    table = await sit({**FAN, "seed": "a2"})
    cut_off(table, pages)
    for fan, pause_s in (1, 0.4), (3, 0.4), (10, 2), (5, 0.4), (15, 0.4), (17, 0):
        await table.tap(f"t{fan}")
        await asyncio.sleep(pause_s)
    table.network.refusing = False
    assert [move.partition("-")[0] for move in await table.stored()] == ["t1", "t10", "t15", "t17"]


async def test_presses_that_wait_for_the_link_show(sit, pages):
    table = await sit({**THIEVES, "undo": "free"}, ["draw"] * 3)
    cut_off(table, pages)
    undo = table.page.locator('[data-control="undo"]')
    for _ in range(3):
        await undo.click(force=True)
    await expect(undo).to_have_attribute("data-waiting", "3")
    table.network.refusing = False
    assert await table.stored() == ["undo"] * 3


async def test_a_short_drag_and_back_or_one_that_esc_ends_plays_nothing(sit):
    table = await sit(FAN)
    mouse, (x, y) = table.page.mouse, await table.point("t14")
    await mouse.move(x, y)
    await mouse.down()
    await mouse.move(x + 28, y)
    await mouse.move(x, y)
    await mouse.up()
    await mouse.down()
    await mouse.move(*await table.point("f1"))
    await table.page.keyboard.press("Escape")
    await mouse.up()
    assert await table.stored() == []


async def test_a_pinch_over_a_card_plays_nothing(sit):
    table = await sit(FAN, phone=True)
    x, y = await table.point("t14")
    devtools = await table.page.context.new_cdp_session(table.page)
    for kind, spread in ("touchStart", 0), ("touchMove", 15), ("touchMove", 40):
        fingers = [{"x": x, "y": y, "id": 0}, {"x": x + 10 + spread, "y": y - spread, "id": 1}]
        await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    await devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert await table.stored() == []


async def test_a_miss_says_the_rule_and_a_first_race_alone_never_freezes(pages, server, connect):
    [ada] = await gather(connect, [server], "Ada", **FAN)
    page = await open_as(
        pages, f"{server.http}/r/{ada.room['code']}", "Ada", token=ada.token, has_raced=False
    )
    await button(page, "Start race").click()
    await driver.settled(page)
    sources = {move.partition("-")[0] for move in await driver.legal(page)}
    for fan in [f"t{number}" for number in range(1, 18) if f"t{number}" not in sources][:5]:
        await page.mouse.click(*(await driver.aim(page, fan))["grip"])
        await expect(page.get_by_text("Fans build down in alternating colours").first).to_be_visible()
    await expect(page.get_by_text(FREEZE)).to_be_hidden()


async def test_long_presses_on_cards_with_no_move_are_no_misses(sit):
    table = await sit(FAN)
    for fan in dead_fans(table.board)[:4]:
        await table.page.mouse.click(*await table.point(fan), delay=500)
    await table.tap("t14")
    assert await table.stored() == ["t14-f"]


async def test_an_attempt_that_was_asked_for_offline_does_not_start_by_itself(pages, server, relay):
    network = await relay(server)
    page = await open_as(pages, f"{network.http}/daily", "Ada")
    await expect(button(page, "Start my one attempt")).to_be_visible()
    pages.allow_outage()
    network.refusing = True
    network.cut()
    await button(page, "Start my one attempt").click()
    await expect(page.get_by_text("There is no connection").first).to_be_visible()
    network.refusing = False
    await button(page, "Start my one attempt").click()
    await expect(playable_board(page)).to_be_visible()


async def test_someone_who_is_stuck_can_see_their_cards(sit):
    settings, moves = ending("stuck-no-undo")
    table = await sit(settings, moves[:-1], phone=True)
    await driver.touch(table.page, moves[-1])
    await button(table.page, "See my cards").tap()
    await expect(table.page.locator(".waiting-view")).to_have_count(0)
    await expect(table.page.get_by_label("Card table")).to_be_in_viewport()


async def test_toasts_leave_the_clock_and_the_foundations_clear(pages, server, connect):
    settings, moves = ending("fan-won")
    rivals = await gather(connect, [server], "Ben with a long name", "Cy with a long name", **settings)
    page = await enter(pages, server, rivals[0], "Ada", phone=True)
    await start(*rivals)
    await driver.settled(page)
    for rival in rivals:
        await play(rival, moves)
    await expect(toasts(page).last).to_contain_text("Cy with a long name finished")
    toast = await page.locator(".toasts").bounding_box()
    clock = await page.get_by_role("timer", name="Race clock").bounding_box()
    foundation = await page.locator('[data-pile="f1"]').first.bounding_box()
    assert toast["x"] >= clock["x"] + clock["width"]
    assert toast["y"] + toast["height"] <= foundation["y"]


async def test_after_a_game_by_keyboard_one_key_plays_again(pages, server, connect):
    settings, moves = ending("hard-won")
    [ada] = await gather(connect, [server], "Ada", **settings)
    await start(ada)
    await play(ada, moves[:-1])
    page = await open_as(pages, f"{server.http}/r/{ada.room['code']}", "Ada", token=ada.token)
    await driver.settled(page, len(moves) - 1)
    await driver.keyboard(page, moves[-1])
    await expect(button(page, "Play again")).to_be_focused()
