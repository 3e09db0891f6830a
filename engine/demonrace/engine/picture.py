"""A viewer's piles, drawn as text."""

from textwrap import wrap

_WIDTH = 72


def picture(view: dict[str, list[str]]) -> str:
    """The foundations' tops on one line, then a line for each other pile, bottom card first."""
    tops = (f"{name} {cards[-1] if cards else '--'}" for name, cards in view.items() if name[0] == "f")
    lines = ["  ".join(tops)]
    for name, cards in view.items():
        if name[0] != "f":
            text = f"?? x{len(cards)}" if name == "s" and cards else " ".join(cards) or "--"
            lines += wrap(text, _WIDTH, initial_indent=f"{name:<4}", subsequent_indent=" " * 4)
    return "\n".join(lines)
