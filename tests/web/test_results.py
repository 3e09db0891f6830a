"""What the results, the replay and the history say of a race: who won, and what counts."""

import re

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start, up_to_score
from harness.web.screens import button, heading, link, open_as, standings
from tests.server.steps import win

pytestmark = pytest.mark.slow

FAN, WIN = ending("fan-won")


def medals(page):
    return page.locator(".medal[data-place]")


def history(page, title="Your recent races"):
    return page.get_by_role("region", name=title).get_by_role("link")


async def take_over(pages, server, client):
    """Open the room on a phone as the player that a raw client has been."""
    return await open_as(pages, link(server, client), client.name, token=client.token, phone=True)


@pytest.mark.parametrize(
    ("names", "game", "title", "why"),
    [
        (["Ada", "Bo"], "demon-fan", "No winner", "Nobody banked a card"),
        (["Ada", "Bo"], "demons-and-thieves", "No winner", "Nobody banked a card"),
        (["Ada"], "demon-fan", "0 cards", "Nobody banked a card, so it does not count."),
    ],
)
async def test_resigning_with_nothing_banked_wins_nothing(pages, server, connect, names, game, title, why):
    clients = await gather(connect, [server], *names, game=game, winnable=False)
    await start(*clients)
    for client in clients:
        await client.do("resign")
    results = await clients[0].expect("results")
    page = await take_over(pages, server, clients[0])
    await expect(page.locator(".medal")).to_have_text(["\u2013"] * len(names))
    await expect(medals(page)).to_have_count(0)
    await expect(page.locator(".standings td:last-child")).to_have_text(["0"] * len(names))
    for address in None, f"{server.http}/replay/{results['id']}":
        if address:
            await page.goto(address)
        await expect(heading(page, title)).to_be_visible()
        await expect(page.locator(".headline, .reasons").filter(has_text=why)).to_be_visible()
        await expect(page.get_by_text("1st")).to_have_count(0)
    await page.goto(server.http)
    await expect(history(page)).to_have_count(1)
    await expect(history(page)).not_to_contain_text("1st")


async def test_the_most_cards_win_and_a_medal_takes_a_card(pages, server, connect, audit):
    ada, bo, cy = await gather(connect, [server], "Ada", "Bo", "Cy", **FAN)
    await start(ada, bo, cy)
    await play(ada, up_to_score(FAN, WIN, 2))
    await play(bo, up_to_score(FAN, WIN, 5))
    for client in ada, bo, cy:
        await client.do("resign")
    results = await ada.expect("results")
    page = await take_over(pages, server, ada)
    await audit(page, heading(page, "Bo wins! Won on cards banked. You came 2nd."))
    await expect(medals(page)).to_have_text(["1", "2"])
    await page.goto(f"{server.http}/replay/{results['id']}")
    await expect(heading(page, "Bo wins!")).to_be_visible()


@pytest.mark.parametrize("clears", [True, False], ids=["slower", "resigning"])
async def test_every_screen_names_the_ghost_that_was_faster(pages, server, connect, audit, clears):
    [ada] = await gather(connect, [server], "Ada", **FAN)
    await start(ada)
    await play(ada, WIN)
    ghost = {"id": (await ada.expect("results"))["id"], "player": ada.player}
    [bo] = await gather(connect, [server], "Bo", ghost=ghost)
    await start(bo)
    await bo.expect("finished")
    await play(bo, WIN if clears else up_to_score(FAN, WIN, 1))
    if not clears:
        await bo.do("resign")
    results = await bo.expect("results")

    page, faster = await take_over(pages, server, bo), "Ada\u2019s ghost was faster"
    await audit(page, heading(page, faster))
    await expect(medals(page)).to_have_count(0)
    await expect(
        page.get_by_text("The deal could be known beforehand, so times set no records.")
    ).to_be_visible()
    await page.goto(f"{server.http}/replay/{results['id']}")
    await audit(page, heading(page, faster))
    await expect(page.get_by_role("region", name="Board of Ada\u2019s ghost")).to_be_visible()
    await expect(page.get_by_text("Nobody cleared")).to_have_count(0)
    await page.goto(server.http)
    await expect(history(page)).to_contain_text(re.compile("Ada\u2019s ghost.? was faster"))
    screen = await pages.open(f"{link(server, bo)}?screen")
    await expect(heading(screen, faster)).to_be_visible()
    await expect(medals(screen)).to_have_count(0)


