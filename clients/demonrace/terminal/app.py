"""The application: it is in one room at a time, and shows the page that the room calls for."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from rich.traceback import Traceback
from textual import events, on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, Label

from demonrace.protocol import Board, CloseCode, ErrorCode, Phase
from demonrace.protocol.text import isolated, plain
from demonrace.sdk import Client, DemonraceError, Disconnected, Online, Refused
from demonrace.sdk.address import Address

from .dialogs import Confirm, Menu, Prompt
from .games import title
from .home import Home
from .identity import Identity
from .keyboards import as_qwerty
from .lobby import LobbyPage
from .open_race import OpenRacePage
from .open_race_words import listed
from .page import Page
from .palette import THEME
from .race import RacePage
from .replace_link import QUESTION, replace_link
from .results import ResultsPage
from .scores_dialog import Scores
from .session import Plan, TerminalSession, enter, find_open_race, identified, look_up, seated
from .stats import stats_tabs
from .words import explain

LOCAL_SERVER = "127.0.0.1:8765"
_LEAVE_S = 2
_NOT_LEFT = "The server did not answer, so you may still have your seat. Join to return to it."
_NO_OPEN_RACES = "You have opened or entered none. To play in one, paste its link as the room."
_SHUT_OUT = (CloseCode.KICKED, ErrorCode.BANNED, ErrorCode.NO_SUCH_ROOM)


class Terminal(App[None]):
    """With no `room` it returns to the identity's last one, unless `server` is another server."""

    TITLE = "Demonrace"
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("pageup", "log", priority=True),
    ]

    def __init__(
        self,
        identity: Identity,
        *,
        room: str | None = None,
        server: str | None = None,
        name: str | None = None,
        password: str | None = None,
        key: str | None = None,
    ) -> None:
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name
        self.animation_level = "none"
        self._identity = identity
        self._password, self._key = password, key
        server = server or identity.server or LOCAL_SERVER
        last = identity.room if _socket(server) == identity.server else ""
        self._first = Plan(name or identity.name, server, room or last)
        self._returning = not room
        self._small = Label("Demonrace needs 80 columns and 24 rows.", id="small")
        self._pages: dict[type[Page], Page] = {}
        self._moment: object = None
        self._called_to = 0
        self._session_lock = asyncio.Lock()
        self.session: TerminalSession | None = None
        self.page: Page | None = None

    def compose(self) -> ComposeResult:
        self._home = Home(self._first)
        yield self._home
        yield self._small

    def on_mount(self) -> None:
        self._home.open()
        self._home.tell(self._identity.trouble)
        if self._first.room and (self._first.name or self._returning):
            self._on_chosen(Home.Chosen(self._first))
        elif self._first.room:
            self.run_worker(self._look_up(), group="session")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded and not isinstance(self.focused, Input):
            event = as_qwerty(event)
        await super().on_event(event)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "log" or (self.page is not None and len(self.screen_stack) == 1)

    def action_log(self) -> None:
        if self.page is not None:
            self.page.show_log()

    async def _look_up(self) -> None:
        """Say that a room is not there before a name is typed for it."""
        try:
            await look_up(self._first)
        except DemonraceError as fault:
            self._home.tell(_explained(fault))

    def on_resize(self) -> None:
        self.call_later(lambda: self._small.set_class(self.size.width < 80 or self.size.height < 24, "shown"))

    @on(Home.Chosen)
    def _on_chosen(self, chosen: Home.Chosen) -> None:
        self._start_session(replace(chosen.plan, password=self._password, key=self._key))

    @on(Home.Asked)
    def _on_asked(self, asked: Home.Asked) -> None:
        if asked.what == "open_races":
            self.run_worker(self._list_open_races(asked.plan), group="session", exclusive=True)
        elif asked.what == "clubs":
            self.run_worker(self._list_clubs(asked.plan), group="session", exclusive=True)
        elif asked.what == "replace":
            self.run_worker(self._replace_link(asked.plan), group="session", exclusive=True)
        elif len(self.screen_stack) == 1:
            self.push_screen(Scores(stats_tabs(asked.plan, self._identity)))

    async def _replace_link(self, plan: Plan) -> None:
        identity = self._identity
        try:
            if (token := identity.token(plan.socket)) is None:
                self._home.tell("You have no identity on that server yet.")
            elif await self.push_screen_wait(Confirm(QUESTION, "Replace")):
                link = await replace_link(identity, Address.parse(plan.server), token)
                done = "Your link is replaced. Run demonrace identity show for the new one."
                unsaved = f"{identity.trouble} Copy your new link now: {link.text()}"
                self._home.tell(unsaved if identity.trouble else done, alarm=bool(identity.trouble))
        except DemonraceError as fault:
            self._home.tell(_explained(fault))

    async def _list_open_races(self, plan: Plan) -> None:
        self._home.tell("Connecting…", alarm=False)
        try:
            async with identified(plan, self._identity) as client:
                races = await client.open_races()
        except DemonraceError as fault:
            self._home.tell(_explained(fault))
            return
        self._home.tell("" if races else _NO_OPEN_RACES, alarm=False)
        menu = Menu("Your open races", [listed(race) for race in races])
        if races and (index := await self.push_screen_wait(menu)) is not None:
            self._start_session(replace(plan, room=client.open_race_link(races[index].id)))

    async def _list_clubs(self, plan: Plan) -> None:
        self._home.tell("Connecting…", alarm=False)
        try:
            async with identified(plan, self._identity) as client:
                clubs = await client.directory()
        except DemonraceError as fault:
            self._home.tell(_explained(fault))
            return
        self._home.tell("" if clubs else "This server lists no clubs.", alarm=False)
        rows = [f"{isolated(club.title)}: {title(club.game)}, {club.online} here" for club in clubs]
        if clubs and (index := await self.push_screen_wait(Menu("Public clubs", rows))) is not None:
            self._start_session(replace(plan, room=clubs[index].code))

    @on(Page.RaceAgain)
    def _race_again(self) -> None:
        if session := self.session:
            game = session.race.room.settings.game
            self._start_session(Plan(session.client.name, self._identity.server, game=game, quick=True))

    def _start_session(self, plan: Plan) -> None:
        self.run_worker(self._run_session(plan), group="session", exclusive=True)

    @on(Page.Left)
    def _leave(self) -> None:
        async def leave(session: TerminalSession) -> None:
            try:
                async with asyncio.timeout(_LEAVE_S):
                    await session.race.leave()
                self._identity.save(room="")
            except TimeoutError:
                self.workers.cancel_group(self, "session")
                async with self._session_lock:
                    self._show_home(_NOT_LEFT, session.link)

        if self.session is not None:
            self.run_worker(leave(self.session))

    async def _run_session(self, plan: Plan) -> None:
        async with self._session_lock:
            self._home.tell("Connecting…", alarm=False)
            reason, room, code = "", "", ""
            try:
                async with identified(plan, self._identity) as client:
                    if plan.socket != _socket(plan.server):
                        self._home.name_server(plan.socket)
                    if plan.is_open_race:
                        await self._show_open_race(client, plan)
                    else:
                        async with seated(client, await enter(client, plan), plan, self._identity) as session:
                            plan = Plan(plan.name, plan.server, session.link)
                            await self._follow(session)
            except DemonraceError as fault:
                reason, room = _explained(fault), plan.room
                code = fault.code if isinstance(fault, Refused) else ""
                if (
                    self.session and self.session.notices
                ):  # It may say why, as when the operator closes the room.
                    reason = f"{reason} Notice: {self.session.notices[-1]}"
                if isinstance(fault, Refused | Disconnected) and fault.code in _SHUT_OUT:
                    if self._identity.room and plan.room.endswith(self._identity.room):
                        self._identity.save(room="")
                    room = "" if self.session else room
            finally:
                if self.is_running and self.screen_stack:
                    self._show_home(f"{reason} {self._identity.trouble}".strip(), room)
                    if code in (ErrorCode.WRONG_PASSWORD, ErrorCode.WRONG_KEY):
                        self._ask_secret(plan, reason, is_key=code == ErrorCode.WRONG_KEY)

    async def _show_open_race(self, client: Client, plan: Plan) -> None:
        """Go between an open race's page and our run, until the player goes back."""
        page = OpenRacePage(client, await find_open_race(client, plan.room), self._identity.clubs)
        await self.screen_stack[0].mount(page)
        # Someone who quit in the middle of a run has no time to lose.
        resume, trouble = plan.room == self._identity.room and page.run_has_begun, ""
        try:
            while True:
                await page.load()
                if not page.run_has_begun and self._identity.room.endswith(page.race.id):
                    self._identity.save(room="")
                self._close_room()
                self._home.display = False
                if not resume and not await page.wants_to_play(trouble or self._identity.trouble):
                    return
                resume, trouble = False, await self._play_run(client, page, plan)
        finally:
            page.display = False
            page.remove()

    async def _play_run(self, client: Client, page: OpenRacePage, plan: Plan) -> str:
        """Give the reason if the run was refused or broken off."""
        try:
            async with seated(client, await client.enter(page.race.id), plan, self._identity) as session:
                page.display = False
                await self._follow(session)
        except Refused as refusal:
            # The room of a run that ended while we were offline is gone, and the page has the result.
            return "" if refusal.code == ErrorCode.NO_SUCH_ROOM else explain(refusal)
        return ""

    def _ask_secret(self, plan: Plan, reason: str, *, is_key: bool) -> None:
        def typed(secret: str | None) -> None:
            if secret:
                self._start_session(replace(plan, key=secret) if is_key else replace(plan, password=secret))

        if is_key and plan.key:
            reason = "That is not this server's key."
        question = f"{plain(reason)}\n{'Key' if is_key else 'Password'}:"
        self.push_screen(Prompt(question, "", secret=True), typed)

    async def _follow(self, session: TerminalSession) -> None:
        events = session.race.events()
        pages: dict[type[Page], Page] = {kind: kind(session) for kind in (LobbyPage, RacePage, ResultsPage)}
        for page in pages.values():
            page.display = False
        self._pages = pages
        await self.screen_stack[0].mount_all(pages.values())
        self.session, self._called_to = session, session.race.room.race
        self.run_worker(self._recall_chat(session))
        self._show_page()
        if self.page is not None:
            self.page.tell(self._identity.trouble)
            self._identity.trouble = ""
        async for event in events:
            session.take(event)
            if isinstance(event, Online):
                self.run_worker(self._recall_chat(session))
            elif isinstance(event, Board) and event.seq == 0 and (me := session.race.me) and me.handicap_s:
                self.bell()
                if not isinstance(self.screen, Prompt):
                    self._close_dialogs()
            if session.race.room.open_race and session.results and not session.lingering:
                return
            self._show_page()

    async def _recall_chat(self, session: TerminalSession) -> None:
        await session.recall_chat()
        self._show_page()

    @on(Page.Changed)
    def _show_page(self) -> None:
        if (session := self.session) is None:
            return
        room = session.race.room
        if room.phase != Phase.LOBBY and room.race != self._called_to and not session.sitting_out:
            self._called_to = room.race
            self.bell()
        at_table = room.phase != Phase.LOBBY or session.lingering or room.open_race
        kind = RacePage if at_table else ResultsPage if session.reviewing else LobbyPage
        page = self._pages[kind]
        if (moment := (page, room.race, room.phase)) != self._moment:
            self._moment = moment
            # The rest of what is being typed into a prompt would be taken for moves.
            if not isinstance(self.screen, Prompt):
                self._close_dialogs()
            before, self.page = self.page, page
            (before or self._home).display = False
            page.display = True
            page.follow(before or page)
        page.redraw()

    def _close_room(self) -> None:
        self._close_dialogs()
        for page in self._pages.values():
            page.display = False
            page.remove()
        self._pages, self.page, self.session = {}, None, None

    def _show_home(self, reason: str, room: str) -> None:
        self._close_room()
        self._home.display = True
        self._home.tell(reason)
        self._home.open(room)

    def _fatal_error(self) -> None:
        # Textual's own report of a crash shows locals, and those hold tokens.
        self.panic(Traceback())

    def _close_dialogs(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()


def _socket(server: str) -> str | None:
    with suppress(DemonraceError):
        return Address.parse(server).socket
    return None


def _explained(fault: DemonraceError) -> str:
    if isinstance(fault, Disconnected) and fault.code == CloseCode.REPLACED:
        return (
            "You have joined this room in another window, so this one has stopped. Join to play here again."
        )
    if isinstance(fault, Disconnected) and fault.code is None:
        return f"{fault} Check the address, or start a server with: demonrace serve"
    return explain(fault)
