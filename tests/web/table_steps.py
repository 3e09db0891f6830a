"""A player's page in a real race, for the tests of the table."""

import asyncio
import time
from dataclasses import dataclass

import pytest
from playwright.async_api import Page

from demonrace.engine import Board
from harness.client import Client
from harness.nodes import Node
from harness.races import boards_along, ending, gather, play, record_of, standing, start
from harness.relay import Relay
from harness.web import board_driver as driver
from harness.web.screens import link, open_as

FAN, FAN_LINE = ending("fan-won")
THIEVES, THIEVES_LINE = ending("thieves-won-from-waste")
FREEZE = "Too many misses"

HEAR = 'window.played = []; addEventListener("played", ({ detail }) => played.push(detail))'


@dataclass
class Table:
    """Ada's page in a race. `board` is the engine's, as it was when the page opened."""

    page: Page
    network: Relay
    board: Board
    before: int
    server: Node
    host: Client
    ada: Client

    async def stored(self):
        """End the race, and give the moves that the page has added to its record."""
        await driver.settled(self.page)
        await self.host.do("end")
        record = await record_of(self.server, await self.host.expect("results"))
        return [move for _, move in standing(record, self.ada)["log"]][self.before :]

    async def heard(self):
        return await self.page.evaluate("played")

    async def point(self, pile):
        return (await driver.aim(self.page, pile))["grip"]

    async def tap(self, pile):
        await self.page.mouse.click(*await self.point(pile))

    async def click_twice(self, pile, gap_s, after_s=0):
        """The events bear their own times, so the gap is exact however slowly they arrive."""
        x, y = await self.point(pile)
        devtools = await self.page.context.new_cdp_session(self.page)
        for at in (now := time.time() + after_s), now + gap_s:
            await driver.settled(self.page)
            event = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": at}
            kinds = "mousePressed", "mouseReleased"
            await asyncio.gather(
                *(devtools.send("Input.dispatchMouseEvent", {"type": k, **event}) for k in kinds)
            )

    def blocked(self):
        """The piles of the tableau whose top card has no move."""
        sources = {move.partition("-")[0] for move in self.board.legal}
        return [
            pile
            for pile, cards in self.board.view().items()
            if cards and pile[0] == "t" and pile not in sources
        ]


@pytest.fixture
def sit(pages, server, connect, relay):
    """`await sit(settings, moves)` gives the table after those moves. The keywords are for the page."""

    async def sit(settings, moves=(), **options):
        host, ada = await gather(connect, [server], "Host", "Ada", **settings)
        await start(host, ada)
        await play(ada, moves)
        network = await relay(server)
        page = await open_as(pages, link(network, host), "Ada", token=ada.token, **options)
        await driver.settled(page, len(moves))
        await page.evaluate(HEAR)
        return Table(page, network, boards_along(settings, moves)[-1], len(moves), server, host, ada)

    return sit


def toasts(page):
    return page.locator(".toast")
