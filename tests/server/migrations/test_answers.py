"""A well-used store is answered for as version 0.2.0 answered for it.

Version 0.1.0 wrote `format-1-used`. Version 0.2.0 then ran on that store and wrote `format-2-upgraded`,
which so holds both formats' data. In each, a race waits in the outbox. A sample's `answers` and `records`
are what 0.2.0 gave for it at the time `taken_at`, once the outbox was empty.
"""

import pytest

from harness.races import play, record_of
from tests.server.migrations.answers import changed_answers
from tests.server.migrations.dump import load, restore
from tests.server.steps import delivered

only_upgraded = pytest.mark.parametrize("sample", ["format-2-upgraded"], indirect=True)


@pytest.fixture(params=["format-1-used", "format-2-upgraded"])
def sample(request, redis, clock):
    sample = load(request.param)
    clock.set(sample["taken_at"])
    restore(redis.url, sample, to_present=False)
    return sample


@pytest.fixture
def come_back(sample, server, connect):
    return lambda name: connect(server, name, token=sample["tokens"][name])


async def test_every_answer_and_record_is_as_it_was(sample, redis, server, connect):
    assert await changed_answers(sample, redis, server, connect) == []


async def test_the_race_that_was_running_ends_and_joins_the_earlier_one_in_the_figures(
    sample, redis, server, come_back
):
    race, gus, ed = sample["running"], await come_back("Gus"), await come_back("Ed")
    for client in gus, ed:
        await client.do("join", code=race["code"])
    await play(gus, race["left"], seq=len(race["played"]) + 1)
    await ed.do("resign")
    record = await record_of(server, await gus.expect("results", lambda results: results["race"] == 2))
    assert [move for _, move in record["standings"][0]["log"]] == race["played"] + race["left"]
    assert [ghost["name"] for ghost in record["ghosts"]] == ["Slow pacer"]
    await delivered(redis)
    [game] = (await gus.do("figures"))["games"]
    assert (game["races"], game["cleared"], game["wins"]) == (2, 1, 2)


@only_upgraded
async def test_a_run_of_the_daily_deal_goes_on(sample, come_back):
    mo = await come_back("Mo")
    await mo.do("enter", id=sample["open_races"]["daily"])
    assert (await mo.expect("board"))["score"] == 2
    await mo.do("resign")
    await mo.expect("results")
    race = await mo.do("open_standings", id=sample["open_races"]["daily"])
    assert [(row["name"], row["score"]) for row in race["standings"]] == [("Ned", 52), ("Mo", 2)]


@only_upgraded
async def test_a_club_still_keeps_out_strangers_and_whoever_was_put_out(come_back):
    mo, ned = await come_back("Mo"), await come_back("Ned")
    assert await mo.refusal("join", code="monday-club", password="Open, sesame") == "banned"
    assert await ned.refusal("join", code="monday-club", password="Open") == "wrong_password"
    await ned.do("join", code="monday-club", password="Open, sesame")


@only_upgraded
async def test_a_leaderboard_gets_back_a_struck_race_once_and_keeps_the_races_that_were_dropped(
    sample, come_back
):
    [old] = [
        a["answer"] for a in sample["answers"] if (a["by"], a["request"]["type"]) == ("Kim", "leaderboard")
    ]
    kim = await come_back("Kim")
    await kim.do("join", code="monday-club")
    await kim.do("strike", id=old["all_time"]["times"][0]["id"], struck=False)
    board = (await kim.do("leaderboard"))["all_time"]
    assert board["times"] == old["all_time"]["times"]
    assert [(row["name"], row["wins"]) for row in board["wins"]] == [("Lu", 4), ("Kim", 3)]


async def test_no_copy_of_a_name_is_left_in_what_outlasts_a_room(sample, redis, server):
    await delivered(redis)
    lasting = [
        key
        for pattern in ("club:*", "past-races:*", "open:*")
        for key in redis.command("KEYS", f"*:{pattern}")
    ]
    read = {b"hash": ("HGETALL",), b"zset": ("ZRANGE", 0, -1), b"set": ("SMEMBERS",)}
    stored = ""
    for key in lasting:
        verb, *rest = read[redis.command("TYPE", key)]
        stored += repr(redis.command(verb, key, *rest))
    assert [name for name in sample["tokens"] if f'"{name}"' in stored or f"'{name}'" in stored] == []
    assert not [
        key
        for pattern in ("leaders:*", "counted:*", "name-times")
        for key in redis.command("KEYS", f"*}}:{pattern}")
    ]
