"""One address has a share of the store, and cannot cost anyone else anything."""

import logging

import pytest

from demonrace.protocol import Limits
from demonrace.server.admin import administer
from demonrace.server.clubs.founding import CLUBS_PER_ADDRESS, CLUBS_PER_PLAYER
from demonrace.server.config import Config
from demonrace.server.storage.deployment import PERIOD_MS
from harness.races import start
from harness.waiting import eventually
from tests.server.open_races.steps import bank, fetch, open_race, retired, run
from tests.server.steps import delivered, scrape

from .steps import DAY_MS, race_alone, stored, usage

GREEDY, BUDGET_MB = 66, 0.25


async def fresh_identity(client, race_id):
    await race_alone(client)


async def run_left_going(client, race_id):
    await client.ask("enter", id=race_id)


async def run_ended(client, race_id):
    if (await client.ask("enter", id=race_id))["type"] == "room":
        await client.expect("board")
        await client.do("resign")


async def open_race_made(client, race_id):
    await client.ask("open_race", closes_in_s=86400)


async def room_with_chat(client, race_id):
    await client.do("create", settings={"countdown_s": 0, "seed": "any"})
    await start(client)
    await client.do("end")
    for _ in range(21):
        await client.do("chat", text="\N{GRINNING FACE}" * 500)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("way", "times"),
    [
        (fresh_identity, 60),
        (run_left_going, 60),
        (run_ended, 120),
        (open_race_made, 90),
        (room_with_chat, 12),
    ],
)
async def test_one_address_at_its_worst_costs_others_nothing(redis, start_node, arrive, way, times):
    node, other_node = await start_node(archive_mb=BUDGET_MB), await start_node(archive_mb=BUDGET_MB)
    ada, bo = await arrive(node, 1), await arrive(node, 2, "Bo")
    closed = await open_race(ada)
    records = {
        (await run(redis, ada, closed, 1))["id"],
        await race_alone(ada),
        await race_alone(bo, banking=False),
    }
    await ada.do("close_race", id=closed)
    await retired(redis, closed)
    await delivered(redis)
    before = [await each.do(kind) for each in (ada, bo) for kind in ("history", "figures")]
    rooms = stored(redis, "room")

    race_id = await open_race(await arrive(node, GREEDY), time_limit_s=86400, closes_in_s=86400)
    for number in range(times):
        client = await arrive(here := (node, other_node)[number % 2], GREEDY)
        await way(client, race_id)
        await client.drop()
        await here.services.memory_watch.look()
    await delivered(redis)

    async def within_its_share():
        now = await usage(node)
        return next(iter(now.survey.owners.values())).size() <= now.share

    await eventually(within_its_share)
    counts = [count for each in (node, other_node) for count in (await scrape(each)).items()]
    assert sum(count for name, count in counts if "share" in name.split()) > 0
    assert [await each.do(kind) for each in (ada, bo) for kind in ("history", "figures")] == before
    assert records <= stored(redis, "record")
    assert len(rooms & stored(redis, "room")) >= 2
    assert (await fetch(node, closed))["finished"] == 1
    await race_alone(bo)
    await bo.do("enter", id=(await bo.do("daily"))["today"]["id"])


async def test_the_operator_learns_what_was_refused_why_and_who_filled_it(redis, start_node, arrive, caplog):
    caplog.set_level(logging.INFO, "demonrace")
    node = await start_node(archive_mb=0.02)
    greedy = await arrive(node, GREEDY)
    while (answer := await greedy.ask("open_race", closes_in_s=600))["type"] != "error":
        await node.services.memory_watch.look()
    assert (answer["reason"], answer["limit"]) == ("share_used", "storage")
    await node.services.memory_watch.look()
    [tag] = (await usage(node)).survey.owners
    [line] = [text for text in caplog.messages if text.startswith("Refused a new open race")]
    assert "filled its share" in line
    assert f"The address {tag} has" in line
    assert line.endswith(f"That address is 192.0.2.{GREEDY}.")
    metrics = await scrape(node)
    assert metrics["storage_refusals_total share open race"] == 1
    assert metrics[f"address_bytes {tag}"] > 0
    async with administer(Config(redis=redis.url)) as admin:
        [report], notices = await admin.memory(), await admin.storage_notices()
    assert report.budget.refuses(report.budget.survey.owners[tag])
    assert any(line.startswith(text) for _, text in notices)
    assert not any(b"192.0.2" in redis.command("DUMP", key) for key in redis.command("KEYS", "*"))


