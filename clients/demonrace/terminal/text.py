"""Text cut to a terminal's cells, and times as a player types and reads them."""

import time

from rich.cells import cell_len, set_cell_size

from demonrace.protocol.text import clock, isolated, plain


def cropped(text: str, width: int) -> str:
    """Isolated text of at most `width` cells. It is cut first, so that the closing mark is never lost."""
    text = plain(text)
    return isolated(text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…")


def padded(text: str, width: int) -> str:
    """Cropped text that fills `width` cells."""
    text = cropped(text, width)
    return text + " " * (width - cell_len(text))


def whole_number(text: str) -> int | None:
    """A whole number, or the seconds in a time such as 1:30."""
    parts = [part.strip() for part in text.split(":")]
    if len(parts) > 3 or not all(part.isdecimal() and len(part) < 10 for part in parts):
        return None
    return int(sum(int(part) * 60**power for power, part in enumerate(reversed(parts))))


def duration(seconds: int) -> str:
    """Whole seconds as a clock shows them: 1:02."""
    return clock(max(seconds, 0) * 1000).removesuffix(".000")


def local_time(at: int, form: str = "%Y-%m-%d %H:%M") -> str:
    """A time of the server's in the reader's own zone."""
    return time.strftime(form, time.localtime(at / 1000))
