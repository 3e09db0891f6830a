"""The page of an open race or a daily deal, before a run and after it. Looking at it spends no attempt."""

import asyncio
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget

from demonrace.protocol import OpenRace, Settings
from demonrace.protocol.text import isolated, plain
from demonrace.sdk import Client, DemonraceError

from . import open_race_words as words
from .dialogs import Confirm, Help
from .games import GAMES, no_layout
from .page import Key, KeyBar, Lines
from .palette import ALARM, GOLD, GREY, WHITE
from .words import explain

_REFRESH_MS, _SOON_MS = 10_000, 2000
EARLIER_DAYS = 30
_SPREAD_WIDTH = 23


class OpenRacePage(Widget):
    # Letters that play a card do nothing here once the run is over, since a racer may still be typing them.
    BINDINGS: ClassVar[list[BindingType]] = [
        ("p", "play"),
        ("c", "share"),
        ("m", "more"),
        Binding("left", "day(1)", priority=True),
        Binding("right", "day(-1)", priority=True),
        ("question_mark,f1", "help"),
        ("b,escape,ctrl+l", "back"),
    ]

    def __init__(self, client: Client, race: OpenRace, clubs: list[str]) -> None:
        super().__init__()
        self.display = False
        self._client, self.race, self._clubs = client, race, clubs if race.day else []
        self._offset = self._days_in_a_row = self._fetched_at = 0
        self._days: list[str] = []
        self._notice = Text()
        self._choice: asyncio.Future[bool] | None = None
        self._heading, self._status, self._bar = Lines(id="heading"), Lines(id="status"), KeyBar()
        self._standings, self._spread = Lines(id="standings"), Lines(id="spread")
        self._scroll = VerticalScroll(self._standings)

    def compose(self) -> ComposeResult:
        yield self._heading
        yield Horizontal(self._scroll, self._spread, classes="body")
        yield self._status
        yield self._bar

    def on_mount(self) -> None:
        self.set_interval(1, self._tick)

    def on_resize(self) -> None:
        self.call_after_refresh(self._redraw)

    @property
    def link(self) -> str:
        return self._client.open_race_link(self.race.id)

    async def load(self) -> None:
        """Fetch all of it again, with the streak and the other days of a daily deal."""
        await self._fetch(self.race.id, 0, with_days=True)

    async def wants_to_play(self, trouble: str) -> bool:
        """Show the page until the player chooses to play, or to go back."""
        self._choice = asyncio.get_running_loop().create_future()
        self.display = True
        self.screen.set_focus(self._scroll)
        self._tell(trouble)
        return await self._choice

    async def _fetch(self, race_id: str, offset: int, *, with_days: bool = False) -> None:
        race = await self._client.open_standings(race_id, offset, clubs=self._clubs)
        if race.day and (with_days or (race.closed and race.id in self._days[:1])):
            daily = await self._client.daily(race.game, EARLIER_DAYS)
            self._days = [day.id for day in (daily.today, *daily.earlier)]
            self._days_in_a_row = daily.streak
        if (race.id, offset) != (self.race.id, self._offset):
            self._notice = Text()
            self._scroll.scroll_home()
        self.race, self._offset, self._fetched_at = race, offset, self._client.now()

    def _show(self, race_id: str, offset: int) -> None:
        async def show() -> None:
            try:
                await self._fetch(race_id, offset)
                self._redraw()
            except DemonraceError as fault:
                self._tell(explain(fault))

        self._fetched_at = self._client.now()
        self.run_worker(show, exclusive=True)  # type: ignore[arg-type]

    def _tick(self) -> None:
        if not self.display:
            return
        race, now = self.race, self._client.now()
        is_final = race.closed and not race.running
        # What is about to change: our run that has just been left, or the runs that closing ends.
        wait = _SOON_MS if self.run_has_begun or race.closed else _REFRESH_MS
        is_due = now >= self._fetched_at + wait or self._fetched_at <= race.closes_at <= now
        if is_due and not is_final:
            self._show(race.id, self._offset)
        self._redraw()

    def _tell(self, notice: str, *, alarm: bool = True) -> None:
        self._notice = Text(plain(notice), ALARM if alarm else WHITE)
        self._redraw()

    def _redraw(self) -> None:
        race, spread = self.race, words.spread_lines(self.race)
        self._heading.show(*words.heading(race, self._client.now(), self._streak))
        self._spread.display = bool(spread)
        self._spread.show(*spread)
        width = self.app.size.width - 3 - _SPREAD_WIDTH * bool(spread)
        self._standings.show(*words.standing_lines(race, width))
        offline = not self._client.online and Text("Reconnecting…", GOLD)
        self._status.show(offline or self._notice or Text(self._advice(), GREY))
        offered = [
            (self._may_play, Key("p", "Resume" if self.run_has_begun else "Play", "play", True)),
            (True, Key("c", "Share" if words.result(race) else "Copy link", "share")),
            (race.next_offset or self._offset, Key("m", "More" if race.next_offset else "Top", "more")),
            (self._day(1), Key("←", "Earlier", "day(1)")),
            (self._day(-1), Key("→", "Later", "day(-1)")),
            (True, Key("?", "Help", "help")),
            (True, Key("b", "Back", "back")),
        ]
        self._bar.offer([key for works, key in offered if works])

    @property
    def run_has_begun(self) -> bool:
        return self.race.you is not None and self.race.you.run == "running"

    @property
    def _streak(self) -> int:
        """It belongs with today's deal, and would mislead beside an earlier day's."""
        return self._days_in_a_row if self.race.id in self._days[:1] else 0

    @property
    def _may_play(self) -> bool:
        return self.race.you is not None and self.race.you.may_enter and self.race.game in GAMES

    def _advice(self) -> str:
        race = self.race
        if race.closed:
            return f"The replays are at {plain(self.link)}"
        if race.you and race.you.run == "over":
            return "The deal is sealed: its seed and the replays come when the race closes."
        if race.game not in GAMES:
            return no_layout(race.game)
        if self.run_has_begun:
            return "Your run has begun, and its clock is running."
        if self._may_play:
            return "Everyone plays this deal once, when they like. Looking here spends nothing."
        club = f"the club {isolated(race.club)}" if race.club else "a club"
        return f"This race is for the members of {club}. Join that first."

    def _day(self, back: int) -> str | None:
        """The daily deal that many days of play before this one, if there is one."""
        at = self._days.index(self.race.id) + back if self.race.id in self._days else -1
        return self._days[at] if 0 <= at < len(self._days) else None

    def _choose(self, play: bool | None) -> None:
        if self._choice is not None and not self._choice.done():
            self._choice.set_result(bool(play))

    def action_play(self) -> None:
        if self._may_play and self.run_has_begun:
            self._choose(True)
        elif self._may_play and len(self.app.screen_stack) == 1:
            question = Confirm(words.warning(self.race, self._client.now()), "Start my run")
            self.app.push_screen(question, lambda yes: self._choose(yes) if yes else None)

    def action_back(self) -> None:
        self._choose(False)

    def action_more(self) -> None:
        self._show(self.race.id, self.race.next_offset or 0)

    def action_day(self, back: int) -> None:
        if day := self._day(back):
            self._show(day, 0)

    def action_share(self) -> None:
        self.app.copy_to_clipboard(words.shared(self.race, self.link, self._streak))
        self._tell(f"Copied, if your terminal allows it: {self.link}", alarm=False)

    def action_help(self) -> None:
        self.app.push_screen(
            Help(Settings(game=self.race.game, undo="free" if self.race.undo == "free" else "safe"))
        )
