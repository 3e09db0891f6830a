"""What the pages of a room share: a feed, a line for notices, a line for chat and a bar of keys."""

from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from demonrace.protocol import Phase, Status
from demonrace.protocol.identity_links import holds_identity_link
from demonrace.protocol.text import plain
from demonrace.sdk import DemonraceError

from .dialogs import Choices, Confirm, Help, Menu, Prompt, Reader
from .match_menus import offer_match
from .palette import ALARM, BACKGROUND, GOLD, GREY, WHITE
from .people import list_people
from .scores_dialog import Scores, room_tabs
from .session import TerminalSession
from .text import whole_number
from .words import explain

_COUNT_S = 0.25


class Key(NamedTuple):
    """An entry in the bar of keys. `lit` marks the thing to do next."""

    key: str
    label: str
    action: str
    lit: bool = False


class Lines(Widget):
    """Text that is never read as markup, and is drawn again only when it changes."""

    text = Text()

    def show(self, *lines: Text) -> None:
        text = Text("\n").join(lines)
        if text != self.text:
            reshaped = self.styles.height is not None and self.styles.height.is_auto
            self.text = text
            self.refresh(layout=reshaped)

    def render(self) -> Text:
        return self.text


class Feed(Widget):
    """The latest lines that fit."""

    _lines: Sequence[Text] = ()

    def show(self, lines: Sequence[Text]) -> None:
        if list(lines) != self._lines:
            self._lines = list(lines)
            self.refresh()

    def render(self) -> Text:
        width, height = max(self.size.width, 1), max(self.size.height, 1)
        rows = [row for line in self._lines[-height:] for row in line.wrap(self.app.console, width)]
        return Text("\n").join(rows[-height:])


class KeyBar(Lines):
    """The keys that work now. Each can be clicked."""

    _keys: Sequence[tuple[int, str]] = ()

    def offer(self, keys: Sequence[Key]) -> None:
        text, self._keys = Text(), []
        for key in keys:
            lit = f"bold {BACKGROUND} on {GOLD}" if key.lit else ""
            text.append(f" {key.key} ", lit or f"bold {GOLD}").append(f"{key.label} ", lit or WHITE)
            self._keys.append((text.cell_len, key.action))
        self.show(text)

    async def on_click(self, event: events.Click) -> None:
        if action := next((action for end, action in self._keys if event.x < end), None):
            await self.app.run_action(action, self.parent)


