"""The steps that the browser tests share, and the parts of a page by their roles and names."""

import re

from playwright.async_api import expect

from harness.races import boards_along
from harness.web import board_driver


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def players(page):
    return page.get_by_role("list", name="Players").get_by_role("listitem")


def playable_board(page):
    """The board that can be played on."""
    return page.get_by_role("application", name="Card table")


def bar(page, name):
    return page.get_by_role("progressbar", name=name, exact=True).last


def standings(page):
    return page.get_by_role("table", name="Standings").get_by_role("rowheader")


def chat_lines(page):
    return page.get_by_role("log", name="Messages").get_by_role("paragraph")


def link(site, client):
    """The invitation to the room that a raw client is in."""
    return f"{site.http}/r/{client.room['code']}"


async def open_as(pages, url, name=None, *, token=None, has_raced=True, blank=False, **options):
    """Open a page as someone who has been here before, and has chosen to play their own aces.

    A `blank` page has yet to go to the address.
    Motion is reduced unless a test asks for it, because drawing it with no GPU is most of a test's cost.
    """
    options.setdefault("reduced_motion", "reduce")
    saved = {"aces": "off", "raced": has_raced and "earlier", "name": name, "token": token}
    storage = [{"name": f"demonrace.{key}", "value": value} for key, value in saved.items() if value]
    origin = re.match(r"\w+://[^/]+", url)[0]
    return await pages.open(
        None if blank else url,
        storage_state={"origins": [{"origin": origin, "localStorage": storage}]},
        **options,
    )


async def enter(pages, site, host, name, **options):
    """Follow the link to a raw client's room, and wait until the lobby shows."""
    page = await open_as(pages, link(site, host), name, **options)
    await expect(players(page).first).to_be_visible()
    return page


async def create_room(page, name):
    """From the front page. Gives the invitation link."""
    await page.get_by_label("Your name").fill(name)
    await button(page, "Race friends").click()
    return await page.get_by_label("Invitation link", exact=True).input_value()


async def confirm(page, opener, verb=None):
    """Press a button that asks first, and agree."""
    await button(page, opener).click()
    await button(page.get_by_role("dialog"), verb or opener).click()


async def manage(page, name, step):
    """As the host, take a step about someone that asks first, and agree."""
    await button(page, f"Manage {name}").click()
    await button(page.get_by_role("dialog", name=name, exact=True), step).click()
    await button(page.get_by_role("dialog").filter(has=button(page, "Cancel")), step).click()


async def say(page, text):
    await page.get_by_role("textbox", name="Message").fill(text)
    await button(page, "Send").click()


async def shows(page, settings, moves):
    """Wait until the board has had as many moves, and check its piles against the engine's."""
    await expect(page.get_by_label("Card table")).to_have_attribute("data-seq", str(len(moves)))
    assert await board_driver.piles(page) == boards_along(settings, moves)[-1].view()
