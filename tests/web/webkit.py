"""Runs Debian's WebKitGTK on a display of its own, and drives it by WebDriver."""

import asyncio
import contextlib
import json
import os
import shutil
import socket
import subprocess
import urllib.request

from harness.waiting import PATIENCE_S, eventually

_INSTALL = """apt-get update -qq
apt-get -o DPkg::Lock::Timeout=300 install -qq --no-install-recommends webkit2gtk-driver xvfb xauth"""
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def is_available():
    """It is installed if it can be."""
    programs = "WebKitWebDriver", "xvfb-run"
    if not all(map(shutil.which, programs)) and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["sh", "-c", _INSTALL], check=True, capture_output=True)
    return all(map(shutil.which, programs))


@contextlib.asynccontextmanager
async def launch(folder):
    """Gives a `Tab`. WebKit keeps its files and its log in the folder."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with (folder / "webkit.log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            *("xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"),
            env={"PATH": os.environ["PATH"], "HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        tab = Tab(f"http://127.0.0.1:{port}/session")
        await eventually(tab.start, 6 * PATIENCE_S)
        yield tab
    finally:
        # The display, the driver and the browser are all in its group.
        os.killpg(process.pid, 15)
        await process.wait()


class Tab:
    """It has what a race needs of `firefox.Tab`."""

    def __init__(self, address):
        self._address = address

    async def start(self):
        with contextlib.suppress(OSError):
            self._address += "/" + (await self._ask("", capabilities={}))["sessionId"]
            return True

    async def goto(self, url):
        await self._ask("/url", url=url)

    async def evaluate(self, function, argument=None):
        return await self._ask("/execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    async def until(self, expression):
        return await eventually(lambda: self.evaluate(f"() => {expression}"), 2 * PATIENCE_S)

    async def drag(self, *points):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        down, up = ({"type": way, "button": 0} for way in ("pointerDown", "pointerUp"))
        await self._act("pointer", first, down, *rest, up)

    async def type(self, keys):
        await self._act("key", *({"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")))

    async def _act(self, device, *actions):
        await self._ask("/actions", actions=[{"type": device, "id": device, "actions": actions}])

    async def _ask(self, path, **body):
        def post():
            with _DIRECT.open(self._address + path, json.dumps(body).encode(), 6 * PATIENCE_S) as answer:
                return json.load(answer)["value"]

        return await asyncio.to_thread(post)
