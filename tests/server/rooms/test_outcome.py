"""Which races count and who wins them, as the results, the recap and the room all tell it."""

import pytest

from harness.races import ending, play, seat, up_to_score

FAN, WIN = ending("fan-won")


@pytest.mark.parametrize(
    ("scores", "last_word", "counts", "podium"),
    [
        pytest.param([0, 0], "resign", False, [], id="nobody banks"),
        pytest.param([0], "resign", False, [], id="resigning alone"),
        pytest.param([3], "resign", True, [], id="banking alone"),
        pytest.param([52], "resign", True, [], id="clearing alone"),
        pytest.param([0, 1], "resign", True, [1], id="one card"),
        pytest.param([2, 2, 3, 1], "resign", True, [2, 0, 1], id="level scores"),
        pytest.param([0, 51], "end", False, [], id="cut short"),
        pytest.param([1, 52], "end", True, [1, 0], id="ended once cleared"),
    ],
)
async def test_a_win_needs_a_rival_a_card_and_a_race_that_counts(race, scores, last_word, counts, podium):
    clients = await race(*"ABCD"[: len(scores)], pacers=["slow"], **FAN)
    for client, score in zip(clients, scores, strict=True):
        await play(client, up_to_score(FAN, WIN, score))
        if last_word == "resign" and score < 52:
            await client.do("resign")
    host = clients[0]
    if last_word == "end":
        await host.do("end")
    results = await host.expect("results")

    medals = [clients[index].player for index in podium]
    outcome = results["outcome"]
    assert (outcome["counts"], outcome["podium"]) == (counts, medals)
    assert outcome["winner"] == next(iter(medals), None)
    assert (await host.do("recap", id=results["id"]))["outcome"] == outcome
    room = await host.do("sync")
    assert [seat(room, c)["wins"] for c in clients] == [int(c.player in medals[:1]) for c in clients]


async def test_the_card_that_the_deal_puts_on_a_foundation_wins_nothing(race):
    ada, bo = await race("Ada", "Bo", game="demons-and-thieves")
    for client in ada, bo:
        await client.do("resign")
    results = await ada.expect("results")
    assert [row["score"] for row in results["standings"]] == [1, 1]
    assert (results["outcome"]["winner"], results["outcome"]["podium"]) == (None, [])
