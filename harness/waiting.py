"""Waiting for a condition that announces itself with no event."""

import asyncio
import inspect

PATIENCE_S = 10


async def eventually(check, timeout=PATIENCE_S):
    """Call `check`, which may be async, until it gives something true, and return that."""
    async with asyncio.timeout(timeout):
        while True:
            value = check()
            if inspect.isawaitable(value):
                value = await value
            if value:
                return value
            await asyncio.sleep(0.02)
