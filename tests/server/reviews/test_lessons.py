"""A lesson is practice on a fixed deal."""

import pytest


@pytest.mark.parametrize("game", ["demon-fan", "demons-and-thieves"])
async def test_a_lessons_hints_win_its_deal(server, connect, game):
    ada = await connect(server, "Ada")
    line = (await ada.do("hint", id=f"lesson-{game}"))["line"]
    practice = await ada.do("practice", id=f"lesson-{game}", moves=line)
    assert (practice["game"], practice["board"]["status"]) == (game, "won")
    assert await ada.refusal("hint", id=f"lesson-{game}", seq=1) == "bad_message"


async def test_a_lesson_names_no_other_deal(server, connect):
    ada = await connect(server, "Ada")
    for id in "lesson-demon-fan-hard", "lesson-demon-fan lesson 1", "lesson-":
        assert await ada.refusal("hint", id=id) == "no_such_record"