async def test_a_race_that_the_host_ends_counts_once_cleared_and_else_says_why_not(
    pages, server, connect, redis, audit
):
    ada, bo = await gather(connect, [server], "Ada", "Bo")
    ids = []
    for relaxed, clears in (False, True), (True, True), (False, False):
        await ada.do("configure", settings={"relaxed": relaxed})
        await start(ada, bo)
        if clears:
            await win(redis, ada)
        await ada.do("end")
        ids.append((await ada.expect("results"))["id"])
    page = await take_over(pages, server, ada)
    cut_short = "The host ended the race. Nobody had cleared the deal, so it does not count."
    await expect(page.get_by_text(cut_short)).to_be_visible()
    await expect(medals(page)).to_have_count(0)
    for id, words in (ids[1], "The room was relaxed, so times set no records."), (ids[2], cut_short):
        await page.goto(f"{server.http}/replay/{id}")
        await expect(page.get_by_text(words)).to_be_visible()

    await page.goto(server.http)
    notes = ["does not count", "Won, 1st of 2 · No record: relaxed room", "Won, 1st of 2"]
    await expect(history(page)).to_contain_text(notes)
    best = history(page, "Your bests")
    await expect(best).to_have_attribute("href", f"{server.http}/replay/{ids[0]}?run={ada.player}")
    await history(page).last.scroll_into_view_if_needed()
    await audit(page, best)


async def test_a_row_of_the_history_plays_that_run_and_so_does_the_copied_link(pages, server, connect):
    *others, last = await gather(connect, [server], "Ada", "Bo", "Cy", "Dee", "Eli", **FAN)
    await start(*others, last)
    for client in others:
        await play(client, WIN)
    await last.do("resign")
    await last.expect("results")
    clipboard = ["clipboard-read", "clipboard-write"]
    page = await open_as(pages, server.http, "Eli", token=last.token, phone=True, permissions=clipboard)
    await history(page).tap()
    await expect(page.get_by_label("Run on board 1")).to_have_value(last.player)
    await button(page, "Copy link").tap()
    await expect(page.get_by_text("Link copied")).to_be_visible()
    friend = await pages.open(await page.evaluate("navigator.clipboard.readText()"), phone=True)
    await expect(friend.get_by_label("Run on board 1")).to_have_value(last.player)


@pytest.mark.parametrize("clears", [True, False], ids=["clearing", "resigning"])
async def test_the_chart_fits_the_race_and_not_a_pacer_that_was_far_behind(pages, server, connect, clears):
    [ada] = await gather(connect, [server], "Ada", pacers=["slow"], **FAN)
    await start(ada)
    await play(ada, WIN if clears else WIN[:30])
    if not clears:
        await ada.do("resign")
    results = await ada.expect("results")
    assert results["ghosts"][0]["time_ms"] > 120_000
    page = await take_over(pages, server, ada)
    await expect(standings(page)).to_have_text(["Ada"])
    last_tick = page.locator(".chart-grid text").last
    await expect(last_tick).to_have_text(re.compile(r"^0:0\d$"))
    await page.goto(f"{server.http}/replay/{results['id']}")
    await expect(page.get_by_role("region", name="Board of Slow pacer")).to_contain_text("opening deal")
    await expect(last_tick).to_have_text(re.compile(r"^0:0\d$"))
    await page.get_by_role("slider").press("End")
    await expect(last_tick).to_have_text(re.compile(r"^0:0\d$" if clears else r"^[2-9]:00$"))
