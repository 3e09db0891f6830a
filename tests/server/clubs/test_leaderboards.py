"""Leaderboards and histories: which races count, and that each counts once."""

from datetime import datetime

import msgspec
import pytest

from demonrace.protocol import Record, RecordEntry, Settings
from demonrace.server.admin import administer
from demonrace.server.clubs import leaderboards
from demonrace.server.clubs.leaderboard_store import Leaders
from demonrace.server.clubs.leaderboards import ranking
from demonrace.server.config import Config
from demonrace.server.redis.keys import partition_of
from demonrace.server.rooms.rules.finished_race import FinishedRace
from harness.races import play, record_of, resume, standing, start
from harness.waiting import eventually
from tests.server.steps import define_club, get_ready, join_club, stored_race, win

KEY = "FRIDAYCLUB"


def won_by(
    *players, at="2026-12-21T00:00:00Z", time_ms=1000, kind="human", status="won", rival=True, **fields
):
    """A race in which these players cleared the deal, in this order, and a rival banked nothing."""
    run = {"status": status, "score": 104, "moves": 0, "log": [], "resigned_ms": None, "order": 1}
    entries = [
        RecordEntry(player=player, name=player, kind=kind, time_ms=time_ms + place, place=place, **run)
        for place, player in enumerate(players, 1)
    ]
    idle = {"player": "rival", "status": "timed_out", "score": 0, "order": None, "place": len(players) + 1}
    entries += [msgspec.structs.replace(entries[0], **idle)] * rival
    ended_at = round(datetime.fromisoformat(at).timestamp() * 1000)
    deal = {"profile": "", "seed": "", "seed_chosen": False, "commitment": "", "settings": Settings()}
    end = {"starts_at": 0, "ended_at": ended_at, "end_reason": "finished", "standings": entries}
    return FinishedRace.of(Record(**{"format": 1, "id": f"{players[0]} {time_ms}", **deal, **end, **fields}))


def board_of(*races):
    board = Leaders()
    for race in races:
        leaderboards.add(board, race)
    return board


def wins(careers):
    return [(row.player, row.wins) for row in ranking(careers).wins]


def test_the_week_turns_on_monday_at_midnight_utc_and_not_at_new_year():
    board = board_of(won_by("ada", at="2026-12-31T12:00:00Z"), won_by("ada", at="2027-01-03T23:59:59.999Z"))
    assert (board.week, wins(board.this_week)) == ("2026-W53", [("ada", 2)])
    leaderboards.add(board, won_by("bo", at="2027-01-04T00:00:00Z"))
    assert (board.week, wins(board.this_week)) == ("2027-W01", [("bo", 1)])
    assert wins(board.all_time) == [("ada", 2), ("bo", 1)]


def test_races_may_come_out_of_order():
    races = [won_by("ada", at=f"2026-12-{day}T00:00:00Z", time_ms=day) for day in (20, 21, 22)]
    assert board_of(*reversed(races)) == board_of(*races)


def test_only_first_place_is_a_win_but_every_winner_has_a_best_time():
    board = board_of(won_by("ada", "bo", time_ms=50), won_by("ada", time_ms=90))
    assert wins(board.all_time) == [("ada", 2)]
    assert [(row.player, row.time_ms, row.id) for row in ranking(board.all_time).times] == [
        ("ada", 51, "ada 50"),
        ("bo", 52, "ada 50"),
    ]


@pytest.mark.parametrize(
    ("race", "has_win", "has_time"),
    [
        ({"rival": False}, False, True),
        ({"end_reason": "host"}, True, True),
        ({"end_reason": "operator"}, True, True),
        ({"end_reason": "host", "status": "timed_out"}, False, False),
        ({"end_reason": "operator", "status": "timed_out"}, False, False),
        ({"end_reason": "idle", "status": "timed_out"}, True, False),
        ({"status": "stuck"}, True, False),
        ({"settings": Settings(relaxed=True)}, True, False),
        ({"seed_chosen": True, "rival": False}, False, False),
        ({"kind": "bot"}, False, False),
    ],
    ids=str,
)
def test_a_leaderboard_takes_a_win_and_a_time_each_on_its_own_terms(race, has_win, has_time):
    shown = ranking(board_of(won_by("ada", **race)).all_time)
    assert (len(shown.wins), len(shown.times)) == (has_win, has_time)


