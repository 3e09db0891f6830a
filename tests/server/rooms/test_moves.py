"""Moves over the wire, held against the engine: numbering, undo, being stuck and progress."""

import asyncio

import pytest

from harness.races import boards_along, ending, play, resume, seat, standing, start, up_to_score

WINS = ["fan-won", "hard-won", *(f"thieves-won-from-{pile}" for pile in ("tableau", "waste", "reserve"))]


def figures(board):
    """What `board` and `moved` say about one of the engine's boards, its piles aside."""
    return {
        "legal": list(board.legal),
        "score": board.score,
        "redeals": board.redeals,
        "status": "won" if board.won else "stuck" if board.lost else "racing",
        "stuck": board.stuck,
        "can_undo": board.can_undo,
    }


@pytest.mark.parametrize("name", WINS)
async def test_a_whole_game_matches_the_engine_and_finishes_once(lobby, name):
    settings, moves = ending(name)
    boards = boards_along(settings, moves)
    ada, bo = await lobby("Ada", "Bo", **settings)
    opening, _ = await start(ada, bo)
    header = {"type": "board", "race": 1, "player": ada.player, "seq": 0, "base": boards[0].base}
    assert opening == header | figures(boards[0]) | {"piles": boards[0].view()}

    for seq, answer in enumerate(await play(ada, moves), 1):
        before, after = boards[seq - 1].view(), boards[seq].view()
        changed = {pile: cards for pile, cards in after.items() if cards != before[pile]}
        header = {
            "type": "moved",
            "re": "move",
            "race": 1,
            "player": ada.player,
            "seq": seq,
            "move": moves[seq - 1],
        }
        assert answer == header | figures(boards[seq]) | {"piles": changed}

    assert await ada.refusal("move", seq=len(moves) + 1, move="undo") == "wrong_phase"
    assert await ada.refusal("resign") == "wrong_phase"
    await bo.do("resign")
    for client in (ada, bo):
        await client.expect("results")
        await client.do("ping")
        finishes = [
            (push["player"], push["status"], push.get("place")) for push in client.received("finished")
        ]
        assert finishes == [(ada.player, "won", 1), (bo.player, "resigned", None)]
        assert len(client.received("results")) == 1


async def test_any_other_seq_is_refused_with_the_one_expected(race):
    [ada] = await race("Ada", game="demons-and-thieves")
    await play(ada, ["draw", "draw"])
    for seq in (0, 1, 2, 4):
        answer = await ada.ask("move", seq=seq, move="draw")
        assert (answer.get("code"), answer.get("expected")) == ("bad_seq", 3)
    [answer] = await play(ada, ["draw"], seq=3)
    assert len(answer["piles"]["w"]) == 4


async def test_an_illegal_move_names_its_rule_and_uses_no_seq(race):
    settings, moves = ending("fan-won")
    [ada] = await race("Ada", **settings)
    with pytest.raises(ValueError, match="redeal") as rule:
        boards_along(settings, ["redeal"])
    for seq, move in [(1, "redeal"), (2, moves[1]), (1, moves[0])]:
        await ada.send("move", seq=seq, move=move)
    illegal, after_it, mended = [await ada.answer() for _ in range(3)]
    assert (illegal["code"], illegal["message"]) == ("illegal_move", str(rule.value))
    assert (after_it["code"], after_it["expected"], mended["seq"]) == ("bad_seq", 1, 1)


async def test_eight_players_each_send_twenty_moves_without_waiting(race):
    settings, moves = ending("fan-won")
    clients = await race(*"ABCDEFGH", **settings)
    for answers in await asyncio.gather(*(play(client, moves[:20]) for client in clients)):
        assert [answer["move"] for answer in answers] == moves[:20]
    assert [entry["moves"] for entry in (await clients[0].do("sync"))["players"]] == [20] * 8


async def test_progress_reaches_racers_and_spectators_as_totals(race, enter):
    settings, moves = ending("fan-won")
    ada, bo = await race("Ada", "Bo", **settings)
    sam = await enter(ada, "Sam", watch=True)
    played = 0
    for score in (1, 2, 10):
        line = up_to_score(settings, moves, score)
        await play(ada, line[played:], seq=played + 1)
        played = len(line)
        entry = {"player": ada.player, "score": score, "moves": played}
        for client in (ada, bo, sam):
            assert (await client.expect("progress", lambda push, e=entry: e in push["players"]))["race"] == 1
    assert await sam.refusal("move", seq=1, move=moves[0]) == "wrong_phase"
    assert seat((await enter(ada, "Late")).room, ada)["score"] == 10


