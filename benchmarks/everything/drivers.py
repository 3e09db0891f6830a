"""Three ways to send the same requests. With each, `hello` opens a new connection."""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from demonrace import sdk
from demonrace.protocol.codec import JSON
from harness.client import Client

Fields = dict[str, Any]


class Driver(NamedTuple):
    ask: Callable[[Fields], Awaitable[Fields]]
    pid: int = os.getpid()


@asynccontextmanager
async def _socket(url: str) -> AsyncIterator[Driver]:
    clients: list[Any] = []

    async def ask(request: Fields) -> Fields:
        if request["type"] == "hello":
            await asyncio.gather(*(client.drop() for client in clients))
            clients[:] = [await Client.open(url)]
        answer: Fields = await clients[0].do(request.pop("type"), **request)
        return answer

    yield Driver(ask)
    await clients[0].drop()


@asynccontextmanager
async def _python(url: str) -> AsyncIterator[Driver]:
    """Each of the SDK's methods is this one call, with a request that it has built."""
    client: sdk.Client

    async def ask(request: Fields) -> Fields:
        nonlocal client
        if request["type"] == "hello":
            await stack.aclose()
            client = await stack.enter_async_context(
                sdk.connect(url, name=request["name"], token=request.get("token"))
            )
            return {"player": client.player}
        answer: Fields = msgspec.to_builtins(
            await client._session.ask(JSON.decode_request(json.dumps(request)))
        )
        return answer

    async with AsyncExitStack() as stack:
        yield Driver(ask)


@asynccontextmanager
async def _javascript(url: str) -> AsyncIterator[Driver]:
    command = "node", "--experimental-websocket", "--no-warnings", Path(__file__).with_name("driver.js"), url
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, limit=2**27)
    assert process.stdin
    assert process.stdout
    requests, answers = process.stdin, process.stdout

    async def ask(request: Fields) -> Fields:
        requests.write(json.dumps(request).encode() + b"\n")
        answer: Fields = json.loads(await answers.readline())
        return answer

    try:
        yield Driver(ask, process.pid)
    finally:
        requests.close()
        await process.wait()


DRIVERS: dict[str, Callable[[str], AbstractAsyncContextManager[Driver]]] = {
    "socket": _socket,
    "Python": _python,
    "JavaScript": _javascript,
}
