"""An identity link makes another browser, or the terminal, the same player."""

import base64
import json

import pytest
import zxingcpp
from playwright.async_api import expect

from demonrace.protocol.identity_links import IdentityLink
from demonrace.terminal.identity import Identity
from demonrace.terminal.session import Plan, identified
from harness.races import gather, start
from harness.web import chromium
from harness.web.screens import button, chat_lines, enter, heading, link, open_as, players, say
from tests.server.steps import CLUB, club_race, found_club, join_club

pytestmark = pytest.mark.slow

GREYS = """async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const greens = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 === 1);
    const bytes = Array.from(greens, (green) => String.fromCharCode(green)).join("");
    return [image.height, image.width, btoa(bytes)];
}"""


async def scan(page):
    """What a camera reads from the screen."""
    height, width, greys = await page.evaluate(GREYS, base64.b64encode(await page.screenshot()).decode())
    [code] = zxingcpp.read_barcodes(memoryview(base64.b64decode(greys)).cast("B", (height, width)))
    return code.text


async def stored(page):
    return await page.evaluate("({ ...localStorage })")


async def veteran(connect, server, name, races=1):
    """A raw client with results."""
    [client] = await gather(connect, [server], name)
    for _ in range(races):
        await start(client)
        await client.do("resign")
        await client.expect("results")
    while len((await client.do("history"))["races"]) < races:
        pass
    return client


def link_of(server, client):
    return IdentityLink(server.http, client.token, client.name).text()


def reminder(page):
    return page.get_by_role("region", name="Keep your results")


async def test_a_qr_code_moves_a_player_to_a_phone_and_no_request_holds_the_secret(
    pages, server, connect, audit
):
    ada = await veteran(connect, server, "Zoë 🇳🇴")
    site = server.http.replace("127.0.0.1", chromium.LAN_HOST)
    first, second = (
        await open_as(pages, site, ada.name, token=ada.token, phone=True),
        await pages.open(phone=True),
    )
    requests = []
    for page in first, second:
        page.on("request", lambda request: requests.append(request))
    await button(first, "Preferences").click()
    assert not [request for request in requests if "uqr" in request.url]
    await button(first, "Play on another device").click()
    await button(first, "Show QR code").click()
    await audit(first, first.get_by_alt_text("QR code of your identity link"))
    scanned = await scan(first)
    assert scanned == await first.get_by_role("textbox", name="Identity link").input_value()
    assert IdentityLink.parse(scanned) == IdentityLink(site, ada.token, ada.name)

    await second.goto(scanned)
    await audit(second, second.get_by_text("It has results in 1 race."))
    assert (second.url, await stored(second)) == (f"{site}/identity#", {})
    await button(second, "Continue").click()
    await expect(second.get_by_label("Your name")).to_have_value(ada.name)
    await expect(second.get_by_role("region", name="Your recent races").get_by_role("link")).to_have_count(1)

    tab = await (await second.context.new_cdp_session(second)).send("Page.getNavigationHistory")
    sent = [(request.url, await request.all_headers()) for request in requests]
    assert ada.token not in json.dumps([sent, [entry["url"] for entry in tab["entries"]]])


async def test_the_browsers_history_page_does_not_list_the_secret(browser, server, connect, tmp_path):
    ada = await connect(server, "Ada")
    # Only a profile on disk has a history.
    async with await browser.browser_type.launch_persistent_context(
        tmp_path / "profile", **chromium.options()
    ) as profile:
        page = await profile.new_page()
        await page.goto(link_of(server, ada))
        await button(page, "Continue").click()
        await expect(page.get_by_label("Your name")).to_have_value("Ada")
        await page.goto("chrome://history/?q=Demonrace")
        await expect(page.locator("history-item").first).to_be_visible()
        await page.goto(f"chrome://history/?q={ada.token}")
        await expect(page.get_by_role("alert")).to_contain_text("Found 0 search results")


