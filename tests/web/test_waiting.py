"""A room made in the browser allows for people who drop out or are away, and its lobby says so."""

import re

import pytest
from playwright.async_api import expect

from harness.races import gather, resume
from harness.web.screens import button, create_room, enter, heading, link, open_as, playable_board, players

pytestmark = pytest.mark.slow

READY = "I\u2019m ready"


async def join(connect, server, invitation, name):
    client = await connect(server, name)
    await client.do("join", code=invitation)
    return client


async def test_someone_who_drops_is_waited_for_by_name_and_races_on_return(pages, nodes, connect, audit):
    server = await nodes.start(drop_wait_s=600)
    ada = await open_as(pages, server.http, phone=True)
    invitation = await create_room(ada, "Ada")
    await ada.get_by_label("Countdown").select_option("0")
    ben = await join(connect, server, invitation, "Ben")
    await ben.room_where(lambda room: room["settings"]["countdown_s"] == 0)
    cy = await open_as(pages, invitation, "Cy")
    await expect(players(cy)).to_have_count(3)
    await ben.do("ready")
    await button(ada, READY).tap()
    await expect(ada.get_by_text("2 of 3 ready")).to_be_visible()

    await cy.goto("about:blank")
    await expect(ada.get_by_text("Waiting for Cy to come back")).to_be_in_viewport()
    await expect(ada.get_by_role("timer")).to_have_text(re.compile(r"Starting in 9:\d\d"))
    await audit(ada, ada.get_by_role("timer"))
    await cy.go_back()
    await button(cy, READY).click()
    await expect(playable_board(cy)).to_be_visible()


async def test_the_others_can_start_after_a_wait_for_the_host_that_all_can_see(pages, nodes, connect):
    server = await nodes.start(host_wait_s=8)
    ada = await open_as(pages, server.http)
    invitation = await create_room(ada, "Ada")
    ben = await open_as(pages, invitation, "Ben", phone=True)
    await button(ben, READY).tap()
    await expect(ben.get_by_role("timer")).to_have_text(re.compile(r"Players can start in 0:0\d"))
    await expect(button(ben, "Start race")).to_be_disabled()
    await expect(ben.get_by_text("Waiting for the host, Ada.")).to_be_in_viewport()
    await expect(ada.get_by_text("Everyone is ready but you")).to_be_visible()
    await button(ben, "Start race").tap()
    await expect(playable_board(ben)).to_be_visible()
    await expect(heading(ada, "in the next race")).to_be_visible()


async def test_a_newcomer_to_a_full_lobby_gets_the_seat_of_someone_long_gone(pages, nodes, connect):
    server = await nodes.start(place_kept_s=0)
    host, gone = await gather(connect, [server], "Host", "Gone", max_players=2)
    page = await open_as(pages, link(server, host), "Ada")
    await expect(heading(page, "This room is full")).to_be_visible()
    await gone.drop()
    await host.room_where(lambda room: not room["players"][-1]["online"])
    await button(page, "Try again").click()
    await expect(players(page)).to_contain_text(["Host", "Ada"])


async def test_only_a_change_to_the_race_clears_ready(pages, server):
    ada = await open_as(pages, server.http)
    invitation = await create_room(ada, "Ada")
    ben = await open_as(pages, invitation, "Ben")
    await button(ben, READY).click()
    await expect(button(ben, "Not ready")).to_be_visible()
    await ada.get_by_role("switch", name="Lock the room").check()
    await ada.get_by_role("switch", name="Allow chat").uncheck()
    await expect(ben.get_by_text("The host has switched chat off")).to_be_visible()
    await expect(button(ben, "Not ready")).to_be_visible()

    await ada.get_by_role("switch", name="Relaxed").check()
    await expect(ben.get_by_text("This room is relaxed")).to_be_visible()
    await expect(button(ben, READY)).to_be_visible()


async def test_the_maker_gets_the_room_back_and_everyone_hears_of_each_host(pages, nodes, connect):
    server = await nodes.start(host_absence_s=0.1)
    maker, _ = await gather(connect, [server], "Maker", "Ben")
    page = await enter(pages, server, maker, "Cy")
    await maker.drop()
    await expect(page.get_by_text("Ben is now the host")).to_be_visible()
    await resume(connect, server, maker)
    await expect(page.get_by_text("Maker is now the host")).to_be_visible()


async def test_a_refused_setting_is_explained_in_a_player_s_words(pages, server, connect):
    ada = await open_as(pages, server.http)
    invitation = await create_room(ada, "Ada")
    for name in "Ben", "Cy":
        await join(connect, server, invitation, name)
    await ada.get_by_label("Most players").select_option("2")
    await expect(ada.get_by_text("More players than that are here already")).to_be_visible()
    await expect(ada.get_by_text("max_players")).to_have_count(0)
    await expect(ada.get_by_label("Most players")).not_to_have_value("2")
