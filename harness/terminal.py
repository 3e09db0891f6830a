"""Drives the terminal client as a person would: reads the screen, and uses the keyboard and the mouse."""

import pytest
from textual import events

from demonrace.terminal.board_widget import BoardWidget
from demonrace.terminal.games import GAMES
from demonrace.terminal.race import RacePage
from demonrace.terminal.transfers import Spot
from harness.waiting import eventually

PATIENCE_S = 30
_NAMED = {"enter": "\r", "space": " "}


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def board(self):
        return self.app.session and self.app.session.race.board

    @property
    def keys(self):
        """The key of each pile."""
        return GAMES[self.app.session.race.room.settings.game].layout.keys

    async def until(self, check):
        try:
            return await eventually(check, PATIENCE_S)
        except TimeoutError:
            pytest.fail("Gave up waiting, with this on the screen:\n" + "\n".join(self.lines))

    async def sees(self, text):
        """Wait for text, and give its column and row."""
        return await self.until(
            lambda: next(((line.index(text), y) for y, line in enumerate(self.lines) if text in line), None)
        )

    async def reaches(self, seq):
        """Wait until this move is stored and on the screen."""
        await self.until(lambda: self.shows(seq))

    def shows(self, seq):
        page = self.app.query_one(RacePage)
        return page.board is not None and page.board.seq == seq and page.settled

    async def stops_seeing(self, text):
        await self.until(lambda: all(text not in line for line in self.lines))

    async def answers(self, question, text):
        await self.sees(question)
        await self.until(lambda: self.app.focused and len(self.app.screen_stack) > 1)
        self.types(*text, "enter")

    def idle_key(self):
        """The key of a pile that has no move."""
        sources = {move.partition("-")[0] for move in self.board.legal}
        return next(key for pile, key in self.keys.items() if pile not in sources)

    async def dealt(self):
        await self.sees("Resign")
        await self.until(lambda: self.app.query_one(BoardWidget).canvas.cards)

    def types(self, *keys):
        """All at once, with no wait for the screen or the server."""
        for key in ("space" if key == " " else key for key in keys):
            self.app.post_message(events.Key(key, _NAMED.get(key, key if len(key) == 1 else None)))

    def plays(self, moves):
        """Type each move in full: pick up, then name the target."""
        keys = {**self.keys, "f": "enter"}
        for move in moves:
            source, _, target = move.partition("-")
            self.types(*([keys[source].upper(), keys[target.partition("x")[0]]] if target else ["space"]))

    async def clicks(self, text):
        await self.pilot.click(offset=await self.sees(text))

    def cell(self, pile, index=None):
        """Where a card is or, with no index, where its pile's top is."""
        cells = self.app.query_one(BoardWidget).canvas.cards.items()
        return [at for at, spot in cells if spot == Spot(pile, index) or (index, spot.pile) == (None, pile)][
            -1
        ]