async def test_a_saved_file_leads_to_the_terminal_and_back(pages, server, connect, tmp_path):
    ada = await veteran(connect, server, "Ada")
    page = await open_as(pages, server.http, "Ada", token=ada.token)
    await button(page, "Preferences").click()
    await button(page, "Play on another device").click()
    async with page.expect_download() as saving:
        await button(page, "Save as a file").click()
    download = await saving.value
    assert ada.token not in download.url
    found = IdentityLink.parse((await download.path()).read_text())

    plan, identity = Plan(found.name, found.site, game="demon-fan"), Identity(tmp_path / "terminal.json")
    identity.save({plan.socket: found.token})
    async with identified(plan, identity) as client:
        assert client.player == ada.player

    await page.evaluate("localStorage.clear()")
    await page.goto(server.http)
    await page.get_by_label("Room code").fill(f"Mine: {found.text()}.")
    await button(page, "Join").click()
    await button(page, "Continue").click()
    await expect(page.get_by_role("region", name="Your recent races")).to_be_visible()


async def test_a_player_with_results_is_replaced_only_after_a_warning(pages, server, connect, audit):
    ada, bob = await veteran(connect, server, "Ada"), await veteran(connect, server, "<b>Bob</b>", races=2)
    page = await open_as(pages, link_of(server, ada), bob.name, token=bob.token, phone=True)
    await audit(page, page.get_by_text("has now, <b>Bob</b>. That player has results in 2 races."))
    await button(page, "Save their link first").click()
    await expect(page.get_by_role("textbox", name="Identity link")).to_have_value(link_of(server, bob))
    await button(page, "Close").click()
    await page.get_by_role("link", name="Cancel").click()
    await expect(page.get_by_label("Your name")).to_have_value(bob.name)
    assert (await stored(page))["demonrace.token"] == bob.token

    await page.goto(link_of(server, ada))
    await button(page, "Replace").click()
    await expect(page.get_by_label("Your name")).to_have_value("Ada")
    assert (await stored(page))["demonrace.token"] == ada.token
    await page.goto(link_of(server, ada))
    await expect(heading(page, "You are already Ada here")).to_be_visible()


async def test_a_tab_that_reconnects_does_not_bring_the_old_player_back(pages, server, connect):
    [host], ada = await gather(connect, [server], "Host"), await connect(server, "Ada")
    page, sockets = await open_as(pages, server.http, "Bob"), []

    def relay(socket):
        sockets.append((socket, socket.connect_to_server()))

    await page.route_web_socket("**/ws", relay)
    await page.goto(link(server, host))
    await expect(players(page)).to_have_count(2)
    other = await page.context.new_page()
    await other.goto(link_of(server, ada))
    await button(other, "Replace").click()
    await expect(other.get_by_label("Your name")).to_have_value("Ada")

    for end in sockets[-1]:
        await end.close()
    await host.do("chat", text="Welcome back")
    await expect(chat_lines(page).last).to_contain_text("Welcome back")
    assert (await stored(page))["demonrace.token"] == ada.token


async def test_a_damaged_or_foreign_link_changes_nothing(pages, server, connect, audit):
    ada, bob = await connect(server, "Ada"), await connect(server, "Bob")
    whole = link_of(server, ada)
    page = await open_as(pages, whole[:-1], "Bob", token=bob.token, phone=True)
    before = await stored(page)
    await audit(page, page.get_by_role("alert").filter(has_text="is damaged"))
    assert page.url == f"{server.http}/identity#"
    for text, words in {
        whole.replace("127.0.0.1", "example.org"): "for another server",
        whole.replace(ada.token, ada.token[::-1]): "is damaged",
        whole.partition("#")[0]: "not a whole identity link",
    }.items():
        await page.get_by_label("Identity link").fill(text)
        await button(page, "Open").click()
        await expect(page.get_by_role("alert")).to_contain_text(words)
    await page.get_by_label("Identity link").fill(f"<{whole[:-20]} {whole[-20:].upper()}>")
    await button(page, "Open").click()
    await expect(heading(page, "Play as Ada here?")).to_be_visible()
    assert await stored(page) == before
    assert before["demonrace.token"] == bob.token


async def test_a_link_is_not_sent_to_the_chat(pages, server, connect):
    [host] = await gather(connect, [server], "Host")
    page = await enter(pages, server, host, "Ada")
    await say(page, link_of(server, host))
    await expect(page.get_by_text("so it was not sent")).to_be_visible()
    await say(page, "Oops")
    assert (await host.expect("chat"))["text"] == "Oops"


