"""Recaps and replays: a finished race, with the server doing all the rules."""

from harness.races import boards_along, play, record_of, standing
from tests.server.steps import stored_race


def views_along(replay):
    views = [replay["piles"]]
    for step in replay["steps"]:
        views.append(views[-1] | step["piles"])
    return views


async def test_a_stranger_gets_each_run_as_a_chart_and_as_boards(redis, server, race, nodes, connect):
    ada, bo = await race("Ada", "Bo", game="demon-fan-hard", pacers=["fast"])
    line = stored_race(redis, ada)["solution"]
    await bo.do("resign")
    await play(ada, line)
    record = await record_of(server, await ada.expect("results"))
    log, boards = (
        standing(record, ada)["log"],
        boards_along({**record["settings"], "seed": record["seed"]}, line),
    )
    stranger = await connect(await nodes.start(), "Sam")

    won, idle, pacer = (await stranger.do("recap", id=record["id"]))["runs"]
    changes = [
        [at, b.score] for (at, _), a, b in zip(log, boards, boards[1:], strict=False) if a.score != b.score
    ]
    assert won["banked"] == [[0, boards[0].score], *changes]
    assert won["redeals"] == [at for at, move in log if move == "redeal"]
    assert (idle["status"], idle["banked"], idle["place"]) == ("resigned", [[0, boards[0].score]], 2)
    assert (pacer["kind"], pacer["score"], pacer.get("place")) == ("ghost", boards[-1].score, None)

    for player in (ada.player, "pacer-fast", "solver"):
        replay = await stranger.do("replay", id=record["id"], player=player)
        assert views_along(replay) == [board.view() for board in boards]
    assert (await stranger.do("replay", id=record["id"], player=bo.player))["steps"] == []


async def test_the_solver_is_asked_afterwards_about_a_deal_that_nobody_won(race):
    [ada] = await race("Ada", seed="mine")
    await ada.do("resign")
    replay = await ada.do("replay", id=(await ada.expect("results"))["id"], player="solver")
    line = [step["move"] for step in replay["steps"]]
    assert boards_along({"game": "demon-fan", "seed": "mine", "undo": "safe"}, line)[-1].won


async def test_a_shared_answer_carries_only_its_askers_ref(race):
    ada, bo = await race("Ada", "Bo")
    await ada.do("end")
    race_id = (await ada.expect("results"))["id"]
    assert (await ada.do("recap", id=race_id, ref="mine"))["ref"] == "mine"
    assert (await bo.do("recap", id=race_id)).get("ref") is None


async def test_what_is_not_in_a_record_is_refused(race):
    [ada] = await race("Ada")
    await ada.do("end")
    race_id = (await ada.expect("results"))["id"]
    assert await ada.refusal("replay", id=race_id, player="nobody") == "no_such_record"
    for wrong in ("0" * 32, "", "*", race_id + "\n"):
        assert await ada.refusal("recap", id=wrong) == "no_such_record"
