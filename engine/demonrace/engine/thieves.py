"""Demons and Thieves."""

from operator import getitem

from demonrace.engine.cards import BY_COLOUR, BY_SUIT, FACE_DOWN, NO_CARD, NO_TOP, RANK, SUIT, Building, takes
from demonrace.engine.notation import BrokenRule
from demonrace.engine.position import REDEAL, Layout, Move, Position, top_up
from demonrace.engine.rules import Rules, check_fit
from demonrace.engine.seeds import shuffle

COLUMNS = 9
RESERVE, WASTE, STOCK = 17, 18, 19
REDEALS = 2
DRAW: Move = (STOCK, WASTE, 1)

_BUILDING = (BY_COLOUR,) * 4 + (BY_SUIT,) * 5
_RULE = ("t1 to t4 build down in alternating colours",) * 4 + ("t5 to t9 build down in suit",) * 5
_FOUNDATION = bytes(COLUMNS + 2 * suit for suit in SUIT)

# For listing moves: the piles that cards leave; the cards that columns take, and which column wants each;
# and for each base rank, the card that each foundation takes at each height.
_SOURCES: tuple[tuple[int, Building | None], ...] = (*enumerate(_BUILDING), (RESERVE, None), (WASTE, None))
_TAKES = (*takes(BY_COLOUR), *takes(BY_SUIT))
_WANTED_BY = (*range(4), *range(COLUMNS))
_LADDERS = tuple(
    tuple(
        bytes([*(13 * (pile // 2) + (base + step) % 13 for step in range(13)), NO_CARD]) for pile in range(8)
    )
    for base in range(13)
)


class DemonsAndThieves(Rules):
    """Two decks: four columns built by colour, five by suit, a reserve, and a stock that turns over twice."""

    __slots__ = ()

    layout = Layout(COLUMNS, 8, "rws")
    size = 104
    stock = STOCK

    def __init__(self, profile: str, seed: str) -> None:
        order = shuffle(profile, seed, 0, self.size)
        first = order[44]
        piles = (
            *(order[start : start + 1] for start in range(4)),
            *(order[start : start + 8] for start in range(4, 44, 8)),
            *(bytes((first,)) if pile == _FOUNDATION[first] else b"" for pile in self.layout.foundations),
            top_up(order[45:58].translate(FACE_DOWN)),
            order[58:59],
            _as_stock(order[59:]),
        )
        self.profile = profile
        self.base = RANK[first]
        self.opening = Position(piles, 1, REDEALS)

    def moves(self, position: Position) -> list[Move]:
        piles = position.piles
        tops = bytes([pile[-1] if pile else NO_TOP for pile in piles[:COLUMNS]])
        empty = [column for column, top in enumerate(tops) if top == NO_TOP] if NO_TOP in tops else ()
        by_colour = tops[:4]
        wanted = (
            by_colour.translate(_TAKES[0]) + by_colour.translate(_TAKES[1]) + tops[4:].translate(_TAKES[2])
        )
        bankable = bytes(map(getitem, _LADDERS[self.base], map(len, piles[COLUMNS:RESERVE])))
        moves = []
        for source, building in _SOURCES:
            if not (pile := piles[source]):
                continue
            if pile[-1] in bankable:
                moves.append((source, COLUMNS + bankable.index(pile[-1]), 1))
            count = above = 0
            for card in reversed(pile):
                if count and (building is None or above not in building[card]):
                    break
                count, above = count + 1, card
                if card in wanted:
                    at = -1
                    while (at := wanted.find(card, at + 1)) >= 0:
                        if _WANTED_BY[at] != source:
                            moves.append((source, _WANTED_BY[at], count))
                for target in empty:
                    moves.append((source, target, count))
        if piles[STOCK]:
            moves.append(DRAW)
        elif piles[WASTE] and position.redeals:
            moves.append(REDEAL)
        return moves

    def foundation_for(self, position: Position, card: int) -> int | None:
        height = (RANK[card] - self.base) % 13
        first = _FOUNDATION[card]
        if len(position.piles[first]) == height:
            return first
        return first + 1 if len(position.piles[first + 1]) == height else None

    def _redealt(self, position: Position) -> tuple[bytes, ...]:
        return (*position.piles[:WASTE], b"", _as_stock(position.piles[WASTE]))

    def _can_turn_cards(self, position: Position) -> bool:
        return bool(position.piles[STOCK] or (position.piles[WASTE] and position.redeals))

    def _check_draw(self, position: Position) -> Move:
        if not position.piles[STOCK]:
            raise BrokenRule("the stock is empty", "stock_empty")
        return DRAW

    def _check_redeal(self, position: Position) -> None:
        if position.piles[STOCK]:
            raise BrokenRule("you may redeal only when the stock is empty", "stock_not_empty")
        if not position.piles[WASTE]:
            raise BrokenRule("the waste is empty, so there is nothing to turn over", "waste_empty")

    def _check_build(self, position: Position, source: int, target: int, count: int) -> None:
        pile = position.piles[source]
        if count > 1:
            if source >= COLUMNS:
                raise BrokenRule("only the top card of the reserve or the waste moves", "top_card_only")
            if count > len(pile):
                raise BrokenRule(
                    f"{self.layout.names[source]} does not hold {count} cards", "too_few_cards", count=count
                )
            if count > _packet(pile, _BUILDING[source]):
                raise BrokenRule(
                    f"cards move together only if they are in order, and {_RULE[source]}",
                    "not_in_suit_order" if _BUILDING[source] is BY_SUIT else "not_in_colour_order",
                )
        if onto := position.piles[target]:
            check_fit(pile[-count], onto[-1], _BUILDING[target], _RULE[target])


def _as_stock(cards: bytes) -> bytes:
    """The cards turned over, so that the first is drawn first."""
    return cards[::-1].translate(FACE_DOWN)


def _packet(pile: bytes, building: Building) -> int:
    """How many of a column's top cards obey its rule."""
    count = 1
    while count < len(pile) and pile[-count] in building[pile[-count - 1]]:
        count += 1
    return count
