"""The browser client, sparred through the link."""

import pytest
from playwright.async_api import expect

from demonrace.engine import GAMES, deal
from harness.web.board_driver import click
from harness.web.screens import open_as, playable_board


@pytest.mark.slow
async def test_the_page_loads_through_the_proxy_and_comes_through_the_faults(demonrace, pages):
    trials = ["drop-after", "unknown", "unavailable-landed"]
    spar = demonrace("spar", "--port", 0, *(f"--only={trial}" for trial in trials))
    pages.allow_outage()
    page = await open_as(pages, (await spar.prints(r"http://\S+"))[0], "Ada")
    board = deal(GAMES[0], "spar 1")
    for seq in range(1 + 2 * len(trials)):  # One move to warm up, then one into each trial and one out.
        await expect(playable_board(page)).to_have_attribute("data-seq", str(seq))
        await click(page, board.legal[-1])
        board = board.play(board.legal[-1])
    assert "Passed 3 of 3." in await spar.output()
