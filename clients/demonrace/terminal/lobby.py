"""The page between races: the invitation, the settings, who is here, and chat."""

from functools import partial
from typing import ClassVar
from urllib.parse import urlsplit

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Label, OptionList

from demonrace.protocol import Kind, Player, Room
from demonrace.protocol.links import ghost_in
from demonrace.protocol.text import clock, isolated, plain
from demonrace.sdk.view import sits_out

from .dialogs import Choices
from .games import GAMES, no_layout, title
from .match_words import headline, listed, progress, stakes
from .page import Key, Lines, Page
from .palette import GOLD, GREEN, GREY
from .people import offer
from .session import TerminalSession, hosts
from .text import cropped, duration, padded

_LABELS = {
    "game": "Game",
    "seed": "Deal",
    "winnable": "Winnable",
    "pacers": "Pacers",
    "undo": "Undo",
    "relaxed": "Relaxed",
    "countdown_s": "Countdown",
    "time_limit_s": "Time limit",
    "grace_s": "After first win",
    "max_players": "Seats",
    "open_boards": "Open boards",
    "locked": "Locked",
    "password": "Password",
    "chat": "Chat",
}
_BESIDE_PLAYERS = 39
_PACES = ("slow", "steady", "fast")
_LOCAL_HOSTS = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


class Rows(OptionList):
    """A list that keeps its place when its rows change."""

    _rows: list[Text] | None = None

    def show(self, rows: list[Text]) -> None:
        if rows != self._rows:
            place, scroll, self._rows = self.highlighted or 0, self.scroll_y, rows
            self.set_options(rows)
            self.highlighted = min(place, len(rows) - 1) if rows else None
            self.scroll_y = scroll


class LobbyPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("r", "ready"),
        ("s", "start"),
        ("c", "copy"),
        ("n", "rename"),
        ("v", "results"),
        ("p", "people"),
        ("m", "match"),
    ]

    def __init__(self, session: TerminalSession) -> None:
        super().__init__(session)
        self._invitation, self._count = Lines(id="heading"), Lines(classes="caption")
        self._settings, self._players = Rows(id="settings", compact=True), Rows(id="players", compact=True)
        self._chat_caption = Lines(classes="caption")
        self._listed: list[Player] = []

    def body(self) -> ComposeResult:
        yield self._invitation
        with Horizontal(classes="body"):
            with Vertical(id="left"):
                yield Label("Settings", classes="caption")
                yield self._settings
            with Vertical():
                yield self._count
                yield self._players
                yield self._chat_caption
                yield self._feed

    def open(self) -> None:
        super().open()
        self.screen.set_focus(self._settings if self.session.hosting else self._players)

    def draw(self) -> tuple[str, list[Key]]:
        room, session = self.race.room, self.session
        local = urlsplit(self.race.link).hostname in _LOCAL_HOSTS
        link = plain(self.race.link)
        if room.quick:
            heading = [
                Text("Race now", f"bold {GOLD}"),
                Text("Whoever else asks for this game joins you.", GREY),
            ]
        elif room.title is not None:
            heading = [Text(isolated(room.title), f"bold {GOLD}"), Text(link)]
        else:
            heading = [
                Text.assemble(("Room ", "bold"), (plain(room.code), f"bold {GOLD}"), "   ", link),
                Text(
                    "This link works only on this machine. For friends: demonrace serve --lan"
                    if local
                    else "Friends open the link in a browser, or give it to demonrace play.",
                    GREY,
                ),
            ]
        if match := room.match:
            news = headline(match, session.client.player) if match.over else stakes(room)
            heading.append(Text.assemble((f"{progress(match)}. ", f"bold {GOLD}"), news))
        self._invitation.show(*heading)
        self._chat_caption.show(Text("Chat (PageUp for more)" if room.settings.chat else "Chat is off"))
        self._listed = room.players
        ready = sum(player.ready for player in room.players)
        watching = f", watching: {room.spectators}" if room.spectators else ""
        self._count.show(Text(f"Players: {len(room.players)}, ready: {ready}{watching}"))
        self._settings.show(
            [Text.assemble((f"{_LABELS[key]:17}", GREY), _value(room, key)) for key in _LABELS]
        )
        self._players.show([*map(self._row, room.players), *_ghost_rows(room)])
        lit = not (session.ready or (session.hosting and session.alone))
        keys = [
            *(
                []
                if session.sitting_out
                else [Key("r", "Not ready" if session.ready else "Ready", "ready", lit)]
            ),
            *([Key("s", "Start", "start", session.ready or session.alone)] if session.may_start else []),
            Key("c", "Copy", "copy"),
            # The bar has no room for all three.
            *([] if session.results and session.has_table else [Key("n", "Name", "rename")]),
            *([Key("v", "Results", "results")] if session.results else []),
            *([self.SCORES] if session.has_table else []),
        ]
        keys = [] if room.quick else keys
        if room.settings.game not in GAMES:
            return no_layout(room.settings.game), keys
        giving_up = room.match and room.match.gives_up_at and session.waiting
        if waiting := giving_up or session.sitting_out or session.waiting:
            return waiting, keys
        if away := [p.name for p in room.players if p.ready and not (p.online or sits_out(room, p.player))]:
            return f"{listed(away)} went offline while ready, and will be dealt in.", keys
        if session.hosting:
            return "Enter changes a setting. Tab switches lists. p lists people. m sets a match.", keys
        if room.host is None:
            return "The race starts when everyone is ready.", keys
        return "The race starts when everyone is ready, or when the host says so.", keys

    def _row(self, player: Player) -> Text:
        state = ("✓ ready", GREEN) if player.ready else ("·", GREY) if player.online else ("· away", GREY)
        if player.ready and not player.online:
            state = ("✓ away", GOLD)
        if sits_out(self.race.room, player.player):
            state = ("· out", GREY)
        role = "host" if player.player in hosts(self.race.room) else "bot" if player.kind == Kind.BOT else ""
        role = "muted" if player.player in self.race.room.muted else role
        mine = player.player == self.session.client.player
        row = Text.assemble(
            (f"{state[0]:8}", state[1]),
            (f"{role:6}", GREY),
            f"{_columns(self.race.room, player)}{'▸' if mine else ' '}",
        )
        width = max(self.app.size.width - _BESIDE_PLAYERS - row.cell_len, 8)
        return row.append(cropped(player.name, width), "bold" if mine else "")

    def action_ready(self) -> None:
        self.ask(lambda: self.race.ready(not self.session.ready))

    def action_start(self) -> None:
        self.ask(self.race.start)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.race.link)
        self.tell("Copied, if your terminal allows it. If not, hold Shift and select the link.", alarm=False)

    def action_rename(self) -> None:
        def typed(name: str) -> None:
            if name:
                self.ask(lambda: self.session.rename(name))

        self.prompt("Your name:", plain(self.session.client.name), typed)

    def action_results(self) -> None:
        self.session.reviewing = self.session.results is not None
        self.post_message(self.Changed())

    @on(OptionList.OptionSelected, "#players")
    def _pick(self, event: OptionList.OptionSelected) -> None:
        for player in self._listed[event.option_index : event.option_index + 1]:
            if self.session.hosting and player.player != self.session.client.player:
                offer(self, player)

    @on(OptionList.OptionSelected, "#settings")
    def _change(self, event: OptionList.OptionSelected) -> None:
        key, room = list(_LABELS)[event.option_index], self.race.room
        cycles: dict[str, list[object]] = {
            "game": [*self.session.client.games],
            "undo": ["safe", "free"],
            "winnable": [False, True],
            "relaxed": [False, True],
            "open_boards": [False, True],
            "locked": [False, True],
            "chat": [False, True],
        }

        def configure(value: object) -> None:
            self.configure(**{key: value})

        if not self.session.hosting:
            self.refuse_settings()
        elif values := cycles.get(key):
            now = getattr(room.settings, key)
            configure(values[(values.index(now) + 1) % len(values) if now in values else 0])
        elif key == "password":
            self.ask_password()
        elif key == "pacers":
            self._choose_pacers()
        elif key == "seed":
            self.prompt("A seed, a ghost's link, or nothing for a secret deal:", "", self._choose_deal)
        else:
            unit = ", in seconds or as minutes:seconds" if key.endswith("_s") else ""
            self.ask_number(f"{_LABELS[key]}{unit}", _value(room, key), configure)

    def _choose_deal(self, text: str) -> None:
        if ghost := ghost_in(text):
            self.configure(ghost=ghost)
        else:
            self.configure(seed=text or None, ghost=None)

    def _choose_pacers(self) -> None:
        now = set(self.race.room.settings.pacers)
        choices: Choices = [
            (
                f"{'Remove' if pace in now else 'Add'} the {pace} pacer",
                partial(self.configure, pacers=[each for each in _PACES if each in now ^ {pace}]),
            )
            for pace in _PACES
        ]
        self.choose("Pacers play a winning line, and take no place.", choices)


def _columns(room: Room, player: Player) -> str:
    """Wins or a match's points, then the team and the handicap if anyone has one."""
    columns = f"★{player.wins}" if player.wins else ""
    if room.match and room.match.format == "points":
        columns = next((f"{row.points}p" for row in room.match.table if row.player == player.player), "")
    columns = f"{columns:3} "
    if any(each.team for each in room.players):
        columns += f"{padded(player.team or '', 6)} "
    if any(each.handicap_s for each in room.players):
        columns += f"{f'+{player.handicap_s}s' if player.handicap_s else '':5}"
    return columns


def _ghost_rows(room: Room) -> list[Text]:
    rows = [f"{'':8}{'pacer':11}{plain(pace).title()} pacer" for pace in room.settings.pacers]
    if room.ghost:
        rows.insert(0, f"{'':8}{'ghost':11}{clock(room.ghost.time_ms)} {cropped(room.ghost.name, 13)}")
    return [Text(row, GREY) for row in rows]


def _value(room: Room, key: str) -> str:
    if key == "pacers":
        return plain(" ".join(room.settings.pacers)) or "none"
    if key == "seed" and room.ghost:
        return "the ghost's"
    if key == "seed":
        return "chosen by the host" if room.seed_chosen else "secret"
    if key == "relaxed" and room.settings.relaxed:
        return "yes: no freezes"
    if key == "password":
        return "set" if room.has_password else "none"
    value = getattr(room.settings, key)
    if key == "game":
        return title(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return duration(value) if key.endswith("_s") else plain(str(value))
