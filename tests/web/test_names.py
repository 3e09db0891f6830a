"""Names on screen: whole, distinct, only ever text, and with no effect on what stands beside them."""

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start
from harness.web.screens import bar, button, create_room, enter, open_as, players, standings

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466"
FLAG = "\U0001f1e7\U0001f1f7"
ARABIC = "\u0644\u064a\u0644\u0649"

# Where each pattern's first match is drawn, as [left, right].
SPANS = """(element, patterns) => patterns.map((pattern) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const match = new RegExp(pattern).exec(walker.currentNode.data);
        if (!match) continue;
        const range = new Range();
        range.setStart(walker.currentNode, match.index);
        range.setEnd(walker.currentNode, match.index + match[0].length);
        const { left, right } = range.getBoundingClientRect();
        return [left, right];
    }
})"""

# What is beyond the side of the window, or could be reached only by scrolling sideways.
CUT_OFF = """(scope) => [
    ...[...scope.querySelectorAll("button")].filter((button) => {
        const { left, right } = button.getBoundingClientRect();
        return left < 0 || right > innerWidth;
    }),
    ...[scope, ...scope.children].filter(
        (part) => getComputedStyle(part).overflowX === "auto" && part.scrollWidth > part.clientWidth
    ),
].map((part) => part.outerHTML)"""


async def assert_left_to_right(element, *patterns):
    edges = [round(edge) for span in await element.evaluate(SPANS, patterns) for edge in span]
    assert edges == sorted(edges)
    assert edges[0] < edges[-1]


@pytest.mark.slow
async def test_awkward_names_survive_the_lobby_the_race_and_the_results(pages, server, connect):
    settings, moves = ending("fan-won")
    host, layla, *_ = await gather(connect, [server], "Ada", ARABIC, FAMILY, "<b>x</b>", **settings)
    page = await enter(pages, server, host, "Ada")
    names = ["Ada", ARABIC, FAMILY, "<b>x</b>", "Ada (2)"]
    await expect(players(page)).to_contain_text(names)

    await start(host, layla)
    for name in names:
        await expect(bar(page, name)).to_be_visible()
    await play(layla, moves)
    time = r"\d:\d\d\.\d"
    racers = page.get_by_role("list", name="Racers").get_by_role("listitem")
    await expect(racers.first).to_contain_text(f"{ARABIC}0:")
    await assert_left_to_right(racers.first, "1", ARABIC, time)
    assert set(await racers.locator("bdi").all_text_contents()) == set(names)

    # Bare digits after right-to-left text are what a browser would pull to its other side.
    await layla.do("chat", text="42 cards")
    line = page.get_by_role("log", name="Messages").get_by_role("paragraph")
    await assert_left_to_right(line, ARABIC, "42", "cards")

    await host.do("end")
    await expect(standings(page)).to_have_count(len(names))
    assert set(await standings(page).all_text_contents()) == set(names)
    await assert_left_to_right(page.get_by_role("row", name=ARABIC), "1", ARABIC, time)


async def test_an_avatar_is_a_whole_character_and_a_look_alike_name_is_numbered(pages, server, connect):
    host, *_ = await gather(connect, [server], "Nora", f"{FLAG} Rio", FAMILY, "e\u0301va")
    page = await enter(pages, server, host, "N\u043era")
    await expect(players(page).last).to_contain_text("N\u043era (2)")
    initials = await page.locator(".avatar").evaluate_all(
        "all => all.map((one) => one.dataset.initial.normalize())"
    )
    assert initials == ["N", FLAG, FAMILY, "\u00c9", "N"]


@pytest.mark.slow
async def test_a_name_changes_on_the_way_back_and_in_the_room_and_outlasts_a_cut(
    pages, server, connect, relay
):
    [host] = await gather(connect, [server], "Host")
    network = await relay(server)
    page = await enter(pages, network, host, "Ada", phone=True)
    mine = players(page).filter(has_text="you").locator("bdi")
    await page.goto(network.http)
    await page.get_by_label("Your name").fill("Bea")
    await page.get_by_role("link", name="Back to room").tap()
    await expect(mine).to_have_text("Bea")

    await button(page, "Change your name").tap()
    for name in "x" * 25, "Cleo":
        await page.get_by_role("textbox", name="Your name").fill(name)
        await button(page, "Save").tap()
        if name != "Cleo":
            await expect(page.get_by_role("alert")).to_contain_text("24")
    await expect(mine).to_have_text("Cleo")
    await expect(players(page).last.locator(".avatar")).to_have_attribute("data-initial", "C")

    pages.allow_outage()
    network.cut()
    await button(page, "I\u2019m ready").tap()
    assert (await host.room_where(lambda room: room["players"][-1]["ready"]))["players"][-1]["name"] == "Cleo"
    await page.reload()
    await expect(mine).to_have_text("Cleo")


@pytest.mark.slow
@pytest.mark.parametrize("letter", ["W", "\ufdfd"])
async def test_the_widest_names_push_nothing_off_a_narrow_phone(pages, server, connect, letter):
    wide = letter * 24
    page = await open_as(pages, server.http, phone=True, viewport={"width": 320, "height": 568})
    guest = await connect(server, wide)
    await guest.do("join", code=await create_room(page, "M" * 24))
    await guest.do("chat", text=wide)

    async def assert_in_reach(scope):
        await expect(scope).to_be_visible()
        assert await scope.evaluate(CUT_OFF) == []
        assert await page.evaluate("document.documentElement.scrollWidth") == 320

    await expect(page.get_by_role("button", name="New message")).to_be_visible()
    await assert_in_reach(page.get_by_role("contentinfo"))
    await assert_in_reach(page.get_by_role("region", name="Players"))
    for step in "Make host", "Remove":
        await button(page, f"Manage {wide}").tap()
        await assert_in_reach(page.get_by_role("dialog", name=wide))
        await button(page, step).tap()
        await assert_in_reach(page.get_by_role("dialog").filter(has=button(page, "Cancel")))
        await button(page, "Cancel" if step == "Make host" else step).tap()
    await expect(button(page, f"Readmit {wide}")).to_be_visible()
    await assert_in_reach(page.get_by_role("region", name="Players"))
