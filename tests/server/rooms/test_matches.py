"""Matches, teams and handicaps, through the protocol."""

from collections import Counter

import pytest

from harness.races import ending, play, resume, seat, start, up_to_score

FAN, WIN = ending("fan-won")


async def run_race(host, *scores):
    """Race the known deal. `scores` pairs each racer with the cards that they bank."""
    await host.do("configure", settings=FAN)
    number = (await host.do("start"))["race"]
    for racer, score in scores:
        await racer.expect("board", lambda board: board["race"] == number)
        await play(racer, up_to_score(FAN, WIN, score))
        if score < 52:
            await racer.do("resign")
    await host.expect("results", lambda results: results["race"] == number)
    return (await host.do("sync"))["match"]


def column(match, field):
    return {row["name"]: row[field] for row in match["table"]}


async def test_a_match_for_points_from_its_start_until_the_race_after_it(lobby):
    a, b, c, d = await lobby(*"ABCD", match={"format": "points", "races": 2}, pacers=["fast"])
    assert a.room["match"] == {
        "format": "points",
        "races": 2,
        "played": 0,
        "over": False,
        "table": [],
        "teams": [],
        "last_counted": None,
        "gives_up_at": None,
        "given_up": None,
    }
    match = await run_race(a, (a, 52), (b, 52), (c, 20), (d, 0))
    assert list(column(match, "points").items()) == [("A", 4), ("B", 3), ("C", 1), ("D", 0)]
    await b.do("leave")
    await a.do("start")
    match = (await a.do("end"))["match"]
    assert (match["played"], match["last_counted"]) == (1, False)
    match = await run_race(a, (c, 52), (d, 3), (a, 1))
    assert (match["over"], column(match, "place")) == (True, {"C": 1, "A": 2, "B": 3, "D": 4})
    assert (await a.do("start"))["match"] is None


async def test_those_who_are_out_of_a_knockout_and_latecomers_sit_it_out(lobby, enter, connect, server):
    a, b, c = await lobby(*"ABC", match={"format": "knockout"})
    assert column(await run_race(a, (b, 3), (c, 2), (a, 1)), "out") == {"B": False, "C": False, "A": True}
    await a.do("configure", settings={"countdown_s": 60})
    late = await enter(a, "Late")
    await b.do("ready")
    assert (await c.do("ready"))["phase"] == "countdown"
    room = (await resume(connect, server, late)).room
    assert [player["status"] for player in room["players"]] == ["waiting", "racing", "racing", "waiting"]
    await a.do("end")
    await a.do("configure", settings={"countdown_s": 0})
    match = await run_race(a, (c, 2), (b, 1))
    assert (match["over"], column(match, "place")) == (True, {"C": 1, "B": 2, "A": 3})
    assert {player["status"] for player in (await a.do("start"))["players"]} == {"racing"}


async def test_a_match_is_begun_afresh_or_given_up(lobby):
    a, b = await lobby("A", "B", match={"format": "points", "races": 3})
    await run_race(a, (a, 1), (b, 0))
    assert await b.refusal("configure", settings={"match": None}) == "not_host"
    assert (await a.do("configure", settings={"match": {"format": "knockout"}}))["match"]["played"] == 0
    assert (await a.do("configure", settings={"match": None}))["match"] is None


@pytest.mark.parametrize(
    "match",
    [
        {"format": "league"},
        {"format": "points"},
        {"format": "points", "races": 51},
        {"format": "knockout", "races": 2},
        "points",
    ],
    ids=str,
)
async def test_a_bad_match_is_refused_by_name_and_changes_nothing(lobby, match):
    [a] = await lobby("A")
    error = await a.ask("configure", settings={"match": match, "undo": "free"})
    assert (error["code"], "match" in error["message"]) == ("bad_settings", True)
    assert (await a.do("sync"))["settings"]["undo"] == "safe"


async def test_teams_of_different_sizes_are_level_and_an_absent_member_counts_as_nothing(lobby):
    a, b, c = await lobby(*"ABC", match={"format": "points", "races": 3})
    for player, team in [(a, "Red"), (b, " red "), (c, "Blue")]:
        room = await a.do("assign", player=player.player, team=team)
    assert [player["team"] for player in room["players"]] == ["Red", "Red", "Blue"]
    match = await run_race(a, (a, 3), (c, 2), (b, 1))
    assert match["teams"] == [
        {"team": "Red", "place": 1, "points": 1},
        {"team": "Blue", "place": 1, "points": 1},
    ]
    await b.do("leave")
    assert [row["points"] for row in (await run_race(a, (a, 3), (c, 2)))["teams"]] == [1.5, 1]
    assert column((await a.do("assign", player=b.player, team=None))["match"], "team")["B"] is None


async def test_teams_are_drawn_even_in_size_and_in_wins(lobby):
    a, b, *others = await lobby(*"ABCDE")
    for winner in (a, b):
        await run_race(a, (winner, 1), *((other, 0) for other in (a, b, *others) if other is not winner))
    room = await a.do("draw_teams", teams=2)
    assert sorted(Counter(player["team"] for player in room["players"]).values()) == [2, 3]
    assert seat(room, a)["team"] != seat(room, b)["team"]
    assert [await a.refusal("draw_teams", teams=count) for count in (-1, 1, 6)] == ["bad_message"] * 3
    assert {player["team"] for player in (await a.do("draw_teams", teams=0))["players"]} == {None}


async def test_only_the_host_assigns_and_only_what_makes_sense(lobby):
    a, b = await lobby("A", "B", time_limit_s=60)
    assert await b.refusal("assign", player=b.player, team="Red") == "not_host"
    assert await a.refusal("assign", player="nobody", team="Red") == "bad_message"
    assert await a.refusal("assign", player=b.player, team="x" * 25) == "bad_name"
    assert await a.refusal("assign", player=b.player, handicap_s=601) == "bad_message"
    assert await a.refusal("assign", player=b.player, handicap_s=60) == "bad_settings"
    await a.do("assign", player=b.player, handicap_s=30)
    assert seat(await a.do("assign", player=b.player, team="Red"), b)["handicap_s"] == 30
    assert await a.refusal("configure", settings={"time_limit_s": 30}) == "bad_settings"
    await a.do("start")
    assert await a.refusal("assign", player=b.player, handicap_s=0) == "wrong_phase"


async def test_a_handicapped_racer_sees_no_card_by_any_way(lobby, enter, connect, server):
    a, b = await lobby("A", "B", open_boards=True, **FAN)
    await a.do("assign", player=b.player, handicap_s=600)
    await start(a)
    again, watcher = await resume(connect, server, b), await enter(a, "Sam", watch=True)
    await play(a, WIN[:3])
    assert (
        await again.refusal("move", seq=1, move=WIN[0]) == await again.refusal("bank", seq=1) == "wrong_phase"
    )
    assert [await watcher.refusal("follow", player=racer.player) for racer in (a, b)] == ["wrong_phase"] * 2
    await again.do("sync")
    await again.do("resign")
    await watcher.do("follow", player=a.player)
    assert [text for text in b.texts + again.texts if "piles" in text] == []


async def test_a_handicap_runs_out_and_is_part_of_the_time(lobby):
    a, b = await lobby("A", "B", **FAN)
    await a.do("assign", player=b.player, handicap_s=1)
    await start(a, b)
    await play(b, WIN)
    assert (await a.expect("finished"))["time_ms"] >= 1000
