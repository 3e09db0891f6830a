"""Watching another player's board."""

import pytest

from harness.races import boards_along, ending, gather, play, start

SETTINGS, MOVES = ending("fan-won")
VIEWS = [board.view() for board in boards_along(SETTINGS, MOVES)]


async def test_moves_made_while_the_subscription_was_cut_are_made_up(nodes, connect, redis):
    both = [await nodes.start(), await nodes.start()]
    ada, bo, _ = await gather(connect, both, "Ada", "Bo", "Cy", open_boards=True, **SETTINGS)
    await start(ada, bo)
    await bo.do("resign")
    await bo.do("follow", player=ada.player)
    redis.command("CLIENT", "KILL", "TYPE", "pubsub")
    await play(ada, MOVES[:20])
    assert [(await bo.expect("moved"))["seq"] for _ in range(20)] == list(range(1, 21))


@pytest.mark.parametrize("open_boards", [False, True])
async def test_who_may_follow(race, enter, open_boards):
    ada, winner, quitter, racer = await race(
        "Ada", "Win", "Quit", "Race", open_boards=open_boards, **SETTINGS
    )
    await play(winner, MOVES)
    await quitter.do("resign")
    await racer.do("join", code=ada.room["code"], watch=True)
    others = [quitter, await enter(ada, "Eye", watch=True), await enter(ada, "Late")]

    assert (await winner.do("follow", player=ada.player))["piles"] == VIEWS[0]
    assert await racer.refusal("follow", player=winner.player) == "not_allowed"
    for other in others:
        answer = await other.ask("follow", player=ada.player)
        assert answer.get("code", answer["type"]) == ("board" if open_boards else "not_allowed")


async def test_a_stuck_player_may_follow(race):
    settings, moves = ending("stuck-no-undo")
    ada, bo = await race("Ada", "Bo", **settings)
    await play(bo, moves)
    assert (await bo.do("follow", player=ada.player))["player"] == ada.player


async def test_following_needs_a_race_and_someone_in_it(lobby, enter):
    [ada] = await lobby("Ada", open_boards=True)
    eye = await enter(ada, "Eye", watch=True)
    assert await eye.refusal("follow", player=ada.player) == "wrong_phase"
    await start(ada)
    assert await eye.refusal("follow", player="{x}:nobody") == "bad_message"


async def test_following_ends_on_unfollow_on_following_another_and_with_the_race(race, enter):
    ada, bo, cy = await race("Ada", "Bo", "Cy", open_boards=True, **SETTINGS)
    await cy.do("resign")
    await cy.do("follow", player=ada.player)
    await cy.do("follow", player=bo.player)
    await play(ada, MOVES[:1])
    await cy.do("unfollow")
    await play(bo, MOVES[:1])
    await cy.do("follow", player=ada.player)
    await ada.do("end")
    await ada.do("configure", settings={"seed": SETTINGS["seed"]})
    await start(ada, bo, cy)
    await play(ada, MOVES[:3])
    await cy.do("ping")
    assert cy.received("moved") == []


async def test_no_screen_of_a_racer_follows_a_rival_on_open_boards(race, server, connect):
    ada, bo = await race("Ada", "Bo", open_boards=True, **SETTINGS)
    screen = await connect(server, "Ada", token=ada.token, onlooker=True)
    await screen.do("join", code=ada.room["code"], watch=True)
    assert (await screen.ask("follow", player=bo.player))["reason"] == "follow_while_racing"
    await ada.do("resign")
    await screen.do("follow", player=bo.player)
