"""How a race ends: its deadlines, the standings, the series score and the record."""

import asyncio
import hashlib

from harness.races import boards_along, ending, play, record_of, seat, standing, start, up_to_score

FIGURES = ("player", "status", "score", "moves", "time_ms", "place")


def figures(entry):
    return tuple(entry.get(key) for key in FIGURES)


def table(results):
    return [(entry["name"], entry["status"], entry["place"]) for entry in results["standings"]]


async def test_the_time_limit_ends_the_race(server, race):
    ada, bo = await race("Ada", "Bo", time_limit_s=1, game="demons-and-thieves")
    await play(ada, ["draw"])
    await bo.drop()
    results = await ada.expect("results")
    assert [standing(results, client)["status"] for client in (ada, bo)] == ["timed_out"] * 2
    assert standing(results, bo).get("time_ms") is None
    assert ada.received("finished") == []
    assert await ada.refusal("move", seq=2, move="draw") == "wrong_phase"
    record = await record_of(server, results)
    assert record["end_reason"] == "time_limit"
    assert record["ended_at"] >= record["starts_at"] + 1000


async def test_the_first_win_leaves_the_others_the_grace_time(server, race):
    settings, moves = ending("fan-won")
    ada, bo, cy = await race("Ada", "Bo", "Cy", grace_s=1, **settings)
    await play(bo, moves[:-1])
    await play(ada, moves)
    won_ms = (await cy.expect("finished"))["time_ms"]
    await play(bo, moves[-1:], seq=len(moves))
    room = await cy.room_where(lambda room: seat(room, bo)["status"] == "won")
    assert room["ends_at"] == room["starts_at"] + won_ms + 1000
    results = await cy.expect("results")
    assert table(results) == [("Ada", "won", 1), ("Bo", "won", 2), ("Cy", "timed_out", 3)]
    record = await record_of(server, results)
    assert record["end_reason"] == "grace"
    assert record["ended_at"] >= room["ends_at"]


async def test_grace_never_extends_the_time_limit(race):
    settings, moves = ending("fan-won")
    ada, _ = await race("Ada", "Bo", time_limit_s=60, grace_s=3600, **settings)
    await play(ada, moves)
    room = await ada.do("sync")
    assert room["ends_at"] == room["starts_at"] + 60_000


async def test_with_no_grace_the_first_win_ends_the_race(race):
    settings, moves = ending("fan-won")
    ada, bo = await race("Ada", "Bo", grace_s=0, **settings)
    await play(ada, moves)
    assert table(await bo.expect("results")) == [("Ada", "won", 1), ("Bo", "timed_out", 2)]


async def test_no_move_is_answered_that_the_results_leave_out(server, race):
    ada, bo = await race("Ada", "Bo", game="demons-and-thieves", undo="free")
    moves = ["draw", "undo"] * 200
    for seq, move in enumerate(moves, 1):
        await bo.send("move", seq=seq, move=move)
        if seq == 100:
            await bo.answer()
            await ada.send("end")
    answers = [await bo.answer() for _ in moves[1:]]
    assert {answer.get("code") for answer in answers} <= {None, "wrong_phase"}
    entry = standing(await record_of(server, await bo.expect("results")), bo)
    assert entry["moves"] == len(entry["log"]) == len(bo.received("moved"))


async def test_standings_go_by_win_then_score_then_who_got_there_first(race):
    settings, moves = ending("fan-won")
    settings["undo"] = "free"
    names = ["Idle", "Slow", "Quick", "Ahead", "Quitter", "Winner"]
    idle, slow, quick, ahead, quitter, winner = await race(*names, **settings)
    five = up_to_score(settings, moves, 5)
    await play(quick, five)
    await play(slow, five)
    await play(quick, ["undo", five[-1]], seq=len(five) + 1)
    await play(ahead, up_to_score(settings, moves, 6))
    await ahead.do("resign")
    await quitter.do("resign")
    await play(winner, moves)
    room = await idle.do("end")
    results = await idle.expect("results")
    assert table(results)[:4] == [
        ("Winner", "won", 1),
        ("Ahead", "resigned", 2),
        ("Quick", "timed_out", 3),
        ("Slow", "timed_out", 4),
    ]
    assert sorted(table(results)[4:]) == [("Idle", "timed_out", 5), ("Quitter", "resigned", 5)]
    assert set(map(figures, room["players"])) == set(map(figures, results["standings"]))


