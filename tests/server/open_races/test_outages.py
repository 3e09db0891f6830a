"""Open races while a part of Redis is out of reach, and what deleting a large one asks of it."""

import contextlib

import pytest

from demonrace.server.errors import StoreDown
from demonrace.server.open_races.store import keys
from demonrace.server.rooms.store.rooms import Rooms
from demonrace.server.wiring import Services
from harness.waiting import eventually
from tests.server.open_races.steps import begin, fetch, open_race, retired

pytestmark = pytest.mark.slow


@pytest.fixture
def unreachable(monkeypatch):
    """The codes of rooms that cannot be read, as when their primary has just failed."""
    codes, load = set(), Rooms.load

    async def load_or_fail(rooms, code, *rest):
        if code in codes:
            raise StoreDown("no answer")
        return await load(rooms, code, *rest)

    monkeypatch.setattr(Rooms, "load", load_or_fail)
    return codes


async def test_a_run_that_is_out_of_reach_holds_up_no_other_closing(unreachable, redis, server, connect):
    ada = await connect(server, "Ada")
    first, second = await open_race(ada), await open_race(ada)
    unreachable.add((await begin(ada, first))["code"])
    await ada.ask("close_race", id=first)
    await ada.do("close_race", id=second)
    await retired(redis, second)
    unreachable.clear()
    await retired(redis, first)
    assert (await fetch(server, first))["finished"] == 1


async def test_redis_frees_evicted_standings_on_another_thread(redis, server):
    race = "0" * 16
    redis.command("HSET", keys(race).state, "closes", 1, "retired", 1)
    redis.command("ZADD", keys(race).order, *(word for n in range(1000) for word in (n, n)))
    freed = redis.command("INFO", "memory")["lazyfreed_objects"]
    async with contextlib.aclosing(Services(server.config)) as services:
        await services.open()
        assert await services.open_races.store.evict(race)
    await eventually(lambda: redis.command("INFO", "memory")["lazyfreed_objects"] > freed)
