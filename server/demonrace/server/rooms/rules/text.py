"""Names and chat: the text that one client may put before another."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import regex
from confusable_homoglyphs.confusables import confusables_data

from demonrace.protocol import Reason
from demonrace.server.errors import Refusal

INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\U0001d159]")
_CONTROL = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}]")
# Embeddings, overrides and isolates come unseen with pasted text, and would reorder what stands beside it.
_REORDERING = regex.compile(r"[\u202a-\u202e\u2066-\u2069]")
_BLANK = regex.compile(r"[\s\p{M}]*")
_SPACES = regex.compile(r"\p{Zs}+")
_BREAKS = regex.compile(r"[\t\r\n\p{Zl}\p{Zp}]+")
_CHARACTER = regex.compile(r"\X")
# The longest emoji has 10 code points. Beyond this are only accents piled up to cover other lines.
_MAX_CODE_POINTS = 16
_TITLE_LENGTH = 60


class _Reasons(NamedTuple):
    """What one kind of text is refused with."""

    blank: Reason
    too_long: Reason
    control: Reason
    piled_marks: Reason


_NAME = _Reasons(
    Reason.NAME_BLANK, Reason.NAME_TOO_LONG, Reason.NAME_HAS_CONTROL, Reason.NAME_HAS_PILED_MARKS
)
_TITLE = _Reasons(
    Reason.TITLE_BLANK, Reason.TITLE_TOO_LONG, Reason.TITLE_HAS_CONTROL, Reason.TITLE_HAS_PILED_MARKS
)
_CHAT = _Reasons(
    Reason.CHAT_BLANK, Reason.CHAT_TOO_LONG, Reason.CHAT_HAS_CONTROL, Reason.CHAT_HAS_PILED_MARKS
)


def clean_name(name: str, limit: int) -> str:
    return _clean(_SPACES.sub(" ", name), limit, _NAME)


def clean_title(title: str) -> str:
    return _clean(_SPACES.sub(" ", title), _TITLE_LENGTH, _TITLE)


def clean_chat(text: str, limit: int) -> str:
    one_line = _BREAKS.sub(" ", text)
    return _clean(one_line, limit, _CHAT)


def skeleton(text: str) -> str:
    """Reduce text to what a reader would tell it from other text by, after Unicode's confusables (UTS 39)."""
    visible = " ".join(INVISIBLE.sub("", unicodedata.normalize("NFKD", text)).split())
    return unicodedata.normalize("NFD", visible.translate(_PROTOTYPES))


@lru_cache(4096)
def looks(name: str) -> tuple[str, str]:
    """Two names look alike if they share one of these: as written, or without regard to case."""
    return f"written {skeleton(name)}", f"folded {skeleton(name.casefold())}"


def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways, so a group's prototype is the one that has most look-alikes."""
    table = {}
    for text, alikes in confusables_data.items():
        group = [text, *(alike["c"] for alike in alikes)]
        prototype = max(
            group, key=lambda each: (len(confusables_data[each]), len(each), each.isascii(), each)
        )
        # It wraps right-to-left characters in direction marks.
        if len(character := text.strip("\u200e")) == 1:
            table[ord(character)] = prototype.strip("\u200e")
    return table


_PROTOTYPES = _prototypes()


def _clean(text: str, limit: int, reasons: _Reasons) -> str:
    text = _REORDERING.sub("", text).strip()
    if control := _CONTROL.search(text):
        raise Refusal(reasons.control, character=f"U+{ord(control[0]):04X}")
    if _BLANK.fullmatch(INVISIBLE.sub("", text)):
        raise Refusal(reasons.blank)
    for count, character in enumerate(_CHARACTER.finditer(text), 1):
        if count > limit:
            raise Refusal(reasons.too_long, most=limit)
        if len(character[0]) > _MAX_CODE_POINTS:
            raise Refusal(reasons.piled_marks)
    return text
