"""Other people's text, counts and times, as a terminal or a link's preview may show them."""

import re
import unicodedata

_COMMANDS = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_MONTHS = "January February March April May June July August September October November December"
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def plain(text: str) -> str:
    """The text on one line, without the characters that command a terminal. The server may be anyone's."""
    return "".join("\ufffd" if _is_command(char) else char for char in text)


def isolated(text: str) -> str:
    """Plain text that does not pull the numbers beside it into its own direction."""
    text = plain(text)
    # Only where it is needed, since some terminals draw the marks as boxes.
    if any(unicodedata.bidirectional(char) in _RIGHT_TO_LEFT for char in text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def daily_name(day: str) -> str:
    """A daily deal has one name in every time zone, from its `day` in UTC, such as 2026-12-29."""
    parts = re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])-(\d\d)", day)
    return f"Daily deal, {int(parts[2])} {_MONTHS.split()[int(parts[1]) - 1]}" if parts else "Daily deal"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def clock(time_ms: int | None) -> str:
    """A race time, to the millisecond that decides places: 1:02.345, or 1:01:02.345 past an hour."""
    if time_ms is None:
        return "-"
    seconds, milliseconds = divmod(time_ms, 1000)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    head = f"{hours}:{minutes:02}" if hours else str(minutes)
    return f"{head}:{seconds:02}.{milliseconds:03}"


def _is_command(char: str) -> bool:
    return unicodedata.category(char) in _COMMANDS or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