async def test_the_reminder_comes_with_the_third_race_and_goes_when_told(pages, server, connect, audit):
    [host], ada = await gather(connect, [server], "Host"), await connect(server, "Ada")
    page = await enter(pages, server, host, "Ada", token=ada.token, phone=True, has_raced=False)
    for _ in range(3):
        await expect(reminder(page)).to_have_count(0)
        await start(host)
        await expect(page.get_by_label("Card table")).to_be_visible()
        await host.do("end")
        await expect(page.get_by_role("table", name="Standings")).to_be_visible()
    await audit(page, reminder(page))
    await button(page, "Not now").click()
    await expect(reminder(page)).to_have_count(0)
    await page.reload()
    await expect(page.get_by_role("table", name="Standings")).to_be_visible()
    await expect(reminder(page)).to_have_count(0)


@pytest.mark.parametrize("races", [2, 3])
async def test_the_front_page_reminds_a_regular_until_the_link_is_saved(pages, server, connect, races):
    ada = await veteran(connect, server, "Ada", races)
    page = await open_as(
        pages, server.http, "Ada", token=ada.token, permissions=["clipboard-read", "clipboard-write"]
    )
    listed = page.get_by_role("region", name="Your recent races")
    await expect(listed).to_be_visible()
    if races == 3:
        await button(page, "Save my link").click()
        await button(page, "Copy link").click()
        # A toast outside the dialog would be dimmed, and not spoken.
        await expect(page.get_by_role("dialog").get_by_text("Link copied")).to_be_visible()
        assert await page.evaluate("navigator.clipboard.readText()") == link_of(server, ada)
        await page.reload()
        await expect(listed).to_be_visible()
    await expect(reminder(page)).to_have_count(0)


async def test_a_club_reminds_its_organiser_at_once_and_a_member_after_a_race(pages, server, connect, redis):
    ada, bob = await found_club(connect, server, "Ada"), await join_club(connect, server, "Bob")
    await club_race(redis, ada, bob)
    for name, token, reminders in ("Cy", None, 0), ("Bob", bob.token, 1):
        page = await open_as(pages, f"{server.http}/r/{CLUB}", name, token=token)
        await expect(page.get_by_role("table", name="Standings")).to_be_visible()
        await expect(reminder(page)).to_have_count(reminders)
    founder = await connect(server, "Di")
    await founder.do("create", club={"name": "new-club"})
    await expect(reminder(await enter(pages, server, founder, "Di", token=founder.token))).to_be_visible()


async def in_identity_dialog(page, step):
    await button(page, "Preferences").click()
    await button(page, "Play on another device").click()
    await button(page, step).click()


async def test_a_replaced_link_keeps_the_player_and_shuts_out_their_other_device(pages, server, connect):
    [host], ada = await gather(connect, [server], "Host"), await veteran(connect, server, "Ada")
    other = await enter(pages, server, host, "Ada", token=ada.token)
    page = await open_as(pages, f"{server.http}/me", "Ada", token=ada.token)
    await in_identity_dialog(page, "Replace my link")
    await button(page, "Replace").click()
    await expect(page.get_by_text("Your link is replaced").first).to_be_visible()
    await expect(heading(other, "This identity no longer works")).to_be_visible()
    token = (await stored(page))["demonrace.token"]
    assert token != ada.token
    assert (await connect(server, "Ada", token=token)).player == ada.player

    await button(other, "Go on as a new player").click()
    await expect(players(other).first).to_be_visible()


async def test_a_player_downloads_their_data_and_erases_themselves(pages, server, connect):
    ada = await veteran(connect, server, "Ada")
    page = await open_as(pages, server.http, "Ada", token=ada.token)
    async with page.expect_download() as saving:
        await in_identity_dialog(page, "Download my data")
    data = (await (await saving.value).path()).read_text()
    assert ada.player in data
    assert ada.token not in data
    await button(page, "Erase me").click()
    await button(page, "Erase for good").click()
    await expect(page.get_by_text("You are erased").first).to_be_visible()
    assert not {ada.token, "Ada"} & set((await stored(page)).values())
