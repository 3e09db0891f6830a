"""A well-used store is answered for as version 0.2.0 answered for it.

Version 0.1.0 wrote `format-1-used`. Version 0.2.0 then ran on that store and wrote `format-2-upgraded`,
which so holds both formats' data. In each, a race waits in the outbox. A sample's `answers` and `records`
are what 0.2.0 gave for it at the time `taken_at`, once the outbox was empty.
"""

import json

import pytest

from harness.races import play, record_of
from tests.server.migrations.dump import load, restore
from tests.server.steps import delivered

# These change with each join, or are gone from the protocol.
_NOT_COMPARED = {"version", "seen_at", "forgiving", "maker"}
only_upgraded = pytest.mark.parametrize("sample", ["format-2-upgraded"], indirect=True)


def differences(released, current, path=""):
    """Name what `current` lacks or has otherwise. It may have more fields."""
    if isinstance(released, dict) and isinstance(current, dict):
        pairs = [(key, released[key], current.get(key)) for key in released.keys() - _NOT_COMPARED]
    elif isinstance(released, list) and isinstance(current, list) and len(released) == len(current):
        pairs = zip(range(len(released)), released, current, strict=True)
    else:
        return [] if released == current else [f"{path}: {released!r} is now {current!r}"]
    return [line for key, old, new in pairs for line in differences(old, new, f"{path}/{key}")]


@pytest.fixture(params=["format-1-used", "format-2-upgraded"])
def sample(request, redis, clock):
    sample = load(request.param)
    restore(redis.url, sample, to_present=False)
    clock.set(sample["taken_at"])
    return sample


@pytest.fixture
def come_back(sample, server, connect):
    return lambda name: connect(server, name, token=sample["tokens"][name])


async def test_every_question_has_the_answer_that_it_had(sample, redis, come_back):
    await delivered(redis)
    found, client = [], None
    for asked in sample["answers"]:
        if client is None or client.name != asked["by"]:
            client = await come_back(asked["by"])
        fields = dict(asked["request"])
        label = f"{asked['by']}'s {fields['type']}"
        found += differences(asked["answer"], await client.do(fields.pop("type"), **fields), label)
        if "results" in asked:
            found += differences(asked["results"], await client.expect("results"), f"results of {label}")
    assert found == []


async def test_every_record_is_as_it_was(sample, server):
    for id, text in sample["records"].items():
        assert differences(json.loads(text), await record_of(server, {"id": id})) == []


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
