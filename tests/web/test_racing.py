"""Whole races in the browser, each checked against the server's record."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from demonrace.sdk import connect as connect_sdk
from demonrace.sdk import run_bot
from harness.races import ending, gather, record_of, start, up_to_score
from harness.web.board_driver import click, drag, keyboard, play, touch
from harness.web.screens import (
    bar,
    button,
    confirm,
    create_room,
    enter,
    heading,
    open_as,
    playable_board,
    players,
    shows,
    standings,
)

pytestmark = pytest.mark.timeout(300)


def logs(record):
    return {entry["name"]: [move for _, move in entry["log"]] for entry in record["standings"]}


@pytest.mark.slow
async def test_two_browsers_and_a_bot_race_to_the_results_with_a_reload_in_the_middle(pages, server):
    settings, moves = ending("hard-won")
    ada = await open_as(pages, server.http)
    await ada.get_by_role("radio", name="Demon Fan Hard").check()
    invitation = await create_room(ada, "Ada")
    await ada.get_by_label("Countdown").select_option(label="None")
    await ada.get_by_label("Seed for the next deal").fill(settings["seed"])
    await button(ada, "Set seed").click()

    ben = await open_as(pages, invitation, reduced_motion="no-preference")
    await ben.get_by_label("Your name").fill("Ben")
    await button(ben, "Join the race").click()
    await expect(ben.get_by_text("The host chose the next deal")).to_be_visible()

    async with connect_sdk(server.ws, name="Imp", kind="bot") as imp, asyncio.TaskGroup() as tasks:
        bot = tasks.create_task(run_bot(await imp.join(invitation), pace=0))
        await expect(players(ada)).to_have_count(3)
        for page in ada, ben:
            await button(page, "I\u2019m ready").click()

        opening = up_to_score(settings, moves, 6)
        await play(ben, opening, by=drag)
        await expect(bar(ada, "Ben")).to_have_attribute("aria-valuenow", "6")
        await play(ada, moves[:30], by=drag)
        await ada.reload()
        await shows(ada, settings, moves[:30])
        await play(ada, moves[30:], by=click)

        await expect(heading(ada, re.compile(r"You finished \d"))).to_be_visible()
        await expect(bar(ben, "Ada")).to_have_attribute("aria-valuenow", "52")
        await confirm(ben, "Resign")
        [results] = await bot

    for page in ada, ben:
        await expect(standings(page)).to_have_text([entry.name for entry in results.standings])
        await expect(page.get_by_role("region", name="Results")).to_contain_text(f"Seed {settings['seed']}")
    outcomes = {entry.name: (entry.status, entry.score) for entry in results.standings}
    assert (outcomes["Ada"], outcomes["Ben"]) == (("won", 52), ("resigned", 6))
    address = await ada.get_by_role("link", name="Race record").get_attribute("href")
    played = logs(json.loads((await server.get(address.removeprefix(server.http))).body))
    assert (played["Ada"], played["Ben"]) == (moves, opening)
    assert played["Imp"]


@pytest.mark.slow
async def test_demons_and_thieves_is_won_by_touch_on_a_phone(pages, server, connect):
    settings, moves = ending("thieves-won-from-tableau")
    [host] = await gather(connect, [server], "Host", grace_s=0, **settings)
    page = await enter(pages, server, host, "Ada", phone=True)
    await start(host)
    await play(page, moves, by=touch)

    await expect(heading(page, "You win!")).to_be_visible()
    assert logs(await record_of(server, await host.expect("results")))["Ada"] == moves


async def tab_to(page, target):
    await expect(target).to_be_visible()
    for _ in range(40):
        if await target.evaluate("element => element === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {target}")


@pytest.mark.slow
async def test_demon_fan_is_won_by_keyboard_alone_from_the_link_on(pages, server, connect):
    settings, moves = ending("fan-won")
    [host] = await gather(connect, [server], "Host", grace_s=0, **settings)
    await host.do("ready")
    page = await open_as(pages, f"{server.http}/r/{host.room['code']}")
    await expect(page.get_by_label("Your name")).to_be_focused()
    await page.keyboard.type("Ada\n")
    await tab_to(page, button(page, "I\u2019m ready"))
    await page.keyboard.press("Enter")
    await play(page, moves, by=keyboard)

    await expect(heading(page, "You win!")).to_be_visible()
    await tab_to(page, button(page, "Rematch"))
    last_spoken = page.get_by_role("log", name="Announcements").get_by_role("paragraph").last
    await expect(last_spoken).to_contain_text("The race is over. You win!")
    assert logs(await record_of(server, await host.expect("results")))["Ada"] == moves


async def test_playing_alone_takes_one_press_and_so_does_playing_again(pages, server):
    page = await open_as(pages, server.http, "Ada")
    await button(page, "Play alone").click()
    await expect(playable_board(page)).to_be_visible()
    await confirm(page, "Resign")
    await expect(standings(page)).to_have_text(["Ada"])
    await button(page, "Play again").click()
    await expect(heading(page, "Demon Fan · Race 2")).to_be_visible()


@pytest.mark.slow
async def test_three_who_ask_for_a_rematch_at_once_are_in_one_new_race(pages, server, connect):
    settings, moves = ending("fan-won")
    [host] = await gather(connect, [server], "Host", **settings)
    ada, ben = [await enter(pages, server, host, name) for name in ("Ada", "Ben")]
    await start(host)
    await play(ada, moves[:1])
    await host.do("resign")
    await expect(ben.get_by_role("complementary", name="Notices")).to_contain_text("Host resigned")
    for page in ada, ben:
        await confirm(page, "Resign")
    await expect(players(ben).first).to_contain_text(re.compile("Ada.*1 win"))

    await asyncio.gather(host.do("ready"), *(button(page, "Rematch").click() for page in (ada, ben)))
    for page in ada, ben:
        await expect(heading(page, "Race 2")).to_be_visible()
        await expect(playable_board(page)).to_have_attribute("data-seq", "0")
    room = await host.do("sync")
    assert (room["race"], [entry["status"] for entry in room["players"]]) == (2, ["racing"] * 3)
