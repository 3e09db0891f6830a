"""Demon Fan, with its two ways of dealing."""

from demonrace.engine.cards import BY_COLOUR_NO_WRAP, DOWN, FACE_DOWN, NO_TOP, RANK, SUIT, takes
from demonrace.engine.notation import BrokenRule
from demonrace.engine.position import REDEAL, Layout, Move, Position, top_up
from demonrace.engine.rules import Rules, check_fit
from demonrace.engine.seeds import shuffle

FANS = 18
REDEALS = 6

_FOUNDATION = bytes(FANS + suit for suit in SUIT)
_ACES = tuple((FANS + suit, 13 * suit) for suit in range(4))
_TAKES = takes(BY_COLOUR_NO_WRAP)


class DemonFan(Rules):
    """One deck in eighteen fans, reshuffled at each redeal."""

    __slots__ = ("_seed",)

    layout = Layout(FANS, 4)
    size = 52

    def __init__(self, profile: str, seed: str) -> None:
        self._seed = seed
        self.profile = profile
        self.base = 0
        self.opening = Position(self._dealt(0, (b"",) * 4), 0, REDEALS)

    def moves(self, position: Position) -> list[Move]:
        moves = self._card_moves(position)
        if position.redeals and position.score < self.size and not _first_real_move(position, moves):
            moves.append(REDEAL)
        return moves

    def foundation_for(self, position: Position, card: int) -> int | None:
        foundation = _FOUNDATION[card]
        return foundation if len(position.piles[foundation]) == RANK[card] else None

    def _card_moves(self, position: Position) -> list[Move]:
        piles = position.piles
        tops = bytes([pile[-1] if pile else NO_TOP for pile in piles[:FANS]])
        moves = []
        for foundation, ace in _ACES:
            height = len(piles[foundation])
            if height < 13 and ace + height in tops:
                moves.append((tops.index(ace + height), foundation, 1))
        for table in _TAKES:
            wanted = tops.translate(table)
            # What is left of `tops` without the cards that nobody wants.
            for card in tops.translate(None, tops.translate(None, wanted)):
                moves.append((tops.index(card), wanted.index(card), 1))
        return moves

    def _spread(self, cards: bytes) -> list[bytes]:
        """One card to each fan in turn, so that fewer cards make shorter fans."""
        return [cards[fan::FANS] for fan in range(FANS)]

    def _dealt(self, round_: int, foundations: tuple[bytes, ...]) -> tuple[bytes, ...]:
        order = shuffle(self.profile, self._seed, round_, self.size)
        cards = order.translate(FACE_DOWN, delete=b"".join(foundations))
        return (*map(top_up, self._spread(cards)), *foundations)

    def _redealt(self, position: Position) -> tuple[bytes, ...]:
        return self._dealt(REDEALS - position.redeals + 1, position.piles[FANS:])

    def _can_turn_cards(self, position: Position) -> bool:
        # An idle move that bars a redeal empties a fan for good, so such moves run out.
        return position.redeals > 0

    def _check_draw(self, position: Position) -> Move:
        raise BrokenRule("this game has no stock to draw from", "no_stock")

    def _check_redeal(self, position: Position) -> None:
        if move := _first_real_move(position, self._card_moves(position)):
            text = self.layout.text(move)
            raise BrokenRule(
                f"you may redeal only when no move is left, and {text} is one", "move_left", move=text
            )

    def _check_build(self, position: Position, source: int, target: int, count: int) -> None:
        piles = position.piles
        if count > 1:
            raise BrokenRule("only the top card of a fan moves, one at a time", "top_card_only")
        if not piles[target]:
            raise BrokenRule("an empty fan takes no card, not even a king", "onto_empty_fan")
        rule = "fans build down in alternating colours, as far as the ace"
        check_fit(piles[source][-1], piles[target][-1], BY_COLOUR_NO_WRAP, rule)


class DemonFanHard(DemonFan):
    """Demon Fan with each fan filled before the next, so that fewer cards make fewer fans."""

    __slots__ = ()

    def _spread(self, cards: bytes) -> list[bytes]:
        return [*(cards[start : start + 3] for start in range(0, 48, 3)), cards[48:50], cards[50:]]


def _first_real_move(position: Position, moves: list[Move]) -> Move | None:
    """The first move that is not sideways, which is from a face-up card to another fan."""
    for move in moves:
        pile = position.piles[move[0]]
        if move[1] >= FANS or len(pile) == 1 or pile[-2] >= DOWN:
            return move
    return None
