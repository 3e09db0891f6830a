"""The page returns to its board unasked, whatever became of the connection, and keeps the server's time."""

import json

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, start
from harness.waiting import eventually
from harness.web.board_driver import click, play
from harness.web.screens import (
    button,
    enter,
    heading,
    link,
    open_as,
    playable_board,
    players,
    shows,
    standings,
)

pytestmark = pytest.mark.slow

SETTINGS, MOVES = ending("fan-won")

FIVE_MINUTES_FAST = """{
    const now = Date.now.bind(Date);
    Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : [now() + 300_000])); }
        static now() { return now() + 300_000; }
    };
    Object.defineProperty(performance, "timeOrigin", { value: performance.timeOrigin + 300_000 });
}"""


@pytest.fixture
async def host(server, connect):
    [host] = await gather(connect, [server], "Host", **SETTINGS)
    return host


def notice(page):
    return page.get_by_text("Reconnecting")


async def test_a_lost_network_loses_no_move_and_no_results(pages, server, host, relay):
    network = await relay(server)
    page = await enter(pages, network, host, "Ada")
    await start(host)
    await play(page, MOVES[:2])
    pages.allow_outage()

    async def lose_network():
        network.refusing = True
        network.cut()
        await expect(notice(page)).to_be_visible()

    await lose_network()
    await click(page, MOVES[2])
    network.refusing = False
    await shows(page, SETTINGS, MOVES[:3])
    await expect(notice(page)).to_have_count(0)

    await lose_network()
    await host.do("end")
    network.refusing = False
    await expect(standings(page)).to_have_text(["Ada", "Host"])


async def test_a_redeal_whose_answer_is_lost_is_played_once(pages, server, host, relay):
    network = await relay(server)
    page = await enter(pages, network, host, "Ada")
    await start(host)
    redeal = MOVES.index("redeal")
    await play(page, MOVES[:redeal])
    pages.allow_outage()

    lost = network.cut_before_answer(b'"moved"')
    await click(page, "redeal")
    await lost
    await shows(page, SETTINGS, MOVES[: redeal + 1])
    await play(page, [MOVES[redeal + 1]])
    await shows(page, SETTINGS, MOVES[: redeal + 2])


def requests_from(page):
    """A list that gains the type of each request that the page sends from now on."""
    sent = []
    page.on("websocket", lambda ws: ws.on("framesent", lambda frame: sent.append(json.loads(frame)["type"])))
    return sent


async def test_a_create_whose_answer_is_lost_is_not_sent_again_unasked(pages, server, relay):
    network = await relay(server)
    page = await open_as(pages, network.http, "Ada")
    sent = requests_from(page)
    await page.clock.install()
    pages.allow_outage()

    lost = network.cut_before_answer(b'"re":"create"')
    await button(page, "Race friends").click()
    await lost
    await expect(page.get_by_text("The server did not confirm your room.")).to_be_visible()
    await page.clock.run_for(60_000)
    await expect(notice(page)).to_have_count(0)
    assert sent.count("create") == 1

    await button(page, "Race friends").click()
    await expect(players(page)).to_have_count(1)
    assert sent.count("create") == 2


async def test_a_lost_welcome_makes_no_second_room(pages, server, relay):
    network = await relay(server)
    page = await open_as(pages, network.http, "Ada")
    sent = requests_from(page)
    await expect(button(page, "Race friends")).to_be_visible()
    pages.allow_outage()

    # The front page greets the server too, under another name.
    lost = network.cut_before_answer(b'"name":"Ada"')
    await button(page, "Race friends").click()
    await lost
    await expect(players(page)).to_have_count(1)
    assert sent.count("create") == 1


async def test_a_lost_welcome_leaves_no_second_player_in_the_room(pages, server, host, relay):
    network = await relay(server)
    page = await pages.open()
    await page.add_init_script('localStorage.setItem("demonrace.name", "Ada")')
    sent = requests_from(page)
    pages.allow_outage()

    lost = network.cut_before_answer(b'"welcome"')
    await page.goto(link(network, host))
    await lost
    await expect(players(page).first).to_be_visible()
    assert sent.count("join") == 1
    assert [player["name"] for player in (await host.do("sync"))["players"]] == ["Host", "Ada"]


