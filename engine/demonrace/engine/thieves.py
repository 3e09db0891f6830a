"""Demons and Thieves."""

from demonrace.engine.cards import BY_COLOUR, BY_SUIT, FACE_DOWN, RANK, SUIT, Building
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
        empty: list[int] = []
        takers: dict[int, list[int]] = {}
        for column, building in enumerate(_BUILDING):
            if pile := piles[column]:
                for card in building[pile[-1]]:
                    takers.setdefault(card, []).append(column)
            else:
                empty.append(column)
        moves = []
        for source in (*range(COLUMNS), RESERVE, WASTE):
            if not (pile := piles[source]):
                continue
            if foundation := self.foundation_for(position, pile[-1]):
                moves.append((source, foundation, 1))
            longest = _packet(pile, _BUILDING[source]) if source < COLUMNS else 1
            for count in range(1, longest + 1):
                for target in takers.get(pile[-count], ()):
                    if target != source:
                        moves.append((source, target, count))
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
            raise BrokenRule("the stock is empty")
        return DRAW

    def _check_redeal(self, position: Position) -> None:
        if position.piles[STOCK]:
            raise BrokenRule("you may redeal only when the stock is empty")
        if not position.piles[WASTE]:
            raise BrokenRule("the waste is empty, so there is nothing to turn over")

    def _check_build(self, position: Position, source: int, target: int, count: int) -> None:
        pile = position.piles[source]
        if count > 1:
            if source >= COLUMNS:
                raise BrokenRule("only the top card of the reserve or the waste moves")
            if count > len(pile):
                raise BrokenRule(f"{self.layout.names[source]} does not hold {count} cards")
            if count > _packet(pile, _BUILDING[source]):
                raise BrokenRule(f"cards move together only if they are in order, and {_RULE[source]}")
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
