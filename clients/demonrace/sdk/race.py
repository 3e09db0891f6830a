"""The handle on a room and the races run in it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable

from msgspec import UNSET, UnsetType

from demonrace.protocol import (
    AnyRequest,
    Assign,
    Board,
    Chat,
    ChatLine,
    Configure,
    DeleteChat,
    DrawTeams,
    End,
    ErrorCode,
    GetChatHistory,
    GetLeaderboard,
    GetPeople,
    Kick,
    Leaderboard,
    Leave,
    ListedRace,
    Mute,
    People,
    Phase,
    Player,
    Promote,
    Readmit,
    Ready,
    Rename,
    Resign,
    Results,
    Room,
    Say,
    Start,
    Status,
    Sync,
)

from .clubs import past_races, read_leaderboard
from .errors import DemonraceError, Refused, ResultsMissed
from .events import Event
from .following import follow
from .membership import Membership
from .moves import Moves
from .organiser import Organiser
from .session import InDoubt, Session
from .settings import settings_change
from .settling import settle
from .view import copy_board, sits_out


class Race:
    """Our place in a room, through every race and rematch. Get one from `Client.create` or `Client.join`.

    While the client is offline a request waits. One that is cancelled or times out after it was sent may
    still take effect.
    """

    def __init__(self, session: Session, membership: Membership) -> None:
        self._session = session
        self._membership = membership
        self._view = membership.view
        self._moves = Moves(session, membership)
        # The board that the body of a `boards()` loop is deciding on.
        self._offered: Board | None = None
        # The race that `boards()` ran, until its results are collected or we ask for the next.
        self._played: int | None = None
        # The race that we said we are ready for, which the server forgets when a setting changes.
        self._ready_for: int | None = None

    def __repr__(self) -> str:
        return f"<Race {self.code}: {self.room.phase}>"

    @property
    def code(self) -> str:
        """The code that others join by."""
        return self.room.code

    @property
    def link(self) -> str:
        """The invitation link, at the address that we connected to."""
        return self._session.address.invitation(self.code)

    @property
    def room(self) -> Room:
        """The room, with the latest scores and finishes."""
        return self._view.room

    @property
    def me(self) -> Player | None:
        """Our entry in `room.players`. A spectator has none."""
        return self._view.me

    @property
    def board(self) -> Board | None:
        """A copy of our whole board in the running race or, in the lobby, the last. None until dealt."""
        board = self._view.board
        return board and copy_board(board)

    @property
    def last_results(self) -> Results | None:
        """The latest results that we have, without waiting. Joining in the lobby brings the last race's."""
        results = self._view.results
        return results[max(results)] if results else None

    @property
    def sitting_out(self) -> bool:
        """Whether a knockout is under way that we are out of, or came too late for."""
        return (me := self.me) is not None and sits_out(self.room, me.player)

    @property
    def organiser(self) -> Organiser:
        """What an organiser can do, if this room is a club."""
        return Organiser(self._session, self._membership)

    def events(self) -> AsyncIterator[Event]:
        """Give all that happens from this call on. `room` and `board` already show an event when it comes."""
        return self._membership.listeners.add()

    def boards(self) -> AsyncIterator[Board]:
        """Give our board at the start and after each `play` or other change, until our race is over.

        In the lobby, or having come too late for the running race, it waits for the next one. After
        `ready()` it keeps us ready meanwhile, even if the host changes a setting. It also waits out a
        handicap. While we are `sitting_out` it gives no board, and ends with the running or next race.
        """
        return self._boards(self._our_race())

    def follow(self, player: str) -> AsyncGenerator[Board, None]:
        """Give another racer's whole board, now and after each of their moves, until their race is over.

        After a lost connection it goes on from the board as it then stands. Leaving the loop unfollows,
        and a newer `follow` ends this one. These boards never show in `board`, `boards()` or `events()`.
        """
        return follow(self._session, self._membership, player)

    async def leaderboard(self, game: str | None = None) -> Leaderboard:
        """Fetch this club's best players, at its own game or another."""
        return await read_leaderboard(self._session, GetLeaderboard(game=game), self._membership)

    def past_races(self, before: int | None = None) -> AsyncIterator[ListedRace]:
        """Give this room's finished races, the newest first: all, or those numbered below `before`."""
        return past_races(self._session, None, before, None, self._membership)

    async def results(self) -> Results:
        """Wait for the results of the race that `boards()` just ran, or else of the running one.

        In the lobby they are the last race's, or the coming one's if there was none or we are ready. When
        they come, `room.match` has taken them in.
        """
        view, me, room = self._view, self.me, self.room
        coming = room.phase == Phase.LOBBY and (room.race == 0 or (me is not None and me.ready))
        race, rewinds = self._played or room.race + coming, view.rewinds
        if self._played is None or self._played <= room.race:
            await self._membership.until(
                lambda: race in view.results or view.missed_results(race) or view.rewinds != rewinds
            )
        await self._membership.until(self._match_is_current)
        if self._played == race:
            self._played = None
        if race not in view.results:
            raise ResultsMissed(f"The results of race {race} were lost while this client was out of touch.")
        return view.results[race]

    async def play(self, move: str) -> Board:
        """Play a move exactly once, and give the board after it. An illegal one raises Refused.

        If the board that the move was meant for is gone, because our race ended or the server lost
        moves, the move is not played. The board comes back as it stands, and its `seq` shows that.
        """
        offered, self._offered = self._offered, None
        return await self._moves.play(move, offered)

    def send(self, move: str) -> asyncio.Future[Board]:
        """Send a move now, behind any that are unanswered. The future gives what `play` would.

        If a move is refused, those that were already sent behind it are not played.
        """
        return self._moves.send(move)

    def bank(self) -> asyncio.Future[list[Board]]:
        """Bank every card that can go, in one request, and give the board after each.

        It is sent as `send` sends. With no card to bank it raises Refused. The boards within a run whose
        answer was lost are left out.
        """
        return self._moves.bank()

    async def resign(self) -> None:
        """Give up the running race and stay in the room. It does nothing if our race has just ended."""
        race = self._offered.race if self._offered else self.room.race
        if race and self._view.is_over_for_me(race):
            return
        try:
            await self._settle(Resign(), lambda: self._view.is_over_for_me(race))
        except Refused as refusal:
            if refusal.code != ErrorCode.WRONG_PHASE or self._view.board is None:
                raise
            await self.sync()

    async def ready(self, ready: bool = True) -> None:
        """Say whether we are ready.

        The countdown starts when all who are online are ready: two or more, or even one in a club that
        starts its own races.
        """
        race = self.room.race
        self._ready_for = self._our_race() if ready else None
        if ready and self.room.phase == Phase.LOBBY:
            self._played = None
        await self._settle(Ready(ready=ready), lambda: self.room.race > race)

    async def start(self) -> None:
        """Start without waiting for anyone: as the host or, from `room.others_start_at` on, if ready."""
        race = self.room.race
        await self._settle(Start(), lambda: self.room.race > race)
        self._played = None

    async def end(self) -> None:
        """As the host, end the race now."""
        race = self.room.race
        await self._settle(End(), lambda: self._view.is_over(race))

    async def configure(self, **settings: object) -> None:
        """As the host, change settings. If that changes the race, it clears everyone's `ready`.

        `ghost` may be a link. During a race only `locked`, `password` and `chat` can change.
        """
        await self._session.ask_with_retries(Configure(settings=settings_change(settings)), self._membership)

    async def assign(
        self, player: str, *, team: str | UnsetType | None = UNSET, handicap_s: int | UnsetType | None = UNSET
    ) -> None:
        """As the host, give a player a team or a handicap. None clears one, and one left out stays."""
        request = Assign(player=player, team=team, handicap_s=handicap_s)
        await self._session.ask_with_retries(request, self._membership)

    async def draw_teams(self, teams: int) -> None:
        """As the host, put all the players in 2 to 8 even teams or, with 0, in none."""
        await self._session.ask_with_retries(DrawTeams(teams=teams), self._membership)

    async def kick(self, player: str) -> None:
        """As the host, put the player or spectator with this id out of the room, until `readmit`."""

        def is_unlisted() -> bool:
            return all(seat.player != player for seat in self.room.players)

        if is_unlisted():
            await self._change_removed(Kick(player=player))
        else:
            await self._settle(Kick(player=player), is_unlisted)

    async def readmit(self, player: str) -> None:
        """As the host, let someone who was put out join again."""
        await self._change_removed(Readmit(player=player))

    async def mute(self, player: str, muted: bool = True) -> None:
        """As the host, keep a player or a spectator from chatting, or let them chat again."""
        await self._session.ask_with_retries(Mute(player=player, muted=muted), self._membership)

    async def people(self) -> People:
        """As the host, fetch the spectators, and those who were put out."""
        return await self._session.ask_with_retries(GetPeople(), self._membership)

    async def rename(self, name: str) -> None:
        """Change our name, here and in the rooms that we enter later. It is refused during our race."""
        await self._session.ask_with_retries(Rename(name=name), self._membership)

    async def promote(self, player: str) -> None:
        """As the host, hand that role to the player or spectator with this id, who must be online."""
        await self._settle(Promote(player=player), lambda: self.room.host == player)

    async def chat(self, text: str) -> None:
        """Send a line to the room. A lost answer raises: it is never sent twice."""
        await self._session.ask_once(Say(text=text), self._membership)

    async def chat_history(self) -> list[ChatLine]:
        """Fetch the room's last 100 lines of chat, the oldest first."""
        answer = await self._session.ask_with_retries(GetChatHistory(), self._membership)
        return answer.lines

    async def delete_chat(self, line: Chat | ChatLine) -> None:
        """As the host, delete a line for everyone. A lost answer raises."""
        await self._session.ask_once(DeleteChat(player=line.player, at=line.at), self._membership)

    async def sync(self) -> None:
        """Fetch the room and our board again."""
        await self._session.ask_with_retries(Sync(), self._membership)

    async def leave(self) -> None:
        """Leave the room, which resigns a running race. The client can then enter another."""
        try:
            await self._session.ask_with_retries(Leave(), self._membership)
        except DemonraceError:
            if self._membership.ended is None:
                raise

    def _our_race(self) -> int:
        """The number of the running race if we are in it or are sitting out, or else of the next."""
        me, room = self.me, self.room
        if room.open_race:
            return room.race
        too_late = room.phase == Phase.RACING and me is not None and me.status == Status.WAITING
        return room.race + (room.phase == Phase.LOBBY or (too_late and not self.sitting_out))

    def _match_is_current(self) -> bool:
        no_more_news = self._membership.ended is not None
        return self.room.match is None or not self._view.room_is_behind or no_more_news

    def _ready_has_lapsed(self) -> bool:
        me, room = self.me, self.room
        wanted = room.phase == Phase.LOBBY and self._ready_for == room.race + 1
        return wanted and me is not None and not me.ready

    async def _stay_ready_until(self, condition: Callable[[], bool]) -> None:
        while True:
            await self._membership.until(lambda: condition() or self._ready_has_lapsed())
            if condition():
                return
            try:
                await settle(self._session, self._membership, Ready(), lambda: not self._ready_has_lapsed())
            except DemonraceError:
                if not self._membership.ended_by_us:
                    raise

    async def _boards(self, race: int) -> AsyncIterator[Board]:
        view, membership, rewinds = self._view, self._membership, self._view.rewinds
        given: tuple[Board | None, int] | None = None

        def is_over() -> bool:
            return (
                membership.watching
                or membership.ended_by_us
                or view.is_over_for_me(race)
                or view.rewinds != rewinds
            )

        def has_new_board() -> bool:
            board = view.board
            return board is not None and board.race == race and given != (board, self._moves.attempts)

        while True:
            await self._stay_ready_until(lambda: is_over() or (has_new_board() and not self._moves.busy))
            if not membership.watching and view.room.race >= race:
                self._played = race
            if is_over():
                return
            membership.check()
            board = view.board
            assert board is not None
            given, self._offered = (board, self._moves.attempts), board
            try:
                yield copy_board(board)
            finally:
                if self._offered is board:
                    self._offered = None

    async def _change_removed(self, request: Kick | Readmit) -> None:
        """The room does not show whether one of these landed, so a lost answer is looked up."""
        async with self._session.in_time():
            while True:
                try:
                    await self._session.ask(request, self._membership)
                    return
                except InDoubt:
                    removed = any(person.player == request.player for person in (await self.people()).removed)
                    if removed == isinstance(request, Kick):
                        return

    async def _settle(self, request: AnyRequest, is_settled: Callable[[], bool]) -> None:
        async with self._session.in_time():
            await settle(self._session, self._membership, request, is_settled)
