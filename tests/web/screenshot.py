"""Plays a race on a real server, and saves a picture of it to the path on the command line."""

import asyncio
import sys
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright, expect

from harness.client import Client
from harness.nodes import Nodes
from harness.races import ending, gather, play, start, up_to_score
from harness.redis_process import RedisProcess
from harness.web import board_driver, chromium
from harness.web.pages import Pages
from harness.web.screens import bar, enter

SIZE = {"width": 1200, "height": 660}
RIVALS = {"Ben": 27, "Cy": 14, "Dee": 11, "Eli": 6}
MY_SCORE = 17
CHAT = {"Dee": "Where is that jack?", "Ben": "Catch me if you can"}


async def connect(node, name):
    client = await Client.open(node.ws)
    await client.do("hello", name=name)
    return client


async def photograph(pages, server, path):
    settings, moves = ending("fan-won")
    rivals = dict(zip(RIVALS, await gather(connect, [server], *RIVALS, **settings), strict=True))
    page = await enter(pages, server, rivals["Ben"], "Ada", color_scheme="dark", viewport=SIZE)
    await start(*rivals.values())
    await board_driver.play(page, up_to_score(settings, moves, MY_SCORE), by=board_driver.drag)
    for name, score in RIVALS.items():
        await play(rivals[name], up_to_score(settings, moves, score))
        await expect(bar(page, name)).to_have_attribute("aria-valuenow", str(score))
    for name, text in CHAT.items():
        await rivals[name].do("chat", text=text)
        await expect(page.get_by_text(text)).to_be_visible()
    await page.screenshot(path=path, animations="disabled")


async def main(path):
    with tempfile.TemporaryDirectory() as folder, RedisProcess(Path(folder)) as redis:
        nodes = Nodes(redis.url, Path(folder))
        try:
            async with async_playwright() as playwright, await chromium.launch(playwright) as browser:
                await photograph(Pages(browser), await nodes.start(), path)
        finally:
            await nodes.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
