"""Links, codes and passwords work whatever a sentence, a mail or a keyboard has done to them."""

import pytest
from playwright.async_api import expect

from demonrace.protocol import SettingsChange
from demonrace.server.admin import administer
from harness.races import ending, gather, play, start
from harness.web.parts import serve_parts
from harness.web.screens import button, heading, link, open_as, players

READ = """async ([root, links]) => {
    const { routeIn } = await import(`${root}/static/built/parts.js`);
    return links.map((link) => JSON.parse(JSON.stringify(routeIn(link))));
}"""
ROUTES = {
    "/r/K7MXPQ": {"code": "K7MXPQ", "role": "play"},
    "/r/watch-party": {"code": "watch-party", "role": "play"},
    "/r/quiz-42?watch": {"code": "quiz-42", "role": "watch"},
    "/r/K7MXPQ/?fbclid=x&watch=": {"code": "K7MXPQ", "role": "watch"},
    "/r/K7MXPQ?watchlist=1": {"code": "K7MXPQ", "role": "play"},
    "/r/K7MXPQ?screen": {"code": "K7MXPQ", "role": "screen"},
    "/replay/c41d": {"code": "", "role": "play", "replay": {"id": "c41d", "player": ""}},
    "/replay/c41d?run=pacer-slow": {
        "code": "",
        "role": "play",
        "replay": {"id": "c41d", "player": "pacer-slow"},
    },
    "/ghost/c41d/9f0e": {"code": "", "role": "play", "ghost": {"id": "c41d", "player": "9f0e"}},
    "/club/tuesday-night": {"code": "", "role": "play", "club": "tuesday-night"},
    "/open/k7mxpq2w": {"code": "", "role": "play", "open": "k7mxpq2w"},
    "/daily/demon-fan": {"code": "", "role": "play", "daily": "demon-fan"},
}
SENTENCES = [
    "{}",
    "{}.",
    "({})",
    "<{}>,",
    "{}%3E",
    "{}%22.",
    "{}%E3%80%82",
    "{}\u3002",
    "See {}! Now",
    "{}%",
    "_{}_",
]


async def test_every_kind_of_link_is_read_inside_every_kind_of_sentence(pages, server):
    page = await pages.open(server.http)
    links = {
        sentence.format(f"https://example.org/games{path}"): {"club": "", "open": ""} | route
        for path, route in ROUTES.items()
        for sentence in SENTENCES
    }
    await serve_parts(page)
    assert dict(zip(links, await page.evaluate(READ, [server.http, list(links)]), strict=True)) == links


@pytest.mark.slow
async def test_links_with_a_full_stop_or_a_bracket_open_what_they_name(pages, server, connect):
    settings, moves = ending("fan-won")
    [ada] = await gather(connect, [server], "Ada", **settings)
    await start(ada)
    await play(ada, moves)
    race = (await ada.expect("results"))["id"]

    page = await open_as(pages, f"{link(server, ada)}?watch.", "Ben")
    await expect(page.get_by_role("link", name="Join as a player")).to_be_visible()
    await expect(page).to_have_url(f"{link(server, ada)}?watch")
    await page.goto(f"{server.http}/ghost/{race}/{ada.player}).")
    await expect(heading(page, "Beat Ada\u2019s time")).to_be_visible()
    await page.goto(f"{server.http}/replay/{race}.")
    await expect(page.get_by_label("Card table")).to_be_visible()

    for pasted, landmark in (
        (f"Watch us ({link(server, ada)}?watch).", page.get_by_role("link", name="Join as a player")),
        (f"<{server.http}/replay/{race}>", page.get_by_label("Card table")),
    ):
        await page.goto(server.http)
        await page.get_by_label("Room code").fill(pasted)
        await button(page, "Join").click()
        await expect(landmark).to_be_visible()
    assert [player["name"] for player in (await ada.do("sync"))["players"]] == ["Ada"]


async def test_a_link_to_no_room_or_a_locked_one_is_refused_before_a_name_is_asked(pages, server, connect):
    [host] = await gather(connect, [server], "Host", locked=True)
    page = await pages.open()
    await page.add_init_script(
        "new MutationObserver(() => { window.asked ||= !!document.querySelector('#name') })"
        ".observe(document, { childList: true, subtree: true })"
    )
    for url, refusal in (f"{server.http}/r/CCCCCC", "No such room"), (link(server, host), "room is locked"):
        await page.goto(url)
        await expect(heading(page, refusal)).to_be_visible()
        assert await page.evaluate("asked") is False
    await host.do("configure", settings={"locked": False})
    await button(page, "Try again").click()
    await expect(page.get_by_text("Demon Fan · 1 here")).to_be_visible()
    assert await page.evaluate("asked") is True


@pytest.mark.slow
async def test_a_code_and_a_password_are_taken_from_any_keyboard(pages, server):
    async with administer(server.config) as operator:
        await operator.clubs.stand("quiz-42", SettingsChange(password="pim's den"), False)
    page = await open_as(pages, server.http, "Ada")
    await page.get_by_label("Room code").fill("quiz-\u0664\u0662")
    await button(page, "Join").click()
    await page.get_by_label("Password", exact=True).fill("pim\u2019s den")
    await page.keyboard.press("Enter")
    await expect(players(page)).to_have_count(1)
    await expect(page).to_have_url(f"{server.http}/r/quiz-42")
