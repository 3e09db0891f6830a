"""The page's table of games, and a game that the server offers and the table lacks."""

import pytest
from playwright.async_api import expect

from demonrace.engine import GAMES
from demonrace.engine.games import describe
from demonrace.sdk import connect
from harness.web.parts import serve_parts
from harness.web.screens import confirm, open_as, players, standings

LISTED = """async () => {
    const { GAMES, gameTitle } = await import("/static/built/parts.js");
    return Object.entries(GAMES).map(([name, { cards, layout }]) => [name, gameTitle(name), cards, !!layout]);
}"""


async def test_the_page_lists_the_games_as_the_engine_describes_them(pages, server):
    page = await pages.open(server.http)
    await serve_parts(page)
    described = [[game.name, game.title, game.winning_score, True] for game in map(describe, GAMES)]
    assert await page.evaluate(LISTED) == described


@pytest.mark.slow
async def test_a_game_with_no_layout_is_explained_in_the_race_and_in_its_replay(pages, twelve_node):
    async with connect(twelve_node.ws, name="Bob") as client:
        bob = await client.create(game="twelve", countdown_s=0)
        page = await open_as(pages, bob.link, "Ada")
        await expect(players(page)).to_have_count(2)
        explanation = page.get_by_text("This page has no layout for this game.")
        await bob.start()
        await expect(explanation).to_be_visible()
        await bob.play("draw")
        await confirm(page, "Resign")
        await bob.resign()
        await expect(standings(page)).to_have_count(2)
        await page.goto(client.replay_link((await bob.results()).id))
        await expect(explanation.first).to_be_visible()
