"""What counts as a miss at the table, and what misses cost."""

import re

import pytest
from playwright.async_api import expect

from harness.web import board_driver as driver
from harness.web.screens import playable_board
from tests.web.table_steps import FAN, FREEZE
from tests.web.table_steps import sit as sit

pytestmark = pytest.mark.slow


async def test_what_plays_nothing_is_a_miss_and_in_a_relaxed_room_it_is_free(sit):
    table = await sit({**FAN, "relaxed": True})
    page, blocked = table.page, table.blocked()
    await table.tap(blocked[0])
    await table.tap("f1")
    await page.mouse.click(*await table.point(blocked[1]), button="right")
    await driver.drag(page, f"{blocked[2]}-f")
    await driver.drag(page, f"{blocked[2]}-{blocked[3]}")
    for key in "Enter", "Space", "n", "u", "r":
        await page.keyboard.press(key)
    assert await table.heard() == ["miss"] * 10
    await expect(playable_board(page).get_by_text(FREEZE)).to_be_hidden()
    await table.tap("t14")
    assert await table.stored() == ["t14-f"]


async def test_looking_round_and_outrunning_an_answer_are_no_misses(sit):
    table = await sit(FAN)
    page = table.page
    for key in "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp", "5", "Escape":
        await page.keyboard.press(key)
    await page.mouse.click(*await table.point("t6"), button="right")
    await page.keyboard.press("Escape")
    table.network.lose_answers()
    await table.tap("t14")
    await page.keyboard.press("Enter")
    await page.mouse.click(*(await driver.aim(page, "t14"))["tap"])
    assert await table.heard() == ["bank"]


async def mash(table, until):
    while not await playable_board(table.page).get_by_text(until).is_visible():
        await table.tap(table.blocked()[0])
        await table.tap(table.blocked()[1])


async def test_a_slip_is_free_and_mashing_freezes_the_table_and_says_why(sit):
    table = await sit(FAN)
    await table.tap(table.blocked()[2])
    await driver.play(table.page, ["t14-f"])
    await mash(table, FREEZE)
    spoken = table.page.get_by_role("log", name="Announcements")
    await expect(spoken).to_contain_text(re.compile(f"{FREEZE}: frozen for . s.*You can play again."))
    await driver.play(table.page, ["t6-f"])
    assert await table.stored() == ["t14-f", "t6-f"]


async def test_a_frozen_table_takes_no_move_even_after_a_reload(sit):
    table = await sit(FAN)
    await mash(table, re.compile("frozen for [6-9] s"))
    await table.page.reload()
    note = playable_board(table.page).get_by_text(FREEZE)
    await expect(note).to_be_visible()
    await table.tap("t14")
    await table.page.keyboard.press("b")
    await expect(note).to_be_hidden()
    assert await table.stored() == []
