"""Refusals are put to a player by their reason and values alone."""

import pytest

from demonrace.protocol import Reason
from demonrace.sdk import Refused
from demonrace.terminal.words import explain, move_refusal
from tests.terminal.test_drawing import board_of

BOARD = board_of("demon-fan", t3=["??", "AS"])


def refused(reason, **values):
    return Refused.of(reason.error("In other words.", **values))


@pytest.mark.parametrize(
    ("reason", "values", "words", "lit"),
    [
        (
            Reason.MOVE_LEFT,
            {"move": "t3-f"},
            "You may redeal only when no move is left. The A♠ can move.",
            "t3",
        ),
        (
            Reason.BANK_TOO_EARLY,
            {"card": "TH", "needed": "6H"},
            "The 10♥ needs the 6♥ on its foundation first.",
            "",
        ),
        (Reason.NO_REDEALS, {}, "There are no redeals left.", ""),
        (Reason.BANK_TOO_EARLY, {}, "That move cannot be played.", ""),
    ],
)
def test_an_illegal_move_is_told_with_cards_and_no_pile_codes(reason, values, words, lit):
    assert move_refusal(refused(reason, **values), BOARD) == (words, lit)


def test_a_field_is_told_by_its_path_and_an_unknown_reason_by_its_message():
    assert explain(refused(Reason.BAD_SETTING, field="settings.countdown_s")).startswith("A countdown takes")
    assert explain(Refused("too_cold", "Brr.", reason="frost")) == "Brr."
