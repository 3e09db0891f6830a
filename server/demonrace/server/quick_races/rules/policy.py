"""The policy of a quick race's room: it gathers for a few seconds, holds one race, and has no host."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from demonrace.protocol import Kind, Phase, Reason, Room, Settings
from demonrace.server.config import Config
from demonrace.server.errors import Refusal
from demonrace.server.rooms.rules import ghosts, membership
from demonrace.server.rooms.rules.policy import Policy
from demonrace.server.rooms.rules.state import RoomState, person_of, remembered

SEATS = 8
GATHER_MS = 6000
_COUNTDOWN_S = 3
_LINGER_S = 60


class QuickPolicy(Policy, Struct, kw_only=True, tag="quick"):
    """`typical_ms` has the typical time at the game of each member who has one."""

    kind: ClassVar[str] = "quick"

    for_bots: bool
    gathers_until: int = 0
    typical_ms: dict[str, int] = {}

    def has_place_for(self, room: RoomState, player: str, now: int) -> bool:
        """Say whether someone who asks for a quick race belongs here, as a newcomer or to resume."""
        if room.race:
            return room.is_racing(player)
        return player in room.members or (now < self.gathers_until and len(room.members) < SEATS)

    def expect(self, room: RoomState, player: str, typical_ms: int | None) -> None:
        room.returning = remembered(room.returning, player)
        if typical_ms:
            self.typical_ms[player] = typical_ms

    def require_may_enter(self, room: RoomState, player: str, kind: str) -> None:
        person = person_of(player)
        if room.race and room.phase != Phase.COUNTDOWN:
            expected = person in room.race.seats
        else:
            expected = person in room.members or person in room.returning
        if not expected or (kind == Kind.BOT) != self.for_bots:
            raise Refusal(Reason.NOT_YOUR_QUICK_RACE)

    def lets_in(self, person: str, enrolled: bool) -> bool:
        return True

    def require_host(self, room: RoomState, player: str) -> None:
        raise Refusal(Reason.NO_HOST)

    def advance(self, room: RoomState, now: int, config: Config) -> None:
        if room.race:
            return
        for player, member in list(room.members.items()):
            if not member.presence:
                membership.free_place(room, player, now)
        self.gathers_until = min(self.gathers_until or now + GATHER_MS, now + GATHER_MS)
        due = min(now, self.gathers_until) if len(room.players) == SEATS else self.gathers_until
        room.next_race_at = min(room.next_race_at or due, due) if room.players else None

    def before_race(self, room: RoomState, race_id: str, line: list[str] | None) -> None:
        """Give someone who is alone the pacer whose time on this deal is nearest to their typical one."""
        if line and len(room.dealt_in) == 1:
            typical = self.typical_ms.get(room.dealt_in[0])
            times = {pace: ghosts.timed(line, pace, race_id)[-1][0] for pace in ghosts.SECONDS_PER_MOVE}
            nearest = min(times, key=lambda pace: abs(times[pace] - typical) if typical else -times[pace])
            room.settings = replace(room.settings, pacers=[nearest])
        self.typical_ms = {}

    def fewest_ready(self, room: RoomState) -> int:
        return SEATS + 1

    def expires_at(self, room: RoomState, config: Config) -> int | None:
        return room.unused_until(_LINGER_S)

    def describe(self, room: RoomState, message: Room) -> None:
        message.quick = True


def new_room(code: str, game: str, kind: str) -> RoomState:
    settings = Settings(game=game, winnable=True, chat=False, max_players=SEATS, countdown_s=_COUNTDOWN_S)
    return RoomState(code=code, settings=settings, policy=QuickPolicy(for_bots=kind == Kind.BOT))
