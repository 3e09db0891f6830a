"""Who is calling: a client's address behind a proxy, and whether a browser's page is one of ours."""

import ipaddress
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network

from msgspec import Struct
from websockets.datastructures import Headers

from demonrace.server.config import Config

from .headers import hosts, items
from .static_files import PAGE_COOKIE

_THIS_MACHINE = IPv4Network("127.0.0.1"), IPv6Network("::1")
_PROXY_HEADERS = "x-forwarded-", "forwarded", "x-real-ip", "via"


class Caller(Struct):
    """`/api/address` shows this to the caller, so that `demonrace doctor` can check a proxy."""

    address: str
    believed: int
    """How many entries of X-Forwarded-For led to the address."""
    ignored: int
    """How many more it has."""
    trusted: bool
    """Whether the address is itself that of a believed proxy."""


def believed_proxies(config: Config) -> Sequence[IPv4Network | IPv6Network]:
    """Others can reach a node that listens only on loopback through nothing but a proxy on this machine."""
    address = _parse(config.host)
    local = address.is_loopback if address else config.host.lower() == "localhost"
    return (*config.trusted_proxies, *(_THIS_MACHINE if local else ()))


def is_nearby(peer: str, headers: Headers) -> bool:
    """Whether the caller is on this machine or a private network, with no proxy between."""
    address = _parse(peer)
    proxied = any(name.lower().startswith(_PROXY_HEADERS) for name in headers)
    return address is not None and not address.is_global and not proxied


def find_caller(peer: str, headers: Headers, proxies: Sequence[IPv4Network | IPv6Network]) -> Caller:
    """Go back along X-Forwarded-For while it was written by a believed proxy."""
    hops, believed = items(headers, "X-Forwarded-For"), 0
    address = _parse(peer)
    while (trusted := any(address in proxy for proxy in proxies) if address else False) and hops:
        earlier = _parse(hops[-1])
        if earlier is None:
            break
        address, believed = earlier, believed + 1
        hops.pop()
    return Caller(str(address), believed, len(hops), trusted)


def client_address(peer: str, headers: Headers, proxies: Sequence[IPv4Network | IPv6Network]) -> str:
    """What limits are counted against. An IPv6 client is its /64."""
    address = find_caller(peer, headers, proxies).address
    return str(IPv6Network(f"{address.partition('%')[0]}/64", strict=False)) if ":" in address else address


def refused_origin(headers: Headers, allowed: Sequence[str]) -> str | None:
    """Give the origin of a page that may not connect. Only browsers send one, and no page can forge these."""
    for origin in headers.get_all("Origin"):
        ours = origin.lower().partition("://")[2] in hosts(headers)
        # The cookie goes only to the site that set it, which tells our page even if a proxy rewrites Host.
        same_site = PAGE_COOKIE in items(headers, "Cookie", ";")
        if not (ours or same_site or "*" in allowed or origin.lower() in allowed):
            return origin
    return None


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    """Read an address, which some proxies write with its port."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
