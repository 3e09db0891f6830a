"""The racers' bars. A name always ends its line, so no width or direction of its own can shift a column."""

import itertools

from rich.text import Text

from demonrace.protocol import Kind, Player, Room, Status
from demonrace.protocol.result_words import full_name
from demonrace.protocol.text import clock, plain

from .palette import GOLD, GREEN, GREY, WHITE
from .text import cropped

_MARKS: dict[str, str] = {Status.RACING: " ", Status.WON: "✓"}


def bars(room: Room, me: str, width: int, height: int) -> list[Text]:
    """The racers in order, ghosts unnumbered. If they do not all fit: the leaders, and those around `me`."""
    racers = sorted(
        (player for player in room.players if player.status != Status.WAITING),
        key=lambda player: (-player.score, player.place or len(room.players), player.time_ms or 0),
    )
    cards, lines = room.winning_score, []
    numbers = itertools.count(1)
    places = ["" if player.kind == Kind.GHOST else str(next(numbers)) for player in racers]
    if 2 * len(racers) <= height:
        for place, player in zip(places, racers, strict=True):
            head = f"{'▸' if player.player == me else ' '}{place:1} "
            lines.append(Text(head + cropped(full_name(player), width - len(head)), _style(player, me)))
            note = _note(player)
            lines.append(Text.assemble(" ", _bar(player, me, cards, width - 2 - len(note)), " ", note))
        return lines

    mine = next((index for index, player in enumerate(racers) if player.player == me), 0)
    shown = list(range(len(racers)))
    if len(racers) > height:
        near = range(max(mine - 1, 0), min(mine + 2, len(racers)))
        shown = sorted(sorted(shown, key=lambda index: (index not in near, index))[: max(height - 1, 0)])
    for index in shown:
        player = racers[index]
        place_text = f"{'▸' if player.player == me else ''}{places[index]}".rjust(len(str(len(racers))) + 1)
        mark = _MARKS.get(player.status, "✗")
        line = Text.assemble(place_text, " ", _bar(player, me, cards, width // 5), f"{player.score:3}{mark}")
        lines.append(line.append(cropped(full_name(player), width - line.cell_len), _style(player, me)))
    if len(shown) < len(racers):
        lines.append(Text(f" and {len(racers) - len(shown)} more", GREY))
    return lines


def _note(player: Player) -> str:
    if player.status == Status.WON:
        return clock(player.time_ms)
    if player.status != Status.RACING:
        return f"{player.score} {plain(player.status).replace('_', ' ')}"
    return f"{player.score:3}" if player.online or player.kind == Kind.GHOST else f"{player.score} away"


def _style(player: Player, me: str) -> str:
    if player.player == me:
        return f"bold {GOLD}"
    if player.kind == Kind.GHOST:
        return f"italic {GREY}"
    return WHITE if player.online and player.status in _MARKS else GREY


def _bar(player: Player, me: str, cards: int, width: int) -> Text:
    whole, half = divmod(2 * width * min(player.score, cards) // cards, 2)
    colour = GOLD if player.player == me else GREEN if player.status in _MARKS else GREY
    return Text.assemble(("━" * whole + "╸" * half, colour), ("┈" * (width - whole - half), "#4a5b61"))
