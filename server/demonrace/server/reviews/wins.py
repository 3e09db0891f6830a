"""Which positions of a run are known to lead to a win, and by which moves."""

from collections import defaultdict, deque
from itertools import accumulate

from demonrace.engine import Board
from demonrace.engine.board import position_of
from demonrace.engine.position import Position


class Wins:
    """A win from one position is a win from every position that the run is seen to lead there from.

    That is how a run which takes a move back, or comes round to a position again, is winnable again.
    """

    def __init__(self, opening: Board, moves: list[str]) -> None:
        self.boards, self.positions = along(opening, moves)
        self._next: dict[Position, tuple[str, Position] | None] = {}
        self._ways_to: dict[Position, list[tuple[Position, str]]] = defaultdict(list)
        for seq, move in enumerate(moves):
            if move not in ("undo", "restart"):
                self._ways_to[self.positions[seq + 1]].append((self.positions[seq], move))
        if self.boards[-1].won:
            self.learn(len(moves), [])

    def learn(self, seq: int, line: list[str]) -> None:
        """Take in a line that wins from the position after `seq` moves."""
        _, positions = along(self.boards[seq], line)
        self._next[positions[-1]] = None
        # From the end, and only where there is no way yet, so that no line goes in a circle.
        for at in reversed(range(len(line))):
            self._next.setdefault(positions[at], (line[at], positions[at + 1]))
        waiting = deque(reversed(positions))
        while waiting:
            after = waiting.popleft()
            for before, move in self._ways_to.pop(after, ()):
                if before not in self._next:
                    self._next[before] = move, after
                    waiting.append(before)

    def __contains__(self, seq: int) -> bool:
        return self.positions[seq] in self._next

    def last(self) -> int | None:
        return next((seq for seq in reversed(range(len(self.positions))) if seq in self), None)

    def line(self, seq: int) -> list[str]:
        """Give the moves that win from there, or none if no win is known."""
        line, step = [], self._next.get(self.positions[seq])
        while step:
            line.append(step[0])
            step = self._next[step[1]]
        return line


def along(start: Board, moves: list[str]) -> tuple[list[Board], list[Position]]:
    boards = list(accumulate(moves, Board.play, initial=start))
    return boards, [position_of(board)[1] for board in boards]
