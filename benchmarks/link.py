"""The same play in two browsers in one race, on loopback and on a slow link. Exits 1 if that costs 2%."""

import argparse
import asyncio
import sys

from playwright.async_api import Page

from demonrace.engine import Board, deal, solve
from harness.relay import Relay
from harness.web import board_driver as driver
from harness.web.screens import button, enter

from .browser import open_room

GAMES = ("demon-fan", "demons-and-thieves")
MOST_COST = 0.02


def banked(board: Board) -> Board:
    """The board after Bank all."""
    while move := next((move for move in board.legal if move.endswith("-f")), None):
        board = board.play(move)
    return board


def decisions(game: str, seed: str) -> list[tuple[str, int]]:
    """The solver's line, with Bank all wherever it does the same. Each comes with its number of moves."""
    line = solve(game, seed) or sys.exit(f"The solver cannot win {game} on the seed {seed}.")
    boards = [deal(game, seed)]
    for move in line:
        boards.append(boards[-1].play(move))
    steps, at = [], 0
    while at < len(line):
        after = banked(boards[at])
        run = after.score - boards[at].score
        is_run = run > 1 and boards[at + run].view() == after.view()
        steps.append(("bank", run) if is_run else (line[at], 1))
        at += steps[-1][1]
    return steps


async def play(page: Page, steps: list[tuple[str, int]], think_s: float) -> None:
    """Thinking starts only when the last move's result shows, which is the play that a link hurts most."""
    await driver.settled(page, 0)
    played = 0
    for move, count in steps:
        await driver.ready(page, played)
        await asyncio.sleep(think_s)
        await (button(page, "Bank all").click(force=True) if move == "bank" else driver.click(page, move))
        played += count
    await driver.ready(page, played)


async def measure(game: str, seed: str, think_s: float, round_trip_ms: int) -> bool:
    """Print a race's row, and say whether it meets the target."""
    steps = decisions(game, seed)
    async with open_room(game=game, seed=seed) as room, Relay(room.node.port) as relay:
        relay.delay_s = round_trip_ms / 2000
        pages = [
            await enter(room.pages, site, room.host, name) for name, site in [("A", room.node), ("B", relay)]
        ]
        await room.start()
        await asyncio.gather(*(play(page, steps, think_s) for page in pages))
        racers = await room.racers()
    assert racers["A"]["status"] == racers["B"]["status"] == "won"
    near, far = (racers[name]["time_ms"] / 1000 for name in "AB")
    cost: float = far / near - 1
    print(f"| `{game}` | {len(steps)} | {think_s} s | {near:.1f} s | {far:.1f} s | {cost:.1%} |", flush=True)
    return cost < MOST_COST


async def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark link", description=__doc__)
    parser.add_argument("--game", nargs="+", default=GAMES)
    parser.add_argument("--seed", default="link")
    parser.add_argument("--think", nargs="+", type=float, default=[1, 0.25], metavar="SECONDS")
    parser.add_argument("--round-trip", type=int, default=150, metavar="MS")
    options = parser.parse_args()
    print(
        f"| game | decisions | thought | loopback | {options.round_trip} ms | cost |\n" + "| --- " * 6 + "|"
    )
    races = [
        (game, options.seed, think, options.round_trip) for game in options.game for think in options.think
    ]
    if not all([await measure(*race) for race in races]):
        sys.exit("The link costs more than the target.")


if __name__ == "__main__":
    asyncio.run(main())
