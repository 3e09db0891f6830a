"""What a player is told about a move that is refused."""

import pickle

import pytest

from demonrace.engine import IllegalMove, MalformedMove, deal
from demonrace.protocol import Reason
from tests.engine.boards import fans, thieves

FANS = fans(t1="2c 7H", t2="3c 9S", t3="4c AS", t4="KD", t5="5c 8D", f3="AH 2H 3H 4H 5H", redeals=1)
THIEVES = thieves(
    base="5", t1="9C 8C", t2="9H 8S", t5="4D 3D", t6="TS", r="kd 7D", w="2C 3C", s="qh", f3="5D", redeals=1
)
FAN_RULE = "fans build down in alternating colours, as far as the ace"
BY_COLOUR = "t1 to t4 build down in alternating colours"
BY_SUIT = "t5 to t9 build down in suit"


@pytest.mark.parametrize(
    ("board", "move", "rule"),
    [
        (FANS, "t1-f", "the 7 of hearts needs the 6 of hearts on its foundation first"),
        (FANS, "t2-f", "the 9 of spades needs the ace of spades on its foundation first"),
        (FANS, "t1-t2", f"the 7 of hearts cannot go on the 9 of spades, which takes a red 8: {FAN_RULE}"),
        (FANS, "t1-t5", f"the 7 of hearts cannot go on the 8 of diamonds, which takes a black 7: {FAN_RULE}"),
        (
            FANS,
            "t4-t3",
            f"the king of diamonds cannot go on the ace of spades, which takes no card: {FAN_RULE}",
        ),
        (FANS, "t4-t6", "an empty fan takes no card, not even a king"),
        (FANS, "t1-t2x2", "only the top card of a fan moves, one at a time"),
        (FANS, "t1-fx2", "cards go to a foundation one at a time"),
        (FANS, "t1-t1", "a card must move to another pile"),
        (FANS, "t6-t1", "t6 is empty"),
        (FANS, "t19-f", "this game has no pile t19"),
        (FANS, "w-t1", "this game has no waste"),
        (FANS, "t1-r", "this game has no reserve"),
        (FANS, "f3-t1", "a card never leaves a foundation"),
        (FANS, "t3-f4", "write f with no number: a card goes to the first foundation that takes it"),
        (FANS, "draw", "this game has no stock to draw from"),
        (fans(t3="AS", redeals=1), "redeal", "you may redeal only when no move is left, and t3-f is one"),
        (FANS, "restart", "restart is open only when undo is set to free"),
        (fans(t1="KD"), "redeal", "there are no redeals left"),
        (THIEVES, "r-f", "the 7 of diamonds needs the 6 of diamonds on its foundation first"),
        (THIEVES, "w-f", "the 3 of clubs needs the 5 of clubs on its foundation first"),
        (THIEVES, "w-t1", f"the 3 of clubs cannot go on the 8 of clubs, which takes a red 7: {BY_COLOUR}"),
        (
            THIEVES,
            "t2-t6x2",
            f"the 9 of hearts cannot go on the 10 of spades, which takes the 9 of spades: {BY_SUIT}",
        ),
        (THIEVES, "t1-t3x2", f"cards move together only if they are in order, and {BY_COLOUR}"),
        (THIEVES, "t5-t3x3", "t5 does not hold 3 cards"),
        (THIEVES, "r-t3x2", "only the top card of the reserve or the waste moves"),
        (THIEVES, "t1-w", "nothing is played onto the reserve, the waste or the stock"),
        (THIEVES, "s-t3", "a card leaves the stock only by a draw"),
        (THIEVES, "t1-t10", "this game has no pile t10"),
        (THIEVES, "redeal", "you may redeal only when the stock is empty"),
        (thieves(t1="KD"), "draw", "the stock is empty"),
        (thieves(t1="KD"), "r-f", "the reserve is empty"),
        (thieves(t1="KD"), "w-t1", "the waste is empty"),
        (thieves(t1="KD", redeals=1), "redeal", "the waste is empty, so there is nothing to turn over"),
    ],
)
def test_a_refusal_gives_the_move_and_the_rule_it_breaks(board, move, rule):
    with pytest.raises(IllegalMove) as refusal:
        board.play(move)
    assert str(refusal.value) == f"{move}: {rule}"
    assert not isinstance(refusal.value, MalformedMove)
    reason = Reason(refusal.value.reason)
    assert (reason.code, reason.value_names) == ("illegal_move", list(refusal.value.values))
    assert reason is not Reason.ILLEGAL_MOVE


@pytest.mark.parametrize(
    ("board", "move", "reason", "values"),
    [
        (FANS, "t1-f", "bank_too_early", {"card": "7H", "needed": "6H"}),
        (FANS, "t1-t2", "builds_by_colour", {"card": "7H", "top": "9S"}),
        (THIEVES, "t2-t6x2", "builds_by_suit", {"card": "9H", "top": "TS"}),
        (THIEVES, "t1-t3x2", "not_in_colour_order", {}),
        (fans(t3="AS", redeals=1), "redeal", "move_left", {"move": "t3-f"}),
        (FANS, "undo", "nothing_to_undo", {}),
        (FANS, "dance", "not_a_move", {}),
    ],
)
def test_a_refusal_keeps_its_reason_and_values_on_the_way_from_another_process(board, move, reason, values):
    with pytest.raises(IllegalMove) as refusal:
        board.play(move)
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (copy.reason, copy.values, str(copy)) == (reason, values, str(refusal.value))


@pytest.mark.parametrize(
    "text",
    [
        *["", " ", "t1", "t1-", "t1-t2-t3", "t1 - t2", "t0-f", "t01-f", "t1-t2x0", "t1-t2x1", "t1-t2x02"],
        *["t1-t2x", "t1-t2x-2", "t\u0661-f", "t\uff11-f", "t1-t2x\u00b2", "t1-f\0", "t1-f\nt2-f", "\ud83d"],
        "\x1b[2Jdraw",
        pytest.param("t1-t2x" + "9" * 10_000, id="huge count"),
        pytest.param("t" + "9" * 10_000 + "-f", id="huge pile"),
    ],
    ids=ascii,
)
def test_text_that_is_no_move_is_malformed_and_quoted_safely(text):
    with pytest.raises(MalformedMove, match="is not a move: write t3-t7") as refusal:
        FANS.play(text)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 200


def test_case_and_surrounding_spaces_are_forgiven():
    assert THIEVES.play("  T5-T3X2\n").last_move == "t5-t3x2"
    assert THIEVES.play(" Draw ").last_move == "draw"
    assert deal("demon-fan", "1", undo="free").play("RESTART").last_move == "restart"
