"""Age deletes nothing that was earned unless the operator asks, and never by a clock that has jumped."""

import random
import re
from datetime import date, timedelta

import pytest

from demonrace.engine import GAMES
from demonrace.protocol import Limits
from demonrace.server.admin import administer
from demonrace.server.config import Config
from demonrace.server.players import histories, history_store, stats
from demonrace.server.players.totals import PlayerHistory
from demonrace.server.redis import atomic_batch
from demonrace.server.redis.keys import PARTITIONS, partition_of
from demonrace.server.rooms.store import keys
from demonrace.server.storage.deployment import JUMP_MS
from harness.races import start
from harness.waiting import eventually
from tests.server.open_races.steps import fetch, open_race, retired, run
from tests.server.players.test_stats import past
from tests.server.steps import CLUB, club_race, delivered, found_club

from .steps import DAY_MS, race_alone, stored, usage


async def look(node):
    await node.services.memory_watch.look()
    await node.services.core.sweep.run_once()


async def let_pass(clock, node, ms):
    """Move the clock on, and have it run steadily for long enough to be trusted again."""
    for step in (ms, JUMP_MS * 2 // 3, JUMP_MS * 2 // 3):
        clock.jump(step)
        await look(node)


async def earn(redis, node, connect):
    """Give a player who has raced in a club and in an open race that has closed, and that open race."""
    ada = await found_club(connect, node, "Ada")
    await club_race(redis, ada)
    await run(redis, ada, race := await open_race(ada), 1)
    await ada.do("close_race", id=race)
    await retired(redis, race)
    await delivered(redis)
    return ada, race


def deadline(redis, code):
    return float(redis.command("ZSCORE", keys.deadlines(partition_of(code)), code))


async def test_two_years_delete_nothing_that_was_earned(clock, redis, server, connect):
    ada, race = await earn(redis, server, connect)
    await ada.do("create", club={"name": "never-used"})
    await start(ada)
    await ada.do("end")
    await ada.do("leave")
    await delivered(redis)
    records, history = stored(redis, "record"), await ada.do("history")
    await let_pass(clock, server, 730 * DAY_MS)
    await eventually(lambda: len(stored(redis, "room")) == 1)
    assert (stored(redis, "record"), await ada.do("history")) == (records, history)
    assert (await fetch(server, race))["finished"] == 1
    assert len((await ada.do("past_races", club=CLUB))["races"]) == 1


async def test_age_deletes_what_the_operator_asks(clock, redis, nodes, connect):
    ages = {f"{kind}_expiry_s": 86400 for kind in ("record", "history", "open_race", "club")}
    node = await nodes.start(**ages)
    ada, _ = await earn(redis, node, connect)
    await ada.do("leave")
    await let_pass(clock, node, DAY_MS // 2)
    assert all(stored(redis, kind) for kind in ("record", "player", "open", "room"))
    await let_pass(clock, node, DAY_MS)

    async def only_the_name_is_left():
        await look(node)
        return [kind for kind, _ in (await usage(node)).survey.total.by_kind()] == ["name"]

    await eventually(only_the_name_is_left)
    assert not redis.command("KEYS", "*record*")
    assert not any(stored(redis, kind) for kind in ("player", "history", "open", "room", "club"))


@pytest.mark.parametrize("days", [40, 730])
async def test_a_clock_that_is_ahead_for_a_moment_deletes_nothing_and_leaves_nothing_stuck(
    clock, redis, nodes, connect, caplog, days
):
    node = await nodes.start(
        record_expiry_s=30 * 86400, history_expiry_s=30 * 86400, club_expiry_s=30 * 86400
    )
    ada, _ = await earn(redis, node, connect)
    await race_alone(ada)
    await delivered(redis)
    await eventually(lambda: len(stored(redis, "room")) == 2)
    before = {kind: stored(redis, kind) for kind in ("record", "player", "room")}
    clock.jump(days * DAY_MS)
    await look(node)
    for code in before["room"]:
        await node.services.core.registry[code].refreshed()
    early = await race_alone(ada)
    await delivered(redis)
    clock.jump(-days * DAY_MS)
    await look(node)
    assert all(before[kind] <= stored(redis, kind) for kind in before)
    assert re.findall(r"Redis's clock is .* (\w+) than", caplog.text) == ["later", "earlier"]

    await let_pass(clock, node, 0)
    later = await race_alone(ada)
    await delivered(redis)
    races = (await ada.do("history"))["races"]
    assert {race["id"] for race in races[:2]} == {early, later}
    assert max(race["ended_at"] for race in races) <= clock.now() + 1000
    await let_pass(clock, node, 2 * DAY_MS)
    await eventually(lambda: len(stored(redis, "room")) == 1)
    await let_pass(clock, node, 31 * DAY_MS)
    assert early not in stored(redis, "record")


async def test_a_club_idle_for_a_year_gives_up_its_place_only_when_there_is_no_other(
    clock, redis, nodes, connect
):
    node = await nodes.start(limits=Limits(club_limit=2))
    ada, _ = await earn(redis, node, connect)
    await let_pass(clock, node, 364 * DAY_MS)
    await ada.do("create", club={"name": "second-club"})
    assert (await ada.ask("create", club={"name": "third-club"}))["reason"] == "clubs_full"
    clock.jump(2 * DAY_MS)
    assert (await ada.ask("create", club={"name": "third-club"}))["reason"] == "clubs_full"
    await let_pass(clock, node, 0)
    await ada.do("club", name=CLUB)
    await ada.do("create", club={"name": "third-club"})
    assert await ada.refusal("club", name=CLUB) == "no_such_room"


async def test_a_command_takes_the_nodes_times_and_deletes_nothing_by_age(clock, redis, nodes, connect):
    node = await nodes.start(unused_club_expiry_s=100 * 86400, host_absence_s=7)
    ada = await found_club(connect, node, "Ada")
    await ada.do("leave")
    await node.stop()
    [code] = stored(redis, "room")
    due = deadline(redis, code)
    for days in (40, 100):
        clock.jump(days * DAY_MS)
        async with administer(Config(redis=redis.url)) as admin:
            await admin.clubs.appoint(CLUB, [ada.player], days > 40)
        assert deadline(redis, code) == due


async def test_nodes_delete_by_the_settings_of_the_one_that_started_last(nodes):
    first = await nodes.start(record_expiry_s=1, archive_mb=1)
    await nodes.start()
    await look(first)
    assert (first.services.store.config.record_expiry_s, first.services.store.config.archive_mb) == (0, 0)


async def test_deadlines_are_rewritten_when_an_expiry_is_raised(redis, nodes, connect):
    node = await nodes.start(unused_room_expiry_s=600)
    ada = await connect(node, "Ada")
    codes = [(await ada.do("create"))["code"] for _ in range(60)]
    await ada.do("leave")
    await node.stop()
    due = [deadline(redis, code) + 600_000 for code in codes]
    await nodes.start(unused_room_expiry_s=1200)
    await eventually(lambda: [deadline(redis, code) for code in codes] == due)


@pytest.mark.slow
async def test_what_100_000_regulars_have_earned_fits_in_256_mb(redis, server):
    """Each has played one game daily for two years, and the others weekly. A smaller sample packs tighter."""
    services, chance, sample = server.services, random.Random(1), 5000
    days = [date(2025, 1, 1) + timedelta(day) for day in range(730)]
    history = PlayerHistory()
    for number, game in enumerate(GAMES):
        for day in days[:: 7 if number else 1]:
            seconds = chance.choice([None, chance.uniform(100, 900)])
            time = {"time_ms": round(seconds * 1000)} if seconds else {}
            stats.add_race(history, "ada", past(str(day), seconds, game=game, **time))
    for number in range(sample):
        player, owner = f"{chance.getrandbits(80):020x}", f"1-{number:06x}"
        commands = history_store.write_commands(player, stats.earned(history), services.store.now(), owner)
        await atomic_batch.run(services.store.router, partition_of(player), *commands)
        await services.players.names.keep(player, "A typical name")
        for game in GAMES:
            await services.records.store.prize(f"{chance.getrandbits(128):032x}", player, True)
            for day in days[-2:]:
                await services.open_races.lists.add_day(player, game, day, day.toordinal() * DAY_MS)
    assert len(await histories.stats_of(services.players.histories, player)) == len(GAMES)
    size = sum(redis.command("MEMORY", "USAGE", key, "SAMPLES", 0) for key in redis.command("KEYS", "*"))
    counted = (await services.budget.measure(PARTITIONS)).survey.total
    print(f"{size / sample:.0f} bytes each, and {counted.size() / sample:.0f} as the budget counts")
    assert counted.kept == counted.size()
    assert max(size, counted.size()) / sample * 100_000 < 256 * 2**20
