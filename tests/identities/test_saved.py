"""What a release saved on a player's device still opens as that player.

Each file in `saved/` was written by the release in its name, and never changes. A release that saves
differently adds its own, for the same player.
"""

import contextlib
import json
import os
import pty
import subprocess
import sys
import termios
from pathlib import Path

import pytest
from playwright.async_api import expect

from harness.races import gather

SAVED = Path(__file__).with_name("saved")
NAME, PLAYER = "Zoë", "c5248c6c633e9de2af02"
# Where the samples were made. A test puts its own node and room in their place.
ADDRESS, ROOM = "127.0.0.1:46701", "4324NT"


def samples(client):
    files = sorted(SAVED.glob(f"{client}-*.json"))
    assert files
    return pytest.mark.parametrize("sample", files, ids=lambda path: path.stem)


def relocated(sample, server, host):
    text = sample.read_text(encoding="utf-8")
    return text.replace(ADDRESS, f"127.0.0.1:{server.port}").replace(ROOM, host.room["code"])


async def newcomer(host):
    room = await host.room_where(lambda room: len(room["players"]) == 2)
    [entry] = [entry for entry in room["players"] if entry["player"] != host.player]
    return entry["name"], entry["player"]


@contextlib.contextmanager
def play(home, *arguments):
    """Run `demonrace play` in a terminal that nobody watches."""
    environment = {"HOME": str(home), "TERM": "xterm"}
    keyboard, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [Path(sys.executable).with_name("demonrace"), "play", *arguments]
    # Textual draws on standard error, which would fill the terminal's buffer.
    with subprocess.Popen(
        command, stdin=terminal, stdout=terminal, stderr=subprocess.DEVNULL, env=environment
    ) as process:
        try:
            yield
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)


@samples("terminal")
async def test_the_terminal_returns_to_its_room_as_the_same_player(sample, server, connect, tmp_path):
    [host] = await gather(connect, [server], "Host")
    data = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    file = tmp_path / data / "demonrace" / "terminal.json"
    file.parent.mkdir(parents=True)
    file.write_text(relocated(sample, server, host), encoding="utf-8")
    with play(tmp_path):
        assert await newcomer(host) == (NAME, PLAYER)


@samples("browser")
async def test_the_browser_keeps_its_player_room_and_preferences(sample, server, connect, pages):
    [host] = await gather(connect, [server], "Host")
    saved = json.loads(relocated(sample, server, host))
    # The front page drops its link to a room in which the player has no seat.
    earlier = await connect(server, NAME, token=saved["demonrace.token"])
    await earlier.do("join", code=host.room["code"])
    storage = [{"name": key, "value": value} for key, value in saved.items()]
    page = await pages.open(
        server.http,
        storage_state={"origins": [{"origin": server.http, "localStorage": storage}]},
        color_scheme="dark",
        reduced_motion="reduce",
    )
    await expect(page.get_by_label("Your name")).to_have_value(NAME)
    await expect(page.get_by_role("radio", name="Demons and Thieves")).to_be_checked()

    await page.get_by_role("button", name="Preferences").click()
    for preference, choice in {"Theme": "Light", "Deck": "Four colours", "Aces go up": "Off"}.items():
        await expect(page.get_by_role("group", name=preference).get_by_label(choice)).to_be_checked()
    await page.keyboard.press("Escape")

    await page.get_by_role("link", name=host.room["code"]).click()
    await expect(page.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(2)
    assert await page.evaluate("localStorage['demonrace.token']") == earlier.token
    assert await newcomer(host) == (NAME, PLAYER)
