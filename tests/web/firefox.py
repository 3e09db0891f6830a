"""Runs conda-forge's Firefox and drives it by WebDriver BiDi, since Playwright needs a build of its own."""

import asyncio
import contextlib
import itertools
import json
import os
import sys

from websockets.asyncio.client import connect

from harness import programs
from harness.waiting import PATIENCE_S, eventually

# The package does not ask for the libraries that it needs on Linux.
_PACKAGES = ["firefox>=140", *(["gtk3", "alsa-lib", "dbus"] if sys.platform == "linux" else [])]
_PREFERENCES = {
    # It can reach nothing but this machine.
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}


@contextlib.asynccontextmanager
async def launch(folder):
    """Gives a `Tab`. Firefox keeps its profile and its log in the folder."""
    program = await asyncio.to_thread(programs.download, "firefox", *_PACKAGES)
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _PREFERENCES.items())
    (folder / "user.js").write_text("\n".join(lines))
    with (folder / "firefox.log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            program,
            *("--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"),
            env={**os.environ, "HOME": str(folder), "LD_LIBRARY_PATH": str(program.parents[1] / "lib")},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        async with connect(await _address(folder, process), proxy=None, max_size=None) as socket:
            tab = Tab(socket)
            await tab.start()
            yield tab
    finally:
        # The program is a script that starts the browser, which has processes of its own.
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, 9)
        await process.wait()


async def _address(folder, process):
    def announced():
        log = (folder / "firefox.log").read_text()
        assert process.returncode is None, f"Firefox did not start:\n{log}"
        return next((word for word in log.split() if word.startswith("ws://")), None)

    return f"{await eventually(announced, 6 * PATIENCE_S)}/session"


class Tab:
    """Firefox's first tab. `faults` has the errors that its pages have logged."""

    def __init__(self, socket):
        self.faults = []
        self._socket = socket
        self._ids = itertools.count(1)

    async def start(self):
        await self._ask("session.new", capabilities={})
        await self._ask("session.subscribe", events=["log.entryAdded"])
        self._context = (await self._ask("browsingContext.getTree"))["contexts"][0]["context"]

    async def goto(self, url):
        await self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    async def evaluate(self, function, argument=None):
        """Calls a JavaScript function in the page, as Playwright does. Values travel as JSON."""
        script = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        target = {"context": self._context}
        answer = await self._ask("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    async def until(self, expression):
        return await eventually(lambda: self.evaluate(f"() => {expression}"), 2 * PATIENCE_S)

    async def drag(self, *points):
        """Presses the mouse at the first point and lets go at the last. One point makes a click."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        await self._act(
            "pointer", first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}
        )

    async def type(self, keys):
        await self._act("key", *({"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")))

    @contextlib.asynccontextmanager
    async def hidden(self):
        """Puts another tab in front for a while."""
        await self._ask("browsingContext.create", type="tab")
        await self.until("document.hidden")
        yield
        await self._ask("browsingContext.activate", context=self._context)

    async def _act(self, device, *actions):
        sources = [{"type": device, "id": device, "actions": actions}]
        await self._ask("input.performActions", context=self._context, actions=sources)

    async def _ask(self, method, **params):
        number = next(self._ids)
        await self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(await self._socket.recv())).get("id") != number:
            if message.get("params", {}).get("level") == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]
