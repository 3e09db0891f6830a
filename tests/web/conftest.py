"""The fixtures that give a test pages in its worker's Chromium."""

import pytest
from playwright.async_api import async_playwright, expect

from harness.waiting import PATIENCE_S
from harness.web import chromium
from harness.web.pages import Pages
from tests.games.conftest import twelve_node as twelve_node
from tests.web.audit import audit as audit

expect.set_options(timeout=2 * PATIENCE_S * 1000)


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright, await chromium.launch(playwright) as browser:
        yield browser


@pytest.fixture
async def pages(browser, nodes):
    """`await pages.open(server.http, phone=True)`. The test fails unless every page stays clean.

    It takes `nodes` so that the pages close before their server does.
    """
    pages = Pages(browser)
    yield pages
    await pages.close()
    assert not pages.faults, "\n".join(pages.faults)
