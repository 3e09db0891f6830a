"""What the benchmarks in a real browser share: a node, its Redis and Chromium, all on loopback."""

import contextlib
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.async_api import async_playwright

from harness.client import Client
from harness.nodes import NodeProcess, Nodes
from harness.redis_process import RedisProcess
from harness.web import chromium
from harness.web.pages import Pages


@dataclass
class Room:
    """A new room. Its `host` is a raw client that starts the race and does not play."""

    node: NodeProcess
    pages: Pages
    host: Client

    async def start(self) -> None:
        await self.host.do("start")
        await self.host.expect("board")
        await self.host.do("resign")

    async def racers(self) -> dict[str, Any]:
        """The room's entries for its players, by name, and for its pacers, by id."""
        players = (await self.host.do("sync"))["players"]
        return {entry["player" if entry["kind"] == "ghost" else "name"]: entry for entry in players}


@contextlib.asynccontextmanager
async def open_room(**settings: object) -> AsyncIterator[Room]:
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        nodes = Nodes(stack.enter_context(RedisProcess(folder, durable=True)).url, folder)
        stack.push_async_callback(nodes.close)
        node = await nodes.spawn()
        playwright = await stack.enter_async_context(async_playwright())
        browser = await stack.enter_async_context(await chromium.launch(playwright))
        host = await Client.open(node.ws)
        stack.push_async_callback(host.drop)
        await host.do("hello", name="Host")
        await host.do("create", settings={"grace_s": 3600, **settings})
        yield Room(node, Pages(browser), host)
