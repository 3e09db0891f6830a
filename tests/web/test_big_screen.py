"""The big screen shows every place, with nobody there to scroll it."""

import pytest
from playwright.async_api import expect

from harness.races import ending, gather, play, start, up_to_score
from harness.web.screens import link, players, standings

pytestmark = pytest.mark.slow

FAN, WIN = ending("fan-won")
SIZES = [{"width": w, "height": h} for w, h in [(1920, 1080), (1080, 1920), (1024, 768), (1280, 720)]]

# A row counts as seen if nothing that clips it cuts off any of it.
UNSEEN = """rows => rows.filter((row) => {
    const box = row.getBoundingClientRect();
    for (let outer = row.parentElement; outer; outer = outer.parentElement) {
        const { top, right, bottom, left } = outer.getBoundingClientRect();
        const cut = Math.max(top - box.top, box.bottom - bottom, left - box.left, box.right - right);
        const clips = outer.matches(".big-screen") || getComputedStyle(outer).overflowY !== "visible";
        if (clips && cut > 1) return true;
    }
    return false;
}).map((row) => row.textContent)"""


async def finished_race(connect, server, racers):
    """The winner has a wide name, and the pacers and the host's end each add a line to the results."""
    names = ["W" * 24, *(f"Alexandra {number}" for number in range(2, racers + 1))]
    pacers = ["slow", "steady", "fast"]
    clients = await gather(connect, [server], *names, max_players=racers, pacers=pacers, **FAN)
    await start(*clients)
    await play(clients[0], WIN)
    for client in clients[1:]:
        await play(client, up_to_score(FAN, WIN, 2))
    await clients[0].do("end")
    return clients[0], names


@pytest.mark.parametrize("racers", [5, 6, 10, 24])
async def test_every_place_is_seen_at_once(pages, server, connect, audit, racers):
    host, names = await finished_race(connect, server, racers)
    page = await pages.open(f"{link(server, host)}?screen", reduced_motion="reduce")
    await expect(standings(page)).to_have_text(names)
    for size in SIZES:
        await page.set_viewport_size(size)
        assert await page.locator("tbody tr, .ghosts li").evaluate_all(UNSEEN) == [], size
    assert await standings(page).last.evaluate("cell => parseFloat(getComputedStyle(cell).fontSize)") >= 16
    assert await standings(page).last.evaluate("cell => cell.scrollWidth <= cell.clientWidth")
    await audit(page, standings(page).last)


async def test_a_full_lobby_is_seen_at_once(pages, server, connect):
    host, *_ = await gather(connect, [server], *(f"Racer {n}" for n in range(24)), max_players=24)
    page = await pages.open(f"{link(server, host)}?screen", viewport=SIZES[-1])
    await expect(players(page)).to_have_count(24)
    assert await players(page).evaluate_all(UNSEEN) == []


async def test_more_places_than_fit_are_shown_by_turns(pages, server, connect):
    host, names = await finished_race(connect, server, 30)
    page = await pages.open(f"{link(server, host)}?screen", viewport=SIZES[-1], reduced_motion="reduce")
    for some in names[:24], names[24:]:
        await expect(standings(page)).to_have_text(some)
        assert await page.locator("tbody tr").evaluate_all(UNSEEN) == []
    await expect(page.get_by_text("25 to 30 of 30")).to_be_visible()
