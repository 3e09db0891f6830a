"""The review of a run, which says where it lost its time and its way, and practice on its deal."""

from typing import Annotated

from msgspec import Meta, Struct

from .fields import Banked, Count, Game, Piles, PlayerId, PlayerName, RecordId
from .frames import Answer, Message, Request
from .races import Board, Moved

MOST_PRACTICE_MOVES = 1000
"""So many moves fit in a frame."""


class Split(Struct, frozen=True, kw_only=True):
    """When a run reached a score."""

    score: Banked
    time_ms: Annotated[
        int | None, "Milliseconds from the start until it first did. Null if it never did."
    ] = None


class RunSplits(Struct, frozen=True, kw_only=True):
    """A run's time at each eighth of the deal."""

    player: PlayerId
    name: PlayerName
    splits: Annotated[list[Split], "By score, the lowest first. Every run has the same scores."]


class Moment(Struct, frozen=True, kw_only=True):
    """A position of a run, with what was played there and what could have been."""

    seq: Annotated[int, "The number of moves that led to it. Give it to `practice` to play on from here."]
    time_ms: Annotated[int, "When it was reached, in milliseconds from the start."]
    spent_ms: Annotated[int, "How long it lasted, until the next move or the end of the run."]
    score: Banked
    piles: Piles
    played: Annotated[str | None, "The move that was played. Null if the run ended here."] = None
    move: Annotated[
        str | None, "The move that was there to find, which may be the one played. Null if there was none."
    ] = None
    wins: Annotated[
        bool, "Whether `move` is known to begin a win, with every card known. False does not mean lost."
    ]


class Findings(Struct, frozen=True, kw_only=True):
    """What a review comes to."""

    splits: Annotated[
        list[RunSplits], "The run itself, then the best placed of the other racers, then the ghosts."
    ]
    pauses: Annotated[list[Moment], "The five positions that lasted longest, the longest first."]
    last_winnable: Annotated[
        Moment | None,
        "The last position from which the solver, which sees every card, finds a win. Later ones need not be "
        "lost. Null if the run cleared the deal, or if the solver found no win at all.",
    ] = None
    line: Annotated[list[str], "The moves that win from `last_winnable`."] = []
    open_race: Annotated[
        str | None,
        "The open race that this was a run of. Its other runs have records of their own, which "
        "`open_standings` names, and a review of one gives its splits.",
    ] = None


class Review(Message, kw_only=True):
    """The review of one run in a finished race, or how far the server has come with it."""

    id: RecordId
    player: Annotated[str, "Whose run it is."]
    percent: Annotated[int, "How much of the work is done. It is 0 while the review waits for its turn."]
    retry_ms: Annotated[int | None, "When to ask again, while there are no `findings`."] = None
    findings: Annotated[Findings | None, "The review, once it is done."] = None


class GetReview(Request[Review], frozen=True, tag="review"):
    """Ask where a run in a finished race lost its time and its way. Ask again until there are `findings`."""

    id: RecordId
    player: Annotated[str | None, "The id of a racer or ghost in that race. It is yours if left out."] = None


class PracticePosition(Request[Answer], frozen=True, kw_only=True):
    """Names a position on the deal of a finished race, or of a lesson."""

    id: Annotated[str, "The id of the race's record, or `lesson-demon-fan` or `lesson-demons-and-thieves`."]
    player: Annotated[str | None, "Whose run `seq` counts the moves of. It is yours if left out."] = None
    seq: Annotated[Count | None, "Start after so many moves of that run, and not at the opening."] = None
    moves: Annotated[
        Annotated[list[str], Meta(max_length=MOST_PRACTICE_MOVES)] | None,
        "All the moves that you have made from there. `undo` is free, and `restart` goes to the opening.",
    ] = None


class Practice(Message, kw_only=True):
    """A board that counts for nothing. Its `race` is 0."""

    id: RecordId
    game: Game
    board: Annotated[Board, "The board after all the moves, those in `banked` included."]
    banked: Annotated[list[Moved], "The moves that `bank` made. Add them to your `moves`."] = []


class GetPractice(PracticePosition[Practice], frozen=True, tag="practice"):
    """Ask for a board on the deal of a finished race, to practise on. Nothing is stored or counted.

    It is refused while you are racing.
    """

    bank: Annotated[bool | None, "Whether to go on and bank every card that can be, as `bank` does."] = None


class Hint(Message, kw_only=True):
    """What the solver, which sees every card, makes of a position in practice."""

    move: Annotated[str | None, "The first of `line` or else a move that gains something, if any does."] = (
        None
    )
    line: Annotated[
        list[str],
        "Moves that win. If it is empty the solver found none, which does not show that there are none. Keep "
        "to one line: the next `hint` may choose another, and the two can lead in a circle.",
    ]


class GetHint(PracticePosition[Hint], frozen=True, tag="hint"):
    """Ask the solver about a position in practice. It is refused while you are racing."""
