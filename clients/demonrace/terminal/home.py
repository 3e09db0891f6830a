"""The first page: a name, and a room to join or a game to start."""

from dataclasses import dataclass
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Select

from demonrace.protocol import Settings
from demonrace.protocol.links import daily_path
from demonrace.protocol.text import plain

from .dialogs import Help
from .games import GAMES
from .page import Lines
from .palette import ALARM, GOLD, GREY
from .session import Plan

_MORE = (
    {"daily": "Daily deal", "open_races": "Open races", "stats": "Your figures"},
    {"quick": "Race now", "clubs": "Public clubs", "rules": "How to play"},
)


class Home(Widget):
    BINDINGS: ClassVar[list[BindingType]] = [("question_mark,f1", "rules")]

    @dataclass
    class Chosen(Message):
        plan: Plan

    @dataclass
    class Asked(Message):
        """The player wants to see `stats`, `open_races` or public `clubs`, or to `replace` their link."""

        what: str
        plan: Plan

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._player = Input(plain(plan.name), "What the others call you", id="name", compact=True)
        self._room = Input(plain(plan.room), "A link or a code", id="room", compact=True)
        self._server = Input(plain(plan.server), id="server", compact=True)
        self._game = Select(
            ((game.title, name) for name, game in GAMES.items()), allow_blank=False, compact=True
        )
        self._create = Button("Create a room", id="create", compact=True)
        self._notice = Lines(id="notice")

    def compose(self) -> ComposeResult:
        with Vertical(id="form"):
            yield Label(Text("♠ ♥  D E M O N R A C E  ♦ ♣", f"bold {GOLD}"), classes="banner")
            yield Label(Text("One deal. Everyone plays it. Fastest wins.", GREY), classes="banner")
            yield Horizontal(Label("Name"), self._player, classes="field")
            yield Horizontal(Label("Game"), self._game, classes="field")
            alone = Button("Play alone", id="alone", compact=True)
            paced = Button("Race a pacer", id="paced", compact=True)
            yield Horizontal(Label(), self._create, alone, paced, classes="field")
            for more in _MORE:
                buttons = [Button(label, id=name, compact=True) for name, label in more.items()]
                yield Horizontal(Label(), *buttons, classes="field")
            yield Horizontal(
                Label("Room"), self._room, Button("Join", id="join", compact=True), classes="field"
            )
            replace = Button("Replace my link", id="replace", compact=True)
            yield Horizontal(Label("Server"), self._server, replace, classes="field")
            yield self._notice
        yield Label(Text("Tab moves   Enter chooses   ? Rules   Ctrl-Q quits", GREY), id="hint")

    def open(self, room: str | None = None) -> None:
        if room is not None:
            self._room.value = plain(room)
        first = self._player if not self._player.value else self._room if self._room.value else self._create
        self.screen.set_focus(first)

    def name_server(self, socket: str) -> None:
        """Offer the server that a link has led to, from now on."""
        self._server.value = plain(socket)

    def tell(self, words: str, *, alarm: bool = True) -> None:
        self._notice.show(Text(plain(words), ALARM if alarm else GREY))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self._room.value.strip() or event.input is self._room:
            self._choose("join")
        else:
            self.open()

    def action_rules(self) -> None:
        self.app.push_screen(Help(Settings(game=str(self._game.value))))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._choose(event.button.id)

    def _choose(self, choice: str | None) -> None:
        name, room = self._player.value.strip(), self._room.value.strip() if choice == "join" else ""
        alone, pacers = choice in ("alone", "paced"), ("steady",) if choice == "paced" else ()
        if choice == "daily":
            room = daily_path(str(self._game.value))
        if choice == "rules":
            self.action_rules()
        elif choice in ("stats", "replace") or (choice in ("open_races", "clubs") and name):
            self.post_message(self.Asked(str(choice), Plan(name, self._server.value)))
        elif not name and not alone:
            self.tell("Give a name first.")
            self._player.focus()
        elif choice == "join" and not room:
            self.tell("Paste the invitation link, or type the room's code.")
            self._room.focus()
        else:
            plan = Plan(
                name, self._server.value, room, str(self._game.value), alone, pacers, choice == "quick"
            )
            self.post_message(self.Chosen(plan))
