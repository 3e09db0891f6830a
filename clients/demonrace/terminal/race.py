"""The page of a race: the countdown, the board, the clock and the rivals."""

import math
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical

from demonrace.protocol import Board, Kind, Phase, Status
from demonrace.protocol.text import clock

from .board_widget import BoardWidget, Gesture
from .games import GAMES, Game, no_layout, title
from .intents import Command
from .layout import Layout
from .match_words import race_label
from .page import Key, Lines, Page
from .palette import ALARM, BACKGROUND, GOLD, GREY
from .play import Play
from .rivals import bars
from .selection import Selection
from .session import TerminalSession
from .text import duration
from .transfers import Spot, transfers

_TICK_S = 0.1
_HURRY_S = 120


class RacePage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("ctrl+r", "restart"),
        ("ctrl+g", "resign"),
        ("ctrl+e", "end"),
        ("v", "results"),
    ]

    def __init__(self, session: TerminalSession) -> None:
        super().__init__(session)
        self._selection = Selection()
        self._play: Play | None = None
        self._board_widget, self._facts, self._rivals = (
            BoardWidget(self._selection, self._make),
            Lines(id="facts"),
            Lines(id="bars"),
        )

    @property
    def _game(self) -> Game | None:
        return GAMES.get(self.race.room.settings.game)

    @property
    def board(self) -> Board | None:
        """The board that is on the screen."""
        board, play = self.race.board, self._play
        if play is not None and (board is None or board.race != play.queue.board.race):
            play.close()
            self._play = play = None
        if board is None:
            return None
        if play is None:
            self._play = play = Play(self.session, board, self.redraw, self.tell)
        play.queue.update(board)
        return play.queue.view

    @property
    def settled(self) -> bool:
        """Whether every move that was sent has taken effect."""
        return self._play is None or self._play.queue.settled

    def body(self) -> ComposeResult:
        with Horizontal(classes="body"):
            yield self._board_widget
            with Vertical(id="side"):
                yield self._facts
                yield self._rivals
                yield self._feed

    def on_mount(self) -> None:
        self.set_interval(_TICK_S, self._tick)

    def _tick(self) -> None:
        if self.display:
            self.redraw()

    def on_unmount(self) -> None:
        if self._play is not None:
            self._play.close()

    def alert(self) -> Text:
        if self._play and (left := self._play.frozen_ms):
            words = f" Frozen for {math.ceil(left / 100) / 10:.1f} s: too many tries that played nothing. "
            return Text(words, f"bold {BACKGROUND} on {ALARM}")
        due, offline = self.race.room.idle_ends_at, self.race.room.offline_ends_at
        if offline is not None and offline <= (due or offline):
            left_s = self.session.until(offline)
            return Text(f"All still racing are offline. The race ends in {left_s} unless one returns.", ALARM)
        if due is not None:
            return Text(
                f"Nobody is moving. The race ends in {self.session.until(due)} unless a racer does.", ALARM
            )
        return Text()

    def draw(self) -> tuple[str, list[Key]]:
        room, board = self.race.room, self.board
        if board is None or board.status != Status.RACING or (self._play and self._play.frozen_ms):
            self._selection.drop()
        self._show_table(board)
        self._rivals.show(*bars(room, self.session.client.player, *self._rivals.size))
        end = (
            [Key("^E", "End race", "end"), Key("^O", "Room", "room_controls")] if self.session.hosting else []
        )
        resign = Key("^G", "Resign", "resign")
        if (game := self._game) is None:
            return no_layout(room.settings.game), [resign, *end] if self.session.racing else end
        scores = [self.SCORES] if self.session.has_scores else []
        if board is None:
            advice = "Each pile has a letter. Press it, or click, to play its best move."
            if self.session.sitting_out:
                advice = "You race again when the match is over."
            return advice, [*([resign] if self.session.racing else []), *end, *scores]
        if board.status != Status.RACING:
            me = self.race.me
            outcomes: dict[str, str] = {
                Status.WON: f"You cleared the table in {clock(me.time_ms if me else None)}!",
                Status.STUCK: "You are stuck: no move leads anywhere, and none can be undone.",
            }
            outcome = outcomes.get(board.status, "Your race is over.")
            if self.session.lingering:
                return outcome, [Key("v", "Results", "results", True)]
            return f"{outcome} Results soon.", [*end, *scores]
        free = room.settings.undo == "free"
        turn = "Draw" if board.piles.get("s") else "Redeal"
        keys = [
            Key("Space", turn, "turn", "redeal" in board.legal),
            Key("⏎", "Bank", "bank"),
            Key("z", "Undo", "undo", board.stuck and board.can_undo),
            *([Key("^R", "Restart", "restart")] if free else []),
            resign,
        ]
        return self._advice(board, game.layout, free), keys

    def _advice(self, board: Board, layout: type[Layout], free: bool) -> str:
        if self._selection.held:
            if not transfers(board, self._selection.held):
                return "Choose a pile. Esc puts it back."
            sizes = " ↑ ↓ change how many cards." if layout.moves_runs else ""
            return f"Choose a [marked] pile.{sizes} Esc puts it back."
        if board.stuck:
            return f"Stuck: no move from here gets you further. Undo{', restart' if free else ''} or resign."
        if "redeal" in board.legal:
            return layout.redeal_advice
        return "A letter or a click plays the best move. Shift, or a drag, chooses the target."

    def _show_table(self, board: Board | None) -> None:
        room, play, now = self.race.room, self._play, self.session.client.now()
        starts, ends = room.starts_at or now, room.ends_at or now
        me, game, name = self.race.me, self._game, title(room.settings.game)
        if game is None:
            self._board_widget.show_caption("This client has no layout for this game.")
        elif board is not None and play is not None:
            self._board_widget.show(board, game.layout, play.lit, frozen=play.frozen_ms > 0)
        else:
            self._board_widget.show_caption(*self._caption(starts - now))
        left = math.ceil((ends - now) / 1000)
        hurry = left <= _HURRY_S or any(
            player.status == Status.WON and player.kind != Kind.GHOST for player in room.players
        )
        if room.phase == Phase.LOBBY:
            now, hurry = starts + (me.time_ms or 0 if me else 0), False
        slow = play and play.slow_connection_ms
        stage = race_label(room.match) if room.match and room.phase != Phase.LOBBY else ""
        if room.open_race:
            stage = "Daily deal" if room.open_race.day else "Open race"
        score = f"{board.score if board else 0}/{room.winning_score}"
        redeals = (
            f" Redeals left: {board.redeals}" if board and game and not game.layout.shows_redeals else ""
        )
        self._facts.show(
            Text(f" {name}", "bold"),
            Text.assemble(
                f" {duration((now - starts) // 1000)}  ",
                (f"ends in {duration(left)}", GOLD) if hurry else score,
            ),
            Text(redeals, GREY),
            Text(f" Slow link: {slow} ms", ALARM) if slow else Text(f" {stage}", GREY),
        )

    def _caption(self, starts_in_ms: int) -> tuple[str, int]:
        """What stands in for the board, and the seconds until that comes."""
        room, me = self.race.room, self.race.me
        name, handicap_s = title(room.settings.game), me.handicap_s if me else 0
        seconds = math.ceil(starts_in_ms / 1000)
        if self.session.sitting_out:
            return self.session.sitting_out, 0
        if room.phase != Phase.RACING:
            wait = f". Your cards come {duration(handicap_s)} later." if handicap_s else ""
            return name + wait, max(seconds, 0)
        if me is None or me.status == Status.WAITING:
            return "This race began without you. You are in the next.", 0
        if me.status != Status.RACING:
            return "Your race is over.", 0
        if handicap_s:
            return "Your handicap: the others have begun.", max(seconds + handicap_s, 0)
        return name, 0

    def on_key(self, event: events.Key) -> None:
        """Not bindings, which would let a later letter overtake an earlier Space or Enter."""
        game, selection, typed = self._game, self._selection, event.character or ""
        if self.board is None or game is None or self.screen.focused is not self:
            return
        piles = {key: pile for pile, key in game.layout.keys.items()}
        if pile := piles.get(typed.lower()):
            gesture = selection.pick if typed.isupper() else selection.tap
            self._make(lambda board: gesture(board, Spot(pile)))
        elif event.key == "space":
            self.action_turn()
        elif event.key == "enter":
            self.action_bank()
        elif event.key in ("z", "Z", "backspace", "ctrl+z"):
            self.action_undo()
        elif event.key in ("up", "down"):
            self._make(lambda board: selection.resize(board, 1 if event.key == "up" else -1))
        elif event.key == "escape":
            self._make(lambda _: selection.drop())
        else:
            return
        event.stop()

    def action_turn(self) -> None:
        self._command(Command.TURN)

    def action_undo(self) -> None:
        self._command(Command.UNDO)

    def action_bank(self) -> None:
        self._command(Command.BANK)

    def action_restart(self) -> None:
        if self.race.room.settings.undo == "free":
            question = "Go back to the opening? The clock keeps running."
            self.confirm(question, "Restart", lambda: self._command(Command.RESTART))
        else:
            self.tell("You can restart only in a room whose undo is free.")

    def action_resign(self) -> None:
        if self.session.racing or ((board := self.race.board) and board.status == Status.RACING):
            question = (
                f"Give up {'your one run' if self.race.room.open_race else 'this race'}? Your score stands."
            )
            self.confirm(question, "Resign", lambda: self.ask(self.race.resign))

    def action_end(self) -> None:
        if self.session.hosting:
            effect = "It counts as it stands." if self.race.room.counts_if_ended else "It will not count."
            self.confirm(f"End this race for everyone? {effect}", "End it", lambda: self.ask(self.race.end))

    def action_results(self) -> None:
        if self.session.lingering:
            self.session.lingering = False
            self.post_message(self.Left() if self.race.room.open_race else self.Changed())

    def _command(self, command: Command) -> None:
        self._make(lambda board: self._selection.command(board, command))

    def _make(self, gesture: Gesture) -> None:
        board, play = self.board, self._play
        if board is None or play is None or play.frozen_ms:
            return
        if intent := gesture(board):
            play.add(intent)
        else:
            self.tell()
