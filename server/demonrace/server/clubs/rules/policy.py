"""The policy of a club: organisers host it, and it runs races by itself while none is there."""

from typing import ClassVar

from msgspec import Struct

from demonrace.protocol import Phase, Reason, Room, RoomClub, Settings, SettingsChange
from demonrace.server.config import Config
from demonrace.server.errors import Refusal
from demonrace.server.rooms.rules.actions import changed_settings
from demonrace.server.rooms.rules.policy import Policy
from demonrace.server.rooms.rules.state import RoomState, Tally

from . import idling

SEAT_KEPT_MS = 5 * 60 * 1000
MAX_ORGANISERS = 50


class ClubPolicy(Policy, Struct, kw_only=True, tag="club"):
    """What the operator or the organisers have laid down. `settings` take effect between races.

    A club that was `founded` by a player can expire until it `has_counted` a race. Its `id` tells it from a
    later club of the same name. While its `founder` is banned, only its members find it.
    """

    kind: ClassVar[str] = "club"
    races_kept: ClassVar[int | None] = None
    lasting: ClassVar[bool] = True

    title: str
    id: str = ""
    settings: Settings = Settings()
    pause_s: int = 20
    idle_s: int = 90
    organisers: tuple[str, ...] = ()
    auto_start: bool = True
    founded: bool = False
    founder: str = ""
    asks_listing: bool = False
    corrections: int = 0
    has_counted: bool = False

    def lets_in(self, person: str, enrolled: bool) -> bool:
        """Being a member is enough only where there are or were organisers, who can remove them."""
        return person in self.organisers or (enrolled and (self.founded or bool(self.organisers)))

    def require_host(self, room: RoomState, player: str) -> None:
        if player not in self.organisers:
            raise Refusal(Reason.NOT_ORGANISER)

    def require_removable(self, person: str) -> None:
        if person in self.organisers:
            raise Refusal(Reason.ORGANISER_PROTECTED)

    def on_promote(self, room: RoomState, player: str, target: str) -> None:
        self.set_organiser(room, target, True)

    def on_put_out(self, room: RoomState, person: str) -> None:
        self.set_organiser(room, person, False)

    def on_merge(self, room: RoomState, lost: str, into: str) -> None:
        if lost in self.organisers:
            self.set_organiser(room, lost, False)
            self.set_organiser(room, into, True)

    def on_masked(self, room: RoomState, person: str, masked: bool) -> None:
        self.corrections += 1

    def on_erased(self, room: RoomState, person: str) -> None:
        self.auto_start |= self.organisers == (person,)
        self.set_organiser(room, person, False)

    def on_configure(self, room: RoomState, change: SettingsChange) -> None:
        # During a race, the operator's changes may be waiting here.
        self.settings = changed_settings(self.settings, change) if room.running else room.settings

    def observe(self, room: RoomState, tallies: dict[str, Tally], closes_at: int | None, now: int) -> None:
        idling.check_idle(room, self.idle_s, tallies, now)

    def advance(self, room: RoomState, now: int, config: Config) -> None:
        """Choose the host and free abandoned seats. Between races, take up the settings and time the next."""
        outcome = room.race.outcome if room.race else None
        self.has_counted |= bool(outcome and outcome.counts)
        online = [organiser for organiser in self.organisers if room.presence(organiser)]
        room.host = room.host if room.host in online else next(iter(online), None)
        room.members = {
            player: member
            for player, member in room.members.items()
            if member.presence
            or member.watching
            or room.seat(player)
            or now < member.offline_since + SEAT_KEPT_MS
        }
        if room.phase == Phase.LOBBY:
            room.settings = self.settings
            occupied = any(member.presence for member in room.contenders.values())
            latest = now + self.pause_s * 1000
            due = occupied and self._starts_itself(room)
            room.next_race_at = min(room.next_race_at or latest, latest) if due else None

    def fewest_ready(self, room: RoomState) -> int:
        # The last of a knockout's players to stay has no organiser to start its race.
        deserted = room.host is None and room.match is not None and room.match.survivors is not None
        return 1 if deserted or self._starts_itself(room) else 2

    def deadline(self, room: RoomState, config: Config) -> int | None:
        return idling.idle_check_at(room, self.idle_s)

    def expires_at(self, room: RoomState, config: Config) -> int | None:
        unused = not (self.has_counted or room.extra_races)
        expiries = [config.club_expiry_s or None, config.unused_club_expiry_s if unused else None]
        expiry_s = min((each for each in expiries if each is not None), default=None)
        return room.unused_until(expiry_s) if self.founded and expiry_s is not None else None

    @property
    def people(self) -> tuple[str, ...]:
        return (*self.organisers, self.founder) if self.founder else self.organisers

    @property
    def essential(self) -> bool:
        return not self.founded

    @property
    def shown_title(self) -> str:
        return self.title

    def describe(self, room: RoomState, message: Room) -> None:
        message.club = RoomClub(
            name=room.code,
            organisers=list(self.organisers),
            auto_start=self.auto_start,
            corrections=self.corrections,
        )

    def set_organiser(self, room: RoomState, person: str, organiser: bool) -> None:
        if organiser == (person in self.organisers):
            return
        others = tuple(other for other in self.organisers if other != person)
        if organiser and person in room.banned:
            raise Refusal(Reason.MEMBER_REMOVED)
        if organiser and len(others) >= MAX_ORGANISERS:
            raise Refusal(Reason.TOO_MANY_ORGANISERS, most=MAX_ORGANISERS)
        self.organisers = (*others, person) if organiser else others

    def _starts_itself(self, room: RoomState) -> bool:
        return self.auto_start and room.host is None


def club_of(room: RoomState | None) -> ClubPolicy | None:
    return room.policy if room and isinstance(room.policy, ClubPolicy) else None


def note_use(room: RoomState, now: int) -> None:
    """Put off a club's expiry for something that brings nobody into its room."""
    room.empty_since = room.empty_since and now
