"""The queue of moves on simulated time, with the engine for a server."""

import random
from collections import deque

import pytest

from demonrace.engine import IllegalMove, deal
from demonrace.protocol import Board
from demonrace.server.rooms.rules import floor
from demonrace.terminal.intents import Carry, Command, Look
from demonrace.terminal.misses import Misses
from demonrace.terminal.move_queue import CARD_MS, DOUBLE_PRESS_MS, REVEAL_MS, MoveQueue
from demonrace.terminal.selection import Selection
from demonrace.terminal.transfers import Spot, Transfer
from harness.races import boards_along, ending

THIEVES = "demons-and-thieves"


class Table:
    """`delay()` gives each answer's round trip. `stored` is what the server has played."""

    def __init__(self, truth, delay=lambda: 0, relaxed=False):
        self.truth, self.delay, self.stored, self.sent, self.now = truth, delay, [], [], 0
        self.queue = MoveQueue(self._board(), Misses(), relaxed=relaxed)
        self.times, self._answers = [], deque()

    @property
    def missed(self):
        return self.queue.misses.clear_at > self.now

    def tap(self, pile):
        self.add(Selection().tap(self.queue.view, Spot(pile)))

    def add(self, intent):
        self.queue.add(intent, self.now)
        self._advance()

    def wait(self, ms):
        end = self.now + ms
        while (due := self._due()) <= end:
            self.now = max(self.now, due)
            self._advance()
        self.now = end

    def settle(self):
        while not self.queue.settled:
            self.wait(max(self._due() - self.now, 0))

    def pile(self, *, movable):
        """A pile of the tableau that has a move, or that has none."""
        sources = {move.partition("-")[0] for move in self.truth.legal}
        return next(pile for pile in self.truth.view() if pile[0] == "t" and (pile in sources) == movable)

    def _due(self):
        return min(self.queue.due, self._answers[0][0]) if self._answers else self.queue.due

    def _advance(self):
        while self._answers and self._answers[0][0] <= self.now:
            self.queue.answer(*self._answers.popleft()[1:], self.now)
        for sent in self.queue.advance(self.now):
            self.sent.append((self.now, sent.move))
            self._answers.append((self.now + self.delay(), sent, self._serve(sent.move)))

    def _serve(self, move):
        if move == "bank":
            boards = []
            while banked := next((move for move in self.truth.legal if move.endswith("-f")), None):
                boards += self._serve(banked)
            return boards
        try:
            self.truth = self.truth.play(move)
        except IllegalMove:
            return []
        self.stored.append(move)
        self.times.append(self.now)
        return [self._board()]

    def _board(self):
        truth = self.truth
        return Board(
            race=1, player="p", seq=len(self.stored), piles=truth.view(), legal=list(truth.legal),
            score=truth.score, redeals=truth.redeals, base=truth.base, status="racing", stuck=truth.stuck,
            can_undo=truth.can_undo,
        )  # fmt: skip


def intent_for(move, truth):
    if (transfer := Transfer.read(move)) is None:
        return Command.UNDO if move == "undo" else Command.TURN
    index = len(truth.view()[transfer.source]) - transfer.count
    return Carry(Spot(transfer.source, index), transfer.target)


def reached(name, condition):
    """The first board of a known line for which `condition` holds."""
    return next(filter(condition, boards_along(*ending(name))))


@pytest.mark.parametrize("game", ["demon-fan", THIEVES])
@pytest.mark.parametrize("seed", range(8))
def test_under_any_delays_the_moves_stored_are_those_asked_for(game, seed):
    chance, truth, asked = random.Random(seed), deal(game, str(seed)), []
    table = Table(truth, lambda: chance.choice([0, 30, 150, 400, 3000]))
    while len(asked) < 120 and (moves := [*truth.legal, *["undo"] * truth.can_undo]):
        move = chance.choice([move for move in moves if move.endswith("-f")] or moves)
        if move == "redeal" and asked[-1:] == [move]:
            table.settle()
            table.wait(1000)
        table.add(intent_for(move, truth))
        table.wait(chance.choice([0, 10, 100, 500]))
        truth = truth.play(move)
        asked.append(move)
    table.settle()
    assert table.stored == [move for _, move in table.sent] == asked
    assert (table.queue.view.piles, table.queue.misses.frozen_until) == (truth.view(), 0)


