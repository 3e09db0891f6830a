"""Both SDKs send what the recorded player sent, and after each step know what the server knew."""

import contextlib
import json

import msgspec
import pytest

from demonrace.sdk import Refused, connect
from tests.javascript.conftest import js as js
from tests.javascript.conftest import node_js as node_js
from tests.transcripts.transcript import FOLDER, Playback, summary

TRANSCRIPTS = ["race-and-rematch", "lost-connections"]


class PythonPlayer:
    def __init__(self, address, stack):
        self._address, self._stack = address, stack

    async def do(self, action, *arguments):
        try:
            if action == "join":
                self._client = await self._stack.enter_async_context(connect(self._address, name="Ada"))
                self._race = await self._client.join(*arguments)
            elif action != "wait":
                await getattr(self._race, action)(*arguments)
        except Refused as refusal:
            return refusal.code
        return None

    async def knows(self):
        await self._client.ping()
        return msgspec.to_builtins([self._race.room, self._race.board, self._race.last_results])


class JavaScriptPlayer:
    def __init__(self, address, js):
        self._address, self._js = address, js

    async def do(self, action, argument=None):
        calls = {
            "join": f"(client = new Client({self._address!r}, {{ name: 'Ada' }})).join({argument!r})",
            "play": f"client.play({argument!r})",
            "resign": "client.ask({ type: 'resign' })",
            "wait": "{}",
        }
        return (await self._js(calls[action])).get("thrown")

    async def knows(self):
        return await self._js(
            "client.ask({ type: 'ping' }).then(() => [client.room, client.board, client.results])"
        )


async def follow(name, playback, player):
    for number, line in enumerate((FOLDER / f"{name}.jsonl").read_text().splitlines(), 1):
        step = json.loads(line)
        await playback.advance(step["frames"])
        assert (await player.do(*step["do"]), playback.faults) == (step["refused"], []), f"line {number}"
        assert summary(*await player.knows()) == step["true"], f"line {number}"
        assert not playback.frames, f"line {number}"


@pytest.mark.parametrize("name", TRANSCRIPTS)
async def test_the_python_sdk_follows(name):
    async with Playback().serving() as playback, contextlib.AsyncExitStack() as stack:
        await follow(name, playback, PythonPlayer(playback.address, stack))


@pytest.mark.slow
@pytest.mark.parametrize("name", TRANSCRIPTS)
async def test_the_javascript_client_follows(name, js):
    async with Playback().serving() as playback:
        await follow(name, playback, JavaScriptPlayer(playback.address, js))
        await js("client.close()")
