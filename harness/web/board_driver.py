"""Plays moves on a page's board as a person would: by click, drag, touch or keyboard.

Each of `click`, `drag`, `touch` and `keyboard` makes the gesture for one move and returns at once.
`play` makes a whole line, each move as soon as the board can take it. Turn off "aces go up by themselves"
before playing a recorded line, or the board will get ahead of it.
"""

import asyncio
import re

from harness.waiting import PATIENCE_S

BOARD = ".board[role=application]"

# Cards may be in flight, so this reads where they are headed, as the board does. Successive moves aim at
# different sides of a card, because two quick taps on one spot count as a double tap. The waste's top
# card shifts sideways, so there they aim at different heights too.
_AIM = """([selector, pile, count]) => {
    const root = document.querySelector(selector);
    const cards = [...root.querySelectorAll(`[data-in="${pile}"]`)]
        .sort((a, b) => a.dataset.index - b.dataset.index);
    const slot = root.querySelector(`[data-pile="${pile}"] .board-slot`).getBoundingClientRect();
    const origin = root.getBoundingClientRect();
    const corner = (card) => new DOMMatrix(card.style.transform).transformPoint(origin);
    const { x, y } = cards.length ? corner(cards.at(-count)) : slot;
    const strip = count > 1 ? corner(cards.at(1 - count)).y - y : slot.height;
    const side = root.dataset.played % 2 ? 0.25 : 0.75;
    return {
        tap: [x + slot.width * side, y + strip * (pile === "w" ? side : 0.5)],
        grip: [x + slot.width / 2, y + strip / 2],
    };
}"""


def _read(move):
    """The source, the pile to aim at and the number of cards, or None for a move that is a word."""
    match = re.fullmatch(r"(\w+)-(f|t\d+)(?:x(\d+))?", move)
    return match and (match[1], "f1" if match[2] == "f" else match[2], int(match[3] or 1))


async def aim(page, pile, count=1):
    """Points on the card that is `count` from a pile's top: `tap` to tap it, and `grip` to drag it."""
    return await page.evaluate(_AIM, [BOARD, pile, count])


async def _data(page, name):
    return await page.locator(BOARD).get_attribute(f"data-{name}")


async def seq(page):
    """The number of the last move that has taken effect."""
    return int(await _data(page, "seq"))


async def legal(page):
    """All the legal moves, or while moves are under way those that are sure."""
    return (await _data(page, "legal")).split()


async def settled(page, number=None):
    """Wait until no move is under way, and the board is at move `number` if one is given."""
    at = "" if number is None else f'[data-seq="{number}"]'
    await page.locator(f'{BOARD}[data-idle="true"]{at}').wait_for(state="attached")


async def piles(page):
    """The piles as they are shown, in the protocol's notation."""
    return await page.evaluate(
        """() => {
            const root = document.querySelector(".board");
            const piles = {};
            for (const { dataset } of root.querySelectorAll("[data-pile]")) piles[dataset.pile] = [];
            for (const { dataset } of root.querySelectorAll("[data-in]")) {
                piles[dataset.in][dataset.index] = dataset.card;
            }
            return piles;
        }"""
    )


async def _tap_plays(page, move):
    """Whether a tap is sure to play this move: it banks, or the card has no other."""
    source, target, count = _read(move)
    if target == "f1":
        return True
    shown = await page.locator(BOARD).evaluate("board => ({ ...board.dataset })")
    rivals = [
        other for other in map(_read, shown["legal"].split()) if other and other[::2] == (source, count)
    ]
    return shown["idle"] == "true" and len(rivals) == 1


def _control(page, name):
    """A button, once it takes a press."""
    return page.locator(f'{BOARD} [data-control="{name}"]:not([aria-disabled])')


async def _press(page, move, tap):
    """Play a move that is a word."""
    if move == "draw":
        await tap(*(await aim(page, "s"))["tap"])
        return
    for _ in range(2 if move == "restart" else 1):
        box = await _control(page, move).bounding_box()
        await tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def _path(page, move):
    source, target, count = _read(move)
    start = (await aim(page, source, count))["grip"]
    return start, (await aim(page, target))["grip"]


async def click(page, move):
    """Click the card; or, if it has several targets, right-click it and click the one that is meant."""
    if not _read(move):
        await _press(page, move, page.mouse.click)
        return
    source, target, count = _read(move)
    card = (await aim(page, source, count))["tap"]
    if await _tap_plays(page, move):
        await page.mouse.click(*card)
    else:
        await page.mouse.click(*card, button="right")
        await page.mouse.click(*(await aim(page, target))["tap"])


async def drag(page, move):
    """Drag with the mouse. The move need not be legal."""
    if not _read(move):
        await _press(page, move, page.mouse.click)
        return
    start, end = await _path(page, move)
    await page.mouse.move(*start)
    await page.mouse.down()
    await page.mouse.move(*end)
    await page.mouse.up()


async def touch(page, move):
    """Tap the card, or drag it with a finger if it has several targets. The context needs `has_touch`."""
    if not _read(move):
        await _press(page, move, page.touchscreen.tap)
    elif await _tap_plays(page, move):
        source, _, count = _read(move)
        await page.touchscreen.tap(*(await aim(page, source, count))["tap"])
    else:
        start, end = await _path(page, move)
        devtools = await page.context.new_cdp_session(page)
        for kind, points in ("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []):
            fingers = [{"x": x, "y": y} for x, y in points]
            await devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        await devtools.detach()


async def _press_until(page, key, script, wanted):
    for _ in range(60):
        if await page.evaluate(script) == wanted:
            return
        await page.keyboard.press(key)
    raise AssertionError(f"{key} never led to {wanted}")


async def keyboard(page, move):
    """Use keys alone. The focus has to be on the board, as it is when a race starts."""
    if move == "restart":
        await _press_until(page, "Tab", "document.activeElement.dataset.control", move)
        for _ in range(2):
            await _control(page, move).press("Enter")
    elif not _read(move):
        if move == "redeal":
            await _control(page, move).wait_for()
        await page.keyboard.press(move[0])
    else:
        source = _read(move)[0]
        if source[0] == "t":
            await page.keyboard.press(str(min(9, int(source[1:]))))
        await _press_until(page, "ArrowRight", "document.activeElement.dataset.pile", source)
        if not move.endswith("-f"):
            await settled(page)
            await page.keyboard.press("Space")
            await _press_until(page, "ArrowRight", f"document.querySelector('{BOARD}').dataset.choice", move)
        await page.keyboard.press("Enter")


# The board may be gone once the last move of a race is stored, and then there is nothing left to wait for.
_UNTIL = """([selector, played, move]) => new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
        const data = document.querySelector(selector)?.dataset;
        const isReady = data?.idle === "true" || data?.legal.split(" ").includes(move);
        if (data && !(data.played >= played && isReady)) return;
        observer.disconnect();
        resolve();
    }
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-idle"] });
    check();
})"""


async def ready(page, played, move=None):
    """Wait until `played` moves have been played, and have taken effect unless `move` is sure already."""
    try:
        await asyncio.wait_for(page.evaluate(_UNTIL, [BOARD, played, move]), 2 * PATIENCE_S)
    except TimeoutError:
        raise AssertionError(f"The board never took move {played}.") from None


async def play(page, moves, by=click):
    """Play each move with the gesture `by`, and wait until the last has taken effect."""
    await settled(page)
    first = await seq(page)
    for played, move in enumerate(moves, first):
        await ready(page, played, move)
        await by(page, move)
    await ready(page, first + len(moves))