async def test_safe_undo_takes_back_only_what_showed_nothing_new(race):
    settings, moves = ending("fan-won")
    boards = boards_along(settings | {"undo": "safe"}, moves)
    [ada] = await race("Ada", **settings | {"undo": "safe"})
    assert await ada.refusal("move", seq=1, move="undo") == "illegal_move"
    banked = len(up_to_score(settings, moves, 1))
    await play(ada, moves[:banked])
    for move in ("undo", "restart"):
        assert await ada.refusal("move", seq=banked + 1, move=move) == "illegal_move"
    seq, slip = next(
        (seq, move)
        for seq, board in enumerate(boards[banked:], banked)
        for move in board.legal
        if board.play(move).can_undo
    )
    *_, slipped, undone = await play(ada, [*moves[banked:seq], slip, "undo"], seq=banked + 1)
    assert slipped["can_undo"]
    assert undone["piles"] == {pile: boards[seq].view()[pile] for pile in slipped["piles"]}
    assert seat(await ada.do("sync"), ada)["moves"] == seq + 2


async def test_free_undo_takes_back_anything_and_restart_returns_to_the_deal(server, connect, race):
    settings, moves = ending("fan-won")
    settings["undo"] = "free"
    ada, bo = await race("Ada", "Bo", **settings)
    line = [*up_to_score(settings, moves, 3), "undo"]
    assert (await play(ada, line))[-1]["score"] == 2
    await bo.expect(
        "progress", lambda push: {"player": ada.player, "score": 2, "moves": len(line)} in push["players"]
    )
    await play(ada, ["restart"], seq=len(line) + 1)
    board = await (await resume(connect, server, ada)).expect("board")
    assert (board["seq"], board["score"], board["can_undo"]) == (len(line) + 1, 0, False)
    assert board["piles"] == boards_along(settings, [])[0].view()


@pytest.mark.parametrize(
    ("name", "start_of_move"), [("only-redeal-left", "redeal"), ("only-reserve-move-left", "r-")]
)
async def test_a_player_with_one_way_on_is_not_stuck(race, name, start_of_move):
    settings, moves = ending(name)
    [ada] = await race("Ada", **settings)
    last = (await play(ada, moves))[-1]
    assert (last["status"], last["stuck"]) == ("racing", False)
    await play(
        ada, [next(move for move in last["legal"] if move.startswith(start_of_move))], seq=len(moves) + 1
    )


async def test_being_stuck_with_no_undo_ends_the_players_race(race):
    settings, moves = ending("stuck-no-undo")
    ada, bo = await race("Ada", "Bo", **settings)
    last = (await play(ada, moves))[-1]
    assert (last["status"], last["stuck"], last["can_undo"]) == ("stuck", True, False)
    finished = await bo.expect("finished")
    assert (finished["status"], finished["score"], finished["moves"]) == ("stuck", last["score"], len(moves))
    assert finished.get("place") is None
    assert await ada.refusal("move", seq=len(moves) + 1, move="undo") == "wrong_phase"
    assert (await bo.do("resign"))["phase"] == "lobby"


@pytest.mark.parametrize(("name", "undo"), [("stuck-can-undo", "safe"), ("stuck-no-undo", "free")])
async def test_a_stuck_player_who_can_undo_goes_back_or_resigns_as_stuck(server, connect, race, name, undo):
    settings, moves = ending(name)
    ada, bo = await race("Ada", "Bo", **settings | {"undo": undo})
    for client in (ada, bo):
        last = (await play(client, moves))[-1]
        assert (last["status"], last["stuck"], last["can_undo"]) == ("racing", True, True)
    assert not (await play(ada, ["undo"], seq=len(moves) + 1))[0]["stuck"]
    bo = await resume(connect, server, bo)
    assert seat(await bo.do("resign"), bo)["status"] == "stuck"
    await ada.do("resign")
    results = await ada.expect("results")
    assert [standing(results, client)["status"] for client in (ada, bo)] == ["resigned", "stuck"]
