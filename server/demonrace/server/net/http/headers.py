"""Reads the lists in a request's headers."""

import re

from websockets.datastructures import Headers


def items(headers: Headers, name: str, separator: str = ",") -> list[str]:
    return [item.strip() for value in headers.get_all(name) for item in value.split(separator)]


def hosts(headers: Headers) -> list[str]:
    """The names, with their ports, by which the browser may know this server."""
    return [host.lower() for host in items(headers, "Host") + items(headers, "X-Forwarded-Host")]


def accepts_gzip(headers: Headers) -> bool:
    weights = {}
    for item in items(headers, "Accept-Encoding"):
        coding, _, weight = "".join(item.lower().split()).partition(";")
        weights[coding] = weight
    weight = weights.get("gzip", weights.get("*", "q=0"))
    return not re.fullmatch(r"q=0(\.0*)?", weight)
