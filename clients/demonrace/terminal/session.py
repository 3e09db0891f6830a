"""Our time in one room: getting in, and what the pages show beyond the SDK's own view."""

import math
from collections import deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import astuple, dataclass, field

from rich.text import Text

from demonrace.protocol import (
    Chat,
    ChatDeleted,
    ErrorCode,
    Finished,
    Kind,
    Moved,
    Notice,
    OpenRace,
    Phase,
    Results,
    Room,
    Status,
)
from demonrace.protocol.links import daily_in, ghost_in, open_race_in, open_race_path
from demonrace.protocol.result_words import full_name, status_word
from demonrace.protocol.text import clock, isolated, plain
from demonrace.sdk import Client, DemonraceError, Event, Race, Refused, connect
from demonrace.sdk.address import Address

from .identity import Identity
from .log import Log
from .match_words import sitting_out
from .misses import Misses
from .palette import GOLD, GREEN, GREY
from .text import duration

_NOTICES = 100
_NO_NAME = "Player"


@dataclass(frozen=True)
class Plan:
    """Where to go: into `room`, or with none into a new room for `game`. A link names its own server.

    A ghost's link in `room` opens a new room against that run. An open race's leads to its page.
    Playing alone needs no `name`.
    """

    name: str
    server: str
    room: str = ""
    game: str = ""
    alone: bool = False
    pacers: tuple[str, ...] = ()
    quick: bool = False
    password: str | None = field(default=None, repr=False)
    key: str | None = field(default=None, repr=False)

    @property
    def socket(self) -> str:
        return Address.parse(self.room if self.room.find("/") > 0 else self.server).socket

    @property
    def is_open_race(self) -> bool:
        return open_race_in(self.room) is not None or daily_in(self.room) is not None


class TerminalSession:
    """`reviewing` lasts until a race's results are left, and `lingering` until a last, stuck board is.

    `notices` holds what the operator has said, until it is dismissed.
    """

    def __init__(self, client: Client, race: Race, identity: Identity) -> None:
        self.client, self.race, self._identity = client, race, identity
        self.log = Log()
        self.notices: deque[str] = deque(maxlen=_NOTICES)
        self.lingering = False
        self._misses: tuple[str, Misses] = "", Misses()
        self._host = race.room.host
        self._race = race.room.race
        # Kept for the whole race: the last finishes can come after ghosts and leavers are off the list.
        self._names = _names_in(race.room)
        self.results = race.last_results
        me = race.me
        self.reviewing = race.room.phase != Phase.LOBBY or bool(me and me.place and not me.ready)

    @property
    def link(self) -> str:
        """The way back here. A run's room is gone once the run is over, and its open race's page stays."""
        open_race = self.race.room.open_race
        return self.client.open_race_link(open_race.id) if open_race else self.race.link

    @property
    def hosting(self) -> bool:
        return self.client.player in hosts(self.race.room)

    @property
    def ready(self) -> bool:
        return self.race.me is not None and self.race.me.ready

    @property
    def alone(self) -> bool:
        return sum(player.online and player.kind != Kind.GHOST for player in self.race.room.players) < 2

    @property
    def may_start(self) -> bool:
        due = self.race.room.others_start_at
        return self.hosting or (self.ready and due is not None and self.client.now() >= due)

    @property
    def has_scores(self) -> bool:
        room = self.race.room
        return room.last_record is not None or room.open_race is not None or self.has_table

    @property
    def has_table(self) -> bool:
        room = self.race.room
        return room.title is not None or bool(room.match and room.match.table)

    @property
    def tables_version(self) -> object:
        """It changes with each finished race, and with each correction in a club."""
        room = self.race.room
        return room.last_record, room.club and room.club.corrections

    @property
    def sitting_out(self) -> str:
        return sitting_out(self.race.room, self.client.player)

    @property
    def racing(self) -> bool:
        """Whether our clock is running, with a board or during a handicap."""
        me = self.race.me
        return self.race.room.phase == Phase.RACING and me is not None and me.status == Status.RACING

    @property
    def misses(self) -> Misses:
        """Our misses in this race. They are saved on the way out, so that quitting does not clear them."""
        if self._misses[0] != (race := f"{self.race.code} {self.race.room.race}"):
            self._misses = race, Misses(*self._identity.misses(race))
        return self._misses[1]

    @property
    def waiting(self) -> str:
        """What the next race waits for, if that has a deadline."""
        room = self.race.room
        if room.waits_until is not None:
            names = ", ".join(isolated(seat.name) for seat in room.players if seat.player in room.waits_for)
            return f"Waiting {self.until(room.waits_until)} for {names} to come back."
        if room.match and room.match.gives_up_at is not None:
            return f"The knockout is given up in {self.until(room.match.gives_up_at)} unless its race starts."
        if (due := room.others_start_at) is not None:
            when = f"in {self.until(due)}" if self.client.now() < due else "now"
            if self.hosting:
                return f"Everyone is waiting for you. They can start without you {when}."
            return f"Waiting for the host. You can start without them {when}."
        if room.quick and room.next_race_at is not None:
            return f"The race starts in {self.until(room.next_race_at)}, with a pacer if nobody comes."
        if room.next_race_at is not None:
            return f"Next race in {self.until(room.next_race_at)}, or as soon as everyone is ready."
        return ""

    def until(self, due: int) -> str:
        return duration(math.ceil((due - self.client.now()) / 1000))

    async def recall_chat(self) -> None:
        with suppress(DemonraceError):
            for line in await self.race.chat_history():
                self.log.chat(line)

    async def rename(self, name: str) -> None:
        await self.race.rename(name)
        self._identity.save(name=self.client.name)

    def save_misses(self) -> None:
        race, misses = self._misses
        if misses.clear_at > self.client.now():
            self._identity.save_misses(race, astuple(misses))

    def take(self, event: Event) -> None:
        self.reviewing |= self.race.room.phase != Phase.LOBBY
        match event:
            case Room():
                if event.race != self._race:
                    self._race, self._names, self.lingering = event.race, {}, False
                    self.log.forget_race()
                self._names |= _names_in(event)
                self._note_host(event.host)
            case Moved(status=Status.STUCK):
                rivals = (seat for seat in self.race.room.players if seat.player != event.player)
                self.lingering = all(
                    seat.status != Status.RACING or seat.kind == Kind.GHOST for seat in rivals
                )
            case Results():
                self.results = event
            case Chat():
                self.log.chat(event)
            case ChatDeleted():
                self.log.delete_chat(event)
            case Notice():
                self.notices.append(isolated(event.text))
                self.log.note(Text(f"Notice: {isolated(event.text)}", GOLD))
            case Finished():
                name, cleared = isolated(self._names.get(event.player, "Someone")), event.status == Status.WON
                figure = f"in {clock(event.time_ms)}" if cleared else f"on {event.score}"
                words = f"{name} {status_word(event.status)} {figure}"
                self.log.note(Text(words, GREEN if cleared else GREY), of_race=True)

    def _note_host(self, host: str | None) -> None:
        if host is not None and host != self._host:
            name = isolated(self._names.get(host, "A spectator"))
            who = "You are" if host == self.client.player else f"{name} is"
            self.log.note(Text(f"{who} now the host.", GOLD))
        self._host = host