async def test_the_race_goes_on_after_the_server_restarts(pages, nodes, server, host):
    page = await enter(pages, server, host, "Ada")
    await start(host)
    await play(page, MOVES[:2])
    pages.allow_outage()
    await server.stop()
    await expect(notice(page)).to_be_visible()

    await nodes.start(port=server.port)
    await expect(notice(page)).to_have_count(0)
    await play(page, MOVES[2:4])
    await shows(page, SETTINGS, MOVES[:4])


async def test_no_socket_is_tried_in_an_outage_until_the_server_says_it_is_ready(pages, server, host, relay):
    network = await relay(server)
    page = await enter(pages, network, host, "Ada")
    tried = []
    page.on("websocket", lambda socket: tried.append(socket.url))
    page.on("request", lambda request: request.url.endswith("/readyz") and tried.append(request.url))
    pages.allow_outage()
    network.refusing = True
    network.cut()
    await expect(notice(page)).to_be_visible()
    await eventually(lambda: len(tried) >= 3)
    assert set(tried) == {f"{network.http}/readyz"}

    network.refusing = False
    await expect(notice(page)).to_have_count(0)
    assert tried.count(network.ws) == 1


async def test_a_replaced_tab_says_so_and_waits_to_be_asked(pages, server, host):
    first = await enter(pages, server, host, "Ada")
    await start(host)
    await play(first, MOVES[:2])
    sockets = []
    first.on("websocket", lambda socket: sockets.append(socket))
    await first.clock.install()

    second = await first.context.new_page()
    await second.goto(link(server, host))
    await expect(heading(first, "playing somewhere else")).to_be_visible()
    await play(second, MOVES[2:4])
    # The clock is the whole profile's, and a leap would make the second tab's server seem silent.
    await second.close()
    await first.evaluate(
        "dispatchEvent(new Event('online')); document.dispatchEvent(new Event('visibilitychange'))"
    )
    await first.clock.run_for(60_000)
    assert not sockets

    await button(first, "Play here").click()
    await shows(first, SETTINGS, MOVES[:4])


async def test_a_clock_that_is_five_minutes_out_shows_the_right_countdown_and_race_time(pages, server, host):
    page = await enter(pages, server, host, "Ada")
    await page.add_init_script(FIVE_MINUTES_FAST)
    await page.reload()

    async def server_time():
        return (await host.do("ping"))["server_time"]

    async def assert_timer(name, read, since):
        """What the timer reads lies between the server's times before and after, give or take its ticks."""
        before = await server_time()
        shown = read(await page.get_by_role("timer", name=name).text_content())
        assert (before - since) / 1000 - 5 < shown < (await server_time() - since) / 1000 + 5

    assert await page.evaluate("Date.now()") - await server_time() > 240_000
    await host.do("configure", settings={"countdown_s": 60})
    await assert_timer("Countdown", lambda text: -int(text), (await host.do("start"))["starts_at"])

    await host.do("end")
    await host.do("configure", settings={"countdown_s": 0})
    starts_at = (await host.do("start"))["starts_at"]
    await expect(playable_board(page)).to_be_visible()
    await expect(page.get_by_role("timer", name="Race clock")).not_to_have_text("0:00")
    await assert_timer("Race clock", lambda text: 60 * int(text[:-3]) + int(text[-2:]), starts_at)


async def test_a_damaged_token_is_replaced_by_a_new_one(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await pages.open(server.http)
    await page.evaluate("localStorage.setItem('demonrace.token', '!')")
    await page.goto(link(server, host))
    await page.get_by_label("Your name").fill("Ada")
    await page.keyboard.press("Enter")
    await expect(players(page)).to_have_count(2)
    assert await page.evaluate("localStorage.getItem('demonrace.token')") != "!"
