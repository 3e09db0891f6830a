"""The changes that are waiting for one room, and which of them may share a commit."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

from ..rules.state import RoomState
from ..store.room_layout import Snapshot

Action = Callable[[RoomState, int], None]
Condition = Callable[[RoomState], bool]
_MOST_IN_A_GROUP = 64


@dataclass(eq=False, slots=True)
class Change:
    """A commit costs as much as the room is large, so a crowd must not have one each.

    `shares_if` says whether the action may be committed, and perhaps repeated, by another's task.
    """

    action: Action | None
    log_of: str | None
    shares_if: Condition | None
    snapshot: Snapshot | None = None
    """The outcome, once there is one."""

    def shares(self, room: RoomState | None) -> bool:
        if self.shares_if:
            return room is None or self.shares_if(room)
        return self.action is None and self.log_of is None


def first_group(changes: list[Change], room: RoomState | None = None) -> list[Change]:
    """Give the first change, and those after it that may go with it. With no room, it is those that might."""
    sharing = itertools.takewhile(lambda change: change.shares(room), changes[:_MOST_IN_A_GROUP])
    return list(sharing) or changes[:1]


def drafted(group: list[Change], snapshot: Snapshot) -> RoomState:
    """Apply a group to a copy of the room. It is cut before a later change that fails, to fail alone."""
    room = snapshot.draft()
    for index, change in enumerate(group):
        try:
            if change.action:
                change.action(room, snapshot.now)
        except Exception:
            if index == 0:
                raise
            del group[index:]
            return drafted(group, snapshot)
    return room
