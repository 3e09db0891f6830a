"""The table in a real race: no move that nobody asked for, and none lost."""

import asyncio
import random
import re
import time
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from demonrace.engine import deal
from demonrace.sdk import Strategy
from harness.races import boards_along, ending, seat
from harness.waiting import eventually
from harness.web import board_driver as driver
from harness.web.screens import button, playable_board
from tests.web.table_steps import FAN, FAN_LINE, THIEVES, THIEVES_LINE, toasts
from tests.web.table_steps import sit as sit

pytestmark = pytest.mark.slow
# The page's own timers keep their order on a busy machine.
PRESS_TWICE = """async (button, gap) => {
    button.click();
    await new Promise((resolve) => setTimeout(resolve, gap));
    button.click();
}"""


def reach(settings, line, wanted):
    """The start of a line, as far as the first board that is `wanted`."""
    return line[: [bool(wanted(board)) for board in boards_along(settings, line)].index(True)]


def played_until(settings, wanted):
    """A bot's moves, as far as the first board that is `wanted`."""
    board, moves = deal(settings["game"], settings["seed"]), []
    strategy = Strategy(random.Random(9))
    while not wanted(board):
        moves.append(strategy.choose(SimpleNamespace(piles=board.view(), legal=board.legal, base=board.base)))
        board = board.play(moves[-1])
    return moves


async def test_a_card_that_is_dragged_away_and_put_back_stays(sit):
    table = await sit(FAN)
    x, y = await table.point("t14")
    await table.page.mouse.move(x, y)
    await table.page.mouse.down()
    await table.page.mouse.move(x + 150, y - 100)
    await table.page.mouse.move(x, y)
    await table.page.mouse.up()
    assert "t14-f" in table.board.legal
    assert await table.heard() == []
    assert await table.stored() == []


async def test_a_long_press_only_shows_the_target_of_a_card_with_one_move(sit):
    table = await sit(FAN)
    sources = [move.partition("-")[0] for move in table.board.legal]
    await table.page.mouse.move(
        *await table.point(next(pile for pile in sources if sources.count(pile) == 1))
    )
    await table.page.mouse.down()
    await expect(table.page.locator(".target")).to_have_count(1)
    await table.page.mouse.up()
    await expect(table.page.locator(".target")).to_have_count(1)
    assert await table.heard() == []
    assert await table.stored() == []


async def test_a_tap_that_closes_the_waste_view_does_nothing_else(sit):
    table = await sit(THIEVES, phone=True)
    await button(table.page, "Waste").tap()
    await expect(table.page.locator(".board-waste")).to_be_visible()
    await table.page.touchscreen.tap(*await table.point("s"))
    await expect(table.page.locator(".board-waste")).to_be_hidden()
    assert await table.stored() == []


@pytest.mark.parametrize("gap_ms", [180, 400])
async def test_a_double_tap_on_redeal_spends_one(sit, gap_ms):
    settings = {"game": "demon-fan-hard", "seed": "hd32", "undo": "safe"}
    moves = played_until(
        settings, lambda board: "redeal" in board.legal and "redeal" in board.play("redeal").legal
    )
    table = await sit(settings, moves)
    await table.page.get_by_role("button", name="Redeal").evaluate(PRESS_TWICE, gap_ms)
    assert await table.stored() == ["redeal"]


async def test_a_double_tap_on_restart_only_asks(sit):
    table = await sit({**FAN, "undo": "free"}, FAN_LINE[:2])
    await button(table.page, "Restart").evaluate(PRESS_TWICE, 100)
    assert await table.stored() == []


