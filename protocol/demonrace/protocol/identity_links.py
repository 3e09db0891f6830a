"""Writes and reads identity links, as the browser's `identity/link.js` does. See docs/playing.md."""

import itertools
import re
import zlib
from dataclasses import dataclass, field

from .links import IDENTITY_PATH

_TOKEN_DIGITS = 48
_CHECK_DIGITS = 8
_LONGEST = 4000
_MARK = re.compile(rf"{IDENTITY_PATH}/?(?:#|%23)", re.IGNORECASE)


@dataclass(frozen=True)
class IdentityLink:
    """`site` is a server's address as a link starts, with no slash at its end."""

    site: str
    token: str = field(repr=False)
    name: str

    def text(self) -> str:
        body = self.token + self.name.encode(errors="replace").hex()
        return f"{self.site}{IDENTITY_PATH}#{body}{_check_value(body)}"

    @classmethod
    def parse(cls, text: str) -> "IdentityLink":
        """Read a link, whatever a sentence or a mail has done around it. An error never repeats the text."""
        before, *after = _MARK.split(text[:_LONGEST])
        site = re.search(r"https?://\S+$", before, re.IGNORECASE)
        if not (site and after):
            raise ValueError("That is not a whole identity link. Copy all of it, and try again.")
        pieces = re.split(r"[^0-9a-f\s]", after[0].lower(), maxsplit=1)[0].split()
        for digits in itertools.accumulate(pieces):
            body = digits[:-_CHECK_DIGITS]
            if len(body) >= _TOKEN_DIGITS and len(body) % 2 == 0 and digits.endswith(_check_value(body)):
                name = bytes.fromhex(body[_TOKEN_DIGITS:]).decode(errors="replace")
                return cls(site[0], body[:_TOKEN_DIGITS], name)
        raise ValueError(
            "That identity link is damaged: part of it is missing or mistyped. Copy all of it, and try again."
        )


def holds_identity_link(text: str) -> bool:
    """Whether the text has one, whole or damaged, and so must not be sent anywhere."""
    return _MARK.search(text) is not None


def _check_value(digits: str) -> str:
    return f"{zlib.crc32(digits.encode()):08x}"
