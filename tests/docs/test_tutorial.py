"""The tutorial shows what a real server does."""

import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness.waiting import PATIENCE_S, eventually

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
IDS = {"player", "host", "token", "code", "id"}
TIMES = {"server_time", "starts_at", "time_ms"}


def blocks(language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL))


def as_shown(real, shown, ids, key=None):
    """`real` with the page's ids and times, less what the page leaves out. `ids` pairs them as they come."""
    if isinstance(real, dict) and isinstance(shown, dict):
        kept = {name: real[name] for name in real if name in shown or "…" not in shown}
        if real.get("type") == "error":
            ids = {real["code"]: real["code"]}
        fields = {name: as_shown(value, shown.get(name), ids, name) for name, value in kept.items()}
        return fields | ({"…": None} if "…" in shown else {})
    if isinstance(real, list) and isinstance(shown, list) and len(real) == len(shown):
        return [as_shown(*pair, ids) for pair in zip(real, shown, strict=True)]
    if key in IDS and isinstance(real, str):
        return ids.setdefault(real, shown)
    return shown if key in TIMES and isinstance(real, int) else real


async def take(client, type):
    """The next frame, passing over the pushes that the page says it leaves out."""
    while True:
        await eventually(lambda: client.frames)
        frame = client.frames.pop(0)
        if frame.get("re") or frame["type"] == type or frame["type"] not in ("room", "progress"):
            return frame


async def test_the_transcript_is_what_a_server_says(server, connect):
    client, ids, seen = await connect(server), {}, []
    for mark, text in re.findall(r"^(\S) (.*(?:\n .*)*)", blocks("text"), re.MULTILINE):
        if mark == "✂":
            assert (await take(client, "moved"))["type"] == "moved"
            await client.drop()
            client = await connect(server)
        elif mark == "→":
            for real, shown in ids.items():
                text = text.replace(shown, real)
            await client.socket.send(text)
        else:
            shown = json.loads(text.replace("…", '"…": null'))
            assert as_shown(await take(client, shown["type"]), shown, ids) == shown
            seen.append(shown["type"])
    assert {"welcome", "room", "board", "moved", "error", "finished", "results"} <= set(seen)


async def test_the_lines_to_paste_play_a_move(server):
    pipe = asyncio.subprocess.PIPE
    shell = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "websockets", server.ws, stdin=pipe, stdout=pipe
    )
    try:
        async with asyncio.timeout(PATIENCE_S):
            await shell.stdout.readuntil(b"Connected")
            shell.stdin.write(blocks("json").encode())
            await shell.stdout.readuntil(b'"type":"moved"')
            assert b'"score":1,' in await shell.stdout.readline()
            shell.stdin.close()
            assert await shell.wait() == 0
    finally:
        if shell.returncode is None:
            shell.kill()
            await shell.wait()


@pytest.mark.slow
def test_the_test_of_a_client_passes_in_an_empty_folder(tmp_path):
    (tmp_path / "test_client.py").write_text(blocks("python"))
    run = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True)
    assert re.search(r"= 2 passed in ", run.stdout), run.stdout + run.stderr
