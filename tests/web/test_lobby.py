"""Getting in, and the room between races."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.async_api import expect

from harness.races import gather
from harness.web.chromium import LAN_HOST
from harness.web.screens import (
    button,
    confirm,
    create_room,
    enter,
    heading,
    manage,
    open_as,
    playable_board,
    players,
    standings,
)

WARNING = "Friends cannot open a localhost link"


async def test_the_invitation_works_over_plain_http_on_a_lan(pages, server):
    site = f"http://{LAN_HOST}:{server.port}"
    page = await pages.open(site)
    assert await page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    invitation = await create_room(page, "Ada")
    assert re.fullmatch(rf"{site}/r/\w+", invitation)
    await expect(page).to_have_url(invitation)
    await expect(page.get_by_text(WARNING)).to_have_count(0)

    qr = page.get_by_role("img", name="QR code")
    await qr.evaluate("image => image.decode()")
    assert parse_qs(urlsplit(await qr.get_attribute("src")).query) == {"link": [invitation]}

    await button(page, "Copy link").click()
    await expect(page.get_by_text("Link copied")).to_be_visible()
    message = page.get_by_role("textbox", name="Message")
    await message.press("ControlOrMeta+v")
    await expect(message).to_have_value(invitation)


async def test_a_code_may_be_in_lower_case_or_a_whole_link_and_a_wrong_one_is_explained(
    pages, server, connect
):
    [host] = await gather(connect, [server], "Host")
    code = host.room["code"]
    page = await open_as(pages, server.http, "Ada")
    await page.get_by_label("Room code").fill("AAAAAA")
    await button(page, "Join").click()
    await expect(page.get_by_role("alert")).to_contain_text("No room has that code")

    for typed in f"{code[:3]} {code[3:]}".lower(), f"{server.http}/r/{code}":
        await page.get_by_label("Room code").fill(typed)
        await button(page, "Join").click()
        await expect(players(page)).to_contain_text(["Host", "Ada"])
        await expect(page.get_by_text(WARNING)).to_be_visible()
        await button(page, "Leave room").click()


async def test_an_invisible_name_is_refused_with_the_reason(pages, server, connect):
    reason = (await (await connect(server)).ask("hello", name="\u3164"))["message"]
    page = await pages.open(server.http)
    await page.get_by_label("Your name").fill("\u3164")
    await button(page, "Race friends").click()
    await expect(page.get_by_role("alert")).to_have_text(reason)
    await expect(page.get_by_label("Your name")).to_be_focused()


@pytest.mark.slow
async def test_the_host_configures_removes_starts_and_ends_and_a_guest_cannot(pages, server, connect):
    ada = await pages.open(server.http)
    invitation = await create_room(ada, "Ada")
    ben = await open_as(pages, invitation, "Ben")
    onlooker = await connect(server, "Onlooker")
    await onlooker.do("join", code=invitation, watch=True)

    chosen = {
        "Game": ("Demons and Thieves", "game", "demons-and-thieves"),
        "Undo": ("Free, with restart", "undo", "free"),
        "Time limit": ("10 minutes", "time_limit_s", 600),
        "Time after first win": ("30 seconds", "grace_s", 30),
        "Countdown": ("None", "countdown_s", 0),
        "Most players": ("4", "max_players", 4),
        "Who sees boards": ("Spectators too", "open_boards", True),
    }
    for label, (option, key, value) in chosen.items():
        await ada.get_by_label(label, exact=True).select_option(label=option)
        await onlooker.room_where(lambda room, key=key, value=value: room["settings"][key] == value)
    await expect(ben.get_by_label("Game", exact=True)).to_have_value("demons-and-thieves")
    await expect(ben.get_by_label("Game", exact=True)).to_be_disabled()
    await expect(ben.get_by_role("button", name=re.compile("Start race|Manage|Set seed"))).to_have_count(0)

    await button(ada, "Start race").click()
    await expect(playable_board(ben)).to_be_visible()
    await expect(button(ben, "End race")).to_have_count(0)
    await confirm(ada, "End race")
    await expect(standings(ben)).to_have_count(2)

    await manage(ada, "Ben", "Remove")
    await expect(heading(ben, "You were removed")).to_be_visible()
    await expect(players(ada)).to_have_count(1)
    await ben.reload()
    await expect(heading(ben, "join this room")).to_be_visible()


async def test_the_controls_pass_to_the_next_player_when_the_host_leaves(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada")
    await host.do("leave")
    await expect(page.get_by_text("You are now the host")).to_be_visible()
    await button(page, "Start race").click()
    await expect(playable_board(page)).to_be_visible()


async def test_chat_goes_both_ways_and_stays_text(pages, server, connect):
    markup = '<img src=x onerror="alert(1)"> &amp; <b>x</b>'
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada")
    await page.get_by_role("textbox", name="Message").fill(markup)
    await button(page, "Send").click()
    assert (await host.expect("chat"))["text"] == markup
    await host.do("chat", text="Good luck")
    lines = page.get_by_role("log", name="Messages").get_by_role("paragraph")
    await expect(lines).to_have_text([f"Ada {markup}", "Host Good luck"])
