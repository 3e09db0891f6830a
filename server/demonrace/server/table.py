"""A seat's board as this node caches it: the deal with the stored moves played on it."""

from dataclasses import dataclass

from demonrace.engine import Board, deal

from .rooms.state import LogEntry, Race, RoomState, Tally


@dataclass(slots=True)
class Table:
    """`doubtful` is set while a move may or may not have been stored."""

    race: int
    seq: int
    board: Board
    doubtful: bool = False

    @classmethod
    def replay(cls, room: RoomState, log: list[LogEntry]) -> "Table":
        race = room.race
        assert race is not None
        board = deal(race.profile, race.seed, undo=room.settings.undo)
        for entry in log:
            board = board.play(entry.move)
        return cls(race.number, len(log), board)

    def contradicts(self, race: Race, player: str, tallies: dict[str, Tally]) -> bool:
        return race.number == self.race and not self.doubtful and race.tally(player, tallies).seq != self.seq

    def leads_to(self, room: RoomState, log: list[LogEntry]) -> bool:
        """Say whether this board is on the way that `log` takes."""
        return self.seq <= len(log) and self.replay(room, log[: self.seq]).board.view() == self.board.view()
