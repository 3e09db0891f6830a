"""A dialog with a tab for each table, and the tabs that Ctrl-T gives it in a room."""

from collections.abc import Awaitable, Callable
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static, Tab, Tabs

from demonrace.protocol.text import plain
from demonrace.sdk import DemonraceError

from .club_tables import past_race_lines, season_lines
from .dialogs import Dialog
from .match_table import match_lines
from .open_race_words import standing_lines
from .palette import ALARM, GREY
from .scores import leaderboard_lines, recap_lines
from .session import TerminalSession
from .words import explain

_WIDTH = 73
_CHECK_S = 0.25
_RACES_AT_A_TIME = 20


class Sheet(NamedTuple):
    """What a tab shows, and the way to the season or the races before it."""

    lines: list[Text]
    earlier: "Loader | None" = None


Loader = Callable[[], Awaitable[Sheet]]


class Scores(Dialog[None]):
    """What is on show is loaded again whenever `version` gives something new."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape,ctrl+t,q", "dismiss"),
        Binding("right,tab", "next_tab", priority=True),
        Binding("left,shift+tab", "previous_tab", priority=True),
        ("e", "earlier"),
    ]
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, loaders: dict[str, Loader], version: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self._version = version
        self._shown: tuple[Loader, object] | None = None
        self._loaders = loaders
        self._tabs = Tabs(*map(Tab, self._loaders))
        self._tabs.can_focus = False
        self._lines, self._hint = Static(), Static()
        self._earlier: Loader | None = None

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield self._tabs
            yield VerticalScroll(self._lines)
            yield self._hint

    def on_mount(self) -> None:
        self.set_interval(_CHECK_S, self._follow_version)

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        self._load(self._loaders[event.tab.label_text])

    def action_next_tab(self) -> None:
        self._tabs.action_next_tab()

    def action_previous_tab(self) -> None:
        self._tabs.action_previous_tab()

    def action_earlier(self) -> None:
        if self._earlier is not None:
            self._load(self._earlier)

    def _follow_version(self) -> None:
        if self._shown and self._shown[1] != self._version():
            self._load(self._shown[0])

    def _load(self, loader: Loader) -> None:
        async def load() -> None:
            try:
                self._show(await loader())
            except DemonraceError as fault:
                self._show(Sheet([Text(plain(explain(fault)), ALARM)]))

        self._shown = loader, self._version()
        self._show(Sheet([Text("Loading…", GREY)]))
        self.run_worker(load, exclusive=True)  # type: ignore[arg-type]

    def _show(self, sheet: Sheet) -> None:
        self._earlier = sheet.earlier
        self._lines.update(Text("\n").join(sheet.lines))
        earlier = " e shows earlier ones." if sheet.earlier else ""
        self._hint.update(Text(f"← → switch tabs. ↑ ↓ scroll.{earlier} Esc closes this.", GREY))
        self.query_one(VerticalScroll).scroll_home()


def room_tabs(session: TerminalSession) -> dict[str, Loader]:
    client, race, room, me = session.client, session.race, session.race.room, session.client.player

    async def match() -> Sheet:
        return Sheet(match_lines(room.match, me, _WIDTH) if room.match else [])

    async def last_race() -> Sheet:
        return Sheet(recap_lines(await client.recap(room.last_record or ""), me))

    async def season(number: int | None = None) -> Sheet:
        club = await client.club(room.code, number)
        before = [each.number for each in club.seasons if each.number < club.season.number]
        return Sheet(season_lines(club, me), (lambda: season(before[-1])) if before else None)

    async def leaderboard() -> Sheet:
        return Sheet(leaderboard_lines(await race.leaderboard(), me))

    async def past_races(before: int | None = None) -> Sheet:
        lines: list[Text] = []
        shown: list[int] = []
        async for past in race.past_races(before):
            if len(shown) == _RACES_AT_A_TIME:
                return Sheet(lines, lambda: past_races(shown[-1]))
            lines += [*past_race_lines(past, me), Text()]
            shown.append(past.number)
        return Sheet(lines or [Text("No race has ended here yet.", GREY)])

    async def standings(race_id: str) -> Sheet:
        return Sheet(standing_lines(await client.open_standings(race_id), _WIDTH))

    if open_race := room.open_race:
        return {"Standings": lambda: standings(open_race.id)}
    tabs: list[tuple[str, Loader, object]] = [
        ("Match", match, room.match),
        ("Last race", last_race, room.last_record),
        ("Season", season, room.club),
        ("Leaderboard", leaderboard, room.title),
        ("Past races", past_races, True),
    ]
    return {label: loader for label, loader, offered in tabs if offered}
