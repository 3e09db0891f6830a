"""Open races in the browser."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from harness.races import play, up_to_score
from harness.waiting import eventually
from harness.web import board_driver
from harness.web.screens import (
    bar,
    button,
    confirm,
    heading,
    open_as,
    playable_board,
    players,
    shows,
    standings,
)
from tests.server.open_races.steps import begin, open_race
from tests.web.club_steps import CLEARED, DEAL, NAME, WINNING_LINE, found, open_as_member
from tests.web.open_race_steps import START, link, own_run, run
from tests.web.open_race_steps import known_deal as known_deal

pytestmark = pytest.mark.slow


async def opened(connect, server):
    opener = await connect(server, "Olga")
    return opener, await open_race(opener)


async def test_a_race_is_opened_for_sunday_in_the_readers_own_zone(pages, server, connect, audit):
    zone = "Asia/Tokyo"
    page = await pages.open(server.http, phone=True, timezone_id=zone, reduced_motion="reduce")
    await page.get_by_label("Your name").fill("Ada")
    await link(page, "Play by Sunday").click()
    await page.get_by_label("Title").fill("<b>Cup</b>")
    await page.get_by_role("radio", name="Other").check()
    await page.get_by_label("Closing time").fill("2020-01-01T10:00")
    await button(page, "Open the race").click()
    await audit(page, page.get_by_role("alert").filter(has_text="within the next 14 days"))
    await page.get_by_role("radio", name="Sunday").check()
    await button(page, "Open the race").click()
    await audit(page, heading(page, "<b>Cup</b>"))

    race_id = (await page.get_by_label("Invitation link").input_value()).removeprefix(f"{server.http}/open/")
    onlooker = await connect(server, "Olga")
    race = await onlooker.do("open_standings", id=race_id)
    closing = datetime.fromtimestamp(race["closes_at"] / 1000, ZoneInfo(zone))
    assert (race["entrants"], race["opened_by"]) == (0, "Ada")
    assert f"{closing + timedelta(minutes=-1):%A %H}" == "Sunday 23"
    await expect(page.get_by_text(re.compile(f"Closes in .* at {closing:%H:%M}\\sGMT\\+9"))).to_be_visible()
    await page.get_by_label("Your name").press("Enter")
    await expect(button(page, START)).to_be_focused()


async def test_a_run_races_earlier_bars_outlasts_a_reload_and_stays_sealed(pages, server, connect):
    _, race_id = await opened(connect, server)
    await run(await connect(server, "Ben"), race_id, 5)
    page = await open_as(pages, f"{server.http}/open/{race_id}", "Ada", phone=True)
    await button(page, START).click()
    await expect(playable_board(page)).to_be_visible()
    await expect(bar(page, "Ben")).to_have_attribute("aria-valuenow", "5")
    await page.reload()
    await expect(playable_board(page)).to_be_visible()
    await expect(page).to_have_url(f"{server.http}/open/{race_id}")
    await button(page, "Menu").click()
    await expect(page.get_by_role("textbox", name="Message")).to_have_count(0)
    await confirm(page, "Resign")
    await expect(own_run(page)).to_contain_text("2nd of 2")
    await expect(standings(page)).to_have_text(["Ben", "Ada you"])
    await expect(button(page, START)).to_be_hidden()
    await expect(link(page, re.compile("replay|Ben"))).to_have_count(0)
    assert DEAL["seed"] not in await page.get_by_role("main").inner_text()


async def test_its_opener_closes_it_early_and_the_replays_run_side_by_side(pages, server, connect, audit):
    ada = await connect(server, "Ada")
    race_id = await open_race(ada)
    await run(ada, race_id, 0)
    await run(await connect(server, "Ben"), race_id, CLEARED)
    page = await open_as(pages, server.http, "Ada", token=ada.token, phone=True)
    await page.get_by_role("region", name="Your open races").get_by_role("link", name="2nd of 2").click()
    await confirm(page, "Close early", "Close the race")
    await audit(page, page.get_by_text(f"Seed {DEAL['seed']}"))
    await link(page, "Watch the replays").click()
    boards = page.get_by_role("region", name="Board of")
    await expect(boards).to_contain_text(["Ada", "Ben"])
    await expect(boards.last).to_contain_text("The opening deal.")
    await page.get_by_role("slider").press("End")
    await expect(boards.last).to_contain_text("Cleared in")
    await link(page, "Back to the standings").click()
    await expect(standings(page)).to_have_count(2)
    await expect(link(page, "Review my run")).to_have_attribute(
        "href", re.compile(r"/replay/\w+\?run=.*&review")
    )


async def test_a_run_that_is_going_at_closing_time_ends_and_counts(pages, server, connect):
    opener, race_id = await opened(connect, server)
    watcher = await open_as(pages, f"{server.http}/open/{race_id}", "Cy")
    await expect(button(watcher, START)).to_be_visible()
    await expect(button(watcher, "Close early")).to_have_count(0)
    page = await open_as(pages, server.http, "Ada")
    await page.get_by_label("Room code").fill(f"Play here: {server.http}/open/{race_id}.")
    await button(page, "Join").click()
    await button(page, START).click()
    moves = up_to_score(DEAL, WINNING_LINE, 1)
    await board_driver.play(page, moves)
    await page.reload()
    await shows(page, DEAL, moves)

    await opener.do("close_race", id=race_id)
    await expect(page.get_by_text("The race has closed. Your run counts").first).to_be_visible()
    await expect(own_run(page)).to_contain_text(
        re.compile("1 card banked.*1st of 1.*The race closed during your run")
    )
    # A page that is only open learns of it by itself.
    await expect(standings(watcher)).to_have_text(["Ada"])
    await expect(button(watcher, START)).to_be_hidden()
    await page.goto(f"{server.http}/open/{'0' * 16}")
    await expect(heading(page, "No such race")).to_be_visible()


async def test_a_run_that_the_closing_cut_short_leads_by_its_review_and_replay_back_to_the_standings(
    pages, server, connect
):
    ada, race_id = await opened(connect, server)
    await run(await connect(server, "Ben"), race_id, CLEARED)
    await begin(ada, race_id)
    await ada.do("close_race", id=race_id)
    await ada.expect("results")
    address = f"{server.http}/open/{race_id}"
    page = await open_as(pages, address, "Olga", token=ada.token, phone=True)
    await link(page, "Review my run").click()
    await expect(link(page, "Standings")).to_have_attribute("href", address)
    await link(page, "Replay").click()
    words = page.get_by_role("region", name="Share")
    await expect(words).to_contain_text(
        re.compile("The race closed while it was going.*This run did not clear the deal")
    )
    await expect(words).not_to_contain_text(re.compile("Nobody|operator|rival"))
    await link(page, "See the standings").click()
    await expect(standings(page)).to_have_text(["Ben", "Olga you"])


async def test_the_closing_choices_fit_the_narrowest_phone(pages, server):
    page = await pages.open(f"{server.http}/?open=", phone=True, viewport={"width": 320, "height": 640})
    last = await page.get_by_role("radio", name="Other").bounding_box()
    submit = await button(page, "Open the race").bounding_box()
    assert last["x"] + last["width"] <= submit["x"] + submit["width"] + 1


async def test_a_run_begun_elsewhere_is_resumed_and_cleared(pages, server, connect):
    ada, race_id = await opened(connect, server)
    await begin(ada, race_id)
    await play(ada, WINNING_LINE[:-1])
    page = await open_as(pages, f"{server.http}/open/{race_id}", "Olga", token=ada.token)
    await shows(page, DEAL, WINNING_LINE[:-1])
    await board_driver.click(page, WINNING_LINE[-1])
    await expect(own_run(page)).to_contain_text(re.compile("Cleared in.*1st of 1.*sealed"))


@pytest.mark.parametrize("room_has_gone", [False, True])
async def test_a_run_that_ended_while_the_network_was_lost_shows_its_result(
    clock, redis, pages, server, connect, relay, room_has_gone
):
    opener, race_id = await opened(connect, server)
    network = await relay(server)
    page = await open_as(pages, f"{network.http}/open/{race_id}", "Ada")
    await button(page, START).click()
    await expect(playable_board(page)).to_be_visible()
    pages.allow_outage()
    network.refusing = True
    network.cut()
    await opener.do("close_race", id=race_id)
    ada = await connect(server, "Ada", token=await page.evaluate("localStorage['demonrace.token']"))

    async def is_over():
        return (await ada.do("open_standings", id=race_id))["you"]["run"] == "over"

    await eventually(is_over)

    def has_gone():
        clock.jump(10_000)
        return not redis.command("KEYS", "*:room:*")

    if room_has_gone:
        await eventually(has_gone)
    network.refusing = False
    await expect(own_run(page)).to_contain_text("The race closed during your run")


async def test_long_standings_are_paged_and_keep_your_own_row(pages, server, connect):
    opener, race_id = await opened(connect, server)
    ada = await run(await connect(server, "Ada"), race_id, 2)
    for number in range(51):
        await (await run(await connect(server, f"P{number}"), race_id, 0)).drop()
    await opener.do("close_race", id=race_id)
    page = await open_as(pages, f"{server.http}/open/{race_id}", "Ada", token=ada.token, phone=True)
    await expect(standings(page)).to_have_count(50)
    await button(page, "Lower places").click()
    await expect(page.get_by_text("51 to 52 of 52 runs")).to_be_visible()
    await expect(standings(page)).to_have_text(["Ada you", re.compile(r"P\d+"), re.compile(r"P\d+")])
    last = await standings(page).last.inner_text()
    await button(page, "Higher places").click()
    await expect(standings(page)).to_have_count(50)
    await button(page, "Lower places").click()
    await page.get_by_role("link", name=last, exact=True).click()
    await expect(page.get_by_role("region", name="Board of").first).to_have_accessible_name(
        f"Board of {last}"
    )
    await expect(page.get_by_label("Replay link")).to_have_value(page.url)


async def test_an_organiser_opens_a_race_for_the_members(pages, server, connect):
    ada, ben = await found(connect, server, "Ada", "Ben")
    page = await open_as_member(pages, server, ada)
    await link(page, "Open a race").click()
    await page.get_by_label("Title").fill("Club cup")
    await button(page, "Open the race").click()
    address = await page.get_by_label("Invitation link").input_value()
    stranger = await open_as(pages, address, "Cy")
    await expect(stranger.get_by_text("Ask one of its members for an invitation.")).to_be_visible()
    await expect(button(stranger, START)).to_be_hidden()

    member = await open_as_member(pages, server, ben)
    await expect(link(member, "Club cup")).to_contain_text("To play")
    await expect(link(member, "Open a race")).to_have_count(0)
    await link(member, "Join and race").click()
    await expect(players(member)).to_have_count(2)
    await link(member, "Club cup").click()
    await expect(button(member, START)).to_be_visible()
    ben = await connect(server, "Ben", token=ben.token)
    for client, score in (ada, 1), (ben, 2):
        await run(client, address.rpartition("/")[2], score)
    await confirm(page, "Close early", "Close the race")
    await expect(link(page, "Watch the replays")).to_be_visible()

    async def is_listed():
        return (await ben.do("past_races", club=NAME))["races"]

    await eventually(is_listed)
    await member.goto(f"{server.http}/club/{NAME}")
    await member.get_by_text("Ben won").click()
    await expect(link(member, "Its page")).to_have_attribute("href", address)


async def test_a_screen_reader_is_told_the_place_in_the_whole_race(pages, server, connect):
    _, race_id = await opened(connect, server)
    await run(await connect(server, "Ben"), race_id, CLEARED)
    ada = await connect(server, "Ada")
    await begin(ada, race_id)
    await play(ada, WINNING_LINE[:-1])
    page = await open_as(pages, f"{server.http}/open/{race_id}", "Ada", token=ada.token)
    await board_driver.play(page, WINNING_LINE[-1:])
    await expect(page.get_by_text(re.compile(r"^You finished in \d"))).to_be_attached()
    await expect(page.get_by_text("You are 2nd of 2 so far.")).to_be_attached()


async def test_a_run_below_the_floor_is_told_why_it_has_no_place(pages, nodes, connect):
    node = await nodes.start(floor=True)
    imp = await connect(node, "Imp")
    await run(imp, (await imp.do("daily"))["today"]["id"], CLEARED)
    page = await open_as(pages, f"{node.http}/daily", "Imp", token=imp.token)
    await expect(own_run(page)).to_contain_text("Your run was faster than a person can play")
