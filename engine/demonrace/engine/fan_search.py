"""The solver's search for the fan games: greedy playouts, with a beam from one redeal to the next."""

from random import Random

from demonrace.engine.cards import BY_COLOUR_NO_WRAP, DOWN, RANK
from demonrace.engine.fan import FANS
from demonrace.engine.position import REDEAL, Move, Position
from demonrace.engine.rules import Rules

# For each attempt, the layouts that are kept at a redeal and the playouts of each.
_ATTEMPTS = ((1, 1), (2, 2), (4, 3), (8, 4), (20, 6), (60, 12))
_WHIM = 12


def search_fans(rules: Rules) -> list[Move] | None:
    """A winning line, if one of the ever wider attempts finds it."""
    rng = Random(0)
    for width, playouts in _ATTEMPTS:
        if line := _attempt(rules, width, playouts, rng):
            return line
    return None


def _attempt(rules: Rules, width: int, playouts: int, rng: Random) -> list[Move] | None:
    beam: list[tuple[Position, list[Move]]] = [(rules.opening, [])]
    while beam:
        # A redeal depends only on what is banked, so lines that bank the same cards meet again.
        redealt: dict[Position, list[Move]] = {}
        for start, before in beam:
            for _ in range(playouts):
                end, moves = _playout(rules, start, rng)
                line = before + moves
                if end.score == rules.size:
                    return line
                if end.redeals:
                    after = rules.apply(end, REDEAL)
                    if after not in redealt or len(line) < len(redealt[after]):
                        redealt[after] = [*line, REDEAL]
        beam = sorted(redealt.items(), key=lambda entry: -entry[0].score)[:width]
    return None


def _playout(rules: Rules, position: Position, rng: Random) -> tuple[Position, list[Move]]:
    """Play until only useless sideways moves are left, which is when a redeal is allowed."""
    line: list[Move] = []
    while True:
        best, best_worth = None, 0.0
        for move in rules.moves(position):
            if move[1] >= FANS:
                best = move
                break
            if move != REDEAL and (worth := _worth(rules, position, move[0])):
                worth += _WHIM * rng.random()
                if worth > best_worth:
                    best, best_worth = move, worth
        if best is None:
            return position, line
        line.append(best)
        position = rules.apply(position, best)


def _worth(rules: Rules, position: Position, source: int) -> float:
    """How much it helps to move the top of a fan to another fan: 0 if not at all."""
    fan = position.piles[source]
    if len(fan) == 1:
        return 1
    under = fan[-2] % DOWN
    if rules.foundation_for(position, under):
        return 30
    if fan[-2] >= DOWN:
        # High cards go first, since they can still take the lower ones afterwards.
        return 5 + RANK[fan[-1]]
    if len(fan) > 2 and fan[-3] >= DOWN:
        tops = (pile[-1] for pile in position.piles[:FANS] if pile)
        if any(under in BY_COLOUR_NO_WRAP[top] for top in tops):
            return 3
    return 0
