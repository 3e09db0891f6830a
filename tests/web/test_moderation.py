"""The host sees everyone, and can mute, remove and readmit them. A second screen is the same person."""

import pytest
from playwright.async_api import expect

from harness.races import gather
from harness.web.screens import (
    button,
    chat_lines,
    create_room,
    enter,
    heading,
    link,
    manage,
    open_as,
    playable_board,
    players,
    say,
)

pytestmark = pytest.mark.slow


def listed(page, title):
    return page.get_by_role("list", name=title).get_by_role("listitem")


async def test_someone_removed_cannot_watch_either_until_readmitted(pages, server, audit):
    ada = await open_as(pages, server.http, phone=True)
    invitation = await create_room(ada, "Ada")
    ben = await open_as(pages, invitation, "Ben")
    await manage(ada, "Ben", "Remove")
    await expect(heading(ben, "You were removed")).to_be_visible()
    await ben.goto(f"{invitation}?watch")
    await expect(heading(ben, "join this room")).to_be_visible()

    await audit(ada, listed(ada, "Removed"))
    await button(ada, "Readmit Ben").tap()
    await expect(listed(ada, "Removed")).to_have_count(0)
    await button(ben, "Try again").click()
    await expect(listed(ada, "Spectators")).to_have_text(["Ben"])
    await expect(listed(ben, "Spectators")).to_have_count(0)

    await manage(ada, "Ben", "Remove")
    await expect(heading(ben, "You were removed")).to_be_visible()
    await expect(listed(ada, "Spectators")).to_have_count(0)
    await expect(listed(ada, "Removed")).to_contain_text(["Ben"])


async def test_a_mute_holds_on_every_screen_and_the_host_can_lift_it_in_a_race(pages, server, audit):
    ada = await open_as(pages, server.http)
    invitation = await create_room(ada, "Ada")
    ben = await open_as(pages, f"{invitation}?watch", "Ben")
    await button(ada, "Manage Ben").click()
    await audit(ada, ada.get_by_role("dialog"))
    await button(ada, "Mute in chat").click()
    await expect(ben.get_by_text("The host has muted you")).to_be_visible()
    await ben.get_by_role("link", name="Join as a player").click()
    await expect(players(ben).filter(has_text="Ben")).to_contain_text("muted")
    await expect(ben.get_by_role("textbox", name="Message")).to_be_hidden()

    await ada.get_by_label("Countdown").select_option("0")
    await button(ada, "Start race").click()
    await expect(playable_board(ada)).to_be_visible()
    await button(ada, "Room controls").click()
    await button(ada, "Manage Ben").click()
    await button(ada, "Unmute").click()
    await say(ben, "Sorry")
    await expect(chat_lines(ada)).to_have_text(["Ben Sorry"])


async def test_the_big_screen_takes_neither_the_name_nor_the_seat_of_its_browser(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    screen = await open_as(pages, link(server, host) + "?screen", "Ada")
    await expect(players(screen)).to_have_count(1)
    page = await screen.context.new_page()
    await page.goto(link(server, host))
    await expect(players(screen).locator("bdi")).to_have_text(["Host", "Ada"])
    await screen.reload()
    await expect(players(screen).locator("bdi")).to_have_text(["Host", "Ada"])
    await button(page, "I\u2019m ready").click()
    await expect(players(screen).last).to_contain_text("Ready")


async def test_a_lock_lets_in_the_host_s_own_screen_and_a_spectator_who_reloads(pages, server):
    ada = await open_as(pages, server.http)
    invitation = await create_room(ada, "Ada")
    spectator = await open_as(pages, f"{invitation}?watch")
    await expect(players(spectator)).to_have_count(1)
    await ada.get_by_role("switch", name="Lock the room").check()
    await expect(spectator.get_by_text("Locked: nobody new")).to_be_visible()

    async with ada.context.expect_page() as opened:
        await ada.get_by_role("link", name="Big screen").click()
    await expect(players(await opened.value)).to_have_count(1)
    await spectator.reload()
    await expect(players(spectator)).to_have_count(1)


async def test_a_stand_in_host_cannot_choose_to_mute_or_remove_the_maker(pages, nodes, connect):
    server = await nodes.start(host_absence_s=0.1)
    [maker] = await gather(connect, [server], "Maker")
    assert maker.room["maker"] == maker.player
    page = await enter(pages, server, maker, "Ada")
    await maker.drop()
    await button(page, "Manage Maker").click()
    choices = page.get_by_role("dialog", name="Maker")
    await expect(choices).to_be_visible()
    for step in "Mute in chat", "Remove":
        await expect(button(choices, step)).to_have_count(0)
