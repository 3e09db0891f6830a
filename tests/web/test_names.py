"""Names on screen: whole, distinct, only ever text, and with no effect on what stands beside them."""

from playwright.async_api import expect

from tests.harness.races import ending, gather, play, start
from tests.web.screens import bar, enter, players, standings

FAMILY = "\U0001f468\u200d\U0001f469\u200d\U0001f467\u200d\U0001f466"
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


async def assert_left_to_right(element, *patterns):
    edges = [round(edge) for span in await element.evaluate(SPANS, patterns) for edge in span]
    assert edges == sorted(edges)
    assert edges[0] < edges[-1]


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
