"""Makes other people's text safe to print in a terminal."""

import unicodedata

_COMMANDS = {"Cc", "Zl", "Zp"}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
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


def _is_command(char: str) -> bool:
    return unicodedata.category(char) in _COMMANDS or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