def test_a_first_time_joins_the_wins_that_came_before_it():
    shown = ranking(board_of(won_by("ada", status="stuck", time_ms=5), won_by("ada", time_ms=90)).all_time)
    assert (shown.wins[0].wins, shown.times[0].time_ms) == (2, 91)


async def test_namesakes_on_a_leaderboard_are_told_apart(redis, server, connect):
    await define_club(redis)
    names = "Nora", "n\u043era", "Ada"
    board = board_of(*(won_by(f"{n}{n}{n}{n}-id", time_ms=n) for n in range(3)))
    for career, name in zip(board.all_time.values(), names, strict=True):
        career.name = name
    redis.command("SET", partition_of(KEY).key("leaders", KEY, "demon-fan"), msgspec.json.encode(board))
    shown = (await (await join_club(connect, server, "Bo")).do("leaderboard"))["all_time"]
    for rows in shown.values():
        assert [(row["name"], row["tag"]) for row in rows] == [
            *zip(names, ["0000", "1111", None], strict=True)
        ]


def test_a_full_leaderboard_forgets_players_but_nobody_on_show(monkeypatch):
    monkeypatch.setattr(leaderboards, "KEPT", 25)
    board = board_of(*(won_by(f"p{n}", time_ms=n, at=f"2026-12-21T00:00:{n:02}Z") for n in range(40)))
    assert len(board.all_time) == 25
    assert [row.player for row in ranking(board.all_time).times] == [f"p{n}" for n in range(10)]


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
        await admin.ban(ada.player)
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
    line = stored_race(redis, ada)["solution"]
    await play(ada, line)
    secret = await ada.expect("results")
    for settings in ({"seed": secret["seed"]}, {"ghost": {"id": secret["id"], "player": ada.player}}):
        await ada.do("configure", settings=settings)
        await start(ada)
        await play(ada, line)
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


async def test_a_lone_time_counts_and_leaves_the_stored_wins_as_they_were(redis, server, connect):
    await define_club(redis)
    ada = await join_club(connect, server, "Ada")
    career = {"name": "Ada", "best_ms": 10**9, "best_id": "old", "best_at": 1, "wins": 3, "won_id": "old"}
    stored = {"week": "2020-W01", "this_week": {}, "all_time": {ada.player: career}}
    redis.command("SET", partition_of(KEY).key("leaders", KEY, "demon-fan"), msgspec.json.encode(stored))
    await get_ready(ada)
    await win(redis, ada)
    results, board = await ada.expect("results"), await ada.do("leaderboard")
    assert [(row["wins"], row["id"]) for row in board["all_time"]["wins"]] == [(3, "old")]
    assert [row["id"] for row in board["all_time"]["times"]] == [results["id"]]
    assert board["this_week"]["wins"] == []


async def test_a_record_expires_only_once_no_leaderboard_shows_it(redis, server, connect):
    await define_club(redis)
    ada = await join_club(connect, server, "Ada")
    # An old week, with a best time that nothing can beat and a later win.
    old = board_of(*(won_by(ada.player, time_ms=ms, at="2020-01-01T00:00:00Z") for ms in (-1, 5)))
    partition = partition_of(KEY)
    redis.command("SET", partition.key("leaders", KEY, "demon-fan"), msgspec.json.encode(old))
    fastest, latest = f"{ada.player} -1", f"{ada.player} 5"
    redis.command("MSET", partition.key("record", fastest), "{}", partition.key("record", latest), "{}")
    redis.command("HSET", partition.key("pins"), fastest, "leaderboard", latest, "leaderboard")
    board = await ada.do("leaderboard")
    assert (board["this_week"]["wins"], board["all_time"]["wins"][0]["id"]) == ([], latest)

    ids, bo = [fastest, latest], await join_club(connect, server, "Bo")
    for finish in (lambda: win(redis, ada), lambda: ada.do("resign")):
        await get_ready(ada, bo)
        await bo.do("resign")
        await finish()
        ids.append((await ada.expect("results"))["id"])
    await ada.do("leaderboard")
    assert [redis.command("TTL", partition.key("record", id)) > 0 for id in ids] == [False, True, False, True]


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
        ("up", b":leaders:"),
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
