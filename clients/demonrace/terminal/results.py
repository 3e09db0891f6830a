"""The page after a race: standings, any match's table, the seed, and the way to a rematch."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll

from demonrace.protocol import GhostRun, Results, Standing, Status
from demonrace.protocol.result_words import caveat, ghost_label, status_word, verdict
from demonrace.protocol.text import clock, isolated

from .match_table import match_lines
from .match_words import headline, stakes
from .page import Key, Lines, Page
from .palette import GOLD, GREEN, GREY
from .session import TerminalSession
from .text import cropped

_COLUMNS = "{:>5} {:>11} {:>6} {:>6}  {:<9} {:>4} {:^7} "
_HEADS = _COLUMNS.format("Place", "Time", "Score", "Moves", "Result", "Wins", "Again") + "Player"


class ResultsPage(Page):
    # None of these plays a card, so what a racer is still typing when the race ends does nothing here.
    BINDINGS: ClassVar[list[BindingType]] = [
        ("n", "rematch"),
        ("b", "lobby"),
        ("c", "share"),
        ("m", "match"),
    ]

    def __init__(self, session: TerminalSession) -> None:
        super().__init__(session)
        self._heading, self._standings = Lines(id="heading"), Lines(id="standings")
        self._columns = Lines(classes="caption")
        self._columns.text = Text(_HEADS)
        self._scroll = VerticalScroll(self._standings, classes="body")

    def body(self) -> ComposeResult:
        yield self._heading
        yield self._columns
        yield self._scroll
        yield self._feed

    def open(self) -> None:
        super().open()
        self._scroll.scroll_home()
        self.screen.set_focus(self._scroll)

    def draw(self) -> tuple[str, list[Key]]:
        session, results = self.session, self.session.results
        if results is None or results.race != self.race.room.race:
            self._heading.show(Text("The race is over.", "bold"), Text("Waiting for the results…", GREY))
            self._standings.show()
        else:
            self._show(results)
        keys = [
            Key("b", "Lobby", "lobby"),
            Key("c", "Beat my time" if self._cleared() else "Replay link", "share"),
            *([self.SCORES] if self.race.room.title is not None else []),
        ]
        if self.race.room.quick:
            return "Another race finds new rivals.", [Key("n", "Race again", "rematch", True), *keys[1:]]
        if session.sitting_out:
            return session.sitting_out, [Key("n", "Start now", "rematch"), *keys] if session.hosting else keys
        match = self.race.room.match
        next_race = "next race" if match and not match.over else "rematch"
        if not session.ready:
            deal = "the ghost's deal again" if self.race.room.ghost else "a new deal"
            advice = f"{'The' if match else 'A'} {next_race} has {deal}. Settings are in the lobby."
            if match and match.over:
                another = "m begins" if session.hosting else "The host can begin"
                advice = f"A rematch is a single race. {another} another match."
            return session.waiting or advice, [Key("n", next_race.capitalize(), "rematch", True), *keys]
        again = Key("n", "Start now" if session.may_start else "Not ready", "rematch")
        return session.waiting or f"You are ready. The {next_race} starts when everyone is.", [again, *keys]

    def _show(self, results: Results) -> None:
        room, me = self.race.room, self.session.client.player
        heading = [Text(verdict(me, results.standings, results.ghosts, results.outcome), f"bold {GOLD}")]
        if note := caveat(results.outcome, results.standings):
            heading.append(Text(note))
        seed = Text.assemble((f"Race {results.race}, seed ", GREY), isolated(results.seed))
        rows = [*map(self._row, results.standings), *map(self._ghost_row, results.ghosts)]
        if match := room.match:
            # A race that did not count has changed nothing.
            news = headline(match, me) if match.last_counted else ""
            heading.append(Text(f"{news} {stakes(room)}".strip(), f"bold {GOLD}" if match.over else ""))
            table = match_lines(match, me, self.app.size.width - 3)
            rows = [*table, Text(), Text(_HEADS, f"bold {GREY}"), *rows, seed]
        else:
            heading.append(seed)
        self._columns.display = match is None
        self.set_class(match is not None, "match")
        self._heading.show(*heading)
        self._standings.show(*rows)

    def _cleared(self) -> bool:
        standings = self.session.results.standings if self.session.results else []
        return any((row.player, row.status) == (self.session.client.player, Status.WON) for row in standings)

    def _row(self, row: Standing) -> Text:
        seat = next((player for player in self.race.room.players if player.player == row.player), None)
        mine = row.player == self.session.client.player
        columns = _COLUMNS.format(
            f"{'▸ ' if mine else ''}{row.place}",
            clock(row.time_ms),
            row.score,
            row.moves,
            status_word(row.status),
            seat.wins if seat else "-",
            "left" if seat is None else "✓" if seat.ready else "" if seat.online else "away",
        )
        style = f"bold {GOLD}" if mine else GREEN if row.status == Status.WON else ""
        return Text(columns, style).append(cropped(row.name, self.app.size.width - len(columns) - 3), "bold")

    def _ghost_row(self, run: GhostRun) -> Text:
        columns = _COLUMNS.format("", clock(run.time_ms), "", run.moves, ghost_label(run.player), "", "")
        return Text(columns + cropped(run.name, self.app.size.width - len(columns) - 3), GREY)

    def action_share(self) -> None:
        if results := self.session.results:
            client = self.session.client
            link = client.ghost_link(results.id) if self._cleared() else client.replay_link(results.id)
            self.app.copy_to_clipboard(link)
            self.tell(f"Copied, if your terminal allows it: {link}", alarm=False)

    def action_rematch(self) -> None:
        session = self.session
        if session.sitting_out and not session.hosting:
            return
        if self.race.room.quick:
            self.post_message(self.RaceAgain())
        elif session.hosting and session.alone:
            self.ask(self.race.start)
        elif (session.ready or session.sitting_out) and session.may_start:
            self.confirm("Start without waiting for the others?", "Start", lambda: self.ask(self.race.start))
        else:
            self.ask(lambda: self.race.ready(not session.ready))

    def action_lobby(self) -> None:
        self.session.reviewing = False
        self.post_message(self.Changed())
