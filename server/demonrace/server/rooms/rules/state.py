"""A room as it is stored. These structs are the storage format: add to them only with defaults."""

from msgspec import Struct

from demonrace.protocol import Outcome, Phase, Settings, Standing, Status

from .countdown import Countdown
from .logs import GhostLog
from .policy import Policy

MAX_REMEMBERED = 1000
"""How many entries a room keeps in each of its lists of people who may have gone."""
ONLOOKER_MARK = "~"
"""An onlooker's id is its person's id, this mark and a random part."""
UNNAMED = "Someone"
"""The name that is shown for a player who is banned or erased."""


def person_of(member: str) -> str:
    return member.partition(ONLOOKER_MARK)[0]


def remembered(people: list[str], person: str) -> list[str]:
    """Give the list with `person` as its latest entry."""
    return [*forgotten(people, person), person][-MAX_REMEMBERED:]


def forgotten(people: list[str], person: str) -> list[str]:
    return [other for other in people if other != person]


class Presence(Struct, frozen=True):
    """The one connection that speaks for a member. Its `fence` must be shown with each of their moves."""

    node: str
    fence: str
    since: int


class Member(Struct, kw_only=True, omit_defaults=True):
    """A player or a spectator. Without a presence they are offline, since `offline_since`.

    `chosen_name` is the name that they gave, if the room has added a number to it.
    `owner` is the tag of their address, in whose share their races are stored.
    """

    name: str
    kind: str
    watching: bool = False
    presence: Presence | None = None
    offline_since: int = 0
    ready: bool = False
    owner: str = ""
    chosen_name: str | None = None

    @property
    def own_name(self) -> str:
        return self.chosen_name or self.name


class Tally(Struct, frozen=True):
    """A seat after its latest move. Moves write it beside the room, so that they never contend with it."""

    seq: int
    score: int
    time_ms: int | None = None
    order: int = 0
    status: str = Status.RACING
    stuck: bool = False


class Seat(Struct, kw_only=True, omit_defaults=True):
    """A player's part in one race. It stays if they leave the room. `tally` is set once it is final.

    `handicap_s` becomes 0 once it has run out, and they then get their board. `kind` becomes `bot` if a
    bot takes the seat over, and `starting_kind` then has what it was. `merged_into` is who gets the seat's
    win and match points, if its player has since been merged.
    """

    name: str
    kind: str
    starting_kind: str | None = None
    status: str = Status.RACING
    handicap_s: int = 0
    resigned_ms: int | None = None
    tally: Tally | None = None
    place: int | None = None
    merged_into: str | None = None
    removed: bool = False
    owner: str = ""

    @property
    def open(self) -> bool:
        return self.status == Status.RACING and self.resigned_ms is None


class Deal(Struct, frozen=True):
    """A seed and, if one has been found, a line that wins it. The line is as secret as the seed."""

    seed: str
    line: list[str] | None = None


class Ghost(Struct, kw_only=True, frozen=True, omit_defaults=True):
    """A winning run with its times: a player's from a record, or the solver's as a pacer.

    It may also be an earlier run on a sealed deal, with any `status`, whose log has only its scores.
    `runner` is the id of the player whose record it is from.
    """

    name: str
    log: GhostLog
    status: str = Status.WON
    runner: str | None = None

    def tally(self, seq: int) -> Tally:
        return Tally(seq, self.log[seq - 1].score, self.log[seq - 1].time_ms)


class Challenge(Struct, kw_only=True, frozen=True):
    """A recorded run and its deal, which every race in the room uses until the host chooses otherwise."""

    game: str
    undo: str
    seed: str
    ghost: Ghost


class Entrant(Struct, kw_only=True, omit_defaults=True):
    """A player's part in a match. `last_place` is from their latest race, where absence comes last."""

    name: str
    points: int = 0
    wins: int = 0
    gained: int = 0
    last_place: int = 0
    place_before: int | None = None
    out_after: int | None = None
    removed: bool = False


