"""The daily deal."""

import asyncio
from datetime import UTC, datetime

import pytest

from tests.server.open_races.steps import bank, begin, fetch, run, secrets_of

pytestmark = pytest.mark.slow

DAY_MS = 86_400_000
NEW_YEAR = int(datetime(2090, 1, 1, tzinfo=UTC).timestamp()) * 1000
NOON = NEW_YEAR - DAY_MS // 2
TODAY = "daily-demon-fan-2089-12-31"


async def enter_today(client):
    daily = await client.do("daily")
    await client.do("enter", id=daily["today"]["id"])


async def test_all_nodes_agree_on_todays_deal_and_make_no_other_days(clock, nodes, connect):
    clock.set(NOON)
    one, two = await nodes.start(), await nodes.start()
    pages = await asyncio.gather(*(fetch(node, TODAY) for node in (one, two) * 2))
    assert len({page["commitment"] for page in pages}) == 1
    assert (pages[0]["day"], pages[0]["closes_at"], "seed" in pages[0]) == ("2089-12-31", NEW_YEAR, False)
    ada = await connect(one, "Ada")
    for other in "daily-demon-fan-2089-12-30", "daily-demon-fan-2090-01-01", "daily-demon-fan-2089-99-99":
        assert await ada.refusal("enter", id=other) == "no_such_room"
        assert (await two.get(f"/api/open/{other}")).status == 404
    assert await ada.refusal("close_race", id=TODAY) == "not_allowed"
    assert await ada.refusal("daily", game="chess") == "bad_message"


async def test_midnight_ends_a_run_and_brings_a_new_deal(clock, redis, nodes, connect):
    clock.set(NEW_YEAR - 300_000)
    ada = await connect(await nodes.start(), "Ada")
    assert (await begin(ada, TODAY))["ends_at"] == NEW_YEAR
    await bank(redis, ada, TODAY, 2)
    clock.set(NEW_YEAR)
    daily = await ada.do("daily", earlier=7)
    today, [yesterday] = daily["today"], daily["earlier"]
    assert (today["id"], today["you"]["may_enter"], daily["streak"]) == (
        "daily-demon-fan-2090-01-01",
        True,
        1,
    )
    assert today["commitment"] != yesterday["commitment"]
    assert yesterday["seed"] == secrets_of(redis, TODAY)[0]
    assert (await ada.expect("results"))["outcome"]["end_reason"] == "closed"
    row = (await ada.do("open_standings", id=TODAY))["you"]["standing"]
    assert (row["place"], row["status"], row["score"]) == (1, "timed_out", 2)


async def test_a_streak_counts_each_day_once_until_a_whole_day_is_missed(clock, nodes, connect):
    clock.set(NOON)
    ada = await connect(await nodes.start(), "Ada")
    streaks = []
    for day, entries in enumerate([2, 1, 0, 0, 1]):
        clock.set(NOON + day * DAY_MS)
        for _ in range(entries):
            await enter_today(ada)
        streaks.append((await ada.do("daily"))["streak"])
    assert streaks == [1, 2, 2, 0, 1]
    assert (await ada.do("daily", game="demon-fan-hard"))["streak"] == 0
    assert (await ada.do("open_races"))["races"] == []


async def test_a_bot_plays_but_is_kept_off_the_standings_and_the_bars(clock, redis, nodes, connect):
    clock.set(NOON)
    node = await nodes.start()
    bot, ada = await connect(node, "Bot", kind="bot"), await connect(node, "Ada")
    await run(redis, bot, TODAY)
    assert await bot.refusal("enter", id=TODAY) == "not_allowed"
    assert [player["name"] for player in (await ada.do("enter", id=TODAY))["players"]] == ["Ada"]
    page = await bot.do("open_standings", id=TODAY)
    assert (page["entrants"], page["standings"], page["you"]["standing"]) == (1, [], None)
    assert not any(band["runs"] for band in page["spread"])


async def test_the_operator_can_switch_it_off(nodes, connect):
    on, off = await nodes.start(), await nodes.spawn(None, "--no-daily")
    ada, bo = await connect(on, "Ada"), await connect(off, "Bo")
    assert [client.received("welcome")[0]["has_daily"] for client in (ada, bo)] == [True, False]
    today = (await ada.do("daily"))["today"]["id"]
    assert await bo.refusal("daily") == "not_allowed"
    assert await bo.refusal("enter", id=today) == "no_such_room"
    assert (await off.get(f"/api/open/{today}")).status == 404
    assert b"The daily deal of Demon Fan" in (await on.get("/daily/demon-fan")).body
    assert b"The daily deal" not in (await off.get("/daily")).body
