"""How soon a large room is pushed again, when all that has changed is who is connected."""

from msgspec.structs import replace

from demonrace.protocol import Phase, Room

# A `room` of 200 players is 40 KB, and on a slow link an answer waits a third of a second behind it.
SMALL_ROOM = 16
PAUSE_S_PER_PLAYER = 0.1


class RoomPace:
    def __init__(self) -> None:
        self._pushed: Room | None = None
        self._pushed_at = 0.0

    def due(self, room: Room, now: float) -> float:
        """Give the time at which to push this. If that is `now`, it counts as pushed."""
        pause_s = (len(room.players) - SMALL_ROOM) * PAUSE_S_PER_PLAYER
        news = _news(room) if pause_s > 0 else room
        if news == self._pushed and now < self._pushed_at + pause_s:
            return self._pushed_at + pause_s
        self._pushed, self._pushed_at = news, now
        return now


def _news(room: Room) -> Room:
    """The room less its comings and goings, and less the scores, which `progress` tells."""
    is_lobby = room.phase == Phase.LOBBY
    players = [
        replace(player, online=is_lobby and player.online, score=0, moves=0, time_ms=None)
        for player in room.players
    ]
    return replace(room, version=0, spectators=0, players=players)
