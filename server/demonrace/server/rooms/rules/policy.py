"""What differs between kinds of room. The core asks a room's policy, and never what kind of room it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from demonrace.protocol import Reason, Room, SettingsChange
from demonrace.server.errors import Refusal

if TYPE_CHECKING:
    from collections.abc import Iterable

    from demonrace.server.config import Config

    from .state import RoomState, Tally


class Policy:
    """Each subclass is also a tagged struct, which is stored with the room and holds that kind's state."""

    __slots__ = ()

    kind: ClassVar[str]
    """The struct's tag."""
    single_race: ClassVar[bool] = False
    """Such a room is made with its race, keeps its seats through the countdown, and goes soon after it."""
    races_kept: ClassVar[int | None] = 100
    """The length of the room's list of races. With None, the feature keeps it in bounds."""
    lasting: ClassVar[bool] = False
    """Such a room never goes to make space, and the records of its races go last."""

    def require_may_enter(self, room: RoomState, player: str, kind: str) -> None:
        """Refuse someone whom no password would let in."""

    def lets_in(self, person: str, enrolled: bool) -> bool:
        """Say whether someone who is not in the room may pass its lock and password."""
        return False

    def require_host(self, room: RoomState, player: str) -> None:
        if room.host != player:
            raise Refusal(Reason.NOT_HOST)

    def require_removable(self, person: str) -> None:
        """Refuse if the host may not mute someone or put them out."""

    def keeps_place(self, player: str) -> bool:
        """Say whether someone who is absent keeps their place in a full room."""
        return False

    def on_promote(self, room: RoomState, player: str, target: str) -> None:
        """`player` is about to make `target` the host."""

    def on_put_out(self, room: RoomState, person: str) -> None:
        """`person` is about to be put out of the room."""

    def on_leave(self, room: RoomState, player: str) -> None:
        """`player` has just gone, by choice or by being put out."""

    def on_merge(self, room: RoomState, lost: str, into: str) -> None:
        """`into` is about to take over all that `lost` has in the room."""

    def on_masked(self, room: RoomState, person: str, masked: bool) -> None:
        """`person`, whom the room mentions, has been banned or erased, or else unbanned."""

    def on_erased(self, room: RoomState, person: str) -> None:
        """`person`, whom the room mentions, has been erased."""

    def on_configure(self, room: RoomState, change: SettingsChange) -> None:
        """The host's change has just been made to the room's settings."""

    def observe(self, room: RoomState, tallies: dict[str, Tally], closes_at: int | None, now: int) -> None:
        """Take in what is stored beside the room: its moves, and any closing time that is kept elsewhere."""

    def advance(self, room: RoomState, now: int, config: Config) -> None:
        """Do all that this kind of room does by itself."""

    def before_race(self, room: RoomState, race_id: str, line: list[str] | None) -> None:
        """A race is about to be dealt, on a deal that `line` wins."""

    def fewest_ready(self, room: RoomState) -> int:
        """Say how many players must be online for their being ready to start a race."""
        return 2

    def deadline(self, room: RoomState, config: Config) -> int | None:
        """Say when `observe` or `advance` next has something to do."""
        return None

    def expires_at(self, room: RoomState, config: Config) -> int | None:
        return None

    @property
    def people(self) -> Iterable[str]:
        """Those who have a role in the room, or whose words it shows."""
        return ()

    @property
    def essential(self) -> bool:
        """Whether the room may be made even in a full Redis."""
        return False

    @property
    def has_reserve(self) -> bool:
        """Whether the room may use the part of the budget that is kept back from all others."""
        return False

    @property
    def shown_title(self) -> str | None:
        return None

    @property
    def sealed_by(self) -> str | None:
        """The id of what keeps the room's records from being read until it closes."""
        return None

    def describe(self, room: RoomState, message: Room) -> None:
        """Add this kind's own fields to the message that shows the room."""
