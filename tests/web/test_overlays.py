"""The overlay of a room, on its own and in another site's frame, and an overlay written on /sdk.js."""

import re
from http import HTTPStatus
from pathlib import Path

import pytest
from playwright.async_api import expect
from websockets.asyncio.server import serve

from harness.races import ending, gather, play, start, up_to_score

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / "examples" / "overlay.html").read_text()
SETTINGS, LINE = ending("fan-won")
MARKUP = "<b>Bob</b>"


class OtherSite:
    """Serves `html` at `origin`, whose host is not the nodes'."""

    html = origin = ""

    def respond(self, socket, _):
        response = socket.respond(HTTPStatus.OK, self.html)
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "text/html"
        return response


@pytest.fixture
async def site():
    site = OtherSite()
    async with serve(None, "127.0.0.1", 0, process_request=site.respond) as server:
        site.origin = f"http://localhost:{server.sockets[0].getsockname()[1]}"
        yield site


@pytest.fixture
async def visitor(browser, nodes, site):
    """A page that may reach more than one origin."""
    async with await browser.new_context() as context:
        yield await context.new_page()


async def test_the_overlay_shows_bars_and_the_match_on_nothing_and_takes_no_seat(
    pages, server, connect, relay
):
    match = {"format": "points", "races": 2}
    ada, bob = await gather(connect, [server], "Ada", MARKUP, match=match, **SETTINGS)
    link = await relay(server)
    page = await pages.open(f"{link.http}/overlay/{ada.room['code']}")
    await expect(page.get_by_role("timer")).to_have_text("2 players here")
    await start(ada, bob)
    await play(bob, up_to_score(SETTINGS, LINE, 5))
    await expect(page.get_by_role("progressbar", name=MARKUP)).to_have_attribute("aria-valuenow", "5")

    pages.allow_outage()
    link.cut()
    for racer in (ada, bob):
        await racer.do("resign")
    await expect(page.get_by_role("table", name="Match table").get_by_role("rowheader")).to_have_text(
        [MARKUP, "Ada"]
    )
    await expect(page.get_by_role("status")).to_have_count(0)
    room = await ada.do("sync")
    assert (len(room["players"]), room["spectators"]) == (2, 1)
    for element in ("html", "body", "main"):
        await expect(page.locator(element)).to_have_css("background-color", "rgba(0, 0, 0, 0)")
        await expect(page.locator(element)).to_have_css("background-image", "none")

    await page.goto(f"{server.http}/overlay/{ada.room['code']}?only=match")
    await expect(page.get_by_role("table")).to_be_visible()
    await expect(page.get_by_role("progressbar")).to_have_count(0)


async def test_the_overlay_says_how_to_give_a_password(pages, server, connect):
    [ada] = await gather(connect, [server], "Ada", password="open sesame & 100%")
    page = await pages.open(f"{server.http}/overlay/{ada.room['code']}")
    await expect(page.get_by_role("status")).to_contain_text("#password=")
    await page.goto(f"{page.url}#password=open%20sesame%20&%20100%25")
    await expect(page.get_by_role("timer")).to_have_text("1 player here")
    await page.goto(f"{server.http}/overlay/XXXXXX")
    await expect(page.get_by_role("status")).to_contain_text("no such room")


async def test_a_site_that_the_operator_names_can_frame_the_overlay(nodes, connect, site, visitor):
    node = await nodes.start(frame_origins=(site.origin,))
    [ada] = await gather(connect, [node], "Ada")
    site.html = f'<iframe src="{node.http}/overlay/{ada.room["code"]}"></iframe>'
    await visitor.goto(site.origin)
    await expect(visitor.frame_locator("iframe").get_by_role("timer")).to_have_text("1 player here")


async def test_the_example_says_what_to_ask_the_operator_for_and_then_draws(
    nodes, server, connect, site, visitor
):
    assert f"```html\n{EXAMPLE}```" in (ROOT / "docs" / "javascript.md").read_text()
    allowing = await nodes.start(origins=(site.origin,))
    ada, bob = await gather(connect, [allowing], "Ada", MARKUP, **SETTINGS)

    site.html = EXAMPLE.replace("http://127.0.0.1:8765", server.http)
    await visitor.goto(f"{site.origin}/refused#{ada.room['code']}")
    await expect(visitor.locator("body")).to_have_text(re.compile(f"operator to add --origin {site.origin}$"))

    site.html = EXAMPLE.replace("http://127.0.0.1:8765", allowing.http)
    await visitor.goto(f"{site.origin}/allowed#{ada.room['code']}")
    await start(ada, bob)
    await play(bob, up_to_score(SETTINGS, LINE, 5))
    await expect(visitor.locator("p")).to_have_text([MARKUP, "Ada"])
    await expect(visitor.locator("progress").first).to_have_js_property("position", 5 / 52)


async def test_the_overlay_of_a_club_does_not_show_the_title_that_is_its_way_in(pages, server, connect):
    ada = await connect(server, "Ada")
    await ada.do("create", club={"name": "Quiet Owls"})
    page = await pages.open(f"{server.http}/overlay/quiet-owls")
    await expect(page.get_by_role("heading")).to_have_text("Demon Fan")
    assert "owls" not in (await page.content()).lower()
