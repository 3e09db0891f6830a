"""Room passwords and the key for creating rooms. Only hashes are stored."""

import asyncio
import hashlib
import hmac
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor

MAX_LENGTH = 128
# Light enough for a whole classroom to join at once. It is stored with each hash, so it can be raised.
_COST = 2**12
# One thread, so that guessing passwords can take one core at most, and never the event loop.
_worker = ThreadPoolExecutor(1, "passwords")
# A phone's "smart punctuation" puts the first in the place of the second.
_PLAIN = {
    **dict.fromkeys(range(0x2018, 0x201C), "'"),
    **dict.fromkeys([*range(0x201C, 0x2020), 0xAB, 0xBB], '"'),
    0x2013: "-",
    0x2014: "--",
}


def normalise(secret: str) -> str:
    """Forgive what keyboards and pasting add."""
    visible = "".join(c for c in _composed(secret) if unicodedata.category(c) != "Cf")
    return visible.translate(_PLAIN).strip() or _composed(secret)


async def hashed(password: str) -> str:
    return await _derive(normalise(password), _COST, secrets.token_hex(16))


async def matches(password: str, stored: str) -> bool:
    """A hash from format 1 is of the password with its punctuation as typed, so those forms are tried too."""
    _, cost, salt, _ = stored.split("$")
    plain = normalise(password)
    for form in dict.fromkeys([plain, _composed(password), plain.replace("'", "\u2019")]):
        if hmac.compare_digest(await _derive(form, int(cost), salt), stored):
            return True
    return False


def same_key(given: str, key: str) -> bool:
    return hmac.compare_digest(*(hashlib.sha256(normalise(text).encode()).digest() for text in (given, key)))


def _composed(secret: str) -> str:
    return unicodedata.normalize("NFKC", secret).strip()


async def _derive(password: str, cost: int, salt: str) -> str:
    def derive() -> str:
        digest = hashlib.scrypt(password.encode(), salt=salt.encode(), n=cost, r=8, p=1, dklen=32)
        return f"scrypt${cost}${salt}${digest.hex()}"

    return await asyncio.get_running_loop().run_in_executor(_worker, derive)
