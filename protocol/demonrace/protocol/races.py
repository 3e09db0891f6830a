"""A running race: boards, moves and scores."""

from typing import Annotated

from msgspec import Struct

from .fields import (
    Banked,
    Base,
    CanUndo,
    ChangedPiles,
    Legal,
    MoveCount,
    Piles,
    Played,
    PlayerId,
    PlayerStatus,
    RaceNumber,
    Redeals,
    RunTime,
    Stuck,
)
from .frames import Message, Request
from .rooms import Room


class Board(Message, kw_only=True):
    """A whole board, with its legal moves.

    It is pushed at the start of a race, on resuming, and whenever the server finds that the one you hold
    may be out of date. It replaces that one.
    """

    race: RaceNumber
    player: Annotated[str, "Whose board it is."]
    seq: Annotated[int, "The number of moves that have landed. The next move takes this plus 1."]
    piles: Piles
    legal: Legal
    score: Banked
    redeals: Redeals
    base: Base
    status: PlayerStatus
    stuck: Stuck
    can_undo: CanUndo


class Moved(Message, kw_only=True):
    """A move is stored: yours or, in a push, that of the player whom you follow."""

    race: RaceNumber
    player: Annotated[str, "Who moved."]
    seq: Annotated[int, "The number of this move."]
    move: Played
    piles: ChangedPiles
    legal: Legal
    score: Banked
    redeals: Redeals
    status: PlayerStatus
    stuck: Stuck
    can_undo: CanUndo


class Move(Request[Moved], frozen=True):
    """Play a move. It is answered once Redis has it."""

    seq: Annotated[
        int,
        "The number of this move, from 1 in each race. Only the next is taken, so no move is played twice.",
    ]
    move: Annotated[str, "One of `legal`, or `undo` or `restart`. Case and surrounding spaces do not matter."]
    race: Annotated[
        int | None,
        "The race that the move is for. Send it, so that a late resend cannot land in the rematch.",
    ] = None


class BankedRun(Message, kw_only=True, tag="banked"):
    """A run of cards is banked and stored."""

    race: RaceNumber
    moves: Annotated[list[Moved], "One or more moves, in order, each as `move` would have answered it."]


class Bank(Request[BankedRun], frozen=True):
    """Play the first of `legal` that goes to a foundation, again and again until there is none.

    Each card is an ordinary move, with its own `seq`. With no card to bank, this is an `illegal_move`.
    """

    seq: Annotated[int, "The number of the first move."]
    race: Annotated[int | None, "The race that the moves are for."] = None


class Resign(Request[Room], frozen=True):
    """Give up the running race, and stay in the room.

    Your status becomes `stuck` if your board is, and otherwise `resigned`.
    """


class Follow(Request[Board], frozen=True):
    """Watch another racer's board, in place of any that you were following.

    Each of their moves is then pushed as `moved`, until you `unfollow` or the race or the connection ends.
    Your status must be `won` or `stuck`. With `open_boards`, anyone who is not racing may follow.
    """

    player: Annotated[str, "The id of the racer to watch."]


class Unfollow(Request[Room], frozen=True):
    """Stop watching a board."""


class Score(Struct, frozen=True, kw_only=True):
    """How far a player has come."""

    player: PlayerId
    score: Banked
    moves: MoveCount


class Progress(Message, kw_only=True):
    """The scores that changed, as totals.

    It is pushed within 250 ms of a change of score. Pushes are merged to about five a second.
    """

    race: RaceNumber
    players: Annotated[list[Score], "Only the players whose score changed."]


class Finished(Message, kw_only=True):
    """A player has won, got stuck or resigned."""

    race: RaceNumber
    player: PlayerId
    status: PlayerStatus
    score: Banked
    moves: MoveCount
    time_ms: RunTime = None
    place: Annotated[int | None, "A winner's place. The others get theirs in `results`."] = None
