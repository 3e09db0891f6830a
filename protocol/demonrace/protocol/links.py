"""The paths that a server answers at, and what a pasted link names. A proxy may put a prefix before any."""

import re
from urllib.parse import quote, unquote

from .fields import KNOWN_GAMES
from .settings import GhostChoice

SOCKET_PATH = "/ws"
IDENTITY_PATH = "/identity"
OWN_PATH = "/me"
DAILY_PATH = "/daily"
ABOUT_PATH = "/about"
OPEN_RACE_ID = "[0-9a-f]{16}|daily-[a-z-]{1,40}-[0-9]{4}-[0-9]{2}-[0-9]{2}"

_PART = "([^/?#]+)"
_ROOM = "/r/{}"
_OVERLAY = "/overlay/{}"
_CLUB = "/club/{}"
_CLUB_DATA = "/api/clubs/{}"
_REPLAY = "/replay/{}"
_GHOST = "/ghost/{}/{}"
_RECORD = "/api/races/{}"
_OPEN = "/open/{}"
_OPEN_DATA = "/api/open/{}"
_DAILY_GAME = DAILY_PATH + "/{}"
# A link in a sentence ends at a character that is in no id, or at the marks that close it.
_ID = r"([\w%.~-]+)"
_END_OF_PATH = r"(?![\w%.~-]|/\w)"


def _any_of(*paths: str, part: str = _PART) -> str:
    return f"(?:{'|'.join(paths).replace('{}', part)})"


_PAGES = IDENTITY_PATH, OWN_PATH, DAILY_PATH, _DAILY_GAME, _OPEN, _ROOM, _CLUB, _REPLAY, _GHOST
_PAGE = re.compile(rf"/|{_any_of(*_PAGES)}(?:/[^\w/]*)?")
# These words may also be a proxy's prefix, so only what a server would put after them is taken for its own.
_OPEN_RACE = _any_of(_OPEN_DATA, _OPEN, part=f"((?i:{OPEN_RACE_ID}))")
_DAILY = f"{DAILY_PATH}(?:/({'|'.join(KNOWN_GAMES)}))?"
_ENDPOINT = re.compile(_any_of(SOCKET_PATH, _ROOM, _CLUB, _REPLAY, _GHOST, _RECORD, _OPEN_RACE, _DAILY) + "$")
_OPEN_LINK = re.compile(_OPEN_RACE + r"(?![\w-]|/\w)")
_DAILY_LINK = re.compile(r"(?<!/)(?<!/r)(?<!/club)" + _DAILY + r"(?![\w-]|[/.]\w)")
_GHOST_LINK = re.compile(_any_of(_GHOST, part=_ID) + _END_OF_PATH, re.ASCII)
_RACE_LINK = re.compile(_any_of(_REPLAY, _GHOST, _RECORD, part=_ID) + _END_OF_PATH, re.ASCII)
# An invitation may come in the middle of a sentence, or in the capitals of a code.
# The word "club" may also be a proxy's prefix, and more of the path then follows.
_INVITATION = re.compile(_any_of(_ROOM, _CLUB + r"(?![^/?#\s]*/\w)", part="") + r"([^/?#\s]+)", re.IGNORECASE)


def room_path(code: str) -> str:
    return _fill(_ROOM, code)


def club_path(name: str) -> str:
    return _fill(_CLUB, name)


def club_data_path(name: str) -> str:
    return _fill(_CLUB_DATA, name)


def replay_path(race_id: str) -> str:
    return _fill(_REPLAY, race_id)


def ghost_path(race_id: str, player: str) -> str:
    return _fill(_GHOST, race_id, player)


def record_path(race_id: str) -> str:
    return _fill(_RECORD, race_id)


def open_race_path(race_id: str) -> str:
    return _fill(_OPEN, race_id)


def open_race_data_path(race_id: str) -> str:
    return _fill(_OPEN_DATA, race_id)


def daily_path(game: str) -> str:
    return _fill(_DAILY_GAME, game)


def is_page(path: str) -> bool:
    """Whether the browser client is served at this path, which has no prefix and no query."""
    return _PAGE.fullmatch(path) is not None


def is_overlay(path: str) -> bool:
    """Whether a room's overlay is served at this path, which has no prefix and no query."""
    return re.fullmatch(f"{_any_of(_OVERLAY)}/?", path) is not None


def prefix_of(path: str) -> str:
    """What comes before the server's own part of a link's path, with no slash at its end."""
    return _ENDPOINT.sub("", path.rstrip("/"))


def room_in(text: str) -> str | None:
    """The code in a link to a room or a club's page, as it was written, or None for any other text."""
    codes = _INVITATION.findall(text)
    return unquote(codes[-1]) if codes else None


def race_in(link: str) -> str | None:
    """The id in a link to a race's replay, ghost, record or CSV, or None for any other text."""
    match = _RACE_LINK.search(link)
    return _id(next(filter(None, match.groups()))).removesuffix(".csv") if match else None


def ghost_in(link: str) -> GhostChoice | None:
    """The run that a "beat my time" link names, or None for any other text."""
    match = _GHOST_LINK.search(link)
    return GhostChoice(id=_id(match[1]), player=_id(match[2])) if match else None


def open_race_in(link: str) -> str | None:
    """The id in a link to an open race's page or data, or None for any other text."""
    match = _OPEN_LINK.search(link)
    return next(filter(None, match.groups())).lower() if match else None


def daily_in(link: str) -> str | None:
    """The game in a link to today's daily deal, which is empty if it names none. None for any other text."""
    match = _DAILY_LINK.search(link)
    return (match[1] or "") if match else None


def _id(part: str) -> str:
    text = unquote(part)
    return text.rstrip("".join(character for character in text if not character.isalnum()))


def _fill(path: str, *parts: str) -> str:
    return path.format(*(quote(part, safe="") for part in parts))