class MatchState(Struct, kw_only=True):
    """Several races. It changes in the commit that ends a race, so each is counted once.

    `team_shares` has what each player has added to their team's points. `teams` follows the room's until the
    match is over. `unplayed` counts the latest races in a row in which nobody banked a card.
    """

    format: str
    races: int | None = None
    played: int = 0
    last_counted: bool | None = None
    entrants: dict[str, Entrant] = {}
    team_shares: dict[str, float] = {}
    teams: dict[str, str] = {}
    unplayed: int = 0
    giving_up: Countdown | None = None
    given_up: bool = False

    @property
    def over(self) -> bool:
        if self.given_up:
            return True
        if self.format == "knockout":
            return sum(entrant.out_after is None for entrant in self.entrants.values()) == 1
        return self.played == self.races

    @property
    def survivors(self) -> set[str] | None:
        """Those who are still in a knockout that is under way. At any other time, anyone may race."""
        if self.format != "knockout" or not self.entrants or self.over:
            return None
        return {player for player, entrant in self.entrants.items() if entrant.out_after is None}


class Race(Struct, kw_only=True):
    """One deal. It is closed to moves once it has an `end_reason`, and over once it has `standings`."""

    number: int
    id: str
    profile: str
    seed: str
    seed_chosen: bool
    opening_score: int
    starts_at: int
    ends_at: int
    seats: dict[str, Seat]
    finishes: list[str] = []
    end_reason: str | None = None
    ended_at: int = 0
    standings: list[Standing] | None = None
    solution: list[str] | None = None
    ghosts: dict[str, Ghost] = {}
    active_ms: int = 0
    idle: Countdown | None = None
    offline: Countdown | None = None
    outcome: Outcome | None = None
    sealed: bool = False
    has_floor: bool = False

    @property
    def recorded_ghosts(self) -> dict[str, Ghost]:
        """The ghosts that have moves, and so a place in the record and the results."""
        return {player: ghost for player, ghost in self.ghosts.items() if ghost.log[0].move}

    @property
    def late_starts(self) -> dict[str, int]:
        """When each racer who is still waiting out a handicap gets their board."""
        return {
            p: self.starts_at + 1000 * s.handicap_s for p, s in self.seats.items() if s.handicap_s and s.open
        }

    def tally(self, player: str, tallies: dict[str, Tally]) -> Tally:
        if ghost := self.ghosts.get(player):
            final = ghost.tally(len(ghost.log)) if player in self.finishes else None
        else:
            final = self.seats[player].tally
        return final or tallies.get(player) or Tally(0, self.opening_score)


