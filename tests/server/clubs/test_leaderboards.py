"""Leaderboards and histories: which races count, and that each counts once."""

from datetime import datetime

import pytest
from msgspec.structs import replace

from demonrace.server.admin import administer
from demonrace.server.clubs.rules import leaderboards
from demonrace.server.clubs.rules.leaderboards import Leaders
from demonrace.server.clubs.rules.seasons import Seasons, Tables, add_races
from demonrace.server.config import Config
from demonrace.server.storage.ledger import Tier
from harness.races import play, record_of, resume, standing, start
from harness.seasons import line
from harness.waiting import eventually
from tests.server.steps import (
    club_race,
    define_club,
    delivered,
    found_club,
    get_ready,
    join_club,
    stored_race,
    tier_of,
    win,
)

KEY = "FRIDAYCLUB"


def won_by(
    *players, at="2026-12-21T00:00:00Z", time_ms=1000, status="won", kind="human", rival=True, **fields
):
    """A race in which these players cleared the deal, in this order, and a rival banked nothing."""
    race = line(1, **dict.fromkeys(players, 52), **({"rival": 0} if rival else {}))
    rows = [
        replace(row, time_ms=time_ms + row.place, status=status, kind=kind) if row.banked else row
        for row in race.standings
    ]
    ended_at = round(datetime.fromisoformat(at).timestamp() * 1000)
    return replace(race, id=f"{players[0]} {time_ms}", standings=rows, ended_at=ended_at, **fields)


def board_of(*races):
    return add_races(Tables(), races, Seasons()).leaders.get("demon-fan", Leaders())


def wins(careers):
    return [(player, career.wins) for player, career in leaderboards.most_wins(careers)]


def times(careers):
    return [(player, career.best_ms, career.best_id) for player, career in leaderboards.best_times(careers)]


def test_the_week_turns_on_monday_at_midnight_utc_and_not_at_new_year():
    board = board_of(
        won_by("ada", at="2026-12-31T12:00:00Z"),
        won_by("ada", at="2027-01-03T23:59:59.999Z"),
        won_by("bo", at="2027-01-04T00:00:00Z"),
    )
    assert {week: wins(careers) for week, careers in board.weeks.items()} == {
        "2026-W53": [("ada", 2)],
        "2027-W01": [("bo", 1)],
    }
    assert wins(board.all_time) == [("ada", 2), ("bo", 1)]


def test_the_week_goes_on_after_a_clock_that_was_ahead_and_old_weeks_go():
    days = "2026-12-21", "2027-01-30", "2028-12-21", "2026-12-22"
    races = [won_by("ada", at=f"{day}T00:00:00Z", time_ms=n) for n, day in enumerate(days)]
    board = board_of(*races)
    assert wins(board.weeks["2026-W52"]) == [("ada", 2)]
    assert board.all_time["ada"].won_id == races[-1].id
    later = [won_by("ada", at=f"2027-01-{day}T00:00:00Z") for day in (11, 18, 25)]
    assert list(board_of(*races, *later).weeks) == ["2027-W02", "2027-W03", "2027-W04"]


def test_only_first_place_is_a_win_but_every_winner_has_a_best_time():
    board = board_of(won_by("ada", "bo", time_ms=50), won_by("ada", time_ms=90))
    assert wins(board.all_time) == [("ada", 2)]
    assert times(board.all_time) == [("ada", 51, "ada 50"), ("bo", 52, "ada 50")]


@pytest.mark.parametrize(
    ("race", "has_win", "has_time"),
    [
        ({"rival": False}, False, True),
        ({"winner": None}, False, True),
        ({"counts": False, "status": "timed_out"}, False, False),
        ({"status": "stuck"}, True, False),
        ({"sets_records": False}, True, False),
        ({"kind": "bot"}, False, False),
        ({"struck": True}, False, False),
        ({"combined": True}, False, False),
    ],
    ids=str,
)
def test_a_leaderboard_takes_a_win_and_a_time_each_on_its_own_terms(race, has_win, has_time):
    careers = board_of(won_by("ada", **race)).all_time
    assert (len(wins(careers)), len(times(careers))) == (has_win, has_time)


