"""Twelve, a game that exists only in the tests: bank the aces, twos and threes from a stock, in two passes.

It has a stock and no tableau, so a client that took it for a game that it knows would fail on it.
"""

from demonrace.engine.cards import FACE_DOWN, RANK, SUIT
from demonrace.engine.notation import BrokenRule
from demonrace.engine.position import REDEAL, Layout, Position
from demonrace.engine.rules import Rules
from demonrace.engine.seeds import shuffle

WASTE, STOCK = 4, 5
DRAW = (STOCK, WASTE, 1)


class Twelve(Rules):
    layout = Layout(0, 4, "ws")
    size = 12
    stock = STOCK

    def __init__(self, profile, seed):
        cards = bytes(card for card in shuffle(profile, seed, 0, 52) if RANK[card] < 3)
        self.profile = profile
        self.base = 0
        self.opening = Position((*[b""] * 5, cards.translate(FACE_DOWN)), 0, 1)

    def moves(self, position):
        waste, moves = position.piles[WASTE], []
        if waste and (foundation := self.foundation_for(position, waste[-1])) is not None:
            moves.append((WASTE, foundation, 1))
        if self._can_turn_cards(position):
            moves.append(DRAW if position.piles[STOCK] else REDEAL)
        return moves

    def foundation_for(self, position, card):
        return SUIT[card] if len(position.piles[SUIT[card]]) == RANK[card] else None

    def _redealt(self, position):
        return (*position.piles[:WASTE], b"", position.piles[WASTE][::-1].translate(FACE_DOWN))

    def _can_turn_cards(self, position):
        return bool(position.piles[STOCK] or (position.piles[WASTE] and position.redeals))

    def _check_draw(self, position):
        if not position.piles[STOCK]:
            raise BrokenRule("the stock is empty")
        return DRAW

    def _check_redeal(self, position):
        if REDEAL not in self.moves(position):
            raise BrokenRule("you may redeal only when the stock is empty and the waste is not")

    def _check_build(self, position, source, target, count):
        raise BrokenRule("this game has no tableau")


def search_twelve(rules, position, attempts):
    """Bank whenever possible."""
    line = []
    while moves := rules.moves(position):
        line.append(moves[0])
        position = rules.apply(position, moves[0])
    return line if position.score == rules.size else None
