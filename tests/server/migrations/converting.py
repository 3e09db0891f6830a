"""Runs the migration as a starting node does, with no node."""

from contextlib import aclosing

from demonrace.server.config import Config
from demonrace.server.wiring import Services


async def convert(url):
    async with aclosing(Services(Config(redis=url))) as services:
        await services.open(convert=True)
