"""Racing a pacer, and leaving a ghost for someone else to race."""

import re

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start
from harness.web.chromium import LAN_HOST
from harness.web.screens import (
    bar,
    button,
    confirm,
    create_room,
    heading,
    link,
    open_as,
    playable_board,
    standings,
)

pytestmark = pytest.mark.slow


def duels(page):
    return page.get_by_role("list", name="Ghosts").get_by_role("listitem")


async def test_a_nameless_newcomer_races_a_pacer_in_one_tap(pages, server, audit):
    page = await open_as(pages, server.http, phone=True)
    await button(page, "Race a pacer").tap()
    await expect(bar(page, "Slow pacer")).to_be_visible()
    await audit(page, playable_board(page))
    await expect(page.locator(".side .bar-rank")).to_have_text(["1", ""])
    await expect(page.locator(".my-place")).to_have_text("0/52")
    await button(page, "Menu").tap()
    await confirm(page, "Resign")
    await expect(standings(page)).to_have_text(["Guest"])
    await expect(duels(page)).to_contain_text(["You did not beat Slow pacer"])
    await expect(button(page, "Beat my time")).to_have_count(0)


async def test_an_empty_lobby_offers_a_pacer_and_its_host_chooses_the_deals(pages, server, connect):
    page = await open_as(pages, server.http)
    onlooker = await connect(server, "Onlooker")
    await onlooker.do("join", code=await create_room(page, "Ada"), watch=True)
    await page.get_by_label("Deals", exact=True).select_option(label="Any deal")
    await page.get_by_label("Pacers").select_option(label="Slow and fast")
    room = await onlooker.room_where(lambda room: room["settings"]["pacers"] == ["slow", "fast"])
    assert room["settings"]["winnable"] is False
    await page.get_by_label("Deals", exact=True).select_option(label="Winnable")
    await page.get_by_label("Pacers").select_option(label="None")
    await button(page, "Race a pacer").click()
    await expect(bar(page, "Slow pacer")).to_be_visible()


async def test_a_winner_passes_on_a_ghost_that_a_newcomer_races(pages, server, connect, audit):
    settings, moves = ending("fan-won")
    [ada] = await gather(connect, [server], "Ada", pacers=["slow"], **settings)
    await start(ada)
    await play(ada, moves)
    results = await ada.expect("results")
    site = f"http://{LAN_HOST}:{server.port}"
    page = await open_as(pages, f"{site}/r/{ada.room['code']}", "Ada", token=ada.token)
    await expect(duels(page)).to_contain_text([re.compile(r"You beat Slow pacer by \d")])
    await button(page, "Beat my time").click()
    await audit(page, page.get_by_text("Link copied"))
    challenge = await page.get_by_label("Link to your ghost").input_value()
    assert challenge == f"{site}/ghost/{results['id']}/{ada.player}"

    ben = await open_as(pages, challenge)
    await audit(ben, heading(ben, "Beat Ada\u2019s time"))
    await ben.get_by_label("Your name").fill("Ben")
    await button(ben, "Race the ghost").click()
    await expect(bar(ben, "Ada\u2019s ghost")).to_have_attribute("aria-valuenow", "52")
    await expect(ben.locator(".time-left")).to_be_empty()
    await confirm(ben, "Resign")
    await expect(duels(ben)).to_contain_text(["You did not beat Ada\u2019s ghost"])
    await expect(ben.get_by_text("on the same deal")).to_be_visible()
    await button(ben, "Clear ghost").click()
    await expect(ben.get_by_text("on the same deal")).to_be_hidden()

    await ben.goto(f"{site}/ghost/{results['id']}/nobody")
    await expect(ben.get_by_role("alert")).to_contain_text("no such winner")
    await ben.goto(f"{site}/ghost/gone/{ada.player}")
    await expect(ben.get_by_role("alert")).to_contain_text("record has gone")


async def test_a_pacer_cannot_be_watched(pages, server, connect):
    [host] = await gather(connect, [server], "Host", pacers=["fast"], open_boards=True)
    await start(host)
    page = await open_as(pages, link(server, host) + "?watch")
    await expect(button(page, "Watch Host").first).to_be_visible()
    await expect(page.get_by_role("progressbar", name="Fast pacer").first).to_be_visible()
    await expect(button(page, "Watch Fast pacer")).to_have_count(0)


async def test_copied_results_name_a_faster_ghost_and_a_run_below_the_floor(pages, nodes, connect):
    node, (settings, moves) = await nodes.start(floor=True), ending("fan-won")
    [finn] = await gather(connect, [node], "Finn", pacers=["slow"], **settings)
    clipboard = ["clipboard-read", "clipboard-write"]

    async def copied():
        await finn.expect("results")
        link = f"{node.http}/r/{finn.room['code']}"
        page = await open_as(pages, link, "Finn", token=finn.token, permissions=clipboard)
        await button(page, "Copy results").click()
        await expect(page.get_by_text("Copied")).to_be_visible()
        return await page.evaluate("navigator.clipboard.readText()")

    await start(finn)
    await finn.do("resign")
    assert re.search(r"\nFaster: Slow pacer, [\d:.]+\n2\. Finn: 0 cards\n", await copied())

    [finn] = await gather(connect, [node], "Finn", pacers=["slow"], **settings)
    await start(finn)
    await play(finn, moves)
    text = await copied()
    assert re.search(r"\n1\. Finn: [\d:.]+\nBeaten: Slow pacer, .*\n.*faster than a person can play", text)
