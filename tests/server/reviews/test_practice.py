"""Practice on a finished race's deal, and its hints."""

import json
import re

import pytest

from demonrace.protocol import Limits
from demonrace.protocol.reviews import MOST_PRACTICE_MOVES
from harness.races import boards_along, ending, play, start
from harness.reviews import reviewed
from tests.server.open_races import steps as open_races
from tests.server.steps import delivered, finish_race, stored_race

WON, WINNING = ending("fan-won")
LOST, LOSING = ending("stuck-no-undo")


def board_after(moves, settings=WON):
    return boards_along({**settings, "undo": "free"}, moves)[-1]


async def test_practice_plays_from_the_opening_or_from_a_run_on_any_node(nodes, server, connect):
    ada = await connect(server, "Ada")
    id = await finish_race(connect, server, moves=20, token=ada.token)
    sam = await connect(await nodes.start(), "Sam")
    for client, fields, moves in [
        (sam, {}, []),
        (sam, {"moves": WINNING[:4]}, WINNING[:4]),
        (sam, {"player": ada.player, "seq": 9, "moves": WINNING[9:12]}, WINNING[:12]),
        (ada, {"seq": 20, "moves": ["undo"] * 15}, WINNING[:5]),
        (ada, {"seq": 20, "moves": ["restart"]}, []),
    ]:
        board, expected = (await client.do("practice", id=id, **fields))["board"], board_after(moves)
        assert (board["piles"], board["legal"]) == (expected.view(), list(expected.legal))
        assert (board["race"], board["seq"]) == (0, fields.get("seq", 0) + len(fields.get("moves", [])))

    answer = await sam.do("practice", id=id, moves=WINNING[:-2], bank=True)
    assert [(moved["seq"], moved["score"]) for moved in answer["banked"]] == [
        (len(WINNING) - 1, 51),
        (len(WINNING), 52),
    ]
    assert (answer["board"]["status"], answer["game"]) == ("won", "demon-fan")


@pytest.mark.slow
async def test_a_deal_cleared_in_practice_by_a_hint_leaves_nothing_behind(redis, server, connect):
    ada = await connect(server, "Ada")
    id = await finish_race(connect, server, moves=3, token=ada.token)
    await delivered(redis)

    def stored():
        return {key for key in redis.command("KEYS", "*") if not re.search(b"heartbeats|barrier|pool", key)}

    before, history = stored(), await ada.do("history")
    hint = await ada.do("hint", id=id, seq=3)
    assert hint["move"] == hint["line"][0]
    assert (await ada.do("practice", id=id, seq=3, moves=hint["line"]))["board"]["status"] == "won"
    assert (stored(), await ada.do("history")) == (before, history)


@pytest.mark.slow
async def test_a_hint_with_no_win_has_no_line_and_practice_goes_on(race):
    [ada] = await race("Ada", **LOST)
    await play(ada, LOSING)
    id = (await ada.expect("results"))["id"]
    hint = await ada.do("hint", id=id, seq=len(LOSING))
    assert (hint["move"], hint["line"]) == (None, [])
    board = (await ada.do("practice", id=id, seq=len(LOSING)))["board"]
    assert (board["status"], board["stuck"], board["can_undo"]) == ("racing", True, True)


@pytest.mark.parametrize("request_", ["practice", "hint", "review"])
async def test_a_running_race_is_not_found_even_by_its_id(redis, race, server, connect, request_):
    [ada] = await race("Ada")
    second_screen = await connect(server, "Ada", token=ada.token, onlooker=True)
    assert await second_screen.refusal(request_, id=stored_race(redis, ada)["id"]) == "no_such_record"


@pytest.mark.slow
async def test_an_open_race_has_no_review_practice_or_hint_until_it_closes(redis, server, connect):
    ada, bo = await connect(server, "Ada"), await connect(server, "Bo")
    race_id = await open_races.open_race(ada)
    id = (await open_races.run(redis, ada, race_id, 2))["id"]
    requests = [(name, fields) for name in ("review", "practice", "hint") for fields in ({}, {"seq": 1})]
    for client in ada, bo:
        for name, fields in requests:
            assert await client.refusal(name, id=id, player=ada.player, **fields) == "not_allowed"
            assert await client.refusal(name, id=race_id, player=ada.player, **fields) == "no_such_record"
    assert redis.command("KEYS", "*review*") == []

    await ada.do("close_race", id=race_id)

    await open_races.retired(redis, race_id)
    for name, fields in requests:
        await ada.do(name, id=id, **fields)
    assert (await reviewed(ada, id))["open_race"] == race_id


async def test_nobody_who_is_racing_gets_a_hint_on_an_earlier_race_of_that_deal(race):
    ada, bo = await race("Ada", "Bo", **WON)
    await ada.do("end")
    id = (await ada.expect("results"))["id"]
    await ada.do("configure", settings={"seed": WON["seed"]})
    await start(ada, bo)
    assert [await ada.refusal(request, id=id) for request in ("hint", "practice")] == ["not_allowed"] * 2
    await ada.do("resign")
    await ada.do("practice", id=id)


@pytest.mark.parametrize("request_", ["practice", pytest.param("hint", marks=pytest.mark.slow)])
async def test_a_position_that_cannot_be_is_refused_with_its_cause(server, connect, request_):
    ada = await connect(server, "Ada")
    id = await finish_race(connect, server, moves=3, token=ada.token)
    for fields, code, words in [
        ({"seq": 4}, "bad_message", "has 3 moves"),
        ({"seq": -1}, "bad_message", "seq"),
        ({"seq": 1, "player": "nobody"}, "no_such_record", "not in the race"),
        ({"moves": ["draw"]}, "illegal_move", "no stock"),
        ({"moves": ["\x1b[2J" * 200]}, "illegal_move", "is not a move"),
        ({"moves": [*WINNING, "undo"]}, "illegal_move", "already won"),
        ({"moves": ["restart"] * (MOST_PRACTICE_MOVES + 1)}, "bad_message", "moves"),
    ]:
        error = await ada.ask(request_, id=id, **fields)
        assert error["code"] == code
        assert words in error["message"]
        assert error["message"].isprintable()


def test_the_most_moves_fit_in_a_frame():
    assert len(json.dumps(["t1-t9x13"] * MOST_PRACTICE_MOVES)) + 1000 < Limits().frame_bytes
