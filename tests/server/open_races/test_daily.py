"""The daily deal."""

import asyncio
from datetime import UTC, datetime

import pytest

from demonrace.server.admin import administer
from demonrace.server.rooms.coordinator import race_transitions
from tests.server.open_races.steps import bank, begin, fetch, run, secrets_of
from tests.server.steps import CLUB, found_club, join_club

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


async def test_a_streak_counts_each_day_once_and_survives_one_missed_deal(clock, nodes, connect):
    clock.set(NOON)
    ada = await connect(await nodes.start(), "Ada")
    streaks = []
    for day, entries in enumerate([2, 1, 0, 1, 0, 0, 0, 1]):
        clock.set(NOON + day * DAY_MS)
        for _ in range(entries):
            await enter_today(ada)
        streaks.append((await ada.do("daily"))["streak"])
    assert streaks == [1, 2, 2, 3, 3, 3, 0, 1]
    assert (await ada.do("daily", game="demon-fan-hard"))["streak"] == 0
    assert (await ada.do("open_races"))["races"] == []


@pytest.mark.parametrize("days", [40, 730, -40])
async def test_a_streak_recovers_from_a_clock_that_was_wrong_for_a_moment(clock, nodes, connect, days):
    clock.set(NOON)
    ada = await connect(await nodes.start(history_expiry_s=10**9), "Ada")
    for day in 0, 1, days, 2:
        clock.set(NOON + day * DAY_MS)
        await enter_today(ada)
    assert (await ada.do("daily"))["streak"] == 3


async def test_a_deal_made_in_a_false_future_waits_sealed_for_its_day(clock, nodes, connect):
    clock.set(NOON)
    node = await nodes.start()
    ada = await connect(node, "Ada")
    await ada.do("daily")
    clock.set(NOON - 40 * DAY_MS)
    for request in "enter", "open_standings":
        assert await ada.refusal(request, id=TODAY) == "no_such_room"
    assert (await node.get(f"/api/open/{TODAY}")).status == 404
    clock.set(NOON)
    assert (await ada.do("enter", id=TODAY))["open_race"]["closes_at"] == NEW_YEAR


async def test_results_are_sent_however_long_a_runs_conclusion_waited(clock, nodes, connect, monkeypatch):
    finish_race = race_transitions.finish_race

    async def behind_a_crowd(*arguments):
        clock.jump(600_000)
        return await finish_race(*arguments)

    monkeypatch.setattr(race_transitions, "finish_race", behind_a_crowd)
    clock.set(NEW_YEAR - 300_000)
    ada = await connect(await nodes.start(), "Ada")
    await begin(ada, TODAY)
    clock.set(NEW_YEAR)
    assert (await ada.expect("results"))["outcome"]["end_reason"] == "closed"


async def test_a_run_is_placed_among_the_members_of_the_players_own_clubs(clock, redis, nodes, connect):
    clock.set(NOON)
    node = await nodes.start()
    ada = await found_club(connect, node, "Ada")
    bo, _ = await join_club(connect, node, "Bo"), await join_club(connect, node, "Idle")
    scout = await connect(node, "Scout")

    async def places(client):
        page = await client.do("open_standings", id=TODAY, clubs=[CLUB, CLUB, "nobodys", "\0"])
        return [(each["club"], each["place"], each["finished"]) for each in page["you"].get("clubs", [])]

    assert await places(ada) == []
    for client, cards in (scout, 3), (bo, 2), (ada, 1):
        await run(redis, client, TODAY, cards)
    assert [await places(each) for each in (scout, bo, ada)] == [[], [(CLUB, 1, 2)], [(CLUB, 2, 2)]]
    async with administer(node.config) as admin:
        await admin.people.ban(bo.player)
    assert await places(ada) == [(CLUB, 1, 1)]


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
