"""Links that drop, hang or are replaced: the seat stays, and a move is played once."""

import pytest

from harness.races import boards_along, ending, gather, play, resume, seat, standing, start


@pytest.mark.parametrize("stored", [False, True], ids=["request-lost", "answer-lost"])
async def test_a_redeal_resent_after_a_drop_costs_one_redeal(server, connect, relay, stored):
    settings, moves = ending("only-redeal-left")
    *_, before, after = boards_along(settings, [*moves, "redeal"])
    link = await relay(server)
    ada, bo = await gather(connect, [link, server], "Ada", "Bo", **settings)
    await start(ada, bo)
    await play(ada, moves)
    seq = len(moves) + 1

    cut = link.cut_before_answer() if stored else link.cut_before_request()
    await ada.send("move", seq=seq, move="redeal")
    await cut
    ada = await resume(connect, server, ada)

    assert (await ada.expect("board"))["seq"] == (seq if stored else seq - 1)
    assert (await ada.ask("move", seq=seq, move="redeal")).get("code") == ("bad_seq" if stored else None)
    await ada.do("sync")
    board = await ada.expect("board")
    assert (board["seq"], board["redeals"], board["piles"]) == (seq, before.redeals - 1, after.view())


async def test_a_drop_keeps_seat_board_and_clock(server, connect, race):
    settings, moves = ending("fan-won")
    ada, bo = await race("Ada", "Bo", **settings)
    starts_at = ada.room["starts_at"]
    await play(bo, moves[:30])
    await bo.drop()
    await ada.room_where(lambda room: not seat(room, bo)["online"])
    room = await ada.do("resign")
    assert (room["phase"], seat(room, bo)["status"]) == ("racing", "racing")
    bo = await resume(connect, server, bo)
    assert bo.room["starts_at"] == starts_at
    assert (await bo.expect("board"))["piles"] == boards_along(settings, moves[:30])[-1].view()
    await ada.room_where(lambda room: seat(room, bo)["online"])
    await play(bo, moves[30:], seq=31)
    assert standing(await ada.expect("results"), bo)["status"] == "won"


async def test_results_come_unasked_to_a_player_who_was_offline(server, connect, race):
    ada, bo = await race("Ada", "Bo")
    await bo.drop()
    await ada.do("end")
    results = await ada.expect("results")
    bo = await resume(connect, server, bo)
    assert await bo.expect("results") == results
    assert bo.received("board") == []


async def test_the_token_takes_a_half_open_seat_at_once_and_the_name_does_not(server, connect, relay, enter):
    link = await relay(server)
    [ada] = await gather(connect, [link], "Ada", game="demons-and-thieves")
    await start(ada)
    await play(ada, ["draw"])
    link.hold()

    namesake = await enter(ada, "Ada")
    assert (seat(namesake.room, namesake)["status"], namesake.room["host"]) == ("waiting", ada.player)
    assert await namesake.refusal("move", seq=2, move="draw") == "wrong_phase"
    reloaded = await resume(connect, server, ada)
    assert (await reloaded.expect("board"))["seq"] == 1
    await play(reloaded, ["draw"], seq=2)

    link.cut()
    await ada.closed()
    await play(reloaded, ["draw"], seq=3)
    assert seat(await namesake.do("sync"), ada)["online"]
    assert namesake.received("board") == []


@pytest.mark.parametrize("other_node", [False, True], ids=["same-node", "other-node"])
async def test_a_second_connection_closes_the_first_with_4001(server, nodes, connect, race, other_node):
    ada, bo = await race("Ada", "Bo", game="demons-and-thieves")
    newer = await resume(connect, await nodes.start() if other_node else server, ada)
    assert await ada.closed() == 4001
    await play(newer, ["draw"])
    room = await bo.do("sync")
    assert (len(room["players"]), room["host"], seat(room, ada)["online"]) == (2, ada.player, True)


@pytest.mark.parametrize("watch", [False, True])
async def test_joining_your_own_room_again_only_resends_the_board(race, watch):
    [ada] = await race("Ada", game="demons-and-thieves")
    await play(ada, ["draw"])
    room = await ada.do("join", code=ada.room["code"].lower(), watch=watch)
    assert (seat(room, ada)["status"], room["spectators"]) == ("racing", 0)
    assert (await ada.expect("board"))["seq"] == 1
    await play(ada, ["draw"], seq=2)


async def test_a_player_who_has_finished_resumes_onto_the_final_board(server, connect, race):
    settings, moves = ending("fan-won")
    ada, bo = await race("Ada", "Bo", **settings)
    await play(ada, moves)
    board = await (await resume(connect, server, ada)).expect("board")
    assert (board["status"], board["score"], board["seq"], board["legal"]) == ("won", 52, len(moves), [])
    await bo.do("resign")
    await bo.expect("results")
    assert [push["player"] for push in bo.received("finished")] == [ada.player, bo.player]
