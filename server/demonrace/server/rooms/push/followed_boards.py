"""The boards that this node's subscribers of one room are following."""

from demonrace.engine import IllegalMove
from demonrace.protocol import Board, Moved
from demonrace.server.net.sender import Push

from ..rules.state import Tally
from ..store.room_layout import Snapshot, read_moves
from . import messages
from .cached_board import CachedBoard
from .subscriber import Subscriber


class FollowedBoards:
    """Each followed board is kept once, and its followers get each of its moves once, in order."""

    __slots__ = ("_boards", "_followers")

    def __init__(self) -> None:
        self._boards: dict[str, CachedBoard] = {}
        self._followers: dict[str, set[Subscriber]] = {}

    def follow(self, subscriber: Subscriber, player: str, snapshot: Snapshot, stored: CachedBoard) -> Board:
        self.unfollow(subscriber)
        self.catch_up(player, snapshot, stored)
        if player not in self._boards:
            self._boards[player], self._followers[player] = stored, set()
        self._followers[player].add(subscriber)
        return self._whole_board(player, snapshot)

    def unfollow(self, subscriber: Subscriber) -> None:
        for player, followers in list(self._followers.items()):
            followers.discard(subscriber)
            if not followers:
                del self._followers[player], self._boards[player]

    def has(self, player: str) -> bool:
        return player in self._boards

    def clear(self) -> None:
        self._boards.clear()
        self._followers.clear()

    def play(self, player: str, seq: int, move: str) -> None:
        """Pass on a stored move if it is the next one on a followed board."""
        cached = self._boards.get(player)
        if cached is None or cached.doubtful or seq != cached.seq + 1:
            return
        before = cached.board
        try:
            cached.seq, cached.board = seq, before.play(move)
        except IllegalMove:
            cached.doubtful = True
            return
        self._send(player, messages.moved(cached.race, player, seq, before, cached.board))

    def doubt(self) -> None:
        """Pass on no more moves until each board has been compared with its log."""
        for cached in self._boards.values():
            cached.doubtful = True

    def catch_up(self, player: str, snapshot: Snapshot, stored: CachedBoard) -> None:
        """`snapshot` has the player's log, and `stored` is the board at its end."""
        cached = self._boards.get(player)
        if cached is None:
            return
        missed = _last_moves(snapshot.logs[player], stored.seq - cached.seq)
        if cached.doubtful and not _leads_to(cached, missed, stored):
            # Redis has lost moves that the followers saw.
            self._boards[player] = stored
            self._send(player, self._whole_board(player, snapshot))
            return
        cached.doubtful = False
        for seq, move in enumerate(missed, cached.seq + 1):
            self.play(player, seq, move)

    def behind(self, tallies: dict[str, Tally]) -> list[str]:
        """Name the followed players whose logs need reading."""
        return [
            player
            for player, cached in self._boards.items()
            if cached.doubtful or (player in tallies and cached.seq < tallies[player].seq)
        ]

    def _whole_board(self, player: str, snapshot: Snapshot) -> Board:
        assert snapshot.room is not None
        assert snapshot.room.race is not None
        cached = self._boards[player]
        return messages.board(snapshot.room.race, player, cached.seq, cached.board)

    def _send(self, player: str, message: Board | Moved) -> None:
        push = Push(message)
        for subscriber in self._followers[player]:
            subscriber.sender.push(push)


def _last_moves(log: bytes, count: int) -> list[str]:
    return read_moves(b" ".join(log.rsplit(b"\n", count + 1)[-count - 1 :])) if count > 0 else []


def _leads_to(cached: CachedBoard, moves: list[str], stored: CachedBoard) -> bool:
    try:
        reached = cached.after(moves)
    except IllegalMove:
        return False
    return (reached.seq, reached.board.view()) == (stored.seq, stored.board.view())