async def test_undo_acts_just_after_a_flick(sit):
    move = next(move for move in boards_along(FAN, [])[0].legal if "-t" in move)
    table = await sit({**FAN, "undo": "free"}, phone=True)
    (x, y), (to_x, to_y) = [await table.point(pile) for pile in move.split("-")]
    box = await button(table.page, "Undo").bounding_box()
    flick = [{"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4} for step in range(5)]
    undo = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touches = [("Start", flick[:1]), *(("Move", [point]) for point in flick[1:]), ("End", [])]
    devtools = await table.page.context.new_cdp_session(table.page)
    now = time.time()
    for index, (kind, points) in enumerate([*touches, ("Start", [undo]), ("End", [])]):
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": now + index * 0.012}
        await devtools.send("Input.dispatchTouchEvent", event)
    await driver.settled(table.page, 2)
    assert await table.stored() == [move, "undo"]


@pytest.mark.parametrize("gap_s", [0, 0.15])
async def test_every_tap_on_the_stock_draws_and_only_one_after_a_pause_redeals(sit, gap_s):
    table = await sit(THIEVES, ["draw"] * 3)
    assert len(table.board.view()["s"]) == 42
    table.network.delay_s = 0.2
    point = await table.point("s")
    for _ in range(51 if gap_s else 1):
        await asyncio.gather(
            table.page.mouse.click(*point, click_count=1 if gap_s else 51), asyncio.sleep(gap_s)
        )
    await driver.settled(table.page)
    await expect(table.page.locator(".board")).to_have_attribute("data-seq", "45")
    await table.click_twice("s", 0, after_s=1)
    assert await table.stored() == ["draw"] * 42 + ["redeal", "draw"]


def banks_twice(board, pile):
    move = f"{pile}-f"
    return move in board.legal and move in board.play(move).legal and board.view()[pile][-2] != "??"


async def test_with_the_link_cut_a_waiting_card_that_is_tapped_again_moves_once(sit, pages):
    settings, line = ending("thieves-won-from-tableau")
    columns = [f"t{number}" for number in range(1, 10)]
    moves = reach(
        settings, line, lambda board: board.can_undo and any(banks_twice(board, p) for p in columns)
    )
    pile = next(pile for pile in columns if banks_twice(boards_along(settings, moves)[-1], pile))
    # Nothing can be foreseen of an undo, so the card behind it has to wait.
    detour = next(move for move in boards_along(settings, moves)[-1].legal if pile not in move)
    table = await sit({**settings, "undo": "free"}, [*moves, detour])
    pages.allow_outage()
    table.network.refusing = True
    table.network.cut()
    await driver.click(table.page, "undo")
    x, y = await table.point(pile)
    await table.page.mouse.click(x - 15, y)
    await expect(table.page.locator(".lifted")).to_have_count(1)
    await table.page.mouse.click(x + 15, y)
    table.network.refusing = False
    assert await table.stored() == ["undo", f"{pile}-f"]


@pytest.mark.parametrize(("gap_s", "banked"), [(0.36, 2), (0.22, 1)])
async def test_two_clicks_on_the_waste_bank_two_cards_and_a_double_click_one(sit, gap_s, banked):
    table = await sit(THIEVES, reach(THIEVES, THIEVES_LINE, lambda board: banks_twice(board, "w")))
    await table.click_twice("w", gap_s)
    assert await table.stored() == ["w-f"] * banked


async def test_a_double_tap_leaves_the_card_that_it_turns_up(sit):
    table = await sit(FAN)
    await table.click_twice("t14", 0.3)
    assert await table.heard() == ["bank"]
    assert await table.stored() == ["t14-f"]


async def test_two_quick_taps_on_one_place_with_a_drag_between_them_are_both_meant(sit):
    settings, line = ending("stuck-no-undo")
    table = await sit(settings, line[:85])
    assert line[85:89] == ["t5-f", "t3-t4", "t5-t4", "t5-f"]
    devtools = await table.page.context.new_cdp_session(table.page)
    place, now = await table.point("t5"), time.time()
    for source, target in [(None, None), ("t3", "t4"), ("t5", "t4"), (None, None)]:
        await driver.settled(table.page)
        path = [await table.point(pile) if pile else place for pile in (source, target, target)]
        for kind, (x, y) in zip(("mousePressed", "mouseMoved", "mouseReleased"), path, strict=True):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": now}
            await devtools.send("Input.dispatchMouseEvent", event)
    assert await table.stored() == line[85:89]


async def test_moves_that_are_under_way_when_the_link_breaks_are_each_stored_once(sit, pages):
    table = await sit(THIEVES)
    pages.allow_outage()
    table.network.lose_answers()
    await table.page.mouse.click(*await table.point("s"), click_count=3)

    async def have_landed():
        return seat(await table.host.do("sync"), table.ada)["moves"] == 3

    await eventually(have_landed)
    table.network.hold()
    await table.page.mouse.click(*await table.point("s"), click_count=2)
    table.network.cut()
    await driver.settled(table.page, 5)
    assert await table.heard() == ["draw"] * 5
    assert await table.stored() == ["draw"] * 5


async def test_bank_all_is_one_request_and_survives_the_loss_of_its_answer(sit, pages):
    table = await sit(FAN)
    run, board = [], table.board
    while move := next((move for move in board.legal if move.endswith("-f")), None):
        run.append(move)
        board = board.play(move)
    assert len(run) > 1
    pages.allow_outage()
    lost = table.network.cut_before_answer(b'"banked"')
    await button(table.page, "Bank all").click()
    await lost
    await driver.settled(table.page, len(run))
    assert await driver.piles(table.page) == board.view()
    assert await table.stored() == run


async def test_a_redeal_too_early_names_and_lights_a_card_that_can_move(sit):
    table = await sit(FAN)
    await table.page.get_by_role("button", name="Redeal").click()
    lit = table.page.locator(".lit")
    pile = await lit.get_attribute("data-in")
    assert pile not in table.blocked()
    label = await table.page.locator(f'[data-pile="{pile}"]').get_attribute("aria-label")
    name = re.search(r"\w+ of \w+", label)[0]
    await expect(toasts(table.page)).to_have_text([f"You cannot redeal yet: the {name} can still move."])
    assert await table.heard() == ["miss"]
    await driver.play(table.page, FAN_LINE[:1])
    await expect(lit).to_have_count(0)


async def test_keys_work_under_any_layout(sit):
    table = await sit({**FAN, "undo": "free"})
    devtools = await table.page.context.new_cdp_session(table.page)

    async def press(key, code):
        for kind in "keyDown", "keyUp":
            await devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})
        await driver.settled(table.page)

    for key, code in ('"', "Digit3"), ("é", "Digit2"), ("7", "Numpad7"):
        await press(key, code)
        await expect(table.page.locator(f'[data-pile="t{code[-1]}"]')).to_be_focused()
    # Under Dvorak, the key in the place of B is X, and U is in the place of F.
    await press("x", "KeyB")
    assert await table.heard() == []
    await press("\N{CYRILLIC SMALL LETTER I}", "KeyB")
    await press("u", "KeyF")
    *run, last = await table.heard()
    assert (set(run), last) == ({"bank"}, "undo")


async def test_tab_brings_the_focus_ring_to_the_table(sit):
    table = await sit(FAN)
    await table.tap("t14")
    pile = table.page.locator('[data-pile="t14"]')
    await expect(pile).to_have_css("outline-style", "none")
    await button(table.page, "Undo").focus()
    await table.page.keyboard.press("Shift+Tab")
    await expect(pile).to_be_focused()
    await expect(pile).to_have_css("outline-style", "solid")


async def test_a_slow_link_is_shown_until_it_mends(sit):
    table = await sit(THIEVES)
    sign = playable_board(table.page).get_by_text("Slow connection")
    await expect(sign).to_be_hidden()
    table.network.delay_s = 0.15
    await driver.play(table.page, ["draw"] * 3)
    await expect(sign).to_be_visible()
    table.network.delay_s = 0
    while await sign.is_visible():
        await driver.play(table.page, ["draw"])
