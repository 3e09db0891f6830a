"""What each released version stored still opens, whole."""

import json

import pytest

from harness.races import play, record_of
from harness.reviews import reviewed
from tests.server.migrations.dump import load, restore
from tests.server.steps import club_race


@pytest.fixture(params=[1, 2])
def sample(request, redis):
    sample = load(f"format-{request.param}")
    restore(redis.url, sample)
    return sample


async def test_a_running_race_is_played_to_its_end(sample, server, connect):
    race = sample["running"]
    bo = await connect(server, "Bo", token=sample["tokens"]["bo"])
    await bo.do("join", code=race["code"])
    assert (await bo.expect("board"))["seq"] == len(race["played"])
    await play(bo, race["left"], seq=len(race["played"]) + 1)
    record = await record_of(server, await bo.expect("results"))
    winner, other = record["standings"]
    assert [move for _, move in winner["log"]] == race["played"] + race["left"]
    assert (other["name"], other["status"], other["moves"]) == ("مريم", "resigned", 5)
    assert [ghost["name"] for ghost in record["ghosts"]] == ["Slow pacer"]


async def test_a_password_and_a_ban_still_hold(sample, server, connect):
    eve, outlaw = await connect(server, "Eve"), await connect(server, "Out", token=sample["tokens"]["outlaw"])
    assert await eve.refusal("join", code=sample["running"]["code"], password="open") == "wrong_password"
    await eve.do("join", code=sample["running"]["code"], password="sesame")
    assert await outlaw.refusal("create") == "banned"


async def test_a_record_its_leaderboard_its_history_and_its_ghost_are_all_there(sample, server, connect):
    record = sample["record"]
    [run] = record["standings"]
    ada = await connect(server, "Ada", token=sample["tokens"]["ada"])
    assert (await record_of(server, record))["standings"] == [run]
    assert len((await ada.do("replay", id=record["id"], player=ada.player))["steps"]) == run["moves"]
    history = await ada.do("history")
    assert [race["id"] for race in history["races"] + history["bests"]] == [record["id"]] * 2
    [game] = (await ada.do("figures"))["games"]
    assert (game["races"], game["cleared"], game["best_ms"]) == (1, 1, run["time_ms"])
    assert [room["code"] for room in (await ada.do("directory"))["rooms"]] == ["friday-club"]
    await ada.do("join", code="friday-club")
    [best] = (await ada.do("leaderboard"))["all_time"]["times"]
    assert (best["player"], best["time_ms"]) == (ada.player, run["time_ms"])
    assert (await ada.do("join", code=sample["ghost_room"]))["ghost"]["time_ms"] == run["time_ms"]


@pytest.mark.parametrize("sample", [2], indirect=True)
async def test_a_club_keeps_its_organiser_and_season_and_its_match_goes_on(sample, server, connect, redis):
    club = sample["club"]
    kim, lu = [
        await connect(server, name, token=token)
        for name, token in zip(("Kim", "Lu"), club["tokens"], strict=True)
    ]
    for member in kim, lu:
        match = (await member.do("join", code="monday-club"))["match"]
        assert match == club["match"] | {"gives_up_at": None, "given_up": None}
    season = (await lu.do("club", name="monday-club"))["season"]
    # Only the ratings differ, which are worked out again by another model.
    pairs = list(zip(season["table"], club["season"]["table"], strict=True))
    assert all(row["rating"] != old["rating"] for row, old in pairs)
    assert season | {"table": [row | {"rating": old["rating"]} for row, old in pairs]} == club["season"]
    assert await lu.refusal("strike", id=club["struck"], struck=False) == "not_host"
    table = (await kim.do("strike", id=club["struck"], struck=False))["season"]["table"]
    assert [(row["name"], row["races"], row["wins"]) for row in table] == [("Kim", 3, 2), ("Lu", 3, 1)]
    await club_race(redis, kim, lu)
    match = (await lu.room_where(lambda room: room["match"]["over"]))["match"]
    assert [(row["name"], row["points"]) for row in match["table"]] == [("Kim", 3), ("Lu", 1)]


@pytest.mark.parametrize("sample", [2], indirect=True)
async def test_open_races_keep_their_runs_and_their_seal(sample, server, connect):
    stored = sample["open_races"]
    opener, entrant = [
        await connect(server, name, token=token)
        for name, token in zip(("Max", "Noor"), stored["tokens"], strict=True)
    ]
    assert (await opener.do("figures"))["games"] == stored["figures"]
    listed = (await opener.do("open_races"))["races"]
    assert [race["title"] for race in listed] == ["By Sunday", "Last week"]
    closed = await opener.do("open_standings", id=stored["closed"]["id"])
    assert (closed["seed"], closed["standings"]) == (stored["closed"]["seed"], stored["closed"]["standings"])

    await entrant.do("enter", id=stored["open"])
    assert (await entrant.expect("board"))["score"] == 1
    await entrant.do("resign")
    assert (await entrant.expect("results"))["seed"] == ""
    race = await opener.do("close_race", id=stored["open"])
    assert [(row["name"], row["score"]) for row in race["standings"]] == [("Max", 52), ("Noor", 1)]
    for row in race["standings"]:
        assert (await record_of(server, row))["seed"] == race["seed"]


@pytest.mark.slow
async def test_a_ghost_races_again_and_its_records_have_all_its_moves(sample, nodes, connect):
    # The host seems to be online until their node is taken for dead.
    server = await nodes.start(node_timeout_s=2, drop_wait_s=0)
    racers = [await connect(server, name) for name in ("Eve", "Flo")]
    for racer in racers:
        await racer.do("join", code=sample["ghost_room"])
    for racer in racers:
        await racer.do("ready")
    for racer in racers:
        await racer.expect("board")
        await racer.do("resign")
    ids = [(await racers[0].expect("results", lambda results: len(results["standings"]) == 2))["id"]]
    for id in ids + ([sample["ghost_race"]] if "ghost_race" in sample else []):
        [ghost] = (await record_of(server, {"id": id}))["ghosts"]
        assert ghost["log"] == sample["record"]["standings"][0]["log"]


async def test_a_restored_stock_is_read_and_not_dealt_again(sample, server, connect, redis):
    ada = await connect(server, "Ada")
    await ada.do("create", settings={"game": "demons-and-thieves"})
    await ada.do("start")
    await ada.do("end")
    assert (await ada.expect("results"))["seed"] not in json.dumps(sample)
    assert len(redis.command("KEYS", "*pool*")) == 2


@pytest.mark.parametrize("sample", [2], indirect=True)
async def test_reviews_are_dropped_with_their_ledger_and_worked_out_again(sample, redis, server, connect):
    stored = sample["open_races"]
    assert any(":review-ledger" in key for key in sample["keys"])
    assert redis.command("KEYS", "*review*") == []
    opener = await connect(server, "Player", token=stored["tokens"][0])
    assert await reviewed(opener, stored["closed"]["standings"][0]["id"]) == stored["findings"]
