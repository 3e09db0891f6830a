"""What to do about the errors that a Redis gives when it is first used."""

import re

from .url import RedisUrl

_SHARDED = "Demonrace needs sharded pub/sub, which came with Redis 7 and which some services leave out."
_HINTS = {
    "compiling script": "Demonrace needs Redis 7 or later.",
    "unknown command .script": "If it is a Sentinel, write redis+sentinel://HOSTS/NAME.",
    "unknown command .s(subscribe|publish)": _SHARDED,
    "permission.* channel": "Give its user the channels &demonrace:*.",
    "permission.* key": "Give its user the keys ~demonrace:*.",
    "used memory > .maxmemory": "It is full. Raise maxmemory, or see `demonrace admin memory`.",
    "self.signed|local issuer": "For a private authority, add ?ssl_ca_certs=FILE to the URL.",
}
_CLUSTER_HINTS = {
    "IP address mismatch": (
        "The cluster announces addresses that its certificate does not name. Set cluster-announce-hostname "
        "and cluster-preferred-endpoint-type hostname on it, or add ?ssl_check_hostname=false to the URL."
    )
}
_PLAIN_HINTS = {
    "reset by peer|closed by server|connection lost": "If it expects TLS, start the URL with rediss."
}


def explained(error: str, url: RedisUrl) -> str:
    """Give the error as a sentence, with a hint if there is one."""
    hints = (_CLUSTER_HINTS if url.mode == "cluster" else {}) | _HINTS | ({} if url.tls else _PLAIN_HINTS)
    hint = next((f" {hint}" for symptom, hint in hints.items() if re.search(symptom, error, re.I)), "")
    # Redis repeats the arguments of a command that it does not know, and those of AUTH are a password.
    reason = " ".join(error.partition(", with args beginning with")[0].split()).rstrip(".")
    return f"{reason or 'no answer'}.{hint}"