class Page(Widget, can_focus=True):
    """A page fills the terminal. `redraw` brings it up to date with the room session."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("slash", "chat"),
        ("escape", "stop_chatting"),
        ("question_mark,f1", "help"),
        ("ctrl+l", "leave"),
        ("ctrl+o", "room_controls"),
        ("ctrl+n", "dismiss_notice"),
        ("ctrl+t", "scores"),
    ]
    SCORES = Key("^T", "Scores", "scores")
    KEYS = (Key("?", "Help", "help"), Key("^L", "Leave", "leave"))

    class Changed(Message):
        """The room session calls for another page."""

    class RaceAgain(Message):
        """The player wants another quick race."""

    class Left(Message):
        """The player has left the room."""

    def __init__(self, session: TerminalSession) -> None:
        super().__init__()
        self.session, self.race = session, session.race
        self.notice = Text()
        self._feed, self._status, self._bar = Feed(), Lines(id="status"), KeyBar()
        self._chat = Input(
            placeholder="Say something. Enter sends, Esc cancels.",
            max_length=session.client.limits.chat_length,
            compact=True,
            select_on_focus=False,
            id="chat",
        )

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield self._status
        yield self._chat
        yield self._bar

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def draw(self) -> tuple[str, list[Key]]:
        """Update the body, and give the advice and the keys to show under it."""
        raise NotImplementedError

    def alert(self) -> Text:
        """What has to be seen, whatever else there is to say."""
        return Text()

    def redraw(self) -> None:
        advice, keys = self.draw()
        offline = not self.session.client.online and Text("Reconnecting… Your seat is kept.", GOLD)
        self._status.show(offline or self.alert() or self.notice or self._posted() or Text(advice, GREY))
        self._feed.show(self.session.log.lines)
        chat = (
            [] if self.race.room.open_race else [Key("/", "Muted" if self._why_muted() else "Chat", "chat")]
        )
        self._bar.offer([*keys, *chat, *self.KEYS])

    def _why_muted(self) -> str:
        if self.race.room.open_race:
            return "An open race has no chat."
        if not self.race.room.settings.chat:
            return "The host has switched chat off."
        return "The host has muted you." if self.session.client.player in self.race.room.muted else ""

    def _posted(self) -> Text:
        if not self.session.notices:
            return Text()
        label = (" Notice (Ctrl-N hides) ", f"bold {BACKGROUND} on {GOLD}")
        return Text.assemble(label, " ", (self.session.notices[-1], GOLD))

    def open(self) -> None:
        self.notice = Text()
        self.remove_class("chatting")
        self.screen.set_focus(self)

    def follow(self, page: "Page") -> None:
        """Open after `page`. A line being typed goes on, or its letters would be taken for commands."""
        chatting, draft = page.has_class("chatting"), page._chat.value
        self.open()
        self._chat.value, self._chat.cursor_position = draft, len(draft)
        if chatting:
            self._start_chatting()

    def tell(self, words: str = "", *, alarm: bool = True) -> None:
        self.notice = Text(plain(words), ALARM if alarm else WHITE)
        self.redraw()

    def ask(self, request: Callable[[], Awaitable[object]]) -> None:
        """Send a request without holding up the keyboard, and say why if it is refused."""

        async def send() -> None:
            try:
                await request()
            except DemonraceError as fault:
                self.tell(explain(fault))

        self.tell()
        self.run_worker(send)  # type: ignore[arg-type]

    def confirm(self, question: str, verb: str, then: Callable[[], object]) -> None:
        def answered(yes: bool | None) -> None:
            if yes:
                then()

        # A key that was pressed twice must not leave a second question under the first.
        if not isinstance(self.app.screen, Confirm):
            self.app.push_screen(Confirm(question, verb), answered)

    def choose(self, heading: str, choices: Choices) -> None:
        def chosen(index: int | None) -> None:
            if index is not None:
                choices[index][1]()

        self.app.push_screen(Menu(heading, [label for label, _ in choices]), chosen)

    def prompt(self, question: str, value: str, then: Callable[[str], None], *, secret: bool = False) -> None:
        def typed(text: str | None) -> None:
            if text is not None:
                then(text)

        self.app.push_screen(Prompt(question, value, secret=secret), typed)

    def ask_number(self, question: str, value: str, then: Callable[[int], None]) -> None:
        def typed(text: str) -> None:
            if (number := whole_number(text)) is not None:
                then(number)
            elif text:
                self.tell(f"That needs a whole number, not {text}.")

        self.prompt(f"{question}:", value, typed)

    def configure(self, **settings: object) -> None:
        self.ask(lambda: self.race.configure(**settings))

    def ask_password(self) -> None:
        question = "A password for newcomers, or nothing for none:"
        self.prompt(question, "", lambda password: self.configure(password=password or None), secret=True)

    def on_mount(self) -> None:
        self.set_interval(_COUNT_S, self._count_down)

    def _count_down(self) -> None:
        if self.display and self.session.waiting:
            self.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def action_room_controls(self) -> None:
        room = self.race.room
        locked, chat = room.settings.locked, room.settings.chat
        choices: Choices = [
            ("Unlock the room" if locked else "Lock the room", lambda: self.configure(locked=not locked)),
            ("Change or clear the password" if room.has_password else "Set a password", self.ask_password),
            ("Switch chat off" if chat else "Switch chat on", lambda: self.configure(chat=not chat)),
            ("People: mute, remove or readmit", self.action_people),
        ]
        if self.session.hosting:
            self.choose("Room controls", choices)
        else:
            self.refuse_settings()

    def action_match(self) -> None:
        if self.session.hosting:
            offer_match(self)
        else:
            self.refuse_settings()

    def action_people(self) -> None:
        self.ask(lambda: list_people(self))

    def action_scores(self) -> None:
        if len(self.app.screen_stack) == 1:
            self.app.push_screen(Scores(room_tabs(self.session), lambda: self.session.tables_version))

    def show_log(self) -> None:
        self.app.push_screen(Reader(self.session.log.lines or [Text("Nobody has spoken yet.")]))

    def refuse_settings(self) -> None:
        room = self.race.room
        if room.open_race:
            self.tell("An open race has the same settings for everyone.")
            return
        who = "the host" if room.title is None else "the server's operator"
        self.tell(
            f"Only {'an organiser' if room.club and room.club.organisers else who} changes the settings."
        )

    def action_dismiss_notice(self) -> None:
        if self.session.notices:
            self.session.notices.pop()
        self.redraw()

    def action_chat(self) -> None:
        if reason := self._why_muted():
            self.tell(reason)
        else:
            self._start_chatting()

    def _start_chatting(self) -> None:
        self.add_class("chatting")
        self.screen.set_focus(self._chat)

    def action_stop_chatting(self) -> None:
        self.open()

    @on(Input.Blurred, "#chat")
    def _hide_chat(self) -> None:
        if self.screen.focused is not self._chat:
            self.remove_class("chatting")

    @on(Input.Submitted, "#chat")
    def _say(self, event: Input.Submitted) -> None:
        async def say() -> None:
            try:
                await self.race.chat(event.value)
            except DemonraceError:
                self._chat.value = self._chat.value or event.value
                raise

        self._chat.clear()
        self.open()
        if holds_identity_link(event.value):
            self.tell("That link lets anyone play as you, so it was not sent.")
        elif event.value.strip():
            self.ask(say)

    def action_help(self) -> None:
        self.app.push_screen(Help(self.race.room.settings))

    def action_leave(self) -> None:
        room, me, warnings = self.race.room, self.race.me, []
        if room.open_race and room.phase == Phase.COUNTDOWN:
            warnings.append("Your run starts all the same, and its clock will be running.")
        elif room.phase != Phase.LOBBY and me is not None and me.status == Status.RACING:
            warnings.append(f"Leaving resigns {'your one run' if room.open_race else 'this race'}.")
        if room.settings.locked:
            warnings.append("The room is locked, so you cannot come back.")
        elif room.has_password:
            warnings.append("You will need the room's password to come back.")
        if warnings:
            self.confirm(" ".join(warnings), "Leave", lambda: self.post_message(self.Left()))
        else:
            self.post_message(self.Left())
