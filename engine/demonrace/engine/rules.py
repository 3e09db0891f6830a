"""What the games share: checking and making a move, taking it back, and knowing when play is stuck.

This layer knows nothing of undo settings or viewers, so a search can run on it directly.
"""

from abc import ABC, abstractmethod
from typing import ClassVar

from demonrace.engine.cards import BY_SUIT, DOWN, NAME, RANK, SUIT, Building, spoken, spoken_kind
from demonrace.engine.notation import BrokenRule, read_transfer
from demonrace.engine.position import REDEAL, Layout, Move, Position, top_down, top_up

MAX_IDLE_POSITIONS = 200


class Rules(ABC):
    """One game's rules, bound to one deal."""

    __slots__ = ("base", "opening", "profile")

    layout: ClassVar[Layout]
    size: ClassVar[int]
    stock: ClassVar[int | None] = None

    profile: str
    base: int
    opening: Position

    @abstractmethod
    def __init__(self, profile: str, seed: str) -> None:
        """Deal: set `profile`, `base` and `opening`."""

    @abstractmethod
    def moves(self, position: Position) -> list[Move]:
        """Every legal move."""

    @abstractmethod
    def foundation_for(self, position: Position, card: int) -> int | None:
        """The first foundation that takes the card."""

    @abstractmethod
    def _redealt(self, position: Position) -> tuple[bytes, ...]:
        """The piles after a redeal."""

    @abstractmethod
    def _can_turn_cards(self, position: Position) -> bool:
        """Whether a draw or a redeal is sure to be within reach."""

    @abstractmethod
    def _check_draw(self, position: Position) -> Move: ...

    @abstractmethod
    def _check_redeal(self, position: Position) -> None: ...

    @abstractmethod
    def _check_build(self, position: Position, source: int, target: int, count: int) -> None:
        """Check a move onto the tableau from a pile that is not empty."""

    def check(self, position: Position, text: str) -> Move:
        """The move that `text` names, or BrokenRule. It looks at that move alone, without listing any."""
        if text == "draw":
            return self._check_draw(position)
        if text == "redeal":
            if not position.redeals:
                raise BrokenRule("there are no redeals left", "no_redeals")
            self._check_redeal(position)
            return REDEAL
        source_name, target_name, count = read_transfer(text)
        source = self._source(position, source_name)
        if target_name == "f":
            return source, self._check_bank(position, source, count), 1
        target = self._target(target_name)
        if source == target:
            raise BrokenRule("a card must move to another pile", "same_pile")
        self._check_build(position, source, target, count)
        return source, target, count

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""
        source, target, count = move
        if not count:
            return Position(self._redealt(position), position.score, position.redeals - 1)
        piles = list(position.piles)
        left, moved = piles[source][:-count], piles[source][-count:]
        if source == self.stock:
            moved = top_up(moved)
        else:
            left = top_up(left)
        piles[source] = left
        piles[target] += moved
        return Position(tuple(piles), position.score + (target in self.layout.foundations), position.redeals)

    def take_back(self, position: Position, move: Move, turned: bool) -> Position:
        """The position before `move`, which was no redeal. `turned` is what `turns_card` said of it."""
        source, target, count = move
        piles = list(position.piles)
        left, moved = piles[source], piles[target][-count:]
        if source == self.stock:
            moved = top_down(moved)
        elif turned:
            left = top_down(left)
        piles[source] = left + moved
        piles[target] = piles[target][:-count]
        return Position(tuple(piles), position.score - (target in self.layout.foundations), position.redeals)

    def turns_card(self, position: Position, move: Move) -> bool:
        """Whether a legal move, other than a redeal, turns a card face up."""
        source, _, count = move
        pile = position.piles[source]
        return source == self.stock or (len(pile) > count and pile[-count - 1] >= DOWN)

    def makes_progress(self, position: Position, move: Move) -> bool:
        """Whether a legal move does more than shift face-up cards about the tableau."""
        source, target, count = move
        tableau = self.layout.tableau
        return not (count and source in tableau and target in tableau) or self.turns_card(position, move)

    def stuck(self, position: Position) -> bool:
        """Whether idle moves reach only a few positions, and none of them allows progress."""
        if position.score == self.size or self._can_turn_cards(position):
            return False
        seen = {position}
        waiting = [position]
        while waiting:
            here = waiting.pop()
            moves = self.moves(here)
            if any(self.makes_progress(here, move) for move in moves):
                return False
            fresh = {self.apply(here, move) for move in moves} - seen
            seen |= fresh
            if len(seen) > MAX_IDLE_POSITIONS:
                return False
            waiting += fresh
        return True

    def _pile(self, name: str) -> int:
        pile = self.layout.index.get(name)
        if pile is None:
            what = {"r": "reserve", "w": "waste", "s": "stock"}.get(name, f"pile {name}")
            raise BrokenRule(f"this game has no {what}", "no_such_pile")
        return pile

    def _source(self, position: Position, name: str) -> int:
        if name[0] == "f":
            raise BrokenRule("a card never leaves a foundation", "from_foundation")
        source = self._pile(name)
        if source == self.stock:
            raise BrokenRule("a card leaves the stock only by a draw", "from_stock")
        if not position.piles[source]:
            what = {"r": "the reserve", "w": "the waste"}.get(name, name)
            raise BrokenRule(f"{what} is empty", "empty_pile")
        return source

    def _target(self, name: str) -> int:
        if name[0] == "f":
            raise BrokenRule(
                "write f with no number: a card goes to the first foundation that takes it",
                "numbered_foundation",
            )
        target = self._pile(name)
        if target not in self.layout.tableau:
            raise BrokenRule("nothing is played onto the reserve, the waste or the stock", "not_onto_tableau")
        return target

    def _check_bank(self, position: Position, source: int, count: int) -> int:
        if count > 1:
            raise BrokenRule("cards go to a foundation one at a time", "bank_one_at_a_time")
        card = position.piles[source][-1]
        target = self.foundation_for(position, card)
        if target is None:
            # Of a suit's foundations, the card is bound for the tallest one that has yet to reach its rank.
            each = len(self.layout.foundations) // 4
            first = self.layout.foundations[SUIT[card] * each]
            steps = (RANK[card] - self.base) % 13
            height = max(len(pile) for pile in position.piles[first : first + each] if len(pile) < steps)
            needed = 13 * SUIT[card] + (self.base + height) % 13
            raise BrokenRule(
                f"{spoken(card)} needs {spoken(needed)} on its foundation first",
                "bank_too_early",
                card=NAME[card],
                needed=NAME[needed],
            )
        return target


def check_fit(card: int, top: int, building: Building, rule: str) -> None:
    """Refuse to lay `card` on `top` against `building`, which `rule` puts in words."""
    if card not in building[top]:
        takes = spoken_kind(building[top]) if building[top] else "no card"
        raise BrokenRule(
            f"{spoken(card)} cannot go on {spoken(top)}, which takes {takes}: {rule}",
            "builds_by_suit" if building is BY_SUIT else "builds_by_colour",
            card=NAME[card],
            top=NAME[top],
        )
