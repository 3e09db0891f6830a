"""How soon a large room is pushed again."""

from msgspec.structs import replace

from demonrace.protocol import Phase, Room, Status

# A `room` of 200 players is 40 KB, and on a slow link an answer waits a third of a second behind it.
SMALL_ROOM = 16
NEWS_PAUSE_S, PAUSE_S = 0.02, 0.1
"""For each further player: before a push with news, and before one with only comings and goings."""


class RoomPace:
    def __init__(self) -> None:
        self._pushed: Room | None = None
        self._pushed_at = 0.0

    def due(self, room: Room, now: float) -> float:
        """Give the time at which to push this. If that is `now`, it counts as pushed."""
        further = len(room.players) - SMALL_ROOM
        if further <= 0:
            return now
        news = _news(room)
        due = self._pushed_at + further * (PAUSE_S if news == self._pushed else NEWS_PAUSE_S)
        if self._pushed and now < due:
            return due
        self._pushed, self._pushed_at = news, now
        return now


def _news(room: Room) -> Room:
    """The room less its comings and goings, and less what `progress` and `finished` tell."""
    is_lobby = room.phase == Phase.LOBBY
    told = {"status": Status.RACING, "score": 0, "moves": 0, "time_ms": None, "place": None}
    players = [replace(player, online=is_lobby and player.online, **told) for player in room.players]
    return replace(room, version=0, spectators=0, players=players)
