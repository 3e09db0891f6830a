"""What has been said and what has happened in a room, in order of time."""

from bisect import insort
from typing import NamedTuple

from rich.text import Text

from demonrace.protocol import Chat, ChatDeleted, ChatLine
from demonrace.protocol.text import isolated

from .palette import GOLD

_KEPT = 200


class _Entry(NamedTuple):
    at: int
    key: tuple[str, int, str] | None
    text: Text
    of_race: bool


class Log:
    def __init__(self) -> None:
        self._entries: list[_Entry] = []

    @property
    def lines(self) -> list[Text]:
        return [entry.text for entry in self._entries]

    def chat(self, line: Chat | ChatLine) -> None:
        """Add a line, unless we have it: the room's history repeats those that came as they were said."""
        key = line.player, line.at, line.text
        if all(entry.key != key for entry in self._entries):
            text = Text.assemble((isolated(line.name), GOLD), ": ", isolated(line.text))
            self._add(_Entry(line.at, key, text, False))

    def delete_chat(self, deleted: ChatDeleted) -> None:
        self._entries = [
            entry
            for entry in self._entries
            if not (entry.key and entry.key[0] == deleted.player and deleted.at in (None, entry.at))
        ]

    def note(self, text: Text, *, of_race: bool = False) -> None:
        """Add news at the end. News of a race goes when the next begins."""
        self._add(_Entry(self._entries[-1].at if self._entries else 0, None, text, of_race))

    def forget_race(self) -> None:
        self._entries = [entry for entry in self._entries if not entry.of_race]

    def _add(self, entry: _Entry) -> None:
        insort(self._entries, entry, key=lambda entry: entry.at)
        del self._entries[:-_KEPT]
