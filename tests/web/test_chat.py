"""Chat outlasts a reload or a cut, follows the newest line, and shows when there is one."""

import pytest
from playwright.async_api import expect

from harness.races import gather, start
from harness.web.screens import button, chat_lines, enter, playable_board, players, say

pytestmark = pytest.mark.slow

LINES = [f"Line {number}" for number in range(1, 31)]


def news(page):
    return page.get_by_role("button", name="New message")


async def test_what_was_said_during_a_reload_or_a_cut_is_there_once(pages, server, connect, relay):
    [host] = await gather(connect, [server], "Host")
    network = await relay(server)
    page = await enter(pages, network, host, "Ada")
    await host.do("chat", text="one")
    await say(page, "two")
    await host.expect("chat")
    await page.reload()
    await expect(chat_lines(page)).to_have_text(["Host one", "Ada two"])

    pages.allow_outage()
    network.refusing = True
    network.cut()
    await expect(page.get_by_text("Reconnecting")).to_be_visible()
    for text in "three", "three":
        await host.do("chat", text=text)
    network.refusing = False
    await expect(chat_lines(page)).to_have_text(["Host one", "Ada two", "Host three", "Host three"])


async def test_a_phone_s_lobby_shows_a_line_that_is_out_of_sight_until_it_is_read(
    pages, server, connect, audit
):
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada", phone=True)
    for text in LINES:
        await host.do("chat", text=text)
    await expect(news(page)).to_contain_text("Host Line 30")
    await expect(news(page)).to_be_in_viewport(ratio=1)
    await audit(page, news(page))
    await expect(chat_lines(page).last).not_to_be_in_viewport()
    await page.reload()
    await button(page, "I\u2019m ready").focus()
    assert await page.evaluate("scrollY") == 0
    await news(page).tap()
    await expect(chat_lines(page).last).to_be_in_viewport(ratio=0.9)
    await expect(news(page)).to_be_hidden()

    await page.evaluate("scrollTo(0, 0)")
    await page.reload()
    await expect(chat_lines(page)).to_have_count(len(LINES))
    await expect(chat_lines(page).last).not_to_be_in_viewport()
    await expect(news(page)).to_be_hidden()


async def test_a_race_s_chat_opens_at_the_newest_line_and_leaves_a_reader_in_peace(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada", phone=True)
    await start(host)
    await expect(playable_board(page)).to_be_visible()
    for text in LINES:
        await host.do("chat", text=text)
    await expect(page.get_by_text("Line 30").first).to_be_attached()
    await expect(button(page, "Menu")).to_contain_class("unread")
    await button(page, "Menu").tap()
    await expect(chat_lines(page).last).to_be_in_viewport(ratio=0.9)
    await host.do("chat", text="Followed")
    await expect(chat_lines(page).filter(has_text="Followed")).to_be_in_viewport(ratio=0.9)

    await chat_lines(page).first.scroll_into_view_if_needed()
    await expect(chat_lines(page).first).to_be_in_viewport()
    await host.do("chat", text="Not followed")
    await expect(news(page)).to_contain_text("Not followed")
    await expect(chat_lines(page).first).to_be_in_viewport()
    await news(page).tap()
    await expect(chat_lines(page).last).to_be_in_viewport(ratio=0.9)
    await expect(news(page)).to_be_hidden()

    await page.reload()
    await expect(page.get_by_text("Not followed").first).to_be_attached()
    await expect(button(page, "Menu")).not_to_contain_class("unread")


async def test_pasted_arabic_is_sent_without_its_hidden_mark(pages, server, connect):
    greeting = "\u0645\u0631\u062d\u0628\u0627"
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada")
    await expect(players(page)).to_have_count(2)
    await say(page, f"\u202b{greeting}\u202c")
    assert (await host.expect("chat"))["text"] == greeting
