"""What a pasted link to a finished race names."""

import re
from typing import cast
from urllib.parse import unquote

from demonrace.protocol import ErrorCode, GhostChoice, SettingsChange

from .errors import Refused

_END = r"/?(?:[?#].*)?$"
_GHOST = re.compile(rf"/ghost/([^/?#]+)/([^/?#]+){_END}")
_RECORD = re.compile(rf"/(?:replay|api/races)/([^/?#.]+)(?:\.csv)?{_END}")


def ghost_in(link: str) -> GhostChoice | None:
    """The run that a "beat my time" link names, or None for any other text."""
    match = _GHOST.search(link.strip())
    return GhostChoice(id=unquote(match[1]), player=unquote(match[2])) if match else None


def record_id(id_or_link: str) -> str:
    text = id_or_link.strip()
    match = _GHOST.search(text) or _RECORD.search(text)
    return unquote(match[1]) if match else text


def settings_change(settings: dict[str, object]) -> SettingsChange:
    """Only a ghost's link is read here. The server checks settings, so those of a newer server work too."""
    if isinstance(link := settings.get("ghost"), str):
        if (ghost := ghost_in(link)) is None:
            raise Refused(ErrorCode.BAD_SETTINGS, "`ghost`: a ghost's link ends in /ghost/ID/PLAYER.")
        settings = settings | {"ghost": ghost}
    return cast(SettingsChange, settings)
