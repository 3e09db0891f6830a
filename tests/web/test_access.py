"""Passwords, keys, locks, the host's controls, a full server and the operator's notices."""

import pytest
from playwright.async_api import expect

from demonrace.protocol import Limits
from demonrace.server.admin import administer
from harness.races import gather
from harness.waiting import eventually
from harness.web.screens import (
    button,
    confirm,
    enter,
    heading,
    link,
    manage,
    open_as,
    playable_board,
    players,
)

pytestmark = pytest.mark.slow


async def give(page, label, secret):
    await page.get_by_label(label, exact=True).fill(secret)
    await page.keyboard.press("Enter")


async def test_a_lock_and_a_password_stop_the_big_screen_and_a_player_alike(pages, server, connect):
    [host] = await gather(connect, [server], "Host", password="sesame", locked=True)
    page = await open_as(pages, link(server, host) + "?screen", "Ada")
    await expect(heading(page, "This room is locked")).to_be_visible()
    await host.do("configure", settings={"locked": False, "chat": False})
    await button(page, "Try again").click()
    await give(page, "Password", "barley")
    await expect(page.get_by_role("alert")).to_contain_text("not this room")
    await give(page, "Password", "sesame")
    await expect(page.get_by_text("Newcomers need the password")).to_be_visible()
    await expect(players(page)).to_have_count(1)

    page = await open_as(pages, link(server, host), "Ada")
    await give(page, "Password", "sesame")
    await expect(players(page)).to_contain_text(["Host", "Ada"])
    await expect(page.get_by_text("The host has switched chat off")).to_be_visible()
    await expect(page.get_by_role("textbox", name="Message")).to_be_hidden()
    await expect(page.get_by_role("switch")).to_have_count(0)


async def test_a_host_gives_the_key_locks_the_room_in_a_race_and_hands_it_over(pages, nodes, connect):
    server = await nodes.start(create_key="skeleton")
    page = await open_as(pages, server.http, "Ada")
    await button(page, "Race friends").click()
    await give(page, "Key", "skeleton")
    await page.get_by_label("Countdown").select_option("0")
    await give(page, "Password for newcomers", "sesame")
    await expect(button(page, "Clear password")).to_be_visible()
    ben = await connect(server, "Ben")
    await ben.do("join", code=page.url, password="sesame")

    await button(page, "Start race").click()
    await expect(playable_board(page)).to_be_visible()
    await button(page, "Room controls").click()
    await page.get_by_role("switch", name="Lock the room").check()
    await page.get_by_role("switch", name="Allow chat").uncheck()
    await button(page, "Clear password").click()
    await eventually(lambda: not ben.room["has_password"])
    assert (ben.room["settings"]["locked"], ben.room["settings"]["chat"]) == (True, False)

    await button(page, "Close").click()
    await confirm(page, "End race")
    await manage(page, "Ben", "Make host")
    await expect(players(page).filter(has_text="Ben")).to_contain_text("host")
    await expect(page.get_by_role("switch")).to_have_count(0)


async def test_a_notice_outlasts_its_room_and_a_full_server_says_so(pages, nodes, connect):
    server = await nodes.start(limits=Limits(connections_per_node=2))
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada")
    late = await open_as(pages, link(server, host), "Ben")
    await expect(heading(late, "This server is full")).to_be_visible()

    async with administer(server.config) as operator:
        await operator.notice("<b>Back</b> at nine")
        await expect(page.get_by_role("log", name="Announcements")).to_contain_text("<b>Back</b> at nine")
        await operator.close(host.room["code"])
    await expect(heading(page, "No such room")).to_be_visible()
    for text in "The operator has closed this room.", "<b>Back</b> at nine":
        await expect(page.get_by_text(text, exact=True)).to_be_visible()
        await button(page, "Dismiss notice").click()
    await expect(button(page, "Dismiss notice")).to_have_count(0)
