"""The way in: connect to a server, then create or join a room."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Literal

from demonrace.protocol import (
    CloseRace,
    Club,
    ClubChoice,
    Create,
    CreateOpenRace,
    Daily,
    Enter,
    Erase,
    Findings,
    GameFigures,
    GetDaily,
    GetDirectory,
    GetFigures,
    GetHistory,
    GetLeaderboard,
    GetMyData,
    GetOpenRaces,
    GetOpenStandings,
    GetPreview,
    GetRecap,
    GetReplay,
    Hello,
    History,
    Join,
    Leaderboard,
    Limits,
    ListedRace,
    Listing,
    MyData,
    OpenRace,
    Ping,
    Preview,
    QuickRace,
    Reason,
    Recap,
    Record,
    ReplaceToken,
    Replay,
    Vacate,
    links,
)

from .address import Address
from .clubs import past_races, read_club, read_leaderboard
from .errors import Refused
from .events import Event
from .race import Race
from .records import fetch_record, record_id
from .review import Practice, begin_practice, read_review
from .session import Session
from .settings import settings_change


@asynccontextmanager
async def connect(
    address: str,
    *,
    name: str,
    token: str | None = None,
    kind: Literal["human", "bot"] | None = None,
    onlooker: bool = False,
    timeout: float | None = None,
    reconnect_for: float | None = None,
) -> AsyncIterator["Client"]:
    """Connect as `name` and, with the `token` of an earlier client, as that same player.

    `address` is a ws(s) or http(s) URL, `host:port` or any link to the server. The first attempt raises
    Disconnected or Refused if it fails. From then on the client reconnects by itself. Leaving the block
    closes the connection but keeps the seat. An `onlooker` is a further screen of the token's owner: it
    watches and chats, and takes over no seat.

    A request that takes over `timeout` seconds raises TimedOut; waiting for a race or its results is no
    request. After `reconnect_for` seconds offline the client gives up, and raises Disconnected. With None,
    neither has a limit.
    """
    if timeout is not None and not timeout > 0:
        raise ValueError(f"`timeout` must be a number of seconds above 0, or None, not {timeout}.")
    if reconnect_for is not None and not reconnect_for >= 0:
        raise ValueError(f"`reconnect_for` must be 0 or more seconds, or None, not {reconnect_for}.")
    hello = Hello(name=name, token=token, kind=kind, onlooker=onlooker or None)
    session = Session(Address.parse(address), hello, timeout, reconnect_for)
    await session.open()
    try:
        yield Client(session)
    finally:
        await session.close()


class Client:
    """A player on a server, in one room at most. Get one from `connect`."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._entering = asyncio.Lock()

    def __repr__(self) -> str:
        return f"<Client {self.name!r} at {self._session.address.socket}>"

    @property
    def player(self) -> str:
        """Our public id, as rooms and results show it."""
        return self._session.welcome.player

    @property
    def name(self) -> str:
        """Our name, as the server took it."""
        return self._session.welcome.name

    @property
    def token(self) -> str:
        """The secret that makes a later client this same player."""
        return self._session.welcome.token

    @property
    def limits(self) -> Limits:
        """What the server lets one client send."""
        return self._session.welcome.limits

    @property
    def games(self) -> list[str]:
        """The games that the server offers."""
        return list(self._session.welcome.games)

    @property
    def needs_key(self) -> bool:
        """Whether `create` takes the operator's key on this server."""
        return self._session.welcome.needs_key

    @property
    def may_found(self) -> bool:
        """Whether players may found clubs on this server."""
        return self._session.welcome.may_found

    @property
    def has_daily(self) -> bool:
        """Whether this server has a daily deal."""
        return self._session.welcome.has_daily

    @property
    def online(self) -> bool:
        """False while the client is reconnecting, and once it is closed."""
        return self._session.online

    def now(self) -> int:
        """Give the server's time in milliseconds since the epoch, whatever the local clock says."""
        return self._session.clock.now()

    async def create(self, *, watch: bool = False, key: str | None = None, **settings: object) -> Race:
        """Make a room and host it, leaving any other. A lost answer raises: it is never sent twice.

        `key` goes only to a server that asks for one. The setting `ghost` may be a "beat my time" link.
        """
        key = key if self.needs_key else None
        return await self._create(Create(settings=settings_change(settings), watch=watch or None, key=key))

    async def found_club(
        self,
        name: str,
        *,
        title: str | None = None,
        public: bool = False,
        watch: bool = False,
        key: str | None = None,
        **settings: object,
    ) -> Race:
        """Found a club and enter it as its first organiser. In all else it is like `create`."""
        club = ClubChoice(name=name, title=title, public=public or None)
        key = key if self._session.welcome.club_needs_key else None
        return await self._create(
            Create(club=club, settings=settings_change(settings), watch=watch or None, key=key)
        )

    async def join(self, code: str, *, watch: bool = False, password: str | None = None) -> Race:
        """Enter a room by its code or invitation link, leaving any other. `password` is kept for resuming."""
        async with self._entering:
            await self._session.ask_with_retries(Join(code=code, watch=watch or None, password=password))
            return self._race()

    async def quick_race(self, game: str | None = None) -> Race:
        """Be seated with whoever else has asked for a game, leaving any other room. It starts by itself."""
        async with self._entering:
            await self._session.ask_with_retries(QuickRace(game=game))
            return self._race()

    async def preview(self, code: str) -> Preview:
        """Fetch what can be told of a room from outside, and whether we have a place there."""
        return await self._session.ask_with_retries(GetPreview(code=code))

    async def vacate(self, code: str) -> Preview:
        """Give up our place in a room where we are offline, unless we are still racing there."""
        return await self._session.ask_with_retries(Vacate(code=code))

    def events(self) -> AsyncIterator[Event]:
        """Give each Notice, Offline and Online from this call on, in a room or outside one."""
        return self._session.listeners.add()

    async def ping(self) -> float:
        """Give the seconds that the server takes to answer. It also refines `now()`."""
        began = time.monotonic()
        await self._session.ask_with_retries(Ping())
        return time.monotonic() - began

    async def directory(self) -> list[Listing]:
        """Fetch the public clubs, the busiest first."""
        return (await self._session.ask_with_retries(GetDirectory())).rooms

    async def club(self, name: str, season: int | None = None) -> Club:
        """Fetch a club by its name or link, with the whole table of the running season or another.

        It waits some seconds for a table that is being worked out, and then gives it with `updating` set.
        """
        return await read_club(self._session, name, season)

    async def leaderboard(self, club: str, game: str | None = None) -> Leaderboard:
        """Fetch a club's best players, at its own game or another."""
        return await read_leaderboard(self._session, GetLeaderboard(game=game, club=club))

    def past_races(
        self, club: str, before: int | None = None, *, after: int | None = None
    ) -> AsyncIterator[ListedRace]:
        """Give a club's finished races, the newest first: all, or those numbered below `before`.

        With `after`, they are those numbered above it, the oldest first.
        """
        return past_races(self._session, club, before, after)

    def race_link(self, race: ListedRace) -> str:
        """Give the link to a past race's replay or, for an open race, to its page."""
        return self._session.address.link(race.link)

    async def open_race(
        self,
        closes_in_s: int,
        *,
        game: str | None = None,
        title: str | None = None,
        undo: Literal["safe", "free"] | None = None,
        time_limit_s: int | None = None,
        countdown_s: int | None = None,
        club: str | None = None,
        key: str | None = None,
    ) -> OpenRace:
        """Open a race for entrants to play when they like. A lost answer raises: it is never sent twice."""
        request = CreateOpenRace(
            closes_in_s=closes_in_s,
            game=game,
            title=title,
            undo=undo,
            time_limit_s=time_limit_s,
            countdown_s=countdown_s,
            club=club,
            key=key if self.needs_key else None,
        )
        return await self._session.ask_once(request)

    async def enter(self, id: str) -> Race:
        """Begin or resume our one run of an open race, by its id or link, leaving any other room."""
        async with self._entering:
            await self._session.ask_with_retries(Enter(id=_open_race_id(id)))
            return self._race()

    async def close_race(self, id: str) -> OpenRace:
        """Close an open race that we opened."""
        return await self._session.ask_with_retries(CloseRace(id=_open_race_id(id)))

    async def open_standings(self, id: str, offset: int = 0, *, clubs: Sequence[str] = ()) -> OpenRace:
        """Fetch an open race, with 50 rows from `offset` on, our own entry, and our place in `clubs`."""
        request = GetOpenStandings(id=_open_race_id(id), offset=offset or None, clubs=list(clubs) or None)
        return await self._session.ask_with_retries(request)

    async def open_races(self, club: str | None = None) -> list[OpenRace]:
        """Fetch the latest open races that we opened or entered, or those of a club."""
        return (await self._session.ask_with_retries(GetOpenRaces(club=club))).races

    async def daily(self, game: str | None = None, earlier: int = 0) -> Daily:
        """Fetch today's daily deal of a game, our streak, and up to 30 `earlier` days."""
        return await self._session.ask_with_retries(GetDaily(game=game, earlier=earlier or None))

    def open_race_link(self, id: str) -> str:
        """Give the link to an open race's page."""
        return self._session.address.link(links.open_race_path(_open_race_id(id)))

    async def history(self) -> History:
        """Fetch our latest races, and our best time in each game."""
        return await self._session.ask_with_retries(GetHistory())

    async def figures(self) -> list[GameFigures]:
        """Fetch our races, wins and times in each game that we have raced, in all and by month."""
        return (await self._session.ask_with_retries(GetFigures())).games

    async def replace_token(self) -> str:
        """Give a new token for this same player, and go on with it. The old one no longer works."""
        await self._session.ask_with_retries(ReplaceToken())
        # The server answers this only once the new token is in place.
        await self.ping()
        return self.token

    async def my_data(self) -> MyData:
        """Fetch all that the server holds about us, and what `erase` would do to our clubs."""
        return await self._session.ask_with_retries(GetMyData())

    async def erase(self) -> None:
        """Delete our name, chat, history, stats and memberships, for good. The client is then closed."""
        try:
            await self._session.ask_with_retries(Erase())
        except Refused as refusal:
            # The answer was lost, and the next connection has found the player gone.
            if refusal.reason != Reason.PLAYER_ERASED:
                raise

    async def recap(self, id: str) -> Recap:
        """Fetch a finished race in outline, by its `Results.id` or a link to it."""
        return await self._session.ask_with_retries(GetRecap(id=record_id(id)))

    async def replay(self, id: str, player: str) -> Replay:
        """Fetch the boards of one run in a finished race. The player "solver" gives a winning line."""
        return await self._session.ask_with_retries(GetReplay(id=record_id(id), player=player))

    async def review(
        self, id: str, player: str | None = None, *, progress: Callable[[int], object] | None = None
    ) -> Findings:
        """Fetch the review of our run in a finished race, or of `player`'s.

        It waits while the server works that out, and calls `progress` with the percentage that is done.
        """
        return await read_review(self._session, record_id(id), player, progress)

    async def practise(self, id: str, player: str | None = None, *, seq: int = 0) -> Practice:
        """Play a finished race's deal again, for nothing: afresh, or after `seq` moves of a run in it."""
        return await begin_practice(self._session, record_id(id), player, seq)

    async def record(self, id: str) -> Record:
        """Fetch a finished race's record, with every move, over HTTP. A failure is raised, not retried."""
        url = self._session.address.link(links.record_path(record_id(id)))
        async with self._session.in_time():
            return await asyncio.to_thread(fetch_record, url)

    def replay_link(self, id: str) -> str:
        """Give the link that plays a finished race in a browser."""
        return self._session.address.link(links.replay_path(record_id(id)))

    def ghost_link(self, id: str, player: str | None = None) -> str:
        """Give the "beat my time" link for a won run in a finished race: ours, or `player`'s."""
        player = player or self._session.welcome.person or self.player
        return self._session.address.link(links.ghost_path(record_id(id), player))

    async def _create(self, request: Create) -> Race:
        async with self._entering:
            await self._session.ask_once(request)
            return self._race()

    def _race(self) -> Race:
        assert self._session.membership is not None
        return Race(self._session, self._session.membership)


def _open_race_id(id_or_link: str) -> str:
    return links.open_race_in(id_or_link) or id_or_link.strip()
