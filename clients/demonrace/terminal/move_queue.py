"""From intents to moves, at the pace that both clients keep. It does no I/O, and is told the time."""

import math
from collections import deque
from dataclasses import dataclass, field

from demonrace.protocol import Board, Status

from .cards import FACE_DOWN
from .forecast import foresee
from .intents import Carry, Command, Intent, Look, NoMove, doubtful_move, known_move
from .misses import Misses
from .transfers import Transfer

REVEAL_MS = 220  # No answer takes effect sooner after its request, so a quicker link gains nothing.
CARD_MS = 60  # For each further card of a banked run.
DOUBLE_PRESS_MS = 400  # A press this soon after a redeal came into view was not meant for the next.


@dataclass
class Sent:
    """A move, or `bank`. Once it is answered, `boards` holds what is still to be shown, from `due` on."""

    move: str
    seq: int
    at: float
    boards: deque[Board] = field(default_factory=deque)
    due: float = math.inf


class MoveQueue:
    """One player's race. A move known to be legal goes at once, and any other waits for the answers.

    `board` has the answers that have taken effect, and `view` also foresees the rest.
    """

    def __init__(self, board: Board, misses: Misses, *, relaxed: bool) -> None:
        self.board, self.misses = board, misses
        self._refusal = ""
        self._relaxed = relaxed
        self._intents: deque[tuple[Intent, float]] = deque()
        self._sent: deque[Sent] = deque()
        self._redealt_at = -math.inf
        self._looked_in_vain = False

    @property
    def view(self) -> Board:
        view = self.board
        for sent in self._sent:
            # After a lost connection the board may hold this move already.
            view = foresee(view, sent.move if sent.seq == view.seq + 1 else "")
        return view

    @property
    def settled(self) -> bool:
        return not self._sent

    @property
    def due(self) -> float:
        """When `advance` next has something to do, short of an answer or an intent."""
        return self._sent[0].due if self._sent else math.inf

    def update(self, board: Board) -> None:
        """Take the latest board, unless answers that lead to it are still to be shown."""
        if self.settled:
            self.board = board

    def add(self, intent: Intent, now: float) -> None:
        if now >= self.misses.frozen_until and not self._is_repeat(intent):
            self._intents.append((intent, now))

    def answer(self, sent: Sent, boards: list[Board], now: float) -> None:
        """Take the board after each move that a request played. A refused one played none."""
        sent.boards.extend(boards)
        sent.due = max(now, sent.at + REVEAL_MS)

    def advance(self, now: float) -> list[Sent]:
        """Let the answers that are due take effect, and give what to send now."""
        while self.due <= now:
            self._take_effect(self._sent[0], now)
        waiting = len(self._sent)
        while self._intents and self._decide(*self._intents[0], now):
            self._intents.popleft()
            self._intents = deque(each for each in self._intents if each[1] >= self.misses.frozen_until)
        return list(self._sent)[waiting:]

    def take_refusal(self) -> str:
        """Why an intent played nothing, if one did since the last call and the server was not asked."""
        refusal, self._refusal = self._refusal, ""
        return refusal

    def _is_repeat(self, intent: Intent) -> bool:
        """Whether a press only asks again for what is on its way."""
        last = self._intents[-1][0] if self._intents else None
        if intent == Command.BANK:
            return last == intent or (last is None and not self.settled and self._sent[-1].move == "bank")
        return isinstance(intent, Carry) and intent.seen is not None and intent == last

    def _take_effect(self, sent: Sent, now: float) -> None:
        if sent.boards:
            self.board = sent.boards.popleft()
            self.misses.progress(self.board.score, now)
            self._redealt_at = now if sent.move == "redeal" else -math.inf
        if sent.boards:
            sent.due += CARD_MS
        else:
            self._sent.popleft()

    def _decide(self, intent: Intent, pressed_at: float, now: float) -> bool:
        """Deal with an intent, or say that it has to wait."""
        view = self.view
        if view.status != Status.RACING or _is_stale(intent, view):
            return True
        move = known_move(intent, view)
        if not self.settled and (move is None or _is_last_resort(intent, move, view)):
            return False
        if intent == Command.TURN and move != "draw" and pressed_at < self._redealt_at + DOUBLE_PRESS_MS:
            return True
        # Picking a card up in vain and then naming a target for it is one slip.
        excused = self._looked_in_vain and isinstance(intent, Carry) and intent.seen is None
        self._looked_in_vain = move is None and isinstance(intent, Look)
        if move is None:
            if not (self._relaxed or excused or intent == Command.RESTART):
                self.misses.miss(pressed_at)
            try:
                move = doubtful_move(intent, view)
            except NoMove as reason:
                self._refusal = str(reason)
        if move is not None and not isinstance(intent, Look):
            self._sent.append(Sent(move, view.seq + 1, now))
        return True


def _is_last_resort(intent: Intent, move: str, view: Board) -> bool:
    """Whether a tap would fill an empty column, when the answers to come may show a better move."""
    best = Transfer.read(move)
    return (
        isinstance(intent, Carry)
        and not intent.target
        and best is not None
        and view.piles.get(best.target) == []
    )


def _is_stale(intent: Intent, view: Board) -> bool:
    """Whether the card that was tapped had not turned over yet, or is no longer where it was seen."""
    if not isinstance(intent, Carry) or intent.seen is None:
        return False
    return intent.seen[-1:] == (FACE_DOWN,) or intent.seen != tuple(view.piles.get(intent.spot.pile, ()))
