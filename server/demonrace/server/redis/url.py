"""Reads the `--redis` URL, as Redis's own clients, Celery and managed services write it."""

import re
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from demonrace.server.errors import StartupError

from .connection import RedisConnection, RedisError, parse_url

Endpoint = tuple[str, int]

_SCHEME = re.compile(r"(?:redis|valkey)(?P<tls>s?)(?:\+(?P<mode>sentinel|cluster))?")
_SWITCHES = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_FORMS = (
    "Write it as redis://[:PASSWORD@]HOST[:PORT][/DB], redis+sentinel://HOSTS/NAME, redis+cluster://HOSTS "
    "or unix:///PATH, with rediss for TLS."
)


class RedisUrl:
    """One server, Sentinels or a cluster. Neither its text nor its errors hold a password."""

    def __init__(self, text: str) -> None:
        self.mode: str | None = None
        self.tls = False
        self.seeds: list[Endpoint] = []
        self.options: dict[str, Any] = {}
        """What `RedisConnection` takes."""
        self.service = ""
        self.sentinel_login: dict[str, str | None] = {}
        try:
            self._parse(text.strip())
        except ValueError:
            raise _unreadable(f"a host, port or database number is malformed. {_FORMS}") from None

    def __str__(self) -> str:
        return self._shown

    def _parse(self, text: str) -> None:
        parts = urlsplit(text)
        credentials, at, hosts = parts.netloc.rpartition("@")
        query = dict(parse_qsl(parts.query))
        self._shown = f"{parts.scheme}://{hosts}{parts.path}"
        if parts.scheme == "unix":
            self.options = _options(f"unix://{parts.netloc}{parts.path}", query, parts.query)
            if "path" not in self.options:
                raise _unreadable(f"it has no path. {_FORMS}")
            self.seeds = [(self.options["path"], 0)]
            return
        scheme = _SCHEME.fullmatch(parts.scheme)
        if scheme is None:
            raise _unreadable(f"it does not start with a known scheme. {_FORMS}")
        # An unescaped / ? or # cuts the URL short, and would put part of the password on show.
        if "@" in parts.path + parts.query + parts.fragment:
            raise _unreadable(f"special characters in a password must be percent-encoded. {_FORMS}")
        self.mode, database = scheme["mode"], parts.path.strip("/")
        if self.mode == "sentinel":
            self.service, _, database = unquote(database).partition("/")
            if not self.service:
                raise _unreadable(f"it lacks the name of the Sentinels' primary. {_FORMS}")
            self.sentinel_login = {
                key: query.pop(f"sentinel_{key}", None) for key in ("username", "password")
            }
        default_port = 26379 if self.mode == "sentinel" else 6379
        places = [urlsplit(f"//{host.strip()}") for host in hosts.split(",")]
        self.seeds = [(place.hostname or "localhost", place.port or default_port) for place in places]
        if self.mode is None and len(places) > 1:
            raise _unreadable(f"only Sentinels and a cluster have several hosts. {_FORMS}")
        self.tls = _take_tls(query, by_scheme=bool(scheme["tls"]))
        plain = "rediss" if self.tls else "redis"
        self.options = _options(f"{plain}://{credentials}{at}host/{int(database or 0)}", query, parts.query)


def _take_tls(query: dict[str, str], *, by_scheme: bool) -> bool:
    """Say whether TLS is asked for, and leave the query as redis-py would have it."""
    tls = _SWITCHES.get(query.pop("ssl", str(by_scheme)).lower())
    if tls is None:
        raise _unreadable("its option ssl must be true or false.")
    if by_scheme and not tls:
        raise _unreadable("rediss turns TLS on, but ssl=false turns it off. Take one of them out.")
    if not tls and any(name.startswith("ssl_") for name in query):
        raise _unreadable("it has ssl_ options, but no TLS. Start it with rediss.")
    if "ssl_cert_reqs" in query:
        query["ssl_cert_reqs"] = query["ssl_cert_reqs"].lower().removeprefix("ssl.").removeprefix("cert_")
        if query["ssl_cert_reqs"] not in ("required", "optional", "none"):
            raise _unreadable("its option ssl_cert_reqs must be required, optional or none.")
    return tls


def _options(url: str, query: dict[str, str], written: str) -> dict[str, Any]:
    """Try each option alone, to name the one that redis-py does not take."""
    for name, value in query.items():
        try:
            RedisConnection(dict(parse_url(f"{url}?{urlencode({name: value})}")))
        except (ValueError, TypeError, RedisError) as fault:
            # What follows a password may be the rest of it, cut off by an unescaped &.
            after_password = "password=" in written.rpartition(name)[0]
            option = "an option after the password" if after_password else f"its option {name[:40]!r}"
            problem = "is unknown. Take it out." if isinstance(fault, TypeError) else "has a wrong value."
            raise _unreadable(f"{option} {problem}") from None
    return dict(parse_url(f"{url}?{urlencode(query)}"))


def _unreadable(why: str) -> StartupError:
    return StartupError(f"The Redis URL cannot be read: {why}")