def margins(table):
    """How long after the floor each move was sent. It cannot be stored sooner."""
    return [time - ms for time, ms in zip(table.times, floor.soonest(table.stored), strict=True)]


@pytest.mark.parametrize("name", ["fan-won", "hard-won", "thieves-won-from-waste"])
@pytest.mark.parametrize("delays", [[0], [0, 0, 0, 3000]], ids=["no delay", "cuts"])
def test_a_whole_game_typed_ahead_never_falls_below_the_floor(name, delays):
    chance, (settings, moves) = random.Random(name), ending(name)
    boards = boards_along(settings, moves)
    table = Table(boards[0], lambda: chance.choice(delays))
    for move, board in zip(moves, boards, strict=False):
        # A redeal takes a press of its own.
        if move == "redeal" and table.stored[-1:] == [move]:
            table.settle()
            table.wait(DOUBLE_PRESS_MS)
        table.add(intent_for(move, board))
        if move == "redeal":
            table.settle()
    table.settle()
    assert table.stored == moves
    assert min(margins(table)) >= 0
    # The play was near enough to the floor to test it.
    assert delays != [0] or table.times[-1] <= 2 * max(floor.soonest(moves))


@pytest.mark.parametrize("game", ["demon-fan", THIEVES])
@pytest.mark.parametrize("seed", range(4))
def test_held_keys_never_fall_below_the_floor(game, seed):
    chance = random.Random(seed)
    table = Table(deal(game, str(seed), undo="free"), relaxed=True)
    for _ in range(40):
        piles = [Carry(Spot(move.partition("-")[0])) for move in table.truth.legal if "-" in move]
        held = chance.choice([*Command, *piles])
        for _ in range(chance.choice([1, 3, 30])):
            table.add(held)
            table.wait(chance.choice([0, 10]))
    table.settle()
    assert len(table.stored) > 20
    assert min(margins(table)) >= 0


@pytest.mark.parametrize("name", ["fan-won", "thieves-won-from-waste"])
def test_a_round_trip_within_the_pace_changes_no_moment_of_a_race(name):
    def timeline(delay):
        settings, moves = ending(name)
        boards = boards_along(settings, moves)
        table = Table(boards[0], lambda: delay)
        for move, board in zip(moves, boards, strict=False):
            table.add(intent_for(move, board))
            table.wait(50)
        table.settle()
        return table.sent

    assert timeline(0) == timeline(150) == timeline(REVEAL_MS) != timeline(REVEAL_MS + 100)


def test_a_drawn_card_turns_over_at_the_pace_and_the_next_draw_does_not_wait():
    table = Table(deal(THIEVES, "1"))
    table.tap("s")
    table.wait(REVEAL_MS - 1)
    table.tap("s")
    assert (table.stored, table.queue.view.piles["w"][1:]) == (["draw", "draw"], ["??", "??"])
    table.wait(1)
    assert table.queue.view.piles["w"][1:] == [table.truth.view()["w"][1], "??"]


def test_a_run_is_one_request_and_its_cards_land_one_by_one():
    table = Table(boards_along(*ending("fan-won"))[-5])
    table.add(Command.BANK)
    table.add(Command.BANK)
    table.wait(REVEAL_MS)
    for score in (49, 50, 51, 52):
        assert table.queue.board.score == score
        table.wait(CARD_MS)
    assert (table.sent, table.missed) == ([(0, "bank")], False)