def test_a_first_time_joins_the_wins_that_came_before_it():
    careers = board_of(won_by("ada", status="stuck", time_ms=5), won_by("ada", time_ms=90)).all_time
    assert (wins(careers), times(careers)) == ([("ada", 2)], [("ada", 91, "ada 90")])


async def test_namesakes_on_a_leaderboard_are_told_apart(redis, server, connect):
    host = await found_club(connect, server, "Host")
    names = "Nora", "n\u043era", "Ada"
    winners = [await join_club(connect, server, name) for name in names]
    for winner in winners:
        await club_race(redis, winner, *(each for each in (host, *winners) if each is not winner), host=host)
    rows = (await host.do("leaderboard"))["all_time"]["wins"]
    tags = winners[0].player[:4], winners[1].player[:4], None
    assert [(row["name"], row["tag"]) for row in rows] == [*zip(names, tags, strict=True)]


def test_a_full_leaderboard_forgets_players_but_nobody_on_show(monkeypatch):
    monkeypatch.setattr(leaderboards, "KEPT", 25)
    board = board_of(*(won_by(f"p{n}", time_ms=n, at=f"2026-12-21T00:00:{n:02}Z") for n in range(40)))
    assert len(board.all_time) == 25
    assert [player for player, _, _ in times(board.all_time)] == [f"p{n}" for n in range(10)]


async def history(client, length):
    async def check():
        answer = await client.do("history")
        return len(answer["races"]) >= length and answer

    return await eventually(check)


async def test_a_win_is_on_its_games_leaderboard_with_its_record_until_a_ban(redis, server, connect):
    await define_club(redis)
    ada, bot = await join_club(connect, server, "Ada"), await join_club(connect, server, "Bot", kind="bot")
    await get_ready(ada, bot)
    await win(redis, ada)
    await win(redis, bot)
    results = await ada.expect("results")
    row = {"player": ada.player, "name": "Ada", "id": results["id"], "tag": None}
    row["ended_at"] = (await record_of(server, results))["ended_at"]
    shown = {"wins": [row | {"wins": 1}], "times": [row | {"time_ms": standing(results, ada)["time_ms"]}]}
    board = await bot.do("leaderboard")
    assert board["this_week"] == board["all_time"] == shown
    assert (await bot.do("leaderboard", game="demon-fan-hard"))["all_time"] == {"wins": [], "times": []}
    assert await bot.refusal("leaderboard", game="chess") == "bad_message"
    async with administer(Config(redis=redis.url)) as admin:
        await admin.people.ban(ada.player)
    assert (await bot.do("leaderboard"))["all_time"] == {"wins": [], "times": []}


async def test_a_bot_cannot_count_by_changing_its_kind_during_a_race(redis, server, connect):
    await define_club(redis)
    ada = await join_club(connect, server, "Ada")
    await get_ready(ada)
    await join_club(connect, server, "Ada", token=ada.token, kind="bot")
    ada = await resume(connect, server, ada)
    await win(redis, ada)
    await ada.expect("results")
    assert (await ada.do("leaderboard"))["all_time"] == {"wins": [], "times": []}


async def test_a_history_has_every_race_but_bests_only_from_those_that_count(redis, race, enter):
    [ada] = await race("Ada")
    assert await ada.refusal("leaderboard") == "not_allowed"
    moves = stored_race(redis, ada)["solution"]
    await play(ada, moves)
    secret = await ada.expect("results")
    for settings in ({"seed": secret["seed"]}, {"ghost": {"id": secret["id"], "player": ada.player}}):
        await ada.do("configure", settings=settings)
        await start(ada)
        await play(ada, moves)
        await ada.expect("results")
    await ada.do("configure", settings={"ghost": None, "relaxed": True})
    bo = await enter(ada, "Bo")
    await start(ada, bo)
    await win(redis, ada)
    await ada.do("end")
    answer = await history(ada, 4)
    assert [(past["counted"], past["outcome"]["no_records"]) for past in answer["races"]] == [
        (False, "relaxed"),
        *[(False, "chosen_seed")] * 2,
        (True, None),
    ]
    assert [past["outcome"]["winner"] for past in answer["races"]] == [answer["player"], None, None, None]
    assert [best["id"] for best in answer["bests"]] == [secret["id"]]
    assert [past["status"] for past in (await history(bo, 1))["races"]] == ["timed_out"]


