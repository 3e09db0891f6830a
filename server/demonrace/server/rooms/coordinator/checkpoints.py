"""Rebuilds the boards of one room's race from their logs, without playing a long log on the event loop."""

from typing import NamedTuple

from demonrace.server import worker

from ..push.cached_board import CachedBoard
from ..rules.state import RoomState
from ..store.room_layout import read_moves

_MOST_MOVES_INLINE = 150


class _Checkpoint(NamedTuple):
    """The board after the first `length` bytes of a log. Redis can lose moves, so it knows their hash."""

    cached: CachedBoard
    length: int
    digest: int


class Checkpoints:
    """A worker plays a long log once. After that, only the moves made since are played."""

    __slots__ = ("_by_player", "_race_id")

    def __init__(self) -> None:
        self._race_id = ""
        self._by_player: dict[str, _Checkpoint] = {}

    def board(self, room: RoomState, player: str, log: bytes) -> CachedBoard | None:
        """Give the board at the end of the log, or None if it takes an `advance` first."""
        start, rest = self._latest(room, player, log)
        return _played(start, rest) if rest.count(b"\n") <= _MOST_MOVES_INLINE else None

    async def advance(self, room: RoomState, player: str, log: bytes) -> None:
        start, rest = self._latest(room, player, log)
        by_player = self._by_player  # It is replaced if the next race starts meanwhile.
        cached = await worker.SMALL.run(_played, start, rest)
        by_player[player] = _Checkpoint(cached, len(log), hash(log))

    def _latest(self, room: RoomState, player: str, log: bytes) -> tuple[CachedBoard, bytes]:
        assert room.race is not None
        if self._race_id != room.race.id:
            self._race_id, self._by_player = room.race.id, {}
        known = self._by_player.get(player)
        if known and hash(log[: known.length]) == known.digest:
            return known.cached, log[known.length :]
        return CachedBoard.opening(room), log


def _played(start: CachedBoard, log: bytes) -> CachedBoard:
    return start.after(read_moves(log))
