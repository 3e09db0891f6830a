"""The page suits everyone: axe-core passes each screen in both themes."""

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start
from harness.web.screens import (
    button,
    confirm,
    enter,
    heading,
    link,
    open_as,
    playable_board,
    players,
    standings,
)

pytestmark = pytest.mark.slow


async def test_axe_passes_the_ways_in_and_the_panels(pages, server, connect, audit):
    page = await pages.open(server.http)
    await button(page, "Race friends").click()
    await audit(page, page.get_by_role("alert"))
    for panel in "How to play", "Preferences":
        await button(page, panel).click()
        await audit(page, page.get_by_role("dialog", name=panel))
        await page.keyboard.press("Escape")
    [host] = await gather(connect, [server], "Host")
    await page.goto(link(server, host))
    await audit(page, heading(page, "invited"))
    await page.goto(f"{server.http}/r/AAAAAA")
    await audit(page, heading(page, "No such room"))


async def test_axe_passes_a_room_from_its_lobby_to_its_results(pages, server, connect, audit):
    settings, moves = ending("fan-won")
    page = await open_as(pages, server.http, "Ada")
    await button(page, "Race friends").click()
    rival, other = await connect(server, "Ben"), await connect(server, "Cy")
    for client in rival, other:
        await client.do("join", code=await page.get_by_label("Invitation link", exact=True).input_value())
    await rival.do("chat", text="Good luck")
    await page.get_by_label("Who sees boards").select_option(label="Spectators too")
    await page.get_by_label("Countdown").select_option(label="None")
    await page.get_by_label("Seed for the next deal").fill(settings["seed"])
    await button(page, "Set seed").click()
    await audit(page, button(page, "Clear seed"))

    await button(page, "Start race").click()
    await rival.expect("board")
    await play(rival, moves)
    await audit(page, playable_board(page))
    await confirm(page, "Resign")
    await audit(page, heading(page, "You resigned"))
    await button(page, "Watch Cy").first.click()
    await audit(page, page.get_by_text("Watching Cy"))
    await other.do("resign")
    await audit(page, standings(page).first)


async def test_axe_passes_a_phone_from_the_countdown_to_the_menu(pages, server, connect, audit):
    [host] = await gather(connect, [server], "Host", game="demons-and-thieves", undo="free", countdown_s=60)
    page = await enter(pages, server, host, "Ada", phone=True)
    await host.do("start")
    await audit(page, page.get_by_role("timer", name="Countdown"))
    await host.do("end")
    await host.do("configure", settings={"countdown_s": 0})
    await start(host)
    await audit(page, playable_board(page))
    await button(page, "Menu").tap()
    await audit(page, button(page, "Resign"))
    await button(page, "Resign").tap()
    await audit(page, page.get_by_role("dialog"))


async def test_axe_passes_the_big_screen(pages, server, connect, audit):
    [host] = await gather(connect, [server], "Host")
    page = await pages.open(f"{link(server, host)}?screen")
    await audit(page, players(page))
    await start(host)
    await audit(page, page.get_by_role("progressbar"))
    await host.do("end")
    await audit(page, standings(page))


async def test_the_theme_follows_the_system_until_one_is_chosen(pages, server):
    page = await pages.open(server.http, color_scheme="dark")
    root = page.locator("html")
    await expect(root).to_have_attribute("data-theme", "dark")
    await page.emulate_media(color_scheme="light")
    await expect(root).to_have_attribute("data-theme", "light")
    await button(page, "Preferences").click()
    await page.get_by_role("radio", name="Dark").check()
    await page.get_by_role("radio", name="Four colours").check()
    await page.reload()
    await expect(root).to_have_attribute("data-theme", "dark")
    await expect(root).to_have_attribute("data-deck", "four")