async def test_finishes_in_one_millisecond_have_one_order_everywhere(server, lobby):
    settings, moves = ending("fan-won")
    clients = await lobby(*"ABCDEF")
    # Six last moves that are sent together nearly always share a millisecond. If not, they race again.
    for number in range(1, 11):
        await clients[0].do("configure", settings=settings)
        await start(*clients)
        await asyncio.gather(*(play(client, moves[:-1]) for client in clients))
        await asyncio.gather(*(play(client, moves[-1:], seq=len(moves)) for client in reversed(clients)))
        results = await clients[0].expect("results", lambda push, n=number: push["race"] == n)
        times = [entry["time_ms"] for entry in results["standings"]]
        if len(set(times)) < len(times):
            break
    assert len(set(times)) < len(times)
    assert times == sorted(times)
    assert [entry["place"] for entry in results["standings"]] == [1, 2, 3, 4, 5, 6]
    expected = list(map(figures, results["standings"]))
    record = await record_of(server, results)
    assert list(map(figures, record["standings"])) == expected
    orders = [entry["order"] for entry in record["standings"]]
    assert orders == sorted(set(orders))
    for client in clients:
        await client.do("sync")
        assert await client.expect("results", lambda push: push["race"] == number) == results
        assert [figures(push) for push in client.received("finished") if push["race"] == number] == expected
        assert set(map(figures, client.room["players"])) == set(expected)


async def test_the_series_counts_first_places_unless_the_host_cut_the_race_short(lobby):
    settings, moves = ending("fan-won")
    ada, bo = await lobby("Ada", "Bo")

    async def wins_after(leader, line, ended_by_host):
        await ada.do("configure", settings=settings)
        await start(ada, bo)
        await play(leader, line)
        if not ended_by_host:
            await bo.do("resign")
        room = await ada.do("end" if ended_by_host else "resign")
        return [seat(room, client)["wins"] for client in (ada, bo)]

    one_card = up_to_score(settings, moves, 1)
    assert await wins_after(bo, moves, ended_by_host=True) == [0, 1]
    assert await wins_after(ada, one_card, ended_by_host=True) == [0, 1]
    assert await wins_after(ada, one_card, ended_by_host=False) == [1, 1]


async def test_sync_and_join_in_the_lobby_bring_the_last_results(race, enter):
    [ada] = await race("Ada")
    await ada.do("resign")
    results = await ada.expect("results")
    await ada.do("sync")
    assert await ada.expect("results") == results
    bo = await enter(ada, "Bo")
    assert await bo.expect("results") == results
    assert await ada.refusal("resign") == "wrong_phase"


async def test_the_record_holds_what_is_needed_to_replay_the_race(server, race):
    settings, moves = ending("fan-won")
    ada, bo, cy = await race("Ada", "Bo", "Cy", **settings)
    room = ada.room
    await play(bo, [move.upper() for move in moves[:10]])
    await bo.do("resign")
    await cy.do("leave")
    await play(ada, moves)
    results = await ada.expect("results")
    record = await record_of(server, results)

    assert (record["format"], record["id"], record["end_reason"]) == (1, results["id"], "finished")
    for key in ("profile", "commitment", "settings", "starts_at"):
        assert record[key] == room[key]
    assert record["commitment"] == hashlib.sha256(f"demon-fan/1|commit|{record['seed']}".encode()).hexdigest()
    assert list(map(figures, record["standings"])) == list(map(figures, results["standings"]))
    length_ms = record["ended_at"] - record["starts_at"]
    for client, line in [(ada, moves), (bo, moves[:10]), (cy, [])]:
        entry = standing(record, client)
        times = [time_ms for time_ms, _ in entry["log"]]
        assert [move for _, move in entry["log"]] == line
        assert entry["score"] == boards_along(settings, line)[-1].score
        assert [0, *times, length_ms] == sorted([0, *times, length_ms])
        assert entry.get("time_ms") == max(times, default=None)
    assert standing(record, ada).get("resigned_ms") is None
    assert standing(record, bo)["time_ms"] <= standing(record, bo)["resigned_ms"] <= length_ms


async def test_a_record_outlasts_the_rematch_and_is_served_by_any_node(server, nodes, race):
    [ada] = await race("Ada")
    await ada.do("end")
    first = await ada.expect("results")
    record = await record_of(server, first)
    await start(ada)
    await ada.do("end")
    assert (await ada.expect("results"))["id"] != first["id"]
    assert await record_of(await nodes.start(), first) == record
    assert record["end_reason"] == "host"
