"""The pushes for one state of a room, shared by all its subscribers."""

from functools import cached_property

from demonrace.protocol import Room
from demonrace.server.net.sender import Push

from ..rules.state import Race, RoomState, Tally
from . import messages


class PushCache:
    """Each push is built when the first subscriber needs it."""

    def __init__(self, room: RoomState, tallies: dict[str, Tally], progress: Push | None = None) -> None:
        self.room = room
        self.progress = progress
        self._tallies = tallies
        self._outcomes: dict[tuple[int, int], Push] = {}

    @cached_property
    def room_message(self) -> Room:
        return messages.room(self.room, self._tallies)

    @cached_property
    def room_push(self) -> Push:
        return Push(self.room_message)

    def outcome(self, race: Race, index: int) -> Push:
        """Give a race's finishes by their order, and after the last of them its results."""
        if (race.number, index) not in self._outcomes:
            is_finish = index < len(race.finishes)
            message = messages.finished(race, race.finishes[index]) if is_finish else messages.results(race)
            self._outcomes[race.number, index] = Push(message)
        return self._outcomes[race.number, index]
