"""A seat's board as this node caches it: the deal with the stored moves played on it."""

from dataclasses import dataclass
from functools import reduce

from demonrace.engine import Board, deal

from ..rules.state import Race, RoomState, Tally


@dataclass(slots=True)
class CachedBoard:
    """`doubtful` is set while a move may or may not have been stored."""

    race: int
    seq: int
    board: Board
    doubtful: bool = False

    @classmethod
    def opening(cls, room: RoomState) -> "CachedBoard":
        race = room.race
        assert race is not None
        return cls(race.number, 0, deal(race.profile, race.seed, undo=room.settings.undo))

    def after(self, moves: list[str]) -> "CachedBoard":
        return CachedBoard(self.race, self.seq + len(moves), reduce(Board.play, moves, self.board))

    def contradicts(self, race: Race, player: str, tallies: dict[str, Tally]) -> bool:
        return race.number == self.race and not self.doubtful and race.tally(player, tallies).seq != self.seq