def hosts(room: Room) -> list[str | None]:
    """Every organiser of a club may do what its host can."""
    return [room.host, *(room.club.organisers if room.club else ())]


def _names_in(room: Room) -> dict[str, str]:
    return {seat.player: full_name(seat) for seat in room.players}


async def find_open_race(client: Client, link: str) -> OpenRace:
    """Fetch the open race that a link names, or today's daily deal. This spends no attempt."""
    if race_id := open_race_in(link):
        return await client.open_standings(race_id)
    return (await client.daily(daily_in(link) or None)).today


async def look_up(plan: Plan) -> None:
    """Raise the reason if the plan's room or open race cannot be found."""
    if not ghost_in(plan.room):
        async with connect(plan.socket, name=_NO_NAME, reconnect_for=0) as client:
            await (find_open_race(client, plan.room) if plan.is_open_race else client.preview(plan.room))


@asynccontextmanager
async def identified(plan: Plan, identity: Identity) -> AsyncIterator[Client]:
    """Connect as the player that we are on the plan's server."""
    socket, name = plan.socket, plan.name or _NO_NAME
    async with AsyncExitStack() as stack:
        token = identity.token(socket)
        try:
            client = await stack.enter_async_context(connect(socket, name=name, token=token))
        except Refused as refusal:
            if refusal.code == ErrorCode.TOKEN_REVOKED:
                identity.save({socket: ""})
            if token is None or refusal.code != ErrorCode.BAD_MESSAGE:
                raise
            client = await stack.enter_async_context(connect(socket, name=name))
            identity.trouble = "The server refused your saved token, so you are a new player there."
        # A token that we already had is not saved again, since an identity link may have replaced it by now.
        identity.save(
            {} if client.token == token else {socket: client.token}, name=client.name if plan.name else ""
        )
        yield client


async def enter(client: Client, plan: Plan) -> Race:
    if ghost := ghost_in(plan.room):
        return await client.create(key=plan.key, ghost=ghost, password=plan.password)
    if plan.room:
        return await client.join(plan.room, password=plan.password)
    if plan.quick:
        return await client.quick_race(plan.game)
    return await client.create(key=plan.key, game=plan.game, pacers=plan.pacers, password=plan.password)


@asynccontextmanager
async def seated(
    client: Client, race: Race, plan: Plan, identity: Identity
) -> AsyncIterator[TerminalSession]:
    """Remember a seat that has just been taken, and give up the one in the last room."""
    last_room = identity.room if identity.server == plan.socket else ""
    open_race = race.room.open_race
    room = open_race_path(open_race.id) if open_race else race.code
    identity.save(server=plan.socket, room=room)
    if race.room.club:
        identity.note_club(race.room.club.name)
    if last_room not in ("", room) and not open_race_in(last_room):
        with suppress(Refused):
            if (await client.vacate(last_room)).racing:
                identity.trouble = (
                    f"Your race in room {plain(last_room)} is still running, and keeps your seat."
                )
    if plan.alone:
        await race.start()
    session = TerminalSession(client, race, identity)
    try:
        yield session
    finally:
        session.save_misses()
