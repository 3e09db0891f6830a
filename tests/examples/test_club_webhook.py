"""examples/club_webhook.py, against a local stand-in for Discord."""

import asyncio
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from demonrace.server.admin import administer
from harness.waiting import eventually
from tests.examples.test_examples import line_of
from tests.examples.test_examples import run as run
from tests.sdk.conftest import player as player
from tests.sdk.steps import finish_in_order, next_race

pytestmark = pytest.mark.slow


class Webhook(BaseHTTPRequestHandler):
    """Gives the server's `refusals` first, and then keeps each message that Discord would take."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        fits = self.headers["Content-Type"] == "application/json" and len(body["content"]) <= 2000
        fits = fits and self.path.endswith("/secret?wait=true")
        status = self.server.refusals.pop(0) if self.server.refusals else 204 if fits else 400
        if status == 204:
            self.server.messages.append(body)
        self.send_response(status)
        self.send_header("Retry-After", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def webhook(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with HTTPServer(("127.0.0.1", 0), Webhook) as webhook:
        webhook.messages, webhook.refusals = [], []
        monkeypatch.setenv("WEBHOOK_URL", f"http://127.0.0.1:{webhook.server_port}/api/webhooks/1/secret")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=webhook.serve_forever, args=(0.05,), daemon=True).start()
        yield webhook
        webhook.shutdown()


async def reporting(run, club, first=1):
    reporter = await run("club_webhook.py", club.link, "--every", "0.1")
    assert await line_of(reporter) == f"Posting the races of friday-club from number {first} on.\n"
    return reporter


async def test_each_new_race_is_posted_once_and_names_stay_text(server, player, run, webhook, monkeypatch):
    ada, bob = await player(server, "``` @everyone"), await player(server, "**<@1>** [a](//b.c)")
    club = await ada.found_club(
        "friday-club", title="``` # Fridays", public=True, password="pw", countdown_s=0
    )
    async with administer(server.config) as operator:
        await operator.clubs.allow(club.code)
    bobs = await bob.join(club.code, password="pw")

    async def race():
        await next_race(club, bobs)
        return await finish_in_order(club, bobs)

    await race()
    monkeypatch.setenv("DEMONRACE_PASSWORD", "pw")
    webhook.refusals += [429, 502]
    await reporting(run, club, 2)
    ids = [(await race()).id, (await race()).id]
    await eventually(lambda: len(webhook.messages) == 2)

    assert webhook.messages == [
        {
            "content": f"```\n''' # Fridays: race {number}, demon-fan\n"
            "  1    1 banked  ''' @everyone\n"
            "  2    0 banked  **<@1>** [a](//b.c)\n"
            f"```\nReplay: <{ada.replay_link(id)}>",
            "allowed_mentions": {"parse": []},
        }
        for number, id in enumerate(ids, 2)
    ]


async def test_a_large_race_is_cut_to_fit_and_a_deleted_webhook_ends_it(server, player, run, webhook):
    host = await player(server, "Host")
    club = await host.found_club("friday-club", countdown_s=0, max_players=50)
    for number in range(49):
        await (await player(server, f"{number:02} {'x' * 21}")).join(club.code)
    reporter = await reporting(run, club)

    await next_race(club)
    await club.end()
    [message] = await eventually(lambda: webhook.messages)
    assert "Demonrace: race 1, demon-fan (does not count)" in message["content"]
    assert (
        message["content"].count(" banked ") + int(re.search(r"and (\d+) more", message["content"])[1]) == 50
    )

    webhook.refusals.append(404)
    await next_race(club)
    await club.end()
    assert await asyncio.wait_for(reporter.wait(), 30) == 1


async def test_a_restart_posts_what_was_missed_and_an_open_race_links_to_its_page(
    server, player, run, webhook
):
    ada, bob = await player(server, "Ada"), await player(server, "Bob")
    club = await ada.found_club("friday-club", countdown_s=0)
    bobs = await bob.join(club.code)
    reporter = await reporting(run, club)
    reporter.kill()
    await reporter.wait()

    await next_race(club, bobs)
    results = await finish_in_order(club, bobs)
    open_race = await ada.open_race(3600, club=club.code, countdown_s=0)
    entered = await bob.enter(open_race.id)
    async for _ in entered.boards():
        await entered.resign()
    await ada.close_race(open_race.id)

    await reporting(run, club)
    await eventually(lambda: Path("friday-club.cursor").read_text() == "2\n")
    assert [message["content"].splitlines()[-1] for message in webhook.messages] == [
        f"Replay: <{ada.replay_link(results.id)}>",
        f"Standings: <{ada.open_race_link(open_race.id)}>",
    ]
