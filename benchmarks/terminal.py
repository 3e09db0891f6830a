"""The same play in a browser and in two terminals, one on a slow link. Exits 1 if they differ by 2%."""

import argparse
import asyncio
import sys
import tempfile
import time
from pathlib import Path

from demonrace.terminal.app import Terminal
from demonrace.terminal.identity import Identity
from demonrace.terminal.transfers import Spot, Transfer, transfers
from harness.relay import Relay
from harness.terminal import Driver
from harness.waiting import eventually
from harness.web.board_driver import BOARD
from harness.web.screens import enter

from . import link
from .browser import open_room

POLL_S = 0.002
# Driving a browser takes several calls for each move, so its player acts later than the terminal's.
# So we note how long each player really took, and take off what is over the time to think.
STOPWATCH = """(selector) => {
    let [shownAt, pressedAt, wasIdle] = [0, 0, false];
    window.thought = 0;
    addEventListener("pointerup", (event) => (pressedAt = event.timeStamp), true);
    new MutationObserver(() => {
        const isIdle = document.querySelector(selector)?.dataset.idle === "true";
        if (isIdle && !wasIdle) shownAt = performance.now();
        if (wasIdle && !isIdle && pressedAt > shownAt) window.thought += (pressedAt - shownAt) / 1000;
        wasIdle = isIdle;
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-idle"] });
}"""


def type_move(driver: Driver, move: str) -> None:
    """Pick up, choose the size of the packet if there is a choice, and name the target."""
    if (transfer := Transfer.read(move)) is None:
        driver.types("enter" if move == "bank" else "space")
        return
    counts = sorted({other.count for other in transfers(driver.board, Spot(transfer.source))}, reverse=True)
    target = driver.keys.get(transfer.target, "enter")
    driver.types(driver.keys[transfer.source].upper(), *["down"] * counts.index(transfer.count), target)


async def play(server: str, code: str, name: str, steps: list[tuple[str, int]], think_s: float) -> float:
    """Play as `link.play` does in a browser, and give the seconds spent thinking."""
    with tempfile.TemporaryDirectory() as folder:
        app = Terminal(Identity(Path(folder) / "terminal.json"), room=code, server=server, name=name)
        async with app.run_test(size=(80, 24)) as pilot:
            driver, played, thought = Driver(pilot), 0, 0.0
            await driver.until(lambda: app.page)
            for move, count in steps:
                while not driver.shows(played):  # noqa: ASYNC110
                    await asyncio.sleep(POLL_S)
                shown_at = time.monotonic()
                await asyncio.sleep(think_s)
                thought += time.monotonic() - shown_at
                type_move(driver, move)
                played += count
            await driver.until(lambda: driver.board.status == "won")
    return thought


async def measure(game: str, seed: str, think_s: float, round_trip_ms: int) -> bool:
    """Print a race's row, and say whether it meets the target."""
    steps = link.decisions(game, seed)
    async with open_room(game=game, seed=seed) as room, Relay(room.node.port) as relay:

        async def all_are_in() -> bool:
            return len(await room.racers()) == 4

        relay.delay_s = round_trip_ms / 2000
        page = await enter(room.pages, room.node, room.host, "A")
        await page.evaluate(STOPWATCH, BOARD)
        async with asyncio.TaskGroup() as players:
            terminals = [
                players.create_task(play(site.ws, room.host.room["code"], name, steps, think_s))
                for name, site in (("B", room.node), ("C", relay))
            ]
            await eventually(all_are_in, 60)
            await room.start()
            await link.play(page, steps, think_s)
        racers = await room.racers()
        thoughts = [await page.evaluate("window.thought"), *(task.result() for task in terminals)]
    assert {racers[name]["status"] for name in "ABC"} == {"won"}
    late = [thought - think_s * len(steps) for thought in thoughts]
    browser, near, far = (racers[name]["time_ms"] / 1000 - s for name, s in zip("ABC", late, strict=True))
    gaps: list[float] = [near / browser - 1, far / near - 1]
    times = f"{browser:.1f} s | {near:.1f} s ({gaps[0]:+.1%}) | {far:.1f} s ({gaps[1]:+.1%})"
    print(f"| `{game}` | {len(steps)} | {times} | {', '.join(f'{s:.1f}' for s in late)} s |", flush=True)
    return max(map(abs, gaps)) < link.MOST_COST


async def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark terminal", description=__doc__)
    parser.add_argument("--game", nargs="+", default=link.GAMES)
    parser.add_argument("--seed", default="link")
    parser.add_argument("--think", type=float, default=1, metavar="SECONDS")
    parser.add_argument("--round-trip", type=int, default=150, metavar="MS")
    options = parser.parse_args()
    print(f"| game | decisions | browser | terminal | terminal at {options.round_trip} ms | taken off |")
    print("| --- " * 6 + "|")
    if not all(
        [await measure(game, options.seed, options.think, options.round_trip) for game in options.game]
    ):
        sys.exit("The times differ by more than the target.")


if __name__ == "__main__":
    asyncio.run(main())