async def test_a_cleared_deal_is_a_best_though_the_host_then_ends_the_race(redis, race):
    ada, bo = await race("Ada", "Bo")
    await bo.drop()
    await win(redis, ada)
    await ada.do("end")
    results = await ada.expect("results")

    async def bests():
        return (await ada.do("history"))["bests"]

    assert [best["id"] for best in await eventually(bests)] == [results["id"]]


async def test_a_history_names_a_pacer_only_if_it_was_faster(redis, race):
    [ada] = await race("Ada", pacers=["slow", "fast"])
    await win(redis, ada)
    await ada.expect("results")
    await start(ada)
    await ada.do("resign")
    resigned, cleared = (await history(ada, 2))["races"]
    assert (resigned["faster_ghost"]["name"], "faster_ghost" in cleared) == ("Fast pacer", False)


async def test_a_record_can_be_evicted_only_once_no_leaderboard_shows_it(redis, server, connect):
    ada, bo = await found_club(connect, server, "Ada"), await join_club(connect, server, "Bo")
    ids = [await club_race(redis, ada, bo) for _ in range(2)]

    async def evictable():
        await ada.do("leaderboard")
        await delivered(redis)
        return [await tier_of(server, "record", id) != Tier.KEPT for id in ids]

    assert await evictable() == [True, False]
    await ada.do("strike", id=ids[1])
    assert await evictable() == [False, True]


async def test_a_relaxed_time_is_no_record(redis, server, connect):
    ada = await found_club(connect, server, "Ada", relaxed=True)
    await start(ada)
    await win(redis, ada)
    await ada.expect("results")
    assert (await ada.do("leaderboard"))["all_time"]["times"] == []


async def race_a_quitter(connect, node, client):
    rival = await join_club(connect, node, "Bo")
    await get_ready(client, rival)
    await rival.do("resign")


async def assert_counted_once(client):
    await client.room_where(lambda room: room["phase"] == "lobby")
    assert [row["wins"] for row in (await client.do("leaderboard"))["all_time"]["wins"]] == [1]
    assert len((await history(client, 1))["races"]) == 1


@pytest.mark.parametrize(
    ("cut", "containing"),
    [
        ("down", b'"end_reason":"finished"'),
        ("up", b"leaders:demon-fan"),
        ("down", b'"standings":[{'),
        ("up", b"SREM"),
    ],
    ids=["the close's reply", "reading the leaderboard", "the last commit's reply", "clearing the outbox"],
)
async def test_a_race_counts_once_when_the_link_to_redis_breaks(
    redis, relay, nodes, connect, cut, containing
):
    link = await relay(redis)
    node = await nodes.start(redis=f"redis://127.0.0.1:{link.port}")
    await define_club(redis)
    ada = await join_club(connect, node, "Ada")
    await race_a_quitter(connect, node, ada)
    sprung = (link.cut_before_request if cut == "up" else link.cut_before_answer)(containing)
    await win(redis, ada)
    await eventually(sprung.done)
    await eventually(lambda: not redis.command("KEYS", "*:outbox") and ada.received("results"))
    await assert_counted_once(ada)


@pytest.mark.slow
@pytest.mark.parametrize(
    "containing",
    [b'"end_reason":"finished"', b'"standings":[{'],
    ids=["before the last commit", "after it"],
)
async def test_a_race_counts_once_when_its_node_is_killed(redis, relay, nodes, connect, containing):
    link = await relay(redis)
    doomed = await nodes.spawn(f"redis://127.0.0.1:{link.port}")
    await define_club(redis)
    ada = await join_club(connect, doomed, "Ada")
    await race_a_quitter(connect, doomed, ada)
    link.refusing = True
    sprung = link.cut_before_answer(containing)
    await win(redis, ada)
    await eventually(sprung.done)
    doomed.kill()
    await assert_counted_once(await resume(connect, await nodes.start(), ada))