async def test_the_daily_deal_goes_on_when_all_else_is_refused(redis, start_node, arrive):
    first = await start_node()
    for address in range(8):
        await open_race(await arrive(first, address))
    ada = await arrive(first, 9)
    daily = (await ada.do("daily"))["today"]["id"]
    node = await start_node(archive_mb=(await usage(first)).survey.total.kept / 0.9 / 2**20)
    await node.services.memory_watch.look()
    ada = await arrive(node, 9)
    assert (await ada.ask("create"))["reason"] == "storage_full"
    assert (await ada.ask("open_race", closes_in_s=60))["reason"] == "storage_full"
    await ada.do("enter", id=daily)


async def test_an_address_that_makes_rooms_loses_its_idle_ones_and_is_not_refused(redis, start_node, arrive):
    node = await start_node(limits=Limits(rooms_in_all=20))
    ada, greedy = await arrive(node, 1), await arrive(node, GREEDY)
    code = (await ada.do("create"))["code"]
    await ada.do("leave")
    for _ in range(30):
        await greedy.do("create")
        await node.services.memory_watch.look()
        await node.services.core.sweep.run_once()
    await eventually(lambda: len(stored(redis, "room")) == 11)
    await ada.do("join", code=code)


async def test_a_player_and_an_address_may_found_a_few_clubs(start_node, arrive):
    node = await start_node()

    async def found(client, count):
        answers = [
            await client.ask("create", club={"name": f"club-{client.player}-{n}"}) for n in range(count)
        ]
        return [answer.get("reason") for answer in answers]

    for _ in range(CLUBS_PER_ADDRESS // CLUBS_PER_PLAYER):
        reasons = await found(await arrive(node, GREEDY), CLUBS_PER_PLAYER + 1)
        assert reasons == [None] * CLUBS_PER_PLAYER + ["too_many_clubs"]
    assert await found(await arrive(node, GREEDY), 1) == ["address_has_clubs"]
    assert await found(await arrive(node, 1), 1) == [None]


@pytest.mark.slow
async def test_a_party_of_200_takes_a_small_part_of_the_least_default_share(redis, start_node, arrive):
    node = await start_node(archive_mb=256)
    party = [await arrive(node, 1, f"Guest {number}") for number in range(200)]
    code = (await party[0].do("create", settings={"max_players": 200, "countdown_s": 0}))["code"]
    for guest in party[1:]:
        await guest.do("join", code=code)
    await party[0].do("start")
    await party[0].do("end")
    daily = (await party[0].do("daily"))["today"]["id"]
    for guest in party:
        await guest.do("enter", id=daily)
    await delivered(redis)
    now = await usage(node)
    [account] = now.survey.owners.values()
    assert 200 * 2048 < account.size() < now.share / 10


@pytest.mark.slow
async def test_forty_who_play_daily_for_a_month_keep_everything_in_a_megabyte(
    clock, redis, start_node, arrive
):
    clock.set(clock.now() // DAY_MS * DAY_MS + DAY_MS // 2)
    node = await start_node(archive_mb=1, limits=Limits(entries_per_minute=10_000, lookups_per_minute=10_000))
    people, days = [await arrive(node, 1, f"Player {number}") for number in range(40)], []
    for _ in range(30):
        clock.jump(DAY_MS)
        await node.services.memory_watch.look()
        days.append((await people[0].do("daily"))["today"]["id"])
        for person in people:
            await person.do("enter", id=days[-1])
        clock.jump(10_000)
        await node.services.core.sweep.run_once()
        for person in people:
            await person.expect("board")
            await bank(redis, person, days[-1], 1)
            await person.do("resign")
            await person.do("leave")
    await delivered(redis)
    await node.services.memory_watch.look()
    assert (await scrape(node))["evictions_total budget record"] > 0
    for person in people:
        assert (await person.do("daily"))["streak"] == 30
        assert (await person.do("figures"))["games"][0]["races"] == 30
    assert [(await fetch(node, day))["finished"] for day in days] == [40] * 30


async def test_an_addresses_tag_is_forgotten_after_its_period(clock, redis, start_node, arrive):
    node = await start_node()
    await open_race(await arrive(node, 1))
    assert (await usage(node)).survey.owners
    for step in (PERIOD_MS + DAY_MS, 2_000_000, 2_000_000):
        clock.jump(step)
        await node.services.memory_watch.look()
    assert not (await usage(node)).survey.owners
