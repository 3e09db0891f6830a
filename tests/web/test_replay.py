"""The chart on the results, and the page that plays a race again."""

import pytest
from playwright.async_api import expect

from harness.races import boards_along, ending, gather, play, record_of, standing, start
from harness.web.screens import button, enter, heading

pytestmark = pytest.mark.slow


def board(page, name):
    return page.get_by_role("region", name=f"Board of {name}", exact=True)


async def stands_at(panel, settings, moves):
    await expect(panel.get_by_label("Card table")).to_have_attribute("data-seq", str(len(moves)))
    shown = await panel.evaluate(
        """panel => [...panel.querySelectorAll("[data-in]")].map(
            ({ dataset }) => [dataset.in, Number(dataset.index), dataset.card])"""
    )
    piles = boards_along(settings, moves)[-1].view()
    assert sorted(shown) == sorted([pile, *spot] for pile in piles for spot in enumerate(piles[pile]))


async def finish(host):
    await host.do("end")
    return await host.expect("results")


async def test_the_results_chart_the_race_and_its_replay_leaves_the_seat_alone(pages, server, connect):
    settings, moves = ending("fan-won")
    names = "<b>Ben</b>", "Cy", "Dee", "Eli", "Flo"
    ben, *others = await gather(connect, [server], *names, pacers=["fast"], **settings)
    page = await enter(pages, server, ben, "Ada")
    await start(ben, *others)
    await play(ben, moves)
    for other in others:
        await play(other, moves[:20])
    results = await finish(ben)

    chart = page.get_by_role("img", name="Cards banked over time. <b>Ben</b>: cleared in")
    await expect(chart.locator("path")).to_have_count(7)
    await expect(chart.locator(".own path")).to_have_count(1)
    await expect(chart.locator(".dashed path")).not_to_have_css("stroke-dasharray", "none")
    # The viewer's line is drawn last, over the winner's.
    for index, redeals in (-1, 0), (-2, moves.count("redeal")):
        await expect(chart.locator(".inked").nth(index).locator(".redeal")).to_have_count(redeals)
    key = page.get_by_role("list", name="Key").get_by_role("listitem")
    await expect(key).to_contain_text(["<b>Ben</b>", "Adayou", "pacer", "1 other", "Redeal"])
    async with page.expect_download() as download:
        await page.get_by_role("link", name="CSV").click()
    assert "Flo" in (await (await download.value).path()).read_text()

    async with page.expect_popup() as popup:
        await page.get_by_role("link", name="Watch the replay").click()
    replay = await popup.value
    assert f"/replay/{results['id']}" in replay.url
    await stands_at(board(replay, "Ada"), settings, [])
    await button(page, "Rematch").click()
    await expect(button(page, "Not ready")).to_be_visible()


async def test_a_stranger_steps_plays_and_shares_a_replay(pages, server, connect, audit):
    settings, moves = ending("fan-won")
    ada, ben, cy = await gather(connect, [server], "Ada", "Ben", "Cy", **settings)
    await start(ada, ben, cy)
    await play(ada, moves)
    await play(ben, moves[:20])
    results = await finish(ada)
    log = standing(await record_of(server, results), ada)["log"]
    link = f"{server.http}/replay/{results['id']}"
    page = await pages.open(
        link, phone=True, reduced_motion="reduce", permissions=["clipboard-read", "clipboard-write"]
    )
    await stands_at(board(page, "Ada"), settings, [])
    await stands_at(board(page, "Ben"), settings, [])
    scrubber, cursor = page.get_by_role("slider"), page.locator(".chart-cursor")
    for part in scrubber, board(page, "Ben"):
        await expect(part).to_be_in_viewport(ratio=0.99)

    await scrubber.press("ArrowRight")
    await stands_at(board(page, "Ada"), settings, [move for at, move in log if at == log[0][0]])
    await scrubber.press("End")
    await stands_at(board(page, "Ben"), settings, moves[:20])
    await expect(cursor).to_have_attribute("x1", "100.00%")
    await scrubber.press("Home")
    await expect(cursor).to_have_attribute("x1", "0.00%")
    await page.get_by_label("Speed").select_option("16")
    await button(page, "Play").click()
    await stands_at(board(page, "Ada"), settings, moves)
    await expect(board(page, "Ada").get_by_text("Cleared in")).to_be_visible()
    await expect(board(page, "Ada")).to_contain_text("to foundation")
    challenge = page.get_by_role("link", name="Race this run")
    await expect(challenge).to_have_attribute("href", f"{server.http}/ghost/{results['id']}/{ada.player}")
    await audit(page, button(page, "Play"))

    await page.get_by_label("Run on board 2").select_option(cy.player)
    await stands_at(board(page, "Cy"), settings, [])
    await page.get_by_label("Run on board 2").select_option(ada.player)
    await expect(page.get_by_label("Run on board 1")).to_have_value(cy.player)
    await button(page, "Copy link").click()
    await expect(page.get_by_text("Link copied")).to_be_visible()
    assert await page.evaluate("navigator.clipboard.readText()") == f"{link}?run={ada.player}"
    assert await page.evaluate("localStorage.length") == 0


async def test_the_solver_clears_a_deal_that_nobody_won(pages, server, connect):
    settings, moves = ending("fan-won")
    [ada] = await gather(connect, [server], "Ada", **settings)
    await start(ada)
    await play(ada, moves[:5])
    page = await pages.open(f"{server.http}/replay/{(await finish(ada))['id']}")
    await expect(button(page, "Pause")).to_be_visible()
    await page.get_by_role("slider").press("End")
    await expect(board(page, "The solver")).to_contain_text("52/52")
    await stands_at(board(page, "Ada"), settings, moves[:5])
    await expect(page.get_by_role("link", name="Race this run")).to_have_count(0)


async def test_an_expired_record_gets_a_plain_page(pages, server):
    page = await pages.open(f"{server.http}/replay/gone")
    await expect(heading(page, "No such replay")).to_be_visible()
    await page.get_by_role("link", name="Front page").click()
    await expect(page.get_by_label("Your name")).to_be_visible()