class RoomState(Struct, kw_only=True):
    """A room. `members` is in order of arrival, and `password` is a hash.

    `race` is the running race or, in the lobby, the last. `previous` is the one before it, kept for a node
    that learns of its end only after the next has begun. `returning` lost their place without asking
    to, and may come back as if they had kept it. `extra_races` were added to its list of races from outside.
    Until `held_until`, no race starts by itself, because Redis was full when one was due.
    `owner` is the tag of the address that made it. The host put out the `banned`, and the operator the
    `expelled`.
    """

    code: str
    version: int = 0
    phase: str = Phase.LOBBY
    host: str | None = None
    policy: Policy
    settings: Settings = Settings()
    next_seed: str | None = None
    members: dict[str, Member] = {}
    password: str | None = None
    banned: list[str] = []
    banned_names: dict[str, str] = {}
    expelled: list[str] = []
    muted: list[str] = []
    returning: list[str] = []
    wins: dict[str, int] = {}
    start_asked: bool = False
    waits_for: list[str] = []
    waits_until: int | None = None
    others_start_at: int | None = None
    race: Race | None = None
    previous: Race | None = None
    empty_since: int | None = None
    challenge: Challenge | None = None
    next_race_at: int | None = None
    held_until: int | None = None
    match: MatchState | None = None
    teams: dict[str, str] = {}
    handicaps: dict[str, int] = {}
    extra_races: int = 0
    owner: str = ""

    @property
    def players(self) -> dict[str, Member]:
        return {player: member for player, member in self.members.items() if not member.watching}

    @property
    def contenders(self) -> dict[str, Member]:
        """The players who may be dealt into the next race."""
        players, survivors = self.players, self.match.survivors if self.match else None
        return (
            players if survivors is None else {p: member for p, member in players.items() if p in survivors}
        )

    @property
    def dealt_in(self) -> list[str]:
        """The players who would be in a race that began now."""
        absent_host = self.host if self.others_start_at else None
        return [
            p
            for p, member in self.contenders.items()
            if member.ready or (member.presence and p != absent_host)
        ]

    @property
    def running(self) -> Race | None:
        """The race that is being counted down or played."""
        return None if self.phase == Phase.LOBBY else self.race

    @property
    def races_listed(self) -> int:
        """The number of the latest race in the room's list."""
        return (self.race.number if self.race else 0) - bool(self.running) + self.extra_races

    @property
    def all_ready(self) -> bool:
        """Whether enough players are online for a race, and all of those are ready."""
        online = [member for member in self.contenders.values() if member.presence]
        return len(online) >= self.policy.fewest_ready(self) and all(member.ready for member in online)

    @property
    def nodes(self) -> set[str]:
        return {member.presence.node for member in self.members.values() if member.presence}

    @property
    def ghost_logs(self) -> set[GhostLog]:
        return {ghost.log for ghost in self._ghosts}

    @property
    def races(self) -> list[Race]:
        return [race for race in (self.race, self.previous) if race]

    @property
    def people(self) -> set[str]:
        """Everyone of whom the room has a name, a role or a ban."""
        return {
            *map(person_of, self.members),
            *(player for race in self.races for player in race.seats),
            *(ghost.runner for ghost in self._ghosts if ghost.runner),
            *(self.match.entrants if self.match else ()),
            *self.banned_names,
            *self.expelled,
            *self.policy.people,
        }

    @property
    def _ghosts(self) -> list[Ghost]:
        ghosts = [ghost for race in self.races for ghost in race.ghosts.values()]
        return [*ghosts, self.challenge.ghost] if self.challenge else ghosts

    def unused_until(self, seconds: float) -> int | None:
        """Say when the room will have stood empty for so long."""
        return None if self.empty_since is None or self.running else self.empty_since + round(1000 * seconds)

    def presence(self, player: str) -> Presence | None:
        member = self.members.get(player)
        return member.presence if member else None

    def seat(self, player: str) -> Seat | None:
        """The player's seat in the running race."""
        race = self.running
        return race.seats.get(player) if race else None

    def new_seat(self, player: str) -> Seat:
        member = self.members[player]
        return Seat(
            name=member.name, kind=member.kind, handicap_s=self.handicaps.get(player, 0), owner=member.owner
        )

    def has_board(self, player: str) -> bool:
        seat = self.seat(player)
        return self.phase == Phase.RACING and seat is not None and not seat.handicap_s

    def is_racing(self, player: str) -> bool:
        seat = self.seat(player)
        return seat is not None and seat.open

    def screens(self, person: str) -> list[str]:
        """The members that are this person, or one of their onlookers."""
        return [member for member in self.members if person_of(member) == person]

    def would_watch(self, player: str, watch: bool) -> bool:
        """A seat outranks `watch`, or a racer could look at the other boards."""
        return (watch or ONLOOKER_MARK in player) and self.seat(player) is None

    def add_wins(self, player: str, wins: int = 1) -> None:
        self.wins[player] = self.wins.pop(player, 0) + wins
        self.wins = dict(list(self.wins.items())[-MAX_REMEMBERED:])
