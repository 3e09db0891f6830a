"""Following a racer's board, and the big screen."""

import json

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start, up_to_score
from harness.web.screens import bar, button, confirm, enter, heading, link, shows, standings

pytestmark = pytest.mark.slow


async def test_a_spectator_follows_each_racer_live_where_boards_are_open(pages, server, connect):
    settings, moves = ending("fan-won")
    ada, ben = await gather(connect, [server], "Ada", "Ben", open_boards=True, **settings)
    await start(ada, ben)
    await play(ada, moves[:5])
    page = await pages.open(f"{link(server, ada)}?watch")
    await button(page, "Watch Ada").first.click()
    await shows(page, settings, moves[:5])
    await play(ada, moves[5:30], seq=6)
    await shows(page, settings, moves[:30])

    await button(page, "Next racer").click()
    await expect(page.get_by_text("Watching Ben")).to_be_visible()
    await shows(page, settings, [])
    await button(page, "Stop watching").click()
    await expect(page.get_by_label("Card table")).to_have_count(0)


async def test_closed_boards_open_to_a_winner_and_not_to_one_who_resigned(pages, server, connect):
    settings, moves = ending("fan-won")
    ada, ben = await gather(connect, [server], "Ada", "Ben", **settings)
    quitter = await enter(pages, server, ada, "Cy")
    await start(ada, ben)
    await confirm(quitter, "Resign")
    await expect(heading(quitter, "You resigned")).to_be_visible()
    await expect(quitter.get_by_role("button", name="Watch")).to_have_count(0)

    await play(ada, moves)
    await expect(quitter.get_by_role("complementary", name="Notices")).to_contain_text("Ada finished 1st in")
    await play(ben, moves[:3])
    winner = await pages.open(server.http)
    await winner.evaluate(
        "token => Object.assign(localStorage, { 'demonrace.name': 'Ada', 'demonrace.token': token }) && null",
        ada.token,
    )
    await winner.goto(link(server, ada))
    await button(winner, "Watch Ben").first.click()
    await shows(winner, settings, moves[:3])


async def test_the_big_screen_shows_the_code_and_the_bars_and_never_gets_a_card(pages, server, connect):
    settings, moves = ending("fan-won")
    ada, ben = await gather(connect, [server], "Ada", "Ben", open_boards=True, **settings)
    page = await pages.open()
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    await page.goto(f"{link(server, ada)}?screen")
    await expect(page.get_by_text(ada.room["code"])).to_be_visible()

    await start(ada, ben)
    await play(ben, up_to_score(settings, moves, 9))
    await expect(bar(page, "Ben")).to_have_attribute("aria-valuenow", "9")
    await expect(page.get_by_role("listitem")).to_contain_text(["Ben", "Ada"])
    await expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    await expect(page.get_by_text(ada.room["code"])).to_be_in_viewport(ratio=1)
    await expect(page.get_by_label("Card table")).to_have_count(0)

    await ada.do("end")
    await expect(standings(page)).to_have_text(["Ben", "Ada"])
    types = {json.loads(frame)["type"] for frame in frames}
    assert "results" in types
    assert not types & {"board", "moved"}
