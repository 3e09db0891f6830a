"""Seeds: tidying a typed one, and the order of cards that one gives."""

import re
import unicodedata
from functools import lru_cache
from hashlib import sha256

MAX_LENGTH = 128

# Unicode's White_Space. Python's own idea of it adds four control characters, which other languages keep.
_SPACES = re.compile(r"[^\S\x1c-\x1f]+")
_TOO_LONG = f"a seed has at most {MAX_LENGTH} characters"


def normalise_seed(text: str) -> str:
    """The seed that a person means by `text`. Call it once, where the seed is typed.

    Raises ValueError, which never repeats the text, if that is no seed.
    """
    # NFKC is slow on long runs of accents, and never joins more than four code points into one.
    if len(_SPACES.sub("", text)) > 4 * MAX_LENGTH:
        raise ValueError(_TOO_LONG)
    seed = _SPACES.sub(" ", unicodedata.normalize("NFKC", text).casefold()).strip(" ")
    if not seed:
        raise ValueError("a seed needs at least one character that is not a space")
    if len(seed) > MAX_LENGTH:
        raise ValueError(_TOO_LONG)
    utf8(seed)
    return seed


def utf8(seed: str) -> bytes:
    """The bytes that are hashed. Python's own error would carry the seed, so it is not let out."""
    if not seed.isascii() and any("\ud800" <= char <= "\udfff" for char in seed):
        raise ValueError("a seed must be valid Unicode text, and this one holds half a character")
    return seed.encode()


@lru_cache(maxsize=1024)
def shuffle(profile: str, seed: str, round_: int, size: int) -> bytes:
    """The `size` cards in the order of that round. It is cached because a whole room asks for the same."""
    secret = utf8(seed)
    head = f"{profile}|{round_}".encode()
    order = sorted(range(size), key=lambda i: sha256(b"%b|%d|%b" % (head, i, secret)).digest())
    return bytes(i % 52 for i in order)