def test_presses_on_the_stock_carry_on_over_a_redeal():
    table = Table(deal(THIEVES, "1").play("draw").play("draw").play("draw"), lambda: 400)
    for _ in range(51):
        table.tap("s")
        table.wait(150)
    table.settle()
    assert table.stored == ["draw"] * 42 + ["redeal"] + ["draw"] * 8


@pytest.mark.parametrize(("gap", "redeals"), [(0, 1), (180, 1), (300, 1), (1000, 2)])
def test_a_double_press_spends_one_redeal(gap, redeals):
    truth, chance = deal("demon-fan-hard", "hd32"), random.Random(19)
    while "redeal" not in truth.legal or truth.play("redeal").legal != ("redeal",):
        truth = truth.play("redeal" if "redeal" in truth.legal else chance.choice(truth.legal))
    table = Table(truth)
    table.add(Command.TURN)
    table.wait(gap)
    table.add(Command.TURN)
    table.settle()
    assert (table.stored, table.missed) == (["redeal"] * redeals, False)


def two_to_bank_in_the_waste(board):
    return "w-f" in board.legal and "w-f" in board.play("w-f").legal


@pytest.mark.parametrize("gap", [50, 230])
def test_two_taps_bank_two_cards_that_both_show(gap):
    table = Table(reached("thieves-won-from-waste", two_to_bank_in_the_waste))
    table.tap("w")
    table.wait(gap)
    table.tap("w")
    assert table.stored == ["w-f", "w-f"]


def test_a_card_that_has_to_wait_is_played_once_however_often_it_is_tapped():
    board = reached("thieves-won-from-waste", two_to_bank_in_the_waste)
    idle = next(move for move in board.legal if move.startswith("t") and not move.endswith("-f"))
    table = Table(board.play(idle), lambda: 5000)
    for intent in (Command.UNDO, "w", "w"):
        table.tap(intent) if intent == "w" else table.add(intent)
    table.settle()
    assert (table.stored, table.missed) == (["undo", "w-f"], False)


def test_a_tap_on_a_card_that_has_not_turned_over_is_neither_a_move_nor_a_miss():
    table = Table(deal("demon-fan", "1"))
    pile = table.pile(movable=True)
    table.tap(pile)
    table.tap(pile)
    table.settle()
    assert (len(table.stored), table.missed) == (1, False)


@pytest.mark.parametrize("relaxed", [False, True])
@pytest.mark.parametrize("kind", ["tap", "look", "put", "bank", "undo", "redeal"])
def test_whatever_plays_nothing_is_a_miss_unless_the_room_is_relaxed(kind, relaxed):
    board = reached("fan-won", lambda board: not any(move[-1] in "fl" for move in board.legal))
    table = Table(deal("demon-fan", "ending 0") if kind == "undo" else board, relaxed=relaxed)
    spot = Spot(table.pile(movable=False))
    intents = {"tap": Carry(spot), "look": Look(spot), "put": Carry(spot, "f"), "redeal": Command.TURN}
    table.add(intents.get(kind) or Command(kind))
    table.settle()
    assert (table.stored, table.missed, table.queue.misses.frozen_until) == ([], not relaxed, 0)


def test_picking_up_in_vain_and_naming_a_target_is_one_slip():
    table = Table(deal("demon-fan", "1"))
    spot = Spot(table.pile(movable=False))
    table.add(Look(spot))
    table.add(Carry(spot, "f"))
    assert (table.missed, table.queue.misses.frozen_until) == (True, 0)


def test_typing_ahead_hides_no_miss_and_a_freeze_takes_no_keys():
    table = Table(deal("demon-fan", "1"))
    table.tap(table.pile(movable=True))
    idle, busy = table.pile(movable=False), table.pile(movable=True)
    for intent in (Carry(Spot(idle)), Carry(Spot(idle)), Carry(Spot(busy))):
        table.add(intent)
    table.settle()
    table.tap(busy)
    assert len(table.stored) == 1
    table.wait(table.queue.misses.frozen_until - table.now)
    table.tap(busy)
    assert len(table.stored) == 2
