"""The steps that the browser's tests of clubs share."""

import pytest
from playwright.async_api import expect

from demonrace.server.rooms.deals import winnable
from harness.races import ending, play, start, up_to_score
from harness.web.screens import button, open_as

NAME = "friday-demons"
DEAL, WINNING_LINE = ending("fan-won")
CLEARED = 52


@pytest.fixture
def known_deal(monkeypatch):
    """Every secret deal is the one that `WINNING_LINE` clears."""
    monkeypatch.setattr(winnable, "secret_seed", lambda: DEAL["seed"])


async def found(connect, server, *names, **settings):
    """The first founds the club, and the others join it."""
    founder, *others = [await connect(server, name) for name in names]
    settings = {"countdown_s": 0, "winnable": False, **settings}
    await founder.do("create", club={"name": NAME, "title": "Friday <Demons>"}, settings=settings)
    for member in others:
        await member.do("join", code=NAME, password=settings.get("password"))
    return founder, *others


async def bank(client, score):
    """Play the known deal as far as a score, and resign unless that clears it."""
    await play(client, WINNING_LINE if score == CLEARED else up_to_score(DEAL, WINNING_LINE, score))
    if score < CLEARED:
        await client.do("resign")


async def race(scores):
    """Run a race between clients, the first of whom starts it, and give its results."""
    [board, *_] = await start(*scores)
    for client, score in scores.items():
        await bank(client, score)
    return await next(iter(scores)).expect("results", lambda results: results["race"] == board["race"])


async def open_as_member(pages, server, client, path=f"/club/{NAME}", **options):
    return await open_as(pages, server.http + path, client.name, token=client.token, phone=True, **options)


def season_table(page):
    return page.get_by_role("table", name="Season table")


async def expect_season(page, *rows):
    """Each row is a place, a name, and the races, wins and points."""
    cells = season_table(page).locator("tbody tr > :not(:last-child)")
    await expect(cells).to_have_text([str(cell) for row in rows for cell in row])


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


async def close(page, *names):
    for name in names:
        await button(dialog(page, name), "Close").click()
