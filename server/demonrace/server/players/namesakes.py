"""Tells apart players whose names look alike, with no I/O."""

from collections import Counter
from typing import NamedTuple

from demonrace.server.rooms.rules.text import looks

_TAG_STEP = 4


class Shown(NamedTuple):
    """`tag` is the start of the player's id, if the name alone could be taken for another's."""

    name: str
    tag: str | None = None

    @property
    def label(self) -> str:
        return f"{self.name} #{self.tag}" if self.tag else self.name


def told_apart(names: dict[str, str]) -> dict[str, Shown]:
    """Tags grow until all differ, since anyone can copy a tag into a name, or draw ids until one fits."""
    shown = {player: Shown(name) for player, name in names.items()}
    while True:
        seen = {player: looks(each.label) for player, each in shown.items()}
        bearers = Counter(look for both in seen.values() for look in both)
        longer = {
            player: Shown(name, player[: len(tag or "") + _TAG_STEP])
            for player, (name, tag) in shown.items()
            if tag != player and any(bearers[look] > 1 for look in seen[player])
        }
        if not longer:
            return shown
        shown |= longer
