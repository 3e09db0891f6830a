"""The steps that the browser's tests of open races and the daily deal share."""

import pytest

from demonrace.server.rooms.rules.state import Deal
from demonrace.server.rooms.store.deal_pool import DealPool
from tests.server.open_races.steps import begin
from tests.web.club_steps import DEAL, WINNING_LINE, bank

START = "Start my one attempt"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    """Every winnable deal is the one that `WINNING_LINE` clears."""

    async def take(pool, profile):
        return Deal(DEAL["seed"], WINNING_LINE)

    monkeypatch.setattr(DealPool, "take", take)


async def run(client, race_id, score):
    await begin(client, race_id)
    await bank(client, score)
    await client.expect("results")
    return client


def link(page, name):
    return page.get_by_role("link", name=name)


def own_run(page):
    return page.get_by_role("region", name="Your run")
