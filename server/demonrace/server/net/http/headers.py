"""Reads the lists in a request's headers."""

import re

from websockets.datastructures import Headers

_HOST = re.compile(r"[a-z0-9.-]{1,253}(:[0-9]{1,5})?")


def items(headers: Headers, name: str, separator: str = ",") -> list[str]:
    return [item.strip() for value in headers.get_all(name) for item in value.split(separator)]


def hosts(headers: Headers) -> list[str]:
    """The names, with their ports, by which the browser may know this server."""
    return [host.lower() for host in items(headers, "Host") + items(headers, "X-Forwarded-Host")]


def plain_hosts(headers: Headers) -> list[str]:
    """Those of `hosts` that are safe to write into a header or a page."""
    return [host for host in dict.fromkeys(hosts(headers)) if _HOST.fullmatch(host)][:4]


def public_root(headers: Headers) -> str:
    """The server's address as the asker knows it, as far as a proxy has passed that on."""
    known = plain_hosts(headers)
    scheme = "https" if "https" in items(headers, "X-Forwarded-Proto") else "http"
    prefix = "".join(items(headers, "X-Forwarded-Prefix")[:1]).rstrip("/")
    return f"{scheme}://{known[-1]}{prefix}" if known else ""


def accepts_gzip(headers: Headers) -> bool:
    weights = {}
    for item in items(headers, "Accept-Encoding"):
        coding, _, weight = "".join(item.lower().split()).partition(";")
        weights[coding] = weight
    weight = weights.get("gzip", weights.get("*", "q=0"))
    return not re.fullmatch(r"q=0(\.0*)?", weight)
