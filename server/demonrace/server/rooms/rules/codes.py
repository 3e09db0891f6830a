"""Room codes: drawing them, and reading them as people type or paste them."""

import re
import secrets
import unicodedata

from demonrace.protocol import links
from demonrace.server.errors import NoSuchRoom

from .text import skeleton

# No vowels, and only one of each pair that looks alike: 8 and B, 6 and G, 5 and S, 2 and Z.
_ALPHABET = "23456789CDFHJKMNPQRTVWX"
# Three letters in a row can spell a word with no vowel, and 3 or 4 between letters reads as one.
_WORDLIKE = re.compile("[A-Z]{3}|[A-Z][34]+[A-Z]{2}|[A-Z]{2}[34]+[A-Z]|[A-Z][34][A-Z][34]")


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(_ALPHABET) for _ in range(6))
        if not _WORDLIKE.search(code):
            return code


def could_be_drawn(key: str) -> bool:
    return re.fullmatch(f"[{_ALPHABET}]{{6}}", key) is not None


def room_key(text: str) -> str | None:
    """Give the form in which a code or an invitation link is stored, or None if no room could have it."""
    text = unicodedata.normalize("NFKD", text[:2048])
    text = links.room_in(text) or text
    key = "".join(_plain(c) for c in text.upper() if unicodedata.category(c)[0] not in "MPSZC")
    return key if re.fullmatch("[A-Z0-9]{1,32}", key) else None


def _plain(character: str) -> str:
    """Give the digit or Latin capital that someone meant by a key of their own keyboard."""
    if character.isdecimal():
        return str(int(character))
    return character if character.isascii() else skeleton(character).replace("l", "I")


def require_key(text: str) -> str:
    key = room_key(text)
    if key is None:
        raise NoSuchRoom
    return key
