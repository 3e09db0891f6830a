"""Blind players and a careful one, who pay for their misses on simulated time."""

import random
from collections.abc import Callable, Iterator
from itertools import count, cycle

from demonrace.engine import Board, deal, solve
from demonrace.sdk import Strategy
from demonrace.server.rooms.rules.ghosts import timed
from demonrace.terminal.misses import Misses

BLIND_MS = 100
DECISION_MS = 1000
SLIPS = 1 / 20
BUTTONS = ("bank", "redeal", "undo")


class Table:
    """A board, a clock, and the inputs that the clients offer. Moves take no time, which favours mashing."""

    def __init__(self, board: Board, *, relaxed: bool = False) -> None:
        self.board, self.relaxed = board, relaxed
        self.piles = {name: cards for name, cards in board.view().items() if name[0] != "f"}
        self.cursor = "t1"
        self.misses = Misses(best=board.score)
        self.now = 0.0

    def press(self, key: str) -> bool:
        """Take a pile, a button, a move, `next` or `enter`, and say whether it played anything."""
        if key == "next":
            names = list(self.piles)
            after = names.index(self.cursor) + 1
            self.cursor = next(filter(self._best, names[after:] + names[:after]), self.cursor)
        before = self.board
        while move := self.move_for(key):
            self._play(move)
            if key != "bank":
                break
        if self.board is before and not self.relaxed:
            self.misses.miss(self.now)
        return self.board is not before

    def move_for(self, key: str) -> str | None:
        legal = self.board.legal
        if key == "bank":
            return next((move for move in legal if move.endswith("-f")), None)
        if key == "undo":
            return key if self.board.can_undo else None
        if key == "enter" or key in self.piles:
            return self._best(self.cursor if key == "enter" else key)
        return key if key in legal else None

    def _best(self, pile: str) -> str | None:
        """What a tap plays: the foundation, a card before a space, the most cards, then rightwards."""
        if pile == "s":
            return self.move_for("draw") or self.move_for("redeal")

        def rank(move: str) -> tuple[int, ...]:
            target, _, cards = move.partition("-")[2].partition("x")
            if target == "f":
                return (0,)
            return 1, not self.piles[target], -int(cards or 1), (int(target[1:]) - int(pile[1:] or 0)) % 100

        return min((move for move in self.board.legal if move.startswith(f"{pile}-")), key=rank, default=None)

    def _play(self, move: str) -> None:
        before, self.board = self.board, self.board.play(move)
        self.piles |= {name: cards for name, cards in self.board.view(before).items() if name[0] != "f"}
        self.misses.progress(self.board.score, self.now)


Keys = Iterator[str]
Player = Callable[[Table, random.Random], Keys]


def random_piles(table: Table, chance: random.Random) -> Keys:
    return (chance.choice(list(table.piles)) for _ in count())


def sweep(table: Table, chance: random.Random) -> Keys:
    return cycle(list(table.piles))


def next_and_enter(table: Table, chance: random.Random) -> Keys:
    return cycle(("next", "enter"))


def with_buttons(player: Player) -> Player:
    """One input in four is Bank all, Redeal or Undo."""

    def keys(table: Table, chance: random.Random) -> Keys:
        for key in player(table, chance):
            yield key
            if chance.random() < 1 / 3:
                yield chance.choice(BUTTONS)

    return keys


def banking(player: Player) -> Player:
    """Bank all follows every move, and Redeal is pressed just when it will work."""

    def keys(table: Table, chance: random.Random) -> Keys:
        for key in player(table, chance):
            before = table.board
            yield key
            if table.board is not before:
                yield "bank"
            if table.move_for("redeal"):
                yield "redeal"

    return keys


def unfrozen(player: Player) -> Player:
    """After a miss, waits until another would be free."""

    def keys(table: Table, chance: random.Random) -> Keys:
        for key in player(table, chance):
            while not table.move_for(key) and _would_freeze(table):
                table.now += BLIND_MS
            yield key

    return keys


def _would_freeze(table: Table) -> bool:
    trial = Misses(table.misses.clear_at)
    trial.miss(table.now)
    return trial.frozen_until > table.now


_PLAIN = {"random piles": random_piles, "a sweep": sweep, "next move and Enter": next_and_enter}
BLIND: dict[str, Player] = _PLAIN | {
    f"{name}, with the buttons": with_buttons(p) for name, p in _PLAIN.items()
}
CANNY: dict[str, Player] = {
    **{f"{name}, banking after each move": banking(p) for name, p in _PLAIN.items()},
    **{f"{name}, banking and never frozen": unfrozen(banking(p)) for name, p in _PLAIN.items()},
}


def pacer_ms(game: str, seed: str) -> int | None:
    line = solve(game, seed)
    return timed(line, "steady", seed)[-1][0] if line else None


def blind_ms(player: Player, game: str, seed: str, most_ms: float, *, relaxed: bool = False) -> float:
    """The time that a blind player takes to clear a deal, or `most_ms` if that is not enough."""
    table = Table(deal(game, seed), relaxed=relaxed)
    for key in player(table, random.Random(seed)):
        table.press(key)
        if table.board.won or table.now >= most_ms:
            break
        table.now = max(table.now + BLIND_MS, table.misses.frozen_until)
    return min(table.now, most_ms)


class _Seen:
    """The part of a board that a strategy reads."""

    def __init__(self, board: Board) -> None:
        self.piles, self.legal, self.base = board.view(), board.legal, board.base


def careful_ms(game: str, seed: str) -> tuple[float, float]:
    """The time that a careful player spends deciding, and frozen. No thinking is done during a freeze."""
    table, chance, strategy = Table(deal(game, seed)), random.Random(seed), Strategy(random.Random(seed))
    frozen = 0.0
    while not table.board.won and (move := strategy.choose(_Seen(table.board), game)):
        table.now += DECISION_MS
        while chance.random() < SLIPS:
            table.press("nothing")
            wait = max(table.misses.frozen_until - table.now, 0)
            table.now, frozen = table.now + wait, frozen + wait
        table.press("bank" if move.endswith("-f") else move)
    return table.now - frozen, frozen


def careful_loss(game: str, seeds: list[str]) -> float:
    deciding, frozen = map(sum, zip(*(careful_ms(game, seed) for seed in seeds), strict=True))
    return float(frozen / deciding)
