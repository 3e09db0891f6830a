"""Gives a page `/static/built/parts.js` and `parts.css`: the board and more, without the screens."""

import functools
import subprocess
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_ENTRIES = {"js": "tests/web/parts.js", "css": "clients/demonrace/web/board/board.css"}


@functools.cache
def _bundle(entry):
    command = [_ROOT / "node_modules/.bin/esbuild", entry, "--bundle", "--format=esm", "--loader:.ftl=text"]
    return subprocess.run(command, cwd=_ROOT, check=True, capture_output=True).stdout


async def serve_parts(page):
    def answer(route):
        suffix = route.request.url.rpartition(".")[2]
        kind = "text/css" if suffix == "css" else "text/javascript"
        return route.fulfill(body=_bundle(_ENTRIES[suffix]), content_type=f"{kind}; charset=utf-8")

    await page.route("**/static/built/parts.*", answer)
