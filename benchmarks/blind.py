"""Blind players race the steady pacer in a real browser. Exits 1 if one of them beats it."""

import argparse
import asyncio
import itertools
import random
import sys
import time

from playwright.async_api import Page

from demonrace.engine import deal
from harness.misses import BLIND, BLIND_MS, Keys, Table
from harness.web import board_driver as driver
from harness.web.pages import PHONE
from harness.web.screens import enter

from .browser import open_room

PACER = "pacer-steady"
KEYS = {"next": "n", "enter": "Enter", "bank": "b", "redeal": "r", "undo": "u"}

# The foot of each pile, where its top card lies.
PLACES = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) => {
    const { x, width, bottom } = pile.getBoundingClientRect();
    return [pile.dataset.pile, [x + width / 2, bottom - width / 2]];
}))"""


def events(key: str, places: dict[str, list[float]]) -> list[tuple[str, dict[str, object]]]:
    """What Chromium's DevTools protocol takes for a key press or a click."""
    if key in KEYS:
        return [("Input.dispatchKeyEvent", {"type": kind, "key": KEYS[key]}) for kind in ("keyDown", "keyUp")]
    click = {"x": places[key][0], "y": places[key][1], "button": "left", "clickCount": 1}
    return [
        ("Input.dispatchMouseEvent", {"type": kind, **click}) for kind in ("mousePressed", "mouseReleased")
    ]


async def mash(page: Page, inputs: Keys, made: list[float]) -> None:
    """Click and press keys until the board is gone, frozen or not. `made` gains the time of each.

    No input waits for the one before, so that a busy machine does not slow the player down.
    """
    await driver.settled(page)
    devtools = await page.context.new_cdp_session(page)
    due = time.monotonic()
    while places := await page.evaluate(PLACES):
        async with asyncio.TaskGroup() as group:
            for key in itertools.islice(inputs, 20):
                await asyncio.sleep(due - time.monotonic())
                for event in events(key, places):
                    group.create_task(devtools.send(*event))
                made.append(time.monotonic())
                due += BLIND_MS / 1000


async def measure(game: str, seed: str, names: list[str], relaxed: bool) -> bool:
    """Print a race's rows, and say whether the pacer beat everyone."""
    async with open_room(game=game, seed=seed, pacers=["steady"], relaxed=relaxed) as room:
        pages = [
            await enter(room.pages, room.node, room.host, f"P{index}", viewport=PHONE)
            for index in range(len(names))
        ]
        for page in pages:
            await page.evaluate("localStorage.removeItem('demonrace.aces')")
        await room.start()
        made: list[list[float]] = [[] for _ in pages]
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(
                    mash(page, BLIND[name](Table(deal(game, seed)), random.Random(seed)), times)
                )
                for page, name, times in zip(pages, names, made, strict=True)
            ]
            racers = await room.racers()
            while PACER in racers and racers[PACER]["status"] == "racing":
                await asyncio.sleep(1)
                racers = await room.racers()
            for task in tasks:
                task.cancel()
    pacer_ms = racers[PACER]["time_ms"] if PACER in racers else None
    pacer = f"{pacer_ms / 1000:.0f} s" if pacer_ms else "beaten by all"
    met = True
    for index, (name, times) in enumerate(zip(names, made, strict=True)):
        racer = racers[f"P{index}"]
        has_won = racer["status"] == "won"
        met &= not (has_won and racer["time_ms"] < (pacer_ms or float("inf")))
        result = f"won in {racer['time_ms'] / 1000:.0f} s" if has_won else f"{racer['score']} banked"
        rate = (len(times) - 1) / (times[-1] - times[0])
        print(f"| {seed} | {pacer} | {name} | {rate:.1f} | {racer['moves']} | {result} |", flush=True)
    return met


async def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark blind", description=__doc__)
    parser.add_argument("--game", default="demon-fan")
    parser.add_argument("--seed", nargs="+", default=["blind 1", "blind 2", "blind 3"])
    parser.add_argument("--player", nargs="+", choices=BLIND, default=list(BLIND), metavar="NAME")
    parser.add_argument("--relaxed", action="store_true", help="race in a room where misses are free")
    options = parser.parse_args()
    print("| seed | pacer | player | inputs a second | moves | by then |\n" + "| --- " * 6 + "|")
    if not all([await measure(options.game, seed, options.player, options.relaxed) for seed in options.seed]):
        sys.exit("Blind play beat the steady pacer.")


if __name__ == "__main__":
    asyncio.run(main())
