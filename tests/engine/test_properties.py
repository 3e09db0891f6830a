"""What holds on every board of any game, whatever is played."""

import random
from collections import Counter
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from demonrace.engine import GAMES, Board, IllegalMove, deal
from demonrace.engine.cards import DOWN, FACE_UP, NAME

quick = settings(derandomize=True, max_examples=30, deadline=None, database=None)


@st.composite
def lines(draw, undo=("safe", "free")):
    """The boards of a random game, which banks when it can so as to get far."""
    seed = draw(st.text(min_size=1, max_size=8))
    boards = [deal(draw(st.sampled_from(GAMES)), seed, undo=draw(st.sampled_from(undo)))]
    rng = random.Random(draw(st.integers(0, 2**32)))
    while len(boards) < 200 and (legal := boards[-1].legal):
        banks = [move for move in legal if move.endswith("-f")]
        boards.append(boards[-1].play(rng.choice(banks or legal)))
    return boards


def answers(board):
    """The refusal of each move that could be written for this board, or None where it is accepted."""
    piles = [*(name for name in board.view() if name[0] != "f"), "f", "f1", "t19"]
    moves = [f"{a}-{b}{count}" for a in piles for b in piles for count in ("", "x2", "x3")]
    found = {}
    for move in {*moves, *board.legal, "draw", "redeal"}:
        try:
            board.play(move)
            found[move] = None
        except IllegalMove as refusal:
            found[move] = str(refusal)
    return found


def with_hidden_cards_swapped(board):
    hidden = [card for pile in board._position.piles for card in pile if card >= DOWN]
    hidden = hidden[-1:] + hidden[:-1]
    piles = tuple(bytes(c if c < DOWN else hidden.pop() for c in pile) for pile in board._position.piles)
    return Board(board._rules, board._free, board._position._replace(piles=piles), board._history, None)


@quick
@given(lines())
def test_no_card_is_lost_or_doubled(boards):
    decks = 2 if "r" in boards[0].view() else 1
    for board in boards:
        assert Counter(b"".join(board._position.piles).translate(FACE_UP)) == dict.fromkeys(range(52), decks)
        assert board.score == sum(len(pile) for name, pile in board.view().items() if name[0] == "f")


@quick
@given(lines())
def test_a_move_is_accepted_exactly_when_it_is_listed(boards):
    for board in boards[::-50]:
        assert sorted(move for move, refusal in answers(board).items() if not refusal) == list(board.legal)


@quick
@given(lines(undo=["free"]))
def test_free_undo_restores_every_earlier_board_exactly(boards):
    *earlier, board = [board for board in boards if not board.won]
    for before in reversed(earlier):
        board = board.play("undo")
        assert (board._position, board._history) == (before._position, before._history)


@quick
@given(lines(undo=["safe"]))
def test_safe_undo_restores_the_board_exactly_when_the_move_showed_and_banked_nothing(boards):
    def face_down(board):
        return sum(pile.count("??") for pile in board.view().values())

    for before, after in pairwise(boards):
        harmless = (face_down(before), before.score, before.redeals)
        assert after.can_undo == (harmless == (face_down(after), after.score, after.redeals))
        if after.can_undo:
            undone = after.play("undo")
            assert (undone._position, undone._history) == (before._position, before._history)


@quick
@given(lines())
def test_a_view_never_shows_a_face_down_card(boards):
    for board in boards:
        for shown, pile in zip(board.view().values(), board._position.piles, strict=True):
            assert shown == ["??" if card >= DOWN else NAME[card] for card in pile]


@quick
@given(lines())
def test_nothing_a_player_learns_depends_on_hidden_cards(boards):
    board = boards[len(boards) // 4]
    twin = with_hidden_cards_swapped(board)
    assert twin.view(since=board) == {}
    assert (str(twin), repr(twin), twin.legal) == (str(board), repr(board), board.legal)
    assert answers(twin) == answers(board)


@quick
@given(lines())
def test_a_view_since_lists_exactly_the_piles_that_look_different(boards):
    for before, after in pairwise(boards):
        old = before.view()
        assert after.view(since=before) == {n: pile for n, pile in after.view().items() if pile != old[n]}
