"""`bank`: a run of cards in one request, each an ordinary move."""

import pytest

from demonrace.protocol import Limits
from harness.races import boards_along, ending, gather, play, record_of, standing, start

FAN, WIN = ending("fan-won")


def run_from(board):
    moves = []
    while banks := [move for move in board.legal if move.endswith("-f")]:
        moves.append(banks[0])
        board = board.play(banks[0])
    return moves, board


BOARDS = boards_along(FAN, WIN)
BEFORE_A_RUN = next(seq for seq, board in enumerate(BOARDS) if len(run_from(board)[0]) > 2)
RUN, _ = run_from(BOARDS[BEFORE_A_RUN])


async def test_a_run_is_answered_as_its_moves_would_be_and_play_goes_on(race):
    ada, bo = await race("Ada", "Bo", **FAN)
    await play(ada, WIN[:BEFORE_A_RUN])
    one_by_one = (await play(bo, WIN[:BEFORE_A_RUN] + RUN))[BEFORE_A_RUN:]
    banked = await ada.do("bank", seq=BEFORE_A_RUN + 1, race=1)
    assert [{**moved, "re": "move", "player": bo.player} for moved in banked["moves"]] == one_by_one
    last = banked["moves"][-1]
    await bo.expect(
        "progress",
        lambda push: {"player": ada.player, "score": last["score"], "moves": last["seq"]} in push["players"],
    )
    assert await ada.refusal("bank", seq=last["seq"] + 1) == "illegal_move"
    await ada.do("move", seq=last["seq"] + 1, move=last["legal"][0])


async def test_a_run_can_win_and_a_follower_on_another_node_sees_each_card(nodes, connect):
    both = [await nodes.start(), await nodes.start()]
    ada, bo = await gather(connect, both, "Ada", "Bo", open_boards=True, **FAN)
    await start(ada, bo)
    seq = next(seq for seq, board in enumerate(BOARDS) if run_from(board)[1].won)
    run, _ = run_from(BOARDS[seq])
    await play(ada, WIN[:seq])
    await bo.do("resign")
    await bo.do("follow", player=ada.player)
    assert (await ada.do("bank", seq=seq + 1))["moves"][-1]["status"] == "won"
    assert [(await bo.expect("moved"))["move"] for _ in run] == run
    record = await record_of(both[0], await ada.expect("results"))
    assert [move for _, move in standing(record, ada)["log"]] == WIN[:seq] + run


@pytest.mark.parametrize(("fields", "code"), [({"seq": 0}, "bad_seq"), ({"race": 2}, "wrong_phase")])
async def test_a_run_is_refused_as_a_move_would_be(race, fields, code):
    [ada] = await race("Ada", **FAN)
    await play(ada, WIN[:BEFORE_A_RUN])
    assert await ada.refusal("bank", **{"seq": BEFORE_A_RUN + 1, **fields}) == code
    assert len((await ada.do("bank", seq=BEFORE_A_RUN + 1))["moves"]) == len(RUN)
    assert await ada.refusal("bank", seq=BEFORE_A_RUN + 1) == "bad_seq"


async def test_a_run_stops_at_the_limit_on_moves(nodes, connect):
    node = await nodes.start(limits=Limits(moves_per_race=BEFORE_A_RUN + 2))
    [ada] = await gather(connect, [node], "Ada", **FAN)
    await start(ada)
    await play(ada, WIN[:BEFORE_A_RUN])
    assert [moved["move"] for moved in (await ada.do("bank", seq=BEFORE_A_RUN + 1))["moves"]] == RUN[:2]
    assert (await ada.ask("bank", seq=BEFORE_A_RUN + 3))["limit"] == "moves_per_race"
